// Which guesses are worth planning: the twin of player/advice/ranking.py, step for step.
// A position is {candidates, pool, guessesLeft}, with the candidates likeliest first.

import { weightOf } from "../game/candidates.js";
import { CONSTANTS } from "./constants.js";
import { patternOf, tilesOf } from "./guesses.js";
import { ANY_RIVAL, DELAY, EVERY_RIVAL, ONE_GUESS, delay, lowest, rivalCosts } from "./scores.js";

const { CANDIDATES_TRIED, GLANCE_ROWS, MOST_ROWS, LOST_WORDS_HELPED, NEIGHBOURS } = CONSTANTS;
const { RESCUES, UNFAMILIAR } = CONSTANTS;

export const dearestFirst = (candidates) => [...candidates].sort((one, other) => other.stake - one.stake);

/** The candidates by the number of the pattern that each gives a guess. */
export function grouped(guess, candidates) {
  const tiles = tilesOf(guess);
  const groups = new Map();
  for (const candidate of candidates) {
    const pattern = patternOf(tiles, candidate.tiles);
    const group = groups.get(pattern);
    if (group) group.push(candidate);
    else groups.set(pattern, [candidate]);
  }
  return groups;
}

export function suggestible(candidates) {
  const words = candidates.filter((candidate) => !candidate.isAvoided);
  return words.length ? words : candidates;
}

/** Whether a guess can win, or tell any two candidates apart. */
export function isUseful(guess, candidates) {
  return candidates[0].word === guess || grouped(guess, candidates).size > 1;
}

/** Scores guesses. `steps` counts the work as Python does, so that both stop at the same point. */
export class Ranker {
  constructor(model) {
    this.model = model;
    this.guesses = model.guesses;
    this.steps = 0;
  }

  groups(guess, candidates) {
    this.steps += 10 + 3 * candidates.length;
    return grouped(guess, candidates);
  }

  /** Whether a hint may be this word with no special reason. For the fewest guesses, any may. */
  isPlain(word, candidates) {
    if (!this.model.isEveryday || this.isFamiliar(word)) return true;
    const [likeliest] = candidates;
    return word === likeliest.word && (this.model.mode !== "normal" || 2 * likeliest.weight >= weightOf(candidates));
  }

  /** The position, with only the plain words in its pool. */
  plainPart(position) {
    if (!this.model.isEveryday) return position;
    const [{ word, isAvoided }] = position.candidates;
    let plain = (1n << BigInt(this.model.familiar)) - 1n;
    if (!isAvoided && this.isPlain(word, position.candidates)) plain |= 1n << BigInt(this.guesses.numbers.get(word));
    return { ...position, pool: position.pool & plain };
  }

  /** A guess's total, from its groups alone. */
  estimate(candidates, guess) {
    let total = ONE_GUESS * weightOf(candidates);
    for (const group of this.groups(guess, candidates).values()) {
      group.forEach(({ word, weight }, rivals) => {
        if (word !== guess) total += weight * (ONE_GUESS + delay(rivals));
      });
    }
    return total;
  }

  /** A word that cannot win takes two guesses at best, so a candidate that good ends the search. */
  quickest(position) {
    const { candidates } = position;
    const twoGuesses = 2 * ONE_GUESS * weightOf(candidates);
    let [best, least] = [null, twoGuesses + 1];
    const plain = suggestible(candidates).filter(({ word }) => this.isPlain(word, candidates));
    for (const { word, weight } of plain.slice(0, CANDIDATES_TRIED)) {
      if (twoGuesses - ONE_GUESS * weight >= least) break; // neither this word nor a lighter one can do better
      const total = this.estimate(candidates, word);
      if (total < least) [best, least] = [word, total];
    }
    if (best === null && !candidates[0].isAvoided) {
      best = this.ranked(position, 1, GLANCE_ROWS).find((guess) => isUseful(guess, candidates));
    }
    return best ?? candidates[0].word;
  }

