// The words behind a shared grid: the twin of player/advice/grids.py.

import { feedback } from "../game/rules.js";
import { CONSTANTS } from "./constants.js";

const { LIKELIEST_SHOWN } = CONSTANTS;

/** For a known answer, a function from a pattern to {pattern, guesses, likeliest}. */
export function gridReader(game, answer) {
  const shown = new Map([...game.words, answer].map((word) => [word, feedback(word, answer)]));
  const known = [...new Set([answer, ...game.widened.guesses])];
  return (pattern) => ({
    pattern,
    guesses: [...shown.values()].filter((colours) => colours === pattern).length,
    likeliest: known.filter((word) => shown.get(word) === pattern).slice(0, LIKELIEST_SHOWN),
  });
}
