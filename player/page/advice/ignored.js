// @ts-check
// The clues that a guess ignores: the twin of player/advice/ignored.py.

/** @import { Ignored } from "../api/types.js" */
/** @import { Turn } from "./types.js" */

const KINDS = ["grey", "same_place", "too_many", "green", "yellow"];
export const SLIPS = KINDS.slice(0, 3);

/**
 * Empty exactly if the guess could be the answer.
 * @param {string} guess
 * @param {Turn[]} turns
 * @returns {Ignored[]}
 */
export function ignoredClues(guess, turns) {
  const played = [...guess];
  const rows = turns.map(({ guess, pattern }) => [...guess].map((letter, at) => ({ letter, at, colour: pattern[at] })));
  const tiles = rows.flat();
  /** @param {string} letter */
  const leastOf = (letter) =>
    Math.max(0, ...rows.map((row) => row.filter((tile) => tile.letter === letter && tile.colour !== "B").length));

  /** @type {Ignored[]} */
  const clues = [];
  played.forEach((letter, at) => {
    const here = tiles.filter((tile) => tile.at === at);
    const green = here.find(({ colour }) => colour === "G");
    if (green && green.letter !== letter) clues.push({ kind: "green", letter: green.letter, place: at + 1 });
    const wasWrongHere = here.some((tile) => tile.letter === letter && tile.colour !== "G");
    if (wasWrongHere && leastOf(letter) > 0) clues.push({ kind: "same_place", letter, place: at + 1 });
  });
  for (const letter of new Set([...played, ...tiles.map(({ letter }) => letter)])) {
    const [least, count] = [leastOf(letter), played.filter((other) => other === letter).length];
    const isExact = tiles.some((tile) => tile.letter === letter && tile.colour === "B");
    const lostGreens = clues.filter((clue) => clue.kind === "green" && clue.letter === letter).length;
    if (isExact && count > least) clues.push({ kind: least ? "too_many" : "grey", letter, place: null });
    else if (count + lostGreens < least) clues.push({ kind: "yellow", letter, place: null });
  }
  return clues.sort((one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind));
}

/** @type {(guess: string, turns: Turn[]) => Ignored[]} The ignored clues that waste a tile */
export const slips = (guess, turns) => ignoredClues(guess, turns).filter(({ kind }) => SLIPS.includes(kind));
