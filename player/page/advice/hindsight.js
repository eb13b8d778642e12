// Forgetting a game's own answer, for its review: the twin of player/advice/hindsight.py.

import { CONSTANTS } from "./constants.js";

/** The day on which a word was the answer, if that is among the tree's latest. */
export const dayOf = (game, answer) => game.latest.filter(({ word }) => word === answer).at(-1)?.date;

/** The game as it was before its tree learned of this answer; the same one if it never did. */
export function beforeAnswer(game, answer) {
  const reweighed = earlierWeights(game, answer);
  if (reweighed.size === 0) return game;
  const earlier = withWeights(game, reweighed);
  return { ...earlier, id: `${game.id} before ${answer}`, plannedUpTo: CONSTANTS.FEW_WORDS };
}

/** The game, if some of its answers had other weights. It keeps its id, so ask it for no `hint`, which is cached by that. */
export function withWeights(game, changes) {
  const [own, reweighed] = [game.ownListed ?? game.listed, new Map([...(game.reweighed ?? []), ...changes])];
  const avoided = new Set(own.avoided);
  const place = ([word, weight]) => (avoided.has(word) ? 1 : -weight);
  const weights = [...new Map([...own.weights, ...reweighed])].sort((one, other) => place(one) - place(other));
  return { ...game, listed: { ...own, weights: new Map(weights) }, ownListed: own, reweighed };
}

function earlierWeights(game, answer) {
  const day = dayOf(game, answer);
  if (day) return new Map(game.latest.filter(({ date }) => date >= day).map(({ word, weight }) => [word, weight]));
  return new Map(game.learned.has(answer) ? [[answer, game.learned.get(answer)]] : []);
}
