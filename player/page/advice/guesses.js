// All the guesses of a game at once: the twin of player/advice/guesses.py. Here a pattern is a
// number in base 3, and a pool is a BigInt with a bit for each guess that is allowed now.

import { cache } from "../game/cache.js";
import { COLOURS } from "../game/rules.js";

const CACHE_BYTES = 40 << 20; // for each of the two caches of patterns
const [YELLOW, GREEN] = [1, 2];

export const tilesOf = (word) => [...word].map((tile) => tile.codePointAt(0));

/** A pattern's number as B, Y and G. The first tile is the lowest digit. */
export function patternText(pattern, length) {
  return Array.from({ length }, (_, place) => COLOURS[Math.floor(pattern / 3 ** place) % 3]).join("");
}

/** `feedback` as a number, for words as tiles. */
export function patternOf(guess, answer) {
  let used = 0; // a bit for each place in the answer that has coloured a tile
  for (let place = 0; place < guess.length; place++) if (guess[place] === answer[place]) used |= 1 << place;
  let pattern = 0;
  for (let place = 0, digit = 1; place < guess.length; place++, digit *= 3) {
    if (guess[place] === answer[place]) {
      pattern += GREEN * digit;
      continue;
    }
    let other = 0;
    while (other < answer.length && (answer[other] !== guess[place] || used & (1 << other))) other++;
    if (other === answer.length) continue;
    used |= 1 << other;
    pattern += YELLOW * digit;
  }
  return pattern;
}

/** The words, numbered in their given order. */
export class Guesses {
  constructor(words, length) {
    this.words = words;
    this.numbers = new Map(words.map((word, number) => [word, number]));
    this.everything = (1n << BigInt(words.length)) - 1n;
    this.patternCount = 3 ** length;
    this.Patterns = length <= 5 ? Uint8Array : length <= 10 ? Uint16Array : Uint32Array;
    this.placings = placingsOf(words);
    this.rowLength = 4 * Math.ceil(words.length / 4); // so that a row is whole 32-bit numbers
    const capacity = CACHE_BYTES / (this.rowLength * this.Patterns.BYTES_PER_ELEMENT);
    [this.rows, this.colours] = [cache(capacity), cache(capacity)];
    [this.bits, this.pools] = [cache(Infinity), cache(4)];
    this.scratch = new this.Patterns(0);
  }

  /** [guess] -> its pattern against an answer. Each letter colours only its own copies, so the letters add up. */
  patterns(answer) {
    return this.rows(answer.word, () => {
      const sum = new Int32Array((this.rowLength * this.Patterns.BYTES_PER_ELEMENT) / 4);
      // No sum outgrows a pattern, so several are added at once.
      for (const letter of new Set(answer.tiles)) addTo(sum, this.coloursOfLetter(letter, answer.tiles));
      return new this.Patterns(sum.buffer);
    });
  }

  /** [guess] -> the share of its pattern that comes from one letter of an answer, packed in 32-bit numbers. */
  coloursOfLetter(letter, tiles) {
    const alone = tiles.map((tile) => (tile === letter ? letter : 0));
    return this.colours(alone.join(), () => {
      const row = new this.Patterns(this.rowLength);
      for (const { example, numbers } of this.guessesWith(letter)) {
        const pattern = patternOf(example, alone);
        for (const number of numbers) row[number] = pattern;
      }
      return new Int32Array(row.buffer);
    });
  }

  guessesWith(letter) {
    return this.placings.get(letter)?.values() ?? [];
  }

  /** The pool of the guesses that have a letter and pass a test of its places, which `key` names. */
  poolWith(letter, key, test) {
    return this.bits(`${letter} ${key}`, () => {
      const digits = Array(Math.ceil(this.words.length / 4) + 1).fill(0);
      for (const { example, numbers } of this.guessesWith(letter))
        if (test(example)) for (const number of numbers) digits[number >> 2] |= 1 << (number & 3);
      return BigInt(
        `0x${digits
          .reverse()
          .map((digit) => digit.toString(16))
          .join("")}`,
      );
    });
  }

  /** What a mode leaves of a pool after a turn: `brokenRule` for all words at once. */
  narrowed(pool, { guess, pattern }, mode) {
    if (mode === "normal") return pool;
    const played = tilesOf(guess);
    const found = played.filter((_, place) => pattern[place] !== "B");
    played.forEach((letter, place) => {
      const copies = (tiles) => tiles.filter((tile) => tile === letter).length;
      const placing = () => this.poolWith(letter, `at ${place}`, (tiles) => tiles[place] === letter);
      const holding = (least) => this.poolWith(letter, `times ${least}`, (tiles) => copies(tiles) >= least);
      if (pattern[place] === "G") pool &= placing();
      else if (mode === "strict") pool &= ~placing();
      if (pattern[place] !== "B") pool &= holding(copies(found));
      else if (mode === "strict") pool &= ~holding(copies(found) + 1);
    });
    return pool;
  }

  /** The numbers of a pool's guesses, ascending. */
  members(pool) {
    return this.pools(pool, () => {
      const digits = pool.toString(2);
      const numbers = [];
      for (let at = digits.indexOf("1"); at >= 0; at = digits.indexOf("1", at + 1))
        numbers.push(digits.length - 1 - at);
      return Int32Array.from(numbers).reverse();
    });
  }

  /** [answer, member of the pool] -> pattern, row after row. It holds until the next call. */
  table(answers, pool) {
    const members = this.members(pool);
    const width = members.length;
    if (this.scratch.length < answers.length * width) this.scratch = new this.Patterns(answers.length * width);
    const cells = this.scratch;
    answers.forEach((answer, row) => {
      const patterns = this.patterns(answer);
      if (members[width - 1] === width - 1) cells.set(patterns.subarray(0, width), row * width);
      else for (let column = 0; column < width; column++) cells[row * width + column] = patterns[members[column]];
    });
    return { cells, width, patternCount: this.patternCount };
  }
}

/** letter -> bits of places -> the words that have it just there: their `numbers`, and the tiles of one `example`. */
function placingsOf(words) {
  const placings = new Map();
  words.forEach((word, number) => {
    const tiles = tilesOf(word);
    tiles.forEach((letter, first) => {
      if (tiles.indexOf(letter) < first) return;
      let places = 0;
      for (let place = first; place < tiles.length; place++) if (tiles[place] === letter) places |= 1 << place;
      if (!placings.has(letter)) placings.set(letter, new Map());
      const byPlaces = placings.get(letter);
      if (!byPlaces.has(places)) byPlaces.set(places, { example: tiles, numbers: [] });
      byPlaces.get(places).numbers.push(number);
    });
  });
  return placings;
}

function addTo(sum, numbers) {
  for (let at = 0; at < sum.length; at++) sum[at] += numbers[at];
}
