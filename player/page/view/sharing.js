// @ts-check
// Giving a game to others: its link, and the summary of its review.

import { message } from "../game/messages.js";
import { byId } from "./dom.js";

/** @import { Show, View } from "./types.js" */

/**
 * @param {View} view
 * @param {Show} show
 */
export function drawSharing({ rows, advice: { review }, hidesWords, copied }, show) {
  byId("sharing").hidden = rows.length === 0;
  byId("copy").hidden = !review || hidesWords;
  byId("copied").textContent = copied ?? "";
  byId("copy").onclick = async () =>
    show({ copied: await copy(review.summary, message("sharing.summaryCopied")) });
  byId("share").onclick = async () => show({ copied: await shareLink() });
}

/**
 * Returns the message for when it is done, or else the text itself, for the player to copy.
 * @param {string} text
 * @param {string} done
 */
async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    return done;
  } catch {
    return text;
  }
}

/** An installed page has no address bar to copy from. A file's address means nothing on another device. */
export async function shareLink() {
  const url = location.href;
  if (!location.protocol.startsWith("http")) return copy(url, message("sharing.localLinkCopied"));
  if (!navigator.share) return copy(url, message("sharing.linkCopied"));
  return navigator.share({ url }).then(
    () => null,
    (error) => (error.name === "AbortError" ? null : url),
  );
}
