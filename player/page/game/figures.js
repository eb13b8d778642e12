// Counting, and rounding for people: the twin of player/game/figures.py.

import { LANGUAGE } from "./messages.js";

export const TOP_SCORE = 99; // of luck, and of skill

/** @type {(numbers: number[]) => number} */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * How often each value comes.
 * @template T
 * @param {T[]} values
 * @returns {Map<T, number>}
 */
export function tally(values) {
  return values.reduce((counts, value) => counts.set(value, (counts.get(value) ?? 0) + 1), new Map());
}

export const rounded = (value, places) => Math.floor(value * 10 ** places + 0.5) / 10 ** places;
export const nearest = (value) => rounded(value, 0);

/** With just so many places, as the page's language writes numbers: decimal(3.5, 2) is "3.50". */
export function decimal(value, places) {
  return rounded(value, places).toLocaleString(LANGUAGE, { minimumFractionDigits: places, maximumFractionDigits: places });
}

const PERCENT = new Intl.NumberFormat(LANGUAGE, { style: "percent", maximumFractionDigits: 4 });

/** A chance to two digits, or three near 100%, never rounded to impossible or certain unless it is: 0.25 is "25%". */
export function percent(chance) {
  if (chance > 0 && chance < 1e-5) return `<${PERCENT.format(1e-5)}`;
  if (chance > 0.999 && chance < 1) return `>${PERCENT.format(0.999)}`;
  const places = [0.1, 0.01, 0.001, 0.0001].filter((limit) => chance < limit).length + Number(chance > 0.99);
  return PERCENT.format(rounded(100 * chance, places) / 100);
}
