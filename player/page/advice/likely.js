// @ts-check
// The words that are left, as a player sees them: the twin of player/advice/likely.py.

import { cache } from "../game/cache.js";
import { beliefsAfter, candidatesAfter } from "../game/candidates.js";
import { sum } from "../game/figures.js";
import { CONSTANTS } from "./constants.js";

/** @import { Field, Turn, Weights } from "./types.js" */

const { TRAP_WORDS } = CONSTANTS;

const fields = cache(8); // the page draws a hint's reason again at every tap

/** @type {(game: any, turns: Turn[]) => Field} */
export const fieldOf = (game, turns) => fields(JSON.stringify([game.id, turns]), () => newField(game, turns));

/** @type {(game: any, turns: Turn[]) => Field} */
function newField(game, turns) {
  /** @type {{word: string, weight: number}[]} */
  const candidates = candidatesAfter(game, turns);
  candidates.sort((one, other) => other.weight - one.weight); // a review may have put earlier weights back
  const [words, known] = [candidates.map(({ word }) => word), new Set(familiarWords(game, turns))];
  const weights = new Map(candidates.map(({ word, weight }) => [word, weight]));
  const familiar = words.filter((word) => game.likely.has(word) && known.has(word));
  const even = new Map(weights);
  for (const word of familiar.length > 0 ? familiar : words) even.set(word, candidates[0].weight);
  return { weights, even, likely: words.filter((word) => game.likely.has(word) || familiar.length === 0), familiar };
}

/** @type {(game: any, turns: Turn[]) => string[]} The most familiar first */
export function familiarWords(game, turns) {
  const { guesses, familiar } = beliefsAfter(game, turns);
  return guesses.slice(0, familiar);
}

/** @type {(words: string[], weights: Weights) => number} */
export const chanceOf = (words, weights) => sum(words.map((word) => weights.get(word) ?? 0)) / sum([...weights.values()]);

/** @type {(words: string[]) => string} What enough words have in common, if that is all but a letter or two */
export function sharedShape(words) {
  if (words.length < TRAP_WORDS) return "";
  const tiles = words.map((word) => [...word]);
  const shape = tiles[0].map((tile, place) => (tiles.every((other) => other[place] === tile) ? tile : "_"));
  const blanks = shape.filter((tile) => tile === "_").length;
  return blanks <= 2 && 2 * blanks < shape.length ? shape.join("") : "";
}

/** @type {(words: string[]) => string[][]} The traps among some words that differ in just one place */
export function families(words) {
  /** @type {Map<string, string[]>} */
  const found = new Map();
  for (const word of words) {
    [...word].forEach((_, blank, tiles) => {
      const shape = tiles.map((tile, place) => (place === blank ? "_" : tile)).join("");
      found.set(shape, [...(found.get(shape) ?? []), word]);
    });
  }
  return [...found.values()].filter((family) => family.length >= TRAP_WORDS);
}

/** @type {<T>(items: T[], score: (item: T) => number) => T} As Python's `max` with a key; undefined if there are no items */
export const firstHighest = (items, score) => {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((most, each) => Math.max(most, each), -Infinity))];
};

/** @type {(letters: Iterable<string>) => string[]} As Python sorts them */
export const inOrder = (letters) => [...letters].sort((one, other) => Number(one.codePointAt(0)) - Number(other.codePointAt(0)));
