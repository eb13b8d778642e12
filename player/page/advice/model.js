// The twin of player/advice/model.py, whose lists arrive ready made. Where Python has a word and
// looks up its weight, a candidate here is one record, made once.

import { Guesses, tilesOf } from "./guesses.js";

const MOST_STAKES = 2 ** 30;

const models = new WeakMap();
const pools = new WeakMap(); // models that differ only in their weights share their tables of patterns

/** `beliefs` is the game's `listed` or `widened`. */
export function modelFor(game, beliefs) {
  if (!models.has(beliefs)) models.set(beliefs, newModel(game, beliefs));
  return models.get(beliefs);
}

function newModel(game, beliefs) {
  if (!pools.has(beliefs.guesses)) pools.set(beliefs.guesses, new Guesses(beliefs.guesses, game.length));
  const guesses = pools.get(beliefs.guesses);
  const [avoided, stakeOf] = [new Set(beliefs.avoided), stakesOf(beliefs)];
  const answers = Array.from(beliefs.weights, ([word, weight], rank) => ({
    word,
    rank,
    tiles: tilesOf(word),
    weight,
    stake: stakeOf(word, weight),
    isLikely: beliefs.likely.has(word), // hard mode plays for these
    isReal: beliefs.real.has(word), // an original or past answer among them
    isAvoided: avoided.has(word), // suggested only when nothing else can be the answer
  }));
  const { familiar, isEveryday } = beliefs;
  return { mode: game.mode, attempts: game.attempts, familiar, isEveryday, answers, guesses };
}

/** What it costs to lose a word: its weight, but a real answer counts as the likeliest word. */
function stakesOf({ weights, real }) {
  const heaviest = [...weights.values()].reduce((most, weight) => Math.max(most, weight));
  const top = Math.min(heaviest, Math.floor(MOST_STAKES / real.size));
  return (word, weight) => (real.has(word) ? top : Math.min(weight, top));
}
