// @ts-check
// Days and games, as a player would name them.

import { dateOf, localDate, numberOf } from "../record/dates.js";

/** @import { Entry } from "../state/types.js" */

/** @param {string} date This is quicker than Intl, whose first date would hold up the first hint */
function partsOf(date) {
  const [weekday, day, month, year] = new Date(date).toUTCString().split(/,? /);
  return { weekday, day: Number(day), month, year };
}

export const yesterday = () => dateOf(numberOf(localDate()) - 1);

/**
 * "5 Oct", with the year unless it is this one.
 * @param {string} date
 */
export function shortDay(date) {
  const { day, month, year } = partsOf(date);
  return localDate().startsWith(year) ? `${day} ${month}` : `${day} ${month} ${year}`;
}

/** @param {string} name Such as "2026-10" */
export function monthName(name) {
  const { month, year } = partsOf(`${name}-01`);
  return `${month} ${year}`;
}

/**
 * "Today", "Yesterday" or "Mon".
 * @param {string} date
 */
export function dayName(date) {
  return date === localDate() ? "Today" : date === yesterday() ? "Yesterday" : partsOf(date).weekday;
}

/**
 * For use in a sentence: "today’s game", or "the game of 5 Oct".
 * @param {string} date
 */
export function gameOfDay(date) {
  return [localDate(), yesterday()].includes(date)
    ? `${dayName(date).toLowerCase()}’s game`
    : `the game of ${shortDay(date)}`;
}

/** @param {Entry} entry */
export const resultOf = ({ score }) => (score === null ? "lost" : `won in ${score}`);

/** @param {Entry} entry */
export const wordsOf = ({ words }) => (words ?? []).join(" ").toUpperCase();

/** @param {Entry} entry As in "won in 2, CRANE JUMPY" */
export const described = (entry) => [resultOf(entry), wordsOf(entry)].filter(Boolean).join(", ");
