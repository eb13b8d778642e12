// @ts-check
// The reason for the hint, just above its button.

import { why } from "../advice/why.js";
import { message } from "../game/messages.js";
import { quoted } from "../game/spelling.js";
import { withDefinitions } from "./definitions.js";
import { byId, fill } from "./dom.js";

/** @import { View } from "./types.js" */

/** @type {(view: View, word: string | undefined) => void} `word` is the one that the button offers */
export function drawWhy({ game, position: { turns }, advice: { hint, candidates }, hidesWords }, word) {
  let text = "";
  if (word && hint.isFavourite) text = message("why.favourite", { word: quoted(word, game) });
  else if (word) text = why(game, turns, hint, !hidesWords);
  fill(byId("why"), text, () => (word && text ? withDefinitions(text, [word, candidates[0].word], game) : []));
}
