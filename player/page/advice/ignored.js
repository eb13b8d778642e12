// @ts-check
// The clues that a guess ignores: the twin of player/advice/ignored.py.

/** @import { Ignored } from "../api/types.js" */
/** @import { Turn } from "./types.js" */

export const KINDS = ["grey", "same_place", "too_many", "green", "yellow"];
export const WASTES = KINDS.slice(0, 3);

/** @param {Turn[]} turns */
const tilesIn = (turns) => turns.flatMap(({ guess, pattern }) => [...guess].map((letter, at) => ({ letter, at, colour: pattern[at] })));

/** @type {(letter: string, turns: Turn[]) => number} How many copies the answer has at least */
const leastOf = (letter, turns) =>
  Math.max(0, ...turns.map((turn) => tilesIn([turn]).filter((tile) => tile.letter === letter && tile.colour !== "B").length));

/**
 * Empty exactly if the guess could be the answer.
 * @param {string} guess
 * @param {Turn[]} turns
 * @returns {Ignored[]}
 */
export function ignoredClues(guess, turns) {
  const played = [...guess];
  const tiles = tilesIn(turns);

  /** @type {Ignored[]} */
  const clues = [];
  played.forEach((letter, at) => {
    const here = tiles.filter((tile) => tile.at === at);
    const green = here.find(({ colour }) => colour === "G");
    if (green && green.letter !== letter) clues.push({ kind: "green", letter: green.letter, place: at + 1 });
    const wasWrongHere = here.some((tile) => tile.letter === letter && tile.colour !== "G");
    if (wasWrongHere && leastOf(letter, turns) > 0) clues.push({ kind: "same_place", letter, place: at + 1 });
  });
  for (const letter of new Set([...played, ...tiles.map(({ letter }) => letter)])) {
    const [least, count] = [leastOf(letter, turns), played.filter((other) => other === letter).length];
    const isExact = tiles.some((tile) => tile.letter === letter && tile.colour === "B");
    const lostGreens = clues.filter((clue) => clue.kind === "green" && clue.letter === letter).length;
    if (isExact && count > least) clues.push({ kind: least ? "too_many" : "grey", letter, place: null });
    else if (count + lostGreens < least) clues.push({ kind: "yellow", letter, place: null });
  }
  return clues.sort((one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind));
}

/** @type {(guess: string, turns: Turn[]) => boolean} Whether it leaves out most of the letters that were found */
export function isProbe(guess, turns) {
  const dropped = ignoredClues(guess, turns).filter(({ kind }) => !WASTES.includes(kind)).length;
  const letters = [...new Set(tilesIn(turns).map(({ letter }) => letter))];
  return 2 * dropped > letters.reduce((found, letter) => found + leastOf(letter, turns), 0);
}

/** @type {(guess: string, turns: Turn[]) => Ignored[]} The ignored clues that were not ignored on purpose */
export function slips(guess, turns) {
  const kinds = isProbe(guess, turns) ? WASTES : KINDS;
  return ignoredClues(guess, turns).filter(({ kind }) => kinds.includes(kind));
}