  /** The plain guesses that look quickest, judged by about so many of the likeliest words. */
  ranked(position, count, rows) {
    const plain = this.plainPart(position);
    return plain.pool ? this.words(plain.pool, lowest(this.slowness(plain, rows), count)) : [];
  }

  /** With two guesses left, a word is lost exactly if it has a rival of a higher stake. */
  safestOfLastTwo({ candidates, pool }) {
    const rows = dearestFirst(candidates).slice(0, MOST_ROWS);
    const losses = this.rivalCosts(
      rows,
      pool,
      rows.map(({ stake }) => stake),
      ANY_RIVAL,
    );
    const [first] = lowest(losses, 1);
    const isSafest = ({ word }) => losses[this.placeIn(pool, word)] === losses[first];
    return candidates.find(isSafest)?.word ?? this.words(pool, [first])[0];
  }

  /**
   * Guesses that break up the families of lost words, such as bills, fills, hills and kills.
   * They take turns: the quickest of those that do so well, and the one that does so best.
   */
  rescues(position, lost) {
    const { candidates, pool } = position;
    const worst = dearestFirst(lost).slice(0, LOST_WORDS_HELPED);
    this.steps += 4 * candidates.length;
    const distances = candidates.map((word) => Math.min(...worst.map((other) => distance(word, other))));
    const near = lowest(distances, NEIGHBOURS);
    const importance = near.map((place) => (distances[place] <= 1 ? 4 : 1));
    const crowding = this.rivalCosts(
      near.map((place) => candidates[place]),
      pool,
      importance,
      EVERY_RIVAL,
    );
    const roomiest = lowest(crowding, Math.max(RESCUES, Math.floor(crowding.length / 50)));
    const slowness = this.slowness(position, GLANCE_ROWS);
    const quickest = lowest(
      roomiest.map((place) => slowness[place]),
      RESCUES,
    );
    return this.words(
      pool,
      quickest.flatMap((place, turn) => [roomiest[place], roomiest[turn]]),
    );
  }

  isFamiliar(word) {
    return this.guesses.numbers.get(word) < this.model.familiar;
  }

  /** [member of the pool] -> its delays by weight, less its own chance to win. */
  slowness({ candidates, pool }, rows) {
    const sample = candidates.slice(0, Math.min(rows + Math.floor(candidates.length / 4), 5 * rows));
    const slowness = this.rivalCosts(
      sample,
      pool,
      sample.map(({ weight }) => weight),
      DELAY,
    );
    const sampled = ONE_GUESS * weightOf(sample);
    const share = Math.floor(sampled / weightOf(candidates)); // a sample stands for only a part of the weight
    for (const { word, weight } of candidates) {
      const place = this.placeIn(pool, word);
      if (place !== undefined) slowness[place] -= share * weight;
    }
    const handicap = Math.floor(sampled / UNFAMILIAR);
    const unfamiliar = firstAtLeast(this.guesses.members(pool), this.model.familiar);
    for (let place = unfamiliar; place < slowness.length; place++) slowness[place] += handicap;
    return slowness;
  }

  rivalCosts(rows, pool, weights, cost) {
    const table = this.guesses.table(rows, pool);
    this.steps += 150 + 10 * rows.length + Math.floor((rows.length * table.width * (60 + rows.length)) / 18_000);
    return rivalCosts(table, weights, cost);
  }

  /** A word's place among the members of a pool; undefined if it is not one. */
  placeIn(pool, word) {
    const number = this.guesses.numbers.get(word);
    if (number === undefined || pool === this.guesses.everything) return number;
    const members = this.guesses.members(pool);
    const place = firstAtLeast(members, number);
    return members[place] === number ? place : undefined;
  }

  words(pool, places) {
    const members = this.guesses.members(pool);
    return places.map((place) => this.guesses.words[members[place]]);
  }
}

function distance(one, other) {
  return one.tiles.reduce((count, tile, place) => count + (tile !== other.tiles[place]), 0);
}

function firstAtLeast(ascending, number) {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ascending[middle] < number) low = middle + 1;
    else high = middle;
  }
  return low;
}
