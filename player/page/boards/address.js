// @ts-check
// Several boards in the address: #boards=2/crane:BBYBG,GGGGG/slate:BYYBG, with rows as in the terminal.
// The flags "sequence" and "anyway" come before them. A cell that is waiting for its colours is left empty.

import { HIDDEN } from "../game/boards.js";
import { message } from "../game/messages.js";
import { wordProblem } from "../game/position.js";
import { isWin } from "../game/rules.js";
import { spelling, typedPattern, typedWord } from "../game/spelling.js";
import { AddressError, MOST_ROWS, cut, decoded } from "../state/address.js";
import { readBoards, turnsOf } from "./reading.js";

/** @import { Game } from "../state/types.js" */
/** @import { Play } from "./reading.js" */

export const COUNTS = [2, 4, 8];
const START = "boards=";

export const isBoardsAddress = (/** @type {string} */ address) => address.toLowerCase().startsWith(START);

/** @type {(game: Game, play: Play) => string} Without its "#" */
export function addressOf(game, play) {
  const parts = [
    `${START}${play.count}`,
    play.isSequence && "sequence",
    play.rows.some(({ word }) => !game.allowed.has(word)) && "anyway",
    ...turnsOf(play, readBoards(game, play).boards).map(
      ({ guess, patterns }) => `${encodeURIComponent(spelling(guess, game))}:${patterns.join()}`,
    ),
  ];
  return parts.filter(Boolean).join("/");
}

/**
 * What an address stands for. Throws an AddressError that says what is wrong with it.
 * @type {(game: Game, address: string) => Play}
 */
export function playAt(game, address) {
  const [first, ...parts] = address.split("/").filter(Boolean).map(decoded);
  const count = COUNTS.find((each) => first.toLowerCase() === `${START}${each}`);
  if (!count) throw new AddressError(message("boards.addressCount", { text: cut(first) }));
  const takeFlag = (/** @type {string} */ flag) => parts[0]?.toLowerCase() === flag && Boolean(parts.shift());
  const [isSequence, anyway] = ["sequence", "anyway"].map(takeFlag);
  if (parts.length > MOST_ROWS) throw new AddressError(message("address.tooLong", { count: MOST_ROWS }));

  /** @type {Play} */
  const play = { count, isSequence, rows: [] };
  const all = [...Array(count).keys()];
  let unsolved = all;
  for (const part of parts) {
    const colon = part.lastIndexOf(":");
    if (colon < 1 || part.length > 20 * count * game.length) throw new AddressError(message("address.notARow", { text: cut(part) }));
    const word = typedWord(part.slice(0, colon), game);
    const problem = wordProblem(game, [], word, anyway);
    if (problem) throw new AddressError(problem.text);
    // As for one board, a lone "?" is a row that is waiting for its colours.
    const texts = part.slice(colon + 1) === HIDDEN ? all.map(() => "") : part.slice(colon + 1).split(",");
    const meant = [all, unsolved].find(({ length }) => length === texts.length);
    if (!meant) throw new AddressError(message("boards.addressPatterns", { text: cut(part), count }));
    play.isSequence ||= texts.includes(HIDDEN);
    const patterns = all.map((board) => patternIn(texts[meant.indexOf(board)] ?? "", game));
    play.rows.push({ word, patterns, done: patterns.map(Boolean) });
    unsolved = unsolved.filter((board) => !patterns[board] || !isWin(patterns[board]));
  }
  return play;
}

/** @type {(text: string, game: Game) => string} */
function patternIn(text, game) {
  const pattern = text === HIDDEN ? "" : typedPattern(text);
  if (pattern !== null && [0, game.length].includes(pattern.length)) return pattern;
  throw new AddressError(message("address.colours", { text: cut(text), count: game.length }));
}
