// Grading each turn against the hint that it could have followed: the twin of
// player/advice/review.py and player/game/luck.py.

import { candidatesAfter, weightOf } from "../game/candidates.js";
import { feedback, isWin } from "../game/rules.js";
import { hint, outlookOf } from "./standing.js";

export function review(game, turns) {
  const played = turns.slice(game.start.length);
  return played.map((turn, count) => grade(game, turns.slice(0, game.start.length + count), turn));
}

function grade(game, turns, turn) {
  const [best, played] = [hint(game, turns), outlookOf(game, turns, turn.guess)];
  const riskedTheWin = best.risk !== null && played.risk !== null && played.risk > best.risk;
  const cost = Number(Math.max(0, played.expected - best.expected).toFixed(4));
  const candidates = candidatesAfter(game, turns);
  return {
    ...turn,
    before: candidates.length,
    after: isWin(turn.pattern) ? 0 : candidatesAfter(game, [...turns, turn]).length,
    best: cost || riskedTheWin ? best.guess : turn.guess,
    cost,
    luck: luck(turn, candidates),
    riskedTheWin,
  };
}

/** The percentage of answers that would have left more words, ties counting half. */
function luck({ guess, pattern }, candidates) {
  const shown = candidates.map(({ word }) => feedback(guess, word));
  const sizes = new Map();
  for (const colours of shown) sizes.set(colours, isWin(colours) ? 0 : (sizes.get(colours) ?? 0) + 1);
  if (!sizes.has(pattern)) return isWin(pattern) ? 100 : 0; // the answer was not on the tree's list
  const weightWhere = (test) => weightOf(candidates.filter((_, place) => test(sizes.get(shown[place]))));
  const left = sizes.get(pattern);
  const worse = weightWhere((size) => size > left) + weightWhere((size) => size === left) / 2;
  return Math.round((100 * worse) / weightOf(candidates));
}
