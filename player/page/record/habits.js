// @ts-check
// What a record says about how someone plays: the twin of player/record/habits.py, which explains it.

import { CONSTANTS } from "../advice/constants.js";
import { KINDS, WASTES, ignoredClues, slips } from "../advice/ignored.js";
import { TOP_SCORE, decimal, nearest, rounded, sum, tally } from "../game/figures.js";
import { message } from "../game/messages.js";
import { USUAL_ATTEMPTS, WORDLE } from "../game/rules.js";
import { costsOf } from "./entries.js";

/** @import { Entry } from "../state/types.js" */

const { BEYOND_LUCK, FEWEST_GAMES, FEWEST_SLIPS, HABIT_GAMES, HABIT_SHARE, NEARLY_AS_GOOD } = CONSTANTS;
const { PEOPLE, PEOPLE_MEAN, POOR_OPENER, PROBING_SKILL } = CONSTANTS;
/** @type {Record<string, string>} */
const SLIP_TIPS = {
  grey: "habits.greyTip",
  same_place: "habits.samePlaceTip",
  too_many: "habits.tooManyTip",
  green: "habits.greenTip",
  yellow: "habits.yellowTip",
};
const LOSS = USUAL_ATTEMPTS + 1;

/** @type {(keys: string[], facts: Record<string, number | string>) => string} */
const sentences = (keys, facts) => keys.map((key) => message(key, facts)).join(" ");

/** @param {Entry} game */
const turnsOf = ({ words = [], patterns = [] }) => words.map((guess, turn) => ({ guess, pattern: patterns[turn] }));

/** @param {Entry[]} entries */
export const recentGames = (entries) =>
  entries.filter(({ words, patterns }) => words?.length && words.length === patterns?.length).slice(-HABIT_GAMES);

/**
 * @param {Entry[]} entries
 * @param {(word: string) => string} written How a word stands in a sentence
 */
export function habits(entries, written) {
  const games = recentGames(entries);
  return [slipHabit(games), turnHabit(games), openerHabit(games, written)].flatMap((found) => found ?? []);
}

/** @param {Entry[]} recent */
function slipHabit(recent) {
  const games = recent.filter((game) => turnsOf(game).every(({ guess, pattern }) => [...guess].length === pattern.length));
  if (games.length < FEWEST_GAMES) return null;
  const made = games.map(slipsIn);
  const count = made.filter(({ length }) => length > 0).length;
  const kinds = Object.fromEntries(KINDS.map((kind) => [kind, made.filter((each) => each.some((one) => one === kind)).length]));
  const isHabit = count >= Math.max(FEWEST_SLIPS, HABIT_SHARE * games.length);
  const commonest = KINDS.reduce((one, other) => (kinds[other] > kinds[one] ? other : one));
  const keys = count === 0 ? ["habits.noSlips"] : ["habits.slips", isHabit ? SLIP_TIPS[commonest] : "habits.noHabit"];
  const facts = { games: games.length, count };
  return { kind: "slips", ...facts, ...kinds, isHabit, text: sentences(keys, facts) };
}

/** @param {Entry} game */
function slipsIn(game) {
  const [turns, costs] = [turnsOf(game), costsOf(game)];
  return turns.flatMap(({ guess }, turn) => {
    const dropsALetter = ignoredClues(guess, turns.slice(0, turn)).some(({ kind }) => !WASTES.includes(kind));
    const isSound = costs ? costs[turn] < NEARLY_AS_GOOD : (game.skill ?? 0) >= (dropsALetter ? PROBING_SKILL : TOP_SCORE);
    return isSound && turn + 1 < game.attempts ? [] : slips(guess, turns.slice(0, turn)).map(({ kind }) => kind);
  });
}

