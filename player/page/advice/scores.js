// Judging every guess of a pool at a glance: the twin of player/advice/scores.py.
// A candidate's *rivals* under a guess are the earlier candidates that show the same pattern.
// All sums are whole numbers below 2 ** 53, so they are exact, and rank as they do in Python.

import { CONSTANTS } from "./constants.js";

export const ONE_GUESS = CONSTANTS.ONE_GUESS;

const delays = new Map([[0, 0]]);

/** How much later a word is found than one with no rivals: a guess, and a quarter more each time that they double. */
export function delay(rivals) {
  if (!delays.has(rivals)) delays.set(rivals, ONE_GUESS + (BigInt(rivals) ** 16n).toString(2).length - 1);
  return delays.get(rivals);
}

// What each count of rivals costs, by three measures. A table has fewer than 256 rows.
const costs = (cost) => Uint8Array.from({ length: 256 }, (_, rivals) => cost(rivals));
export const DELAY = costs(delay);
export const ANY_RIVAL = costs((rivals) => Math.min(rivals, 1));
export const EVERY_RIVAL = costs((rivals) => rivals);

/** [guess] -> the sum, over a table's candidates, of each one's weight times the cost of its rivals. */
export function rivalCosts({ cells, width, patternCount }, rowWeights, cost) {
  const weights = Float64Array.from(rowWeights);
  const sums = new Float64Array(width);
  // Each guess counts from 256 above the last, so the counts of earlier guesses need no clearing.
  const counts = new Int32Array(patternCount);
  for (let guess = 0; guess < width; guess++) {
    const zero = guess << 8;
    let sum = 0;
    for (let row = 0, cell = guess; row < weights.length; row++, cell += width) {
      const pattern = cells[cell];
      const above = counts[pattern] - zero;
      const rivals = above & ~(above >> 31); // Math.max(above, 0), without a branch to mispredict
      counts[pattern] = zero + rivals + 1;
      sum += weights[row] * cost[rivals];
    }
    sums[guess] = sum;
  }
  return sums;
}

/** The places of the lowest scores, in order. A tie goes to the earlier place. */
export function lowest(scores, count) {
  const places = [];
  for (let place = 0; place < scores.length; place++) {
    if (places.length === count && scores[place] >= scores[places[count - 1]]) continue;
    let at = Math.min(places.length, count - 1);
    for (; at > 0 && scores[places[at - 1]] > scores[place]; at--) places[at] = places[at - 1];
    places[at] = place;
  }
  return places;
}
