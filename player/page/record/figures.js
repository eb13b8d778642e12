// What some games come to: the twin of player/record/figures.py. A game has a `score`, null for a
// loss, and the `number` of its day or puzzle.

import { nearest, rounded, sum } from "../game/figures.js";
import { USUAL_ATTEMPTS } from "../game/rules.js";
import { dateOf, numberOf } from "./dates.js";

const MOST_WEEKS = 12; // a longer record is shown by the month

const mean = (numbers) => (numbers.length > 0 ? rounded(sum(numbers) / numbers.length, 4) : null);
const scoresOf = (games) => games.map(({ score }) => score).filter(Boolean);

/** From games in the order of play. `now` is the number of the day or puzzle that is being played. */
export function figures(player, games, now) {
  const scores = scoresOf(games);
  const length = scores.reduce((most, score) => Math.max(most, score), USUAL_ATTEMPTS);
  const distribution = Array.from({ length }, (_, place) => scores.filter((score) => score === place + 1).length);
  return { player, ...counts(games), distribution, ...streaks(games, now) };
}

/** With what only a journal knows: the hints' scores, skill and luck, and the openers. */
export function journalFigures(entries, today) {
  const games = entries.map((entry) => ({ ...entry, number: numberOf(entry.date) }));
  const isWeekly = games.length === 0 || games.at(-1).number - games[0].number < 7 * MOST_WEEKS;
  const monday = ({ number }) => dateOf(number - ((number + 3) % 7)); // day 0 was a Thursday
  return {
    ...figures("you", games, numberOf(today)),
    ...reviewed(games),
    last: games.at(-1)?.date,
    isWeekly,
    periods: groups(games, isWeekly ? monday : ({ date }) => date.slice(0, 7)),
    openers: groups(games, ({ words }) => words?.[0]).sort((one, other) => other.games - one.games),
  };
}

/** For ranking players: a loss counts as a guess over the limit. */
export function guessesAGame({ distribution, games, won }) {
  return sum([...distribution, games - won].map((count, place) => count * (place + 1))) / games;
}

function counts(games) {
  const scores = scoresOf(games);
  return { games: games.length, won: scores.length, mean: mean(scores) };
}

/** A loss ends a streak, and so does a day without a game. */
function streaks(games, now) {
  let [streak, bestStreak, last] = [0, 0, null];
  for (const { number, score } of games) {
    const follows = number === null || last === null || number === last + 1;
    streak = score ? (follows ? streak : 0) + 1 : 0;
    [bestStreak, last] = [Math.max(bestStreak, streak), number];
  }
  return { streak, currentStreak: last !== null && last < now - 1 ? 0 : streak, bestStreak };
}

function reviewed(entries) {
  const compared = entries.filter(({ hints }) => hints);
  const meanOf = (name) => {
    const known = entries.map((entry) => entry[name]).filter(Number.isInteger);
    return known.length > 0 ? nearest(sum(known) / known.length) : null;
  };
  return {
    compared: compared.length,
    ownMean: mean(compared.map(({ score, attempts }) => score ?? attempts + 1)),
    hintsMean: mean(compared.map(({ hints, attempts }) => Math.min(hints, attempts + 1))),
    skill: meanOf("skill"),
    luck: meanOf("luck"),
  };
}

function groups(entries, nameOf) {
  const byName = new Map();
  for (const entry of entries) {
    const name = nameOf(entry);
    if (name && !byName.get(name)?.push(entry)) byName.set(name, [entry]);
  }
  return Array.from(byName, ([name, group]) => ({ name, ...counts(group), ...reviewed(group) }));
}