/** @param {Entry[]} games */
function turnHabit(games) {
  const costs = games.map(costsOf).flatMap((each) => (each ? [each.map((cost) => nearest(100 * cost))] : []));
  if (costs.length < FEWEST_GAMES) return null;
  const longest = Math.max(USUAL_ATTEMPTS, ...costs.map(({ length }) => length));
  const byTurn = Array.from({ length: longest }, (_, place) => ({ turn: place + 1, paid: costs.map((game) => game[place] ?? 0) }))
    .slice(1)
    .sort((one, other) => sum(other.paid) - sum(one.paid));
  const [{ turn, paid }, ...others] = byTurn;
  const total = sum(byTurn.flatMap((each) => each.paid)) / (100 * costs.length);
  const cost = sum(paid) / (100 * costs.length);
  const standsOut = cost >= NEARLY_AS_GOOD && others.every((other) => isClearlyMore(paid, other.paid));
  const keys = standsOut
    ? ["habits.worstTurn", turn === 2 ? "habits.secondTurnTip" : "habits.laterTurnTip"]
    : [total < NEARLY_AS_GOOD ? "habits.soundTurns" : "habits.evenTurns"];
  return {
    kind: "turns",
    games: costs.length,
    total: rounded(total, 2),
    turn: standsOut ? turn : null,
    cost: standsOut ? rounded(cost, 2) : null,
    text: sentences(keys, { turn, cost: decimal(cost, 2), total: decimal(total, 2) }),
  };
}

/** @type {(ones: number[], others: number[]) => boolean} */
function isClearlyMore(ones, others) {
  const gaps = ones.map((one, place) => one - others[place]);
  const spread = (gaps.length * sum(gaps.map((gap) => gap * gap)) - sum(gaps) ** 2) / (gaps.length - 1);
  return sum(gaps) > BEYOND_LUCK * Math.sqrt(spread);
}

/**
 * @param {Entry[]} games
 * @param {(word: string) => string} written
 */
function openerHabit(games, written) {
  const openers = games.map((game) => turnsOf(game)[0].guess);
  const [opener, count] = [...tally(openers)].sort((one, other) => other[1] - one[1])[0] ?? ["", 0];
  const cost = games.flatMap((game, place) => (openers[place] === opener ? (costsOf(game)?.[0] ?? []) : [])).at(-1);
  if (cost === undefined || 2 * count < Math.max(FEWEST_GAMES, games.length)) return null;
  const key = cost < NEARLY_AS_GOOD ? "habits.soundOpener" : cost < POOR_OPENER ? "habits.fairOpener" : "habits.poorOpener";
  return { kind: "opener", opener, count, cost, text: message(key, { word: written(opener), cost: decimal(cost, 2) }) };
}

/** @param {Entry[]} entries */
export function besidePeople(entries) {
  const games = entries.filter(({ game, attempts, practice }) => game === WORDLE && attempts === USUAL_ATTEMPTS && !practice);
  const [count, hard] = [games.length, games.filter((game) => game.hard).length];
  if (count < FEWEST_GAMES) return null;
  const own = sum(games.map(({ score }) => score ?? LOSS)) / count;
  const theirs = (PEOPLE_MEAN.normal * (count - hard) + PEOPLE_MEAN.hard * hard) / count;
  const luck = Math.sqrt(variance("normal") * (count - hard) + variance("hard") * hard) / count;
  const standing = Math.abs(own - theirs) <= BEYOND_LUCK * luck ? "level" : own < theirs ? "ahead" : "behind";
  const verdict = { level: "others.level", ahead: "others.ahead", behind: "others.behind" }[standing];
  const people = hard === 0 ? "others.normal" : hard === count ? "others.hard" : "others.mixed";
  const text = sentences(["others.own", people, verdict], { count, loss: LOSS, own: decimal(own, 2), mean: decimal(theirs, 2) });
  return { games: count, ownMean: rounded(own, 2), mean: rounded(theirs, 2), standing, text };
}

/** @type {(mode: "normal" | "hard") => number} */
const variance = (mode) => sum(PEOPLE[mode].map((share, place) => (share / 100) * (place + 1 - PEOPLE_MEAN[mode]) ** 2));
