// @ts-check
// The results in a chat, as plain data: the twin of `shares_as_data` in player/chats/chat.py.

import { message } from "../game/messages.js";
import { readChat, readMessage } from "../record/chat.js";
import { InputError, checkOptions, checkType, shown } from "./errors.js";
import { heldData } from "./trees.js";

/** @type {typeof import("./types.js").readShares} */
export function readShares(text, options = {}) {
  checkType(text, "string", "the text");
  checkOptions(options, { player: "string", sent: "string" });
  const { player = null, sent = "" } = options;
  if (sent && new Date(sent).toJSON()?.slice(0, 10) !== sent) throw new InputError(`sent must be a day such as "2026-01-31", not ${shown(sent)}`);
  const patterns = heldData().sharePatterns;
  const { shares, isUnclear } = player || sent ? readMessage(text, { player, sent }, patterns) : readChat(text, patterns);
  const doubt = isUnclear ? `${message("chat.unclear")}. ${message("chat.formats")} If all are one player's, give \`player\`.` : null;
  return shares.map((share) => ({ ...share, problem: share.problem ?? (share.game && doubt) }));
}
