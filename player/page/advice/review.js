// Grading a game against the hints: the twin of player/advice/review.py and player/game/luck.py.
// player/advice/outlook.py says what each field of a grade is.

import { beliefsAfter, candidatesAfter, weightOf } from "../game/candidates.js";
import { TOP_SCORE, nearest, rounded } from "../game/figures.js";
import { feedback, isWin } from "../game/rules.js";
import { Advisor } from "./advisor.js";
import { likelyOf } from "./nudges.js";
import { hint, outlookOf } from "./standing.js";

export const NEARLY_AS_GOOD = 0.05; // of a guess
const SAFE_ENOUGH = 0.99; // a guess that keeps so much of the chance to win did not risk it
const ALL_LIKELY = 12; // so few words are all worth telling apart, however unlikely
// Skill halves for each half guess that a word costs, and each fifth of the chance to win.
const HALVING_COST = 0.5;
const HALVING_RISK = 0.2;

export function grades(game, turns) {
  const played = turns.slice(game.start.length);
  return played.map((turn, count) => grade(game, turns.slice(0, game.start.length + count), turn));
}

/** The game that the hints play for an answer. */
export function ownGame(game, answer) {
  const turns = [...game.start];
  while (!(turns.length > 0 && isWin(turns.at(-1).pattern))) {
    const { guess } = hint(game, turns);
    turns.push({ guess, pattern: feedback(guess, answer) });
  }
  return turns;
}

function grade(game, turns, turn) {
  const candidates = candidatesAfter(game, turns);
  const before = { game, turns, candidates };
  const [best, played] = [hint(game, turns), outlookOf(game, turns, turn.guess)];
  const likely = candidates.length > ALL_LIKELY ? likelyOf(candidates) : candidates;
  const chance = (guess) => weightOf(candidates.filter(({ word }) => word === guess)) / weightOf(candidates);
  const groups = (guess) => new Set(likely.map(({ word }) => feedback(guess, word))).size;
  const other = betterFamiliar(before, best, played);
  const [cost, riskedTheWin] = [costOf(before, best, played), isRiskier(played, best)];
  return {
    turn: turns.length + 1,
    ...turn,
    before: candidates.length,
    after: isWin(turn.pattern) ? 0 : candidatesAfter(game, [...turns, turn]).length,
    best: cost || riskedTheWin ? best.guess : turn.guess,
    expected: rounded(played.expected, 4),
    cost,
    luck: luck(turn, candidates),
    riskedTheWin,
    skill: nearest(TOP_SCORE * merit(before, best, played)),
    risk: played.risk,
    hintRisk: best.risk,
    chance: chance(turn.guess),
    usedBefore: game.past.includes(turn.guess) && !game.reweighed?.has(turn.guess),
    likely: likely.length,
    groups: groups(turn.guess),
    better: other && {
      guess: other.guess,
      saves: costOf(before, other, played),
      risk: other.risk,
      chance: chance(other.guess),
      groups: groups(other.guess),
    },
  };
}

/** How many guesses slower than another a word is. On the last turn, only winning counts. */
function costOf({ game, turns }, other, played) {
  return game.attempts - turns.length === 1 ? 0 : rounded(Math.max(0, played.expected - other.expected), 4);
}

/** How much of another's chance to win a word keeps. While that is not worked out, all of it. */
function kept(other, played) {
  if (other.risk === null || played.risk === null || played.risk <= other.risk) return 1;
  return (1 - played.risk) / (1 - other.risk);
}

const isRiskier = (one, other) => kept(other, one) < SAFE_ENOUGH;

function merit(before, best, played) {
  const givenUp = 1 - kept(best, played);
  return 0.5 ** (costOf(before, best, played) / HALVING_COST + givenUp / HALVING_RISK);
}

/** A word that was clearly better, and that the player could have thought of; or null. */
function betterFamiliar(before, best, played) {
  const { game, turns, candidates } = before;
  const isClearlyBetter = (other) =>
    isRiskier(played, other) || (costOf(before, other, played) >= NEARLY_AS_GOOD && !isRiskier(other, played));
  if (!isClearlyBetter(best)) return null;
  const own = candidates.find(({ word }) => word === best.guess);
  const isLikeliest = own && candidates.every(({ weight }) => weight <= own.weight);
  const { guesses, familiar } = beliefsAfter(game, turns);
  if (isLikeliest || guesses.slice(0, familiar).includes(best.guess)) return best;
  const others = new Advisor(game, turns).familiarGuesses().map((guess) => outlookOf(game, turns, guess));
  const byMerit = (one, other) => merit(before, best, other) - merit(before, best, one);
  return others.filter(isClearlyBetter).sort(byMerit)[0] ?? null;
}

/** The percentage of answers that would have left more words, ties counting half. */
function luck({ guess, pattern }, candidates) {
  const shown = candidates.map(({ word }) => feedback(guess, word));
  const sizes = new Map();
  for (const colours of shown) sizes.set(colours, isWin(colours) ? 0 : (sizes.get(colours) ?? 0) + 1);
  if (!sizes.has(pattern)) return isWin(pattern) ? TOP_SCORE : 0; // the answer was not on the tree's list
  const weightWhere = (test) => weightOf(candidates.filter((_, place) => test(sizes.get(shown[place]))));
  const left = sizes.get(pattern);
  const worse = weightWhere((size) => size > left) + weightWhere((size) => size === left) / 2;
  return Math.min(TOP_SCORE, nearest((100 * worse) / weightOf(candidates)));
}
