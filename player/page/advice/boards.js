// @ts-check
// Choosing one guess for several boards at once: the twin of player/advice/boards.py, which says how.
// Scores are kept in 32 bits and summed in the same order as there, so that equal guesses tie alike.

import { HIDDEN, attemptsFor, isSolved, turnsOn } from "../game/boards.js";
import { cache } from "../game/cache.js";
import { beliefsAfter, wordsAfter } from "../game/candidates.js";
import { rounded, sum } from "../game/figures.js";
import { feedback, isWin } from "../game/rules.js";
import { CONSTANTS } from "./constants.js";
import { Guesses, tilesOf } from "./guesses.js";
import { ANY_RIVAL, lowest, rivalCosts } from "./scores.js";

/** @import { BoardsTurn, Turn } from "../game/boards.js" */
/** @import { Game } from "../state/types.js" */
/** @typedef {{key: string, words: string[], weights: number[]}} Board Its candidates, likeliest first */
/** @typedef {{wins: Float32Array, bitsLeft: Float32Array, missesNext: Float32Array}} Prospects */
/** @typedef {{risk: number, expected: number}} Result */

const { BOARD_ROWS, GAMES_PLAYED_OUT, MOST_GUESSES_PLAYED_OUT, WASTE_IF_STUCK, WASTE_PER_BIT } = CONSTANTS;
const BIT = 16;
const TIE_PLACES = 9; // so that equal guesses tie
const PROSPECTS_BYTES = 30 << 20;

const groupBits = (/** @type {number} */ size) => size * Math.log2(size || 1);
const ADDED_BITS = Uint8Array.from({ length: 256 }, (_, rivals) =>
  Math.round(BIT * (groupBits(rivals + 1) - groupBits(rivals))),
);

/**
 * The word to play next. Some board must be in play: neither solved nor hidden.
 * @param {Game} game
 * @param {BoardsTurn[]} rows
 * @param {{count: number, familiar: boolean}} how `familiar` keeps to words that people know, though the tree does not
 * @returns {string}
 */
export function boardsHint(game, rows, { count, familiar }) {
  if (rows.length === 0 && game.boardsOpener) return game.boardsOpener;
  const all = [...Array(count).keys()];
  const shown = all.filter((board) => rows.at(-1)?.patterns[board] !== HIDDEN);
  const inPlay = shown
    .map((board) => turnsOn(rows, board))
    .filter((turns) => !isSolved(turns))
    .map((turns) => boardAfter(game, turns));
  const guessesLeft = attemptsFor(count) - rows.length - (count - shown.length); // a hidden board takes one at least
  return plannerFor(game, inPlay, familiar || game.listed.isEveryday).hint(inPlay, guessesLeft);
}

/** @type {(game: Game, turns: Turn[]) => Board} */
function boardAfter(game, turns) {
  const [{ weights }, fits] = [beliefsAfter(game, turns), new Set(wordsAfter(game, turns))];
  const words = [...weights.keys()].filter((word) => fits.has(word));
  return newBoard(
    words,
    words.map((word) => weights.get(word)),
  );
}

/** @type {(words: string[], weights: number[]) => Board} */
const newBoard = (words, weights) => ({ key: words.join(" "), words, weights });

/** @type {WeakMap<object, (kind: string, make: () => BoardsPlanner) => BoardsPlanner>} */
const planners = new WeakMap();

/** @type {(game: Game, boards: Board[], isEveryday: boolean) => BoardsPlanner} */
function plannerFor({ listed, length }, boards, isEveryday) {
  // An unfamiliar word that is no answer would never be played, and scoring it takes time.
  const isTrimmed = isEveryday && boards.every(({ words }) => listed.weights.has(words[0]));
  /** @type {(word: string, place: number) => boolean} */
  const isKept = (word, place) => !isTrimmed || place < listed.familiar || listed.weights.has(word);
  const kept = planners.get(listed) ?? cache(2);
  planners.set(listed, kept);
  return kept(
    `${isEveryday} ${isTrimmed}`,
    () => new BoardsPlanner(new Guesses(listed.guesses.filter(isKept), length), isEveryday ? listed.familiar : Infinity),
  );
}

/** Remembers what it has worked out, which changes no hint. */
class BoardsPlanner {
  /**
   * @param {Guesses} guesses
   * @param {number} familiar Past so many guesses, a word is played only as a board's likeliest answer
   */
  constructor(guesses, familiar) {
    this.guesses = guesses;
    this.familiar = familiar;
    this.keptProspects = cache(PROSPECTS_BYTES / Math.max(1 << 12, 12 * guesses.words.length));
    this.keptOutcomes = cache(1 << 12);
    this.keptResults = cache(1 << 14);
  }

  /** @type {(unsolved: Board[], guessesLeft: number) => string} */
  hint(unsolved, guessesLeft) {
    const boards = sorted(unsolved);
    const known = knownAnswer(boards);
    if (known) return known;
    const combinations = boards.reduce((product, { words }) => product * words.length, 1);
    const count = Math.min(Math.floor(GAMES_PLAYED_OUT / combinations), MOST_GUESSES_PLAYED_OUT);
    if (count < 2) return this.ranked(boards, guessesLeft, 1)[0];
    return this.ranked(boards, guessesLeft, count)
      .map((guess) => ({ guess, ...this.after(boards, guess, guessesLeft) }))
      .sort((one, other) => one.risk - other.risk || one.expected - other.expected)[0].guess;
  }

