// @ts-check
// Grading a game against the hints: the twin of player/advice/review.py and player/game/luck.py.

import { beliefsAfter, knownAnswer } from "../game/candidates.js";
import { TOP_SCORE, nearest, rounded, sum } from "../game/figures.js";
import { listed } from "../game/messages.js";
import { feedback, groupSizes, isWin } from "../game/rules.js";
import { quoted } from "../game/spelling.js";
import { CONSTANTS } from "./constants.js";
import { beforeAnswer } from "./hindsight.js";
import { ignoredClues } from "./ignored.js";
import { chanceOf, fieldOf } from "./likely.js";
import { edgeOf, strongestRival } from "./skill.js";
import { hint, outlookOf } from "./standing.js";

/** @import { Review, Row, Turn, Weights } from "./types.js" */

/** @type {(game: any, turns: Turn[], given?: string | null) => Review} `given` is the answer of a game that was not won */
export function reviewOf(game, turns, given) {
  const answer = given ?? (turns.length > 0 ? knownAnswer(game, turns) : null);
  return {
    game: beforeAnswer(game, answer),
    turns,
    answer,
    isOver: answer !== null || turns.length >= game.attempts,
    named: (...words) => listed(words.map((word) => quoted(word, game))),
  };
}

/** @type {(review: Review) => Row[]} */
export const rowsOf = (review) => [...review.turns.keys()].slice(review.game.start.length).map((count) => rowOf(review, count));

/** @type {(review: Review, count: number) => Turn[] | null} The player's first rows, and then the hints' own */
export function hintsGame({ game, turns, answer }, count) {
  if (!game.allowed.has(answer)) return null;
  const played = turns.slice(0, count);
  while (!played.some(({ pattern }) => isWin(pattern))) {
    const { guess } = hint(game, played);
    played.push({ guess, pattern: feedback(guess, answer) });
  }
  return played;
}

/** @type {(review: Review, count: number) => Row} */
function rowOf({ game, turns, isOver }, count) {
  const [earlier, { guess, pattern }, guessesLeft] = [turns.slice(0, count), turns[count], game.attempts - count];
  const before = fieldOf(game, earlier);
  const after = isWin(pattern) ? null : fieldOf(game, turns.slice(0, count + 1));
  const played = outlookOf(game, earlier, guess);
  const hinted = edgeOf(hint(game, earlier), played, guessesLeft);
  const rival = hinted.isClear ? strongestRival(game, earlier, before, hinted, played) : hinted;
  const left = after && isOver ? [...after.weights.keys()].slice(0, CONSTANTS.LEFT_NAMED) : [];
  const { avoided } = beliefsAfter(game, turns.slice(0, count + 1));
  const better = rival.option;
  const grade = {
    turn: count + 1,
    guess,
    pattern,
    before: before.weights.size,
    after: after?.weights.size ?? 0,
    best: hinted.saves || hinted.isSafer ? hinted.option.guess : guess,
    expected: rounded(played.expected, 4),
    cost: hinted.saves,
    luck: luck(turns[count], before.weights),
    riskedTheWin: hinted.isSafer,
    skill: nearest(TOP_SCORE * rival.merit),
    risk: played.risk,
    hintRisk: hinted.option.risk,
    chance: chanceOf([guess], before.weights),
    usedBefore: game.past.includes(guess) && !game.reweighed?.has(guess),
    likely: before.likely.length,
    groups: groupSizes(guess, before.likely).length,
    better: rival.isClear
      ? {
          guess: better.guess,
          saves: edgeOf(better, played, guessesLeft).saves,
          risk: better.risk,
          chance: chanceOf([better.guess], before.weights),
          groups: groupSizes(better.guess, before.likely).length,
        }
      : null,
    ignored: ignoredClues(guess, earlier),
    left: left.filter((word) => !avoided.includes(word)),
  };
  return { grade, earlier, before, after, hint: hinted, rival: rival.isClear ? rival : null };
}

/** @type {(turn: Turn, weights: Weights) => number} The percentage of answers that would have left more words, ties counting half */
function luck({ guess, pattern }, weights) {
  const shown = [...weights.keys()].map((word) => feedback(guess, word));
  const sizes = new Map();
  for (const colours of shown) sizes.set(colours, isWin(colours) ? 0 : (sizes.get(colours) ?? 0) + 1);
  if (!sizes.has(pattern)) return isWin(pattern) ? TOP_SCORE : 0; // the answer was not on the tree's list
  const [each, left] = [[...weights.values()], sizes.get(pattern)];
  /** @param {(size: number) => boolean} test */
  const weightWhere = (test) => sum(each.filter((_, place) => test(sizes.get(shown[place]))));
  const worse = weightWhere((size) => size > left) + weightWhere((size) => size === left) / 2;
  return Math.min(TOP_SCORE, nearest((100 * worse) / sum(each)));
}
