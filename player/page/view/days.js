// @ts-check
// Days and games, as a player would name them.

import { LOCALE, message } from "../game/messages.js";
import { dateOf, localDate, numberOf } from "../record/dates.js";

/** @import { Entry } from "../state/types.js" */

/**
 * The record groups days by Gregorian months, whatever calendar the language prefers.
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} parts
 */
const written = (date, parts) => new Date(date).toLocaleDateString(LOCALE, { ...parts, timeZone: "UTC", calendar: "gregory" });

export const yesterday = () => dateOf(numberOf(localDate()) - 1);

/**
 * "5 Oct", with the year unless it is this one.
 * @param {string} date
 */
export function shortDay(date) {
  const isThisYear = localDate().startsWith(date.slice(0, 4));
  return written(date, { day: "numeric", month: "short", year: isThisYear ? undefined : "numeric" });
}

/** @param {string} name Such as "2026-10" */
export const monthName = (name) => written(`${name}-01`, { month: "short", year: "numeric" });

/**
 * "Today", "Yesterday" or "Mon".
 * @param {string} date
 */
export function dayName(date) {
  if (date === localDate()) return message("day.today");
  return date === yesterday() ? message("day.yesterday") : written(date, { weekday: "short" });
}

/** @param {string} date As in "Today, 5 Oct" */
export const fullDay = (date) => message("day.full", { day: dayName(date), date: shortDay(date) });

/**
 * The name of a game, for use in a sentence: "today’s game", or "the game of 5 Oct".
 * @param {string} date
 */
export function gameOfDay(date) {
  if (date === localDate()) return message("day.todaysGame");
  return date === yesterday() ? message("day.yesterdaysGame") : message("day.gameOf", { date: shortDay(date) });
}

/** @param {Entry} entry */
export const resultOf = ({ score }) => (score === null ? message("day.lost") : message("day.wonIn", { count: score }));

/** @param {Entry} entry */
export const wordsOf = ({ words }) => (words ?? []).join(" ").toUpperCase();

/** @param {Entry} entry As in "won in 2, CRANE JUMPY" */
export const described = (entry) => [resultOf(entry), wordsOf(entry)].filter(Boolean).join(", ");
