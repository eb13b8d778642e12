// Which words can still be the answer, and how likely each is.

import { cache } from "./cache.js";
import { fitting, isWin } from "./rules.js";

const fits = cache(256); // every key press reads the grid again

/** The allowed words that fit these turns, likeliest first. */
export function wordsAfter(game, turns) {
  if (turns.length === 0) return game.words;
  return fits(JSON.stringify([game.id, turns]), () => fitting(wordsAfter(game, turns.slice(0, -1)), turns.slice(-1)));
}

/** The tree's own answers while one of them fits, and after that every allowed word. */
export function beliefsAfter(game, turns) {
  return wordsAfter(game, turns).some((word) => game.listed.weights.has(word)) ? game.listed : game.widened;
}

/** Each candidate as {word, weight}, likeliest first. */
export function candidatesAfter(game, turns) {
  const { weights } = beliefsAfter(game, turns);
  return wordsAfter(game, turns)
    .filter((word) => weights.has(word))
    .map((word) => ({ word, weight: weights.get(word) }));
}

/** Hard mode's promise: some likely word is left, and none is among those at risk. */
export function isSureIfLikely(game, turns, atRisk) {
  const isLikely = (word) => beliefsAfter(game, turns).likely.has(word);
  return wordsAfter(game, turns).some(isLikely) && !atRisk.some(isLikely);
}

/** The answer, if the game has shown it: by a win, or by a loss that leaves one word. Otherwise null. */
export function knownAnswer(game, turns) {
  if (isWin(turns.at(-1).pattern)) return turns.at(-1).guess;
  const left = turns.length >= game.attempts ? candidatesAfter(game, turns) : [];
  return left.length === 1 ? left[0].word : null;
}

export const weightOf = (candidates) => candidates.reduce((sum, { weight }) => sum + weight, 0);