  /**
   * The result of always playing the guess with the best score.
   * @type {(boards: Board[], guessesLeft: number) => Result}
   */
  playedOut(boards, guessesLeft) {
    if (boards.every(({ words }) => words.length === 1)) {
      const needed = new Set(boards.map(({ key }) => key)).size;
      return { risk: Number(needed > guessesLeft), expected: needed };
    }
    return this.keptResults([guessesLeft, ...boards.map(({ key }) => key)].join(), () =>
      this.after(boards, knownAnswer(boards) ?? this.ranked(boards, guessesLeft, 1)[0], guessesLeft),
    );
  }

  /** @type {(boards: Board[], guess: string, guessesLeft: number) => Result} */
  after(boards, guess, guessesLeft) {
    let combined = [{ chance: 1, unsolved: /** @type {Board[]} */ ([]) }];
    for (const board of boards) {
      combined = combined.flatMap((before) =>
        this.outcomes(board, guess).map(({ chance, left }) => ({
          chance: before.chance * chance,
          unsolved: left ? [...before.unsolved, left] : before.unsolved,
        })),
      );
    }
    let [risk, expected] = [0, 1];
    for (const { chance, unsolved } of combined) {
      const later = this.playedOut(sorted(unsolved), guessesLeft - 1);
      risk += chance * later.risk;
      expected += chance * later.expected;
    }
    return { risk: rounded(risk, TIE_PLACES), expected: rounded(expected, TIE_PLACES) };
  }

  /** @type {(boards: Board[], guessesLeft: number, count: number) => string[]} */
  ranked(boards, guessesLeft, count) {
    const { words, numbers } = this.guesses;
    const prospects = boards.map((board) => this.prospects(board));
    const likeliest = boards.map((board) => numbers.get(board.words[0]));
    const waste = new Float32Array(words.length).fill(Infinity);
    const canSpare = guessesLeft !== boards.length;
    const familiar = Math.min(words.length, this.familiar);
    for (let guess = 0; guess < familiar; guess++) waste[guess] = wasteOf(guess, prospects, canSpare);
    for (const guess of likeliest) if (guess !== undefined) waste[guess] = wasteOf(guess, prospects, canSpare);

    const tells = (/** @type {string} */ guess) =>
      boards.some((board) => this.outcomes(board, guess)[0].left?.key !== board.key);
    const best = lowest(waste, count).filter((place) => waste[place] < Infinity);
    const useful = best.map((place) => words[place]).filter(tells);
    return useful.length > 0 ? useful : [boards[0].words[0]];
  }

  /**
   * What each guess would do for one board.
   * @type {(board: Board) => Prospects}
   */
  prospects(board) {
    return this.keptProspects(board.key, () => {
      const { guesses } = this;
      const answers = board.words.slice(0, BOARD_ROWS).map((word) => ({ word, tiles: tilesOf(word) }));
      const weights = board.weights.slice(0, BOARD_ROWS);
      const table = guesses.table(answers, guesses.everything);
      const mean = (/** @type {Uint8Array} */ cost, /** @type {number} */ divisor) => {
        const totals = rivalCosts(table, weights, cost);
        for (let guess = 0; guess < totals.length; guess++) totals[guess] /= divisor;
        return new Float32Array(totals);
      };
      const [wins, whole] = [new Float32Array(table.width), sum(board.weights)];
      board.words.forEach((word, place) => {
        if (guesses.numbers.has(word)) wins[guesses.numbers.get(word)] = board.weights[place] / whole;
      });
      return { wins, bitsLeft: mean(ADDED_BITS, BIT * sum(weights)), missesNext: mean(ANY_RIVAL, sum(weights)) };
    });
  }

  /**
   * The chance of each pattern, and the board that it leaves, unless that is won.
   * @type {(board: Board, guess: string) => {chance: number, left: Board | null}[]}
   */
  outcomes(board, guess) {
    return this.keptOutcomes(`${guess},${board.key}`, () => {
      const groups = new Map();
      board.words.forEach((word, place) => {
        const pattern = feedback(guess, word);
        if (!groups.has(pattern)) groups.set(pattern, { words: [], weights: [] });
        groups.get(pattern).words.push(word);
        groups.get(pattern).weights.push(board.weights[place]);
      });
      return Array.from(groups, ([pattern, { words, weights }]) => ({
        chance: sum(weights) / sum(board.weights),
        left: isWin(pattern) ? null : newBoard(words, weights),
      }));
    });
  }
}

/** @type {(guess: number, prospects: Prospects[], canSpare: boolean) => number} */
function wasteOf(guess, prospects, canSpare) {
  let bits = 0;
  let stuck = 1;
  for (let board = 0; board < prospects.length; board++) {
    bits = Math.fround(bits + prospects[board].bitsLeft[guess]);
    stuck = Math.fround(stuck * prospects[board].missesNext[guess]);
  }
  let waste = Math.fround(Math.fround(WASTE_PER_BIT * bits) + Math.fround(Math.fround(WASTE_IF_STUCK) * stuck));
  if (!canSpare) waste = Math.fround(waste / 100); // only the chance to win counts
  for (let board = 0; board < prospects.length; board++) waste = Math.fround(waste - prospects[board].wins[guess]);
  return waste;
}

/** @type {(boards: Board[]) => Board[]} */
const sorted = (boards) => [...boards].sort((one, other) => Number(one.key > other.key) - Number(one.key < other.key));

/** @type {(boards: Board[]) => string | undefined} */
const knownAnswer = (boards) => boards.find(({ words }) => words.length === 1)?.words[0];
