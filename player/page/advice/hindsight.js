// Forgetting a game's own answer, for its review: the twin of player/advice/hindsight.py.

// Among so few words, a tree's choice may turn on the weight of one, so they are planned anew.
const FEW_WORDS = 30;

/** The day on which a word was the answer, if that is among the tree's latest. */
export const dayOf = (game, answer) => game.latest.filter(({ word }) => word === answer).at(-1)?.date;

/** The game as it was before its tree learned of this answer; the same one if it never did. */
export function beforeAnswer(game, answer) {
  const reweighed = earlierWeights(game, answer);
  if (reweighed.size === 0) return game;
  const avoided = new Set(game.listed.avoided);
  const place = ([word, weight]) => (avoided.has(word) ? 1 : -weight);
  const weights = [...new Map([...game.listed.weights, ...reweighed])].sort((one, other) => place(one) - place(other));
  const listed = { ...game.listed, weights: new Map(weights) };
  return { ...game, id: `${game.id} before ${answer}`, listed, reweighed, plannedUpTo: FEW_WORDS };
}

function earlierWeights(game, answer) {
  const day = dayOf(game, answer);
  if (day) return new Map(game.latest.filter(({ date }) => date >= day).map(({ word, weight }) => [word, weight]));
  return new Map(game.learned.has(answer) ? [[answer, game.learned.get(answer)]] : []);
}
