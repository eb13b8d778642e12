// @ts-check
// The rules of several boards that are played with the same guesses, as in Dordle, Quordle and Octordle.

import { CONSTANTS } from "../advice/constants.js";
import { isWin } from "./rules.js";

/** @typedef {{guess: string, pattern: string}} Turn */
/** @typedef {{guess: string, patterns: (string | null)[]}} BoardsTurn A solved board has no pattern */

export const HIDDEN = "?"; // in place of a pattern: a sequence game shows a board only once those before it are solved

export const attemptsFor = (/** @type {number} */ count) => count + CONSTANTS.SPARE_ATTEMPTS;

/** @type {(rows: BoardsTurn[], board: number) => Turn[]} */
export const turnsOn = (rows, board) =>
  rows.flatMap(({ guess, patterns: { [board]: pattern } }) => (pattern && pattern !== HIDDEN ? [{ guess, pattern }] : []));

/** @type {(turns: Turn[]) => boolean} */
export const isSolved = (turns) => turns.some(({ pattern }) => isWin(pattern));
