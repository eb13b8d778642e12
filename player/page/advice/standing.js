// Read from the tree while it holds the position, and planned otherwise: the twin of
// player/advice/standing.py. Everything here may take a while, so only the worker calls it.

import { cache } from "../game/cache.js";
import { nodeAfter } from "../game/tree.js";
import { Advisor } from "./advisor.js";
import { treeOutlook } from "./outlook.js";

const hints = cache(256); // the options and the review ask again

export function hint(game, turns) {
  return hints(JSON.stringify([game.id, turns]), () => treeOutlook(game, turns) ?? plannedHint(game, turns));
}

function plannedHint(game, turns) {
  const [advisor, node] = [new Advisor(game, turns), nodeAfter(game, turns)];
  return node ? advisor.outlookOf(node.guess) : advisor.hint();
}

/** The outlooks of the `top` best guesses, the hint first. */
export function options(game, turns, top) {
  const best = hint(game, turns);
  const advisor = new Advisor(game, turns);
  return [best, ...corrected(advisor.alternatives(top - 1, best.guess), advisor, game, turns)];
}

export function outlookOf(game, turns, guess) {
  const best = hint(game, turns);
  if (guess === best.guess) return best;
  const advisor = new Advisor(game, turns);
  return corrected([advisor.outlookOf(guess)], advisor, game, turns)[0];
}

/** An estimate flatters the tree's own guess by so much, and presumably the others too. */
function corrected(outlooks, advisor, game, turns) {
  const exact = advisor.isFull ? null : treeOutlook(game, turns);
  if (!exact) return outlooks;
  const shift = Math.max(0, exact.expected - advisor.outlookOf(exact.guess).expected);
  return outlooks.map((outlook) => ({ ...outlook, expected: outlook.expected + shift }));
}
