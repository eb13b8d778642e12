// The twin of player/game/rules.py. A word is a string with one code point for each tile, a
// pattern is a string of B (grey), Y (yellow) and G (green), and a turn is {guess, pattern}.

import { tally } from "./figures.js";

export const COLOURS = "BYG";
export const USUAL_ATTEMPTS = 6;
export const WORDLE = "wordle"; // the real game's name, in share texts and the journal

/** The pattern that a guess shows: feedback("error", "elder") is "GBBBG". */
export function feedback(guess, answer) {
  const played = [...guess];
  const unmatched = [...answer];
  const colours = played.map((tile, place) => (tile === unmatched[place] ? "G" : "B"));
  colours.forEach((colour, place) => {
    if (colour === "G") unmatched[place] = null;
  });
  played.forEach((tile, place) => {
    const found = colours[place] === "G" ? -1 : unmatched.indexOf(tile);
    if (found < 0) return;
    unmatched[found] = null;
    colours[place] = "Y";
  });
  return colours.join("");
}

export const isWin = (pattern) => !/[BY]/.test(pattern);

/** @type {(pattern: string, place: number, symbol: string) => string} The pattern with one tile changed */
export const withSymbol = (pattern, place, symbol) => pattern.slice(0, place) + symbol + pattern.slice(place + 1);

const SQUARES = { B: "⬛", Y: "🟨", G: "🟩" };
export const squares = (pattern) => Array.from(pattern, (colour) => SQUARES[colour]).join("");

/** How many words give each pattern that a guess can show, the most first. */
export function groupSizes(guess, words) {
  const sizes = tally(words.map((word) => feedback(guess, word)));
  return [...sizes.values()].sort((one, other) => other - one);
}

/** The words that could be the answer after these turns, in their given order. */
export function fitting(words, turns) {
  return words.filter((word) => turns.every(({ guess, pattern }) => feedback(guess, word) === pattern));
}

/**
 * The first rule of the mode that a word breaks after these turns, or null: a green that it moves
 * {tile, place}, a letter that it has too few of {tile, copies}, or a row that it misses {guess}.
 */
export function brokenRule(word, turns, mode) {
  if (mode === "normal") return null;
  const tiles = [...word];
  const count = (list, tile) => list.filter((other) => other === tile).length;
  for (const { guess, pattern } of turns) {
    const played = [...guess];
    const place = played.findIndex((tile, place) => pattern[place] === "G" && tiles[place] !== tile);
    if (place >= 0) return { tile: played[place], place };
    const found = played.filter((_, place) => pattern[place] !== "B");
    const tile = found.find((tile) => count(tiles, tile) < count(found, tile));
    if (tile) return { tile, copies: count(found, tile) };
    if (mode === "strict" && feedback(guess, word) !== pattern) return { guess };
  }
  return null;
}
