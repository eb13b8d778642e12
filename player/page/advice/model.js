// The twin of player/advice/model.py, whose lists arrive ready made. Where Python has a word and
// looks up its weight, a candidate here is one record, made once.

import { Guesses, tilesOf } from "./guesses.js";

export const PROTECTED = 2 ** 30; // more than the weights of all words together

const models = new WeakMap();

export const isProtected = (candidate) => candidate.stake > PROTECTED;

/** `beliefs` is the game's `listed` or `widened`. */
export function modelFor(game, beliefs) {
  if (!models.has(beliefs)) models.set(beliefs, newModel(game, beliefs));
  return models.get(beliefs);
}

function newModel(game, beliefs) {
  const guesses = new Guesses(beliefs.guesses, game.length);
  const [protectedWords, avoided] = [new Set(beliefs.protected), new Set(beliefs.avoided)];
  const answers = Array.from(beliefs.weights, ([word, weight], rank) => ({
    word,
    rank,
    tiles: tilesOf(word),
    weight,
    stake: weight + (protectedWords.has(word) ? PROTECTED : 0), // what it costs to lose it
    isAvoided: avoided.has(word), // suggested only when nothing else can be the answer
  }));
  const { familiar, isEveryday } = beliefs;
  return { mode: game.mode, attempts: game.attempts, familiar, isEveryday, answers, guesses };
}
