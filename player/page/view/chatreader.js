// @ts-check
// A long chat is read in a worker of its own, so that the page does not freeze.

import { workerScript } from "../advice/client.js";
import { DATA_TEXT, SHARE_PATTERNS } from "../game/games.js";
import { readChat } from "../record/chat.js";

/** @import { Chat } from "../record/chat.js" */

export const LONG_CHAT = 30_000; // characters

/** @type {Worker | undefined} */
let worker;

/**
 * Returns the chat, or null if it will be given to `later`. Any earlier reading is given up.
 * @type {(text: string, later: (chat: Chat) => void) => Chat | null}
 */
export function startReading(text, later) {
  stop();
  const readHere = () => readChat(text, SHARE_PATTERNS);
  if (text.length <= LONG_CHAT) return readHere();
  try {
    worker = new Worker(workerScript());
  } catch {
    return readHere(); // some viewers allow no worker
  }
  /** @param {Chat} chat */
  const finish = (chat) => {
    stop();
    later(chat);
  };
  worker.onmessage = ({ data }) => finish(data);
  worker.onerror = () => finish(readHere());
  worker.postMessage(DATA_TEXT);
  worker.postMessage({ ask: "chat", detail: text });
  return null;
}

function stop() {
  if (!worker) return;
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  worker = undefined;
}
