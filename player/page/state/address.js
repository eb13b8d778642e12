// @ts-check
// A game in the address: #crane:BBYBG/moist:BYBBB. Before the rows come "tree=NAME/", unless the page's
// first tree is in use, and then the flags that hold. A row that is not done has "?" for its colours.

import { message } from "../game/messages.js";
import { isFull, lengthProblem } from "../game/position.js";
import { spelling, tileCount, typedPattern, typedWord } from "../game/spelling.js";

/** @import { Data, Game, Play, Row } from "./types.js" */
/** @typedef {Pick<Play, "edition" | "hard" | "goesOn" | "rows">} Linked */

export const MOST_ROWS = 100;
const MOST_QUOTED = 40;
const NOT_DONE = "?";

export class AddressError extends Error {}

/**
 * The address of a play's full rows, without its "#".
 * @param {Data} data
 * @param {Linked} play
 */
export function addressOf(data, { edition, hard, goesOn, rows: all }) {
  const game = data.gameOf({ edition, hard });
  const rows = all.filter((row) => isFull(row, game));
  const parts = [
    edition !== data.editions[0].name && `tree=${encodeURIComponent(edition)}`,
    game.mode !== "normal" && "hard",
    rows.some(({ word, anyway }) => anyway && !game.allowed.has(word)) && "anyway",
    goesOn && "more",
    ...rows.map(
      ({ word, pattern, done }) => `${encodeURIComponent(spelling(word, game))}:${done ? pattern : NOT_DONE}`,
    ),
  ];
  return parts.filter(Boolean).join("/");
}

/**
 * Whether two plays have the same rows in the same mode. Links of earlier releases lack the other flags.
 * @param {Data} data
 * @param {Linked} one
 * @param {Linked} other
 */
export function isSameAddress(data, one, other) {
  const bare = (/** @type {Linked} */ play) =>
    addressOf(data, { ...play, goesOn: false, rows: play.rows.map((row) => ({ ...row, anyway: false })) });
  return bare(one) === bare(other);
}

/**
 * What an address stands for. Throws an AddressError that says what is wrong with it.
 * @param {Data} data
 * @param {string} address
 * @returns {Linked}
 */
export function playAt(data, address) {
  const parts = address.split("/").filter(Boolean).map(decoded);
  const named = data.editions.find(({ name }) => parts[0] === `tree=${name}`);
  if (named) parts.shift();
  else if (/^tree=[^:]*$/.test(parts[0]))
    throw new AddressError(message("address.noTree", { text: cut(parts[0].slice(5)) }));
  const takeFlag = (/** @type {string} */ flag) => parts[0]?.toLowerCase() === flag && Boolean(parts.shift());
  const [hard, anyway, goesOn] = ["hard", "anyway", "more"].map(takeFlag);
  if (parts.length > MOST_ROWS) throw new AddressError(message("address.tooLong", { count: MOST_ROWS }));
  const choice = { edition: (named ?? data.editions[0]).name, hard };
  return { ...choice, goesOn, rows: parts.map((part) => ({ ...rowFrom(part, data.gameOf(choice)), anyway })) };
}

/** @param {string} part */
export function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new AddressError(message("address.strayPercent", { text: cut(part) }));
  }
}

/**
 * @param {string} part
 * @param {Game} game
 * @returns {Row}
 */
function rowFrom(part, game) {
  const colon = part.lastIndexOf(":");
  const word = typedWord(part.slice(0, Math.max(colon, 0)), game);
  const colours = part.slice(colon + 1);
  if (!word || part.length > 20 * game.length) throw new AddressError(message("address.notARow", { text: cut(part) }));
  if (tileCount(word) !== game.length) throw new AddressError(lengthProblem(word, game));
  if (colours === NOT_DONE) return { word, pattern: "", done: false };
  const pattern = typedPattern(colours);
  if (!pattern || pattern.length !== game.length) {
    throw new AddressError(message("address.colours", { text: cut(part), count: game.length }));
  }
  return { word, pattern, done: true };
}

/** @param {string} text */
export const cut = (text) => (text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text);
