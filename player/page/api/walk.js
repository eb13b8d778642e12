// @ts-check
// One game, with a lookup a turn while it keeps to the tree: the twin of player/walk.py.
// types.d.ts says what each member means.

import { NUDGE_LEVELS, nudge } from "../advice/nudges.js";
import { recap } from "../advice/recap.js";
import { reviewOf, rowsOf } from "../advice/review.js";
import { hint, options, outlookOf } from "../advice/standing.js";
import { why } from "../advice/why.js";
import { candidatesAfter, isSureIfLikely, weightOf } from "../game/candidates.js";
import { message } from "../game/messages.js";
import { readGrid, rowNumber, wordProblem } from "../game/position.js";
import { feedback, isWin } from "../game/rules.js";
import { quoted, spelling } from "../game/spelling.js";
import { remaining } from "../game/tree.js";
import { InputError, NoSolutionError, checkOptions, shown } from "./errors.js";
import { feedbackIn, parsePattern, parseWord, splitRows } from "./notation.js";
import { chooseGame } from "./trees.js";

/** @import * as Public from "./types.js" */
/** @typedef {{guess: string, pattern: string}} Turn */

const OPTIONS = { tree: "string", hard: "boolean", familiar: "boolean" };
const WORD_FIELDS = new Set(["guess", "best", "answer", "left", "letter"]); // of options and reviews
/** @type {Record<string, string>} */
const COLOUR_NAMES = { B: message("tile.grey"), Y: message("tile.yellow"), G: message("tile.green") };

/** @implements {Public.Walk} */
export class Walk {
  #game;
  /** @type {Turn[]} */
  #turns = [];
  /** @type {any[]} The node before each turn played, and after the last. Off the tree it is undefined. */
  #nodes = [];

  /** @param {Public.WalkOptions} options */
  constructor(options = {}) {
    checkOptions(options, OPTIONS);
    this.#game = chooseGame(options);
    this.restart();
  }

  /** @type {(rows: Public.Rows, options?: Public.WalkOptions & Public.Anyway) => Walk} */
  static fromRows(rows, options = {}) {
    checkOptions(options, { ...OPTIONS, anyway: "boolean" });
    const { anyway, ...chosen } = options;
    const walk = new this(chosen);
    const [given, start, game] = [splitRows(rows), walk.#turns, walk.#game];
    /** @type {(turn: Turn, row: number) => boolean} */
    const isGiven = ({ guess, pattern }, row) =>
      row < given.length && walk.read(given[row][0]) === guess && parsePattern(given[row][1], game.length) === pattern;
    for (const [guess, pattern] of given.slice(start.every(isGiven) ? start.length : 0)) walk.play(pattern, guess, { anyway });
    return walk;
  }

  get tree() {
    const game = this.#game;
    const { choice, mode, length, attempts, historyUntil } = game;
    /** @type {typeof Public.feedback} */
    const ownFeedback = (guess, answer) => feedbackIn(guess, answer, game);
    return { name: choice.edition, mode, length, attempts, historyUntil, feedback: ownFeedback };
  }

  get guess() {
    return this.written(this.#hint);
  }

  get why() {
    return why(this.#game, this.#turns, this.solved ? { guess: this.#hint, risk: 0 } : this.outlook);
  }

  /** @returns {Public.Turn[]} */
  get turns() {
    return this.written(this.#turns);
  }

  get solved() {
    return this.#turns.length > 0 && isWin(this.#turns[this.#turns.length - 1].pattern);
  }

  /** @returns {number} */
  get remaining() {
    return this.#node ? remaining(this.#node) : this.#candidates.length;
  }

  get guaranteed() {
    return this.risk === 0;
  }

  get guaranteedIfLikely() {
    if (this.guaranteed || this.solved) return this.guaranteed;
    const { atRisk } = this.outlook;
    return atRisk !== null && isSureIfLikely(this.#game, this.#turns, atRisk);
  }

  /** @returns {number | null} */
  get risk() {
    return this.solved ? Number(this.#turns.length > this.#game.attempts) : this.outlook.risk;
  }

  get worstCase() {
    return this.solved ? this.#turns.length : longestGame(this.#game, this.#turns);
  }

  /** All that is known of the hint, for the page: see advice/outlook.js. Its words are not spelt out. */
  get outlook() {
    return hint(this.#game, this.#turns);
  }

  /** @returns {string[] | null} */
  atRisk() {
    if (this.solved) return this.risk ? [this.guess] : [];
    const words = this.outlook.atRisk && new Set(this.outlook.atRisk);
    return words && this.written(this.#candidates.map(({ word }) => word).filter((word) => words.has(word)));
  }

  /** @returns {string[]} */
  candidates() {
    return this.written(this.#candidates.map(({ word }) => word));
  }

  /** @returns {Record<string, number>} */
  chances() {
    const candidates = this.#candidates;
    const whole = weightOf(candidates);
    return Object.fromEntries(candidates.map(({ word, weight }) => [this.written(word), weight / whole]));
  }

  /** @type {Public.Walk["options"]} */
  options(top = 5, also = []) {
    if (!Number.isInteger(top) || top < 1) throw new InputError(`top must be a whole number from 1, not ${shown(top)}`);
    const words = [also].flat().map((text) => this.read(text));
    if (this.solved) return [];
    const [game, turns] = [this.#game, this.#turns];
    for (const word of words) refuse(wordProblem(game, turns, word));
    const best = top > 1 ? options(game, turns, top) : [this.outlook];
    const others = [...new Set(words)].filter((word) => !best.some(({ guess }) => guess === word));
    const outlooks = [...best, ...others.map((word) => outlookOf(game, turns, word))];
    return this.written(outlooks.map(({ guess, expected, risk, canWin }) => ({ guess, expected, risk, canWin })));
  }

  /** @type {Public.Walk["nudge"]} */
  nudge(level = 1) {
    if (!Number.isInteger(level) || level < 1 || level > NUDGE_LEVELS) {
      throw new InputError(`a nudge's level is 1 to ${NUDGE_LEVELS}, not ${shown(level)}`);
    }
    this.#checkUnsolved();
    return nudge(this.#game, this.#turns, level);
  }

  /** @type {(answer?: string | null, options?: {}) => Public.Grade[]} */
  review(answer = null, options = {}) {
    const rows = rowsOf(reviewOf(this.#game, this.#turns, this.#answer(answer, options)));
    return this.written(rows.map(({ grade }) => grade));
  }

  /** @type {(answer?: string | null, options?: {}) => Public.Recap} */
  recap(answer = null, options = {}) {
    if (this.#nodes.length === 1) throw new InputError("there is no turn to review");
    return this.written(recap(reviewOf(this.#game, this.#turns, this.#answer(answer, options))));
  }

  /** @type {Public.Walk["play"]} */
  play(colours, text, options = {}) {
    checkOptions(options, { anyway: "boolean" });
    this.#checkUnsolved();
    const node = this.#node;
    const isBranch = typeof colours === "string" && node?.next && Object.hasOwn(node.next, colours);
    const pattern = isBranch ? colours : parsePattern(colours, this.#game.length);
    const guess = text === undefined || text === null || text === node?.guess ? this.#hint : this.read(text);
    const won = isWin(pattern) ? { guess } : undefined;
    const held = node?.guess === guess ? (node.next?.[pattern] ?? (node.candidate === false ? undefined : won)) : undefined;
    if (!held) this.#checkTurn({ guess, pattern }, options.anyway);
    this.#turns.push({ guess, pattern });
    this.#nodes.push(held ?? won);
  }

  undo() {
    if (this.#nodes.length === 1) throw new InputError("there is no turn to undo");
    this.#turns.pop();
    this.#nodes.pop();
  }

  restart() {
    this.#turns = [...this.#game.start];
    this.#nodes = [this.#game.root];
  }

  /**
   * A caller's word, as the rules take it.
   * @protected
   * @param {string} text
   */
  read(text) {
    return parseWord(text, this.#game);
  }

  /**
   * Words, or a copy of a result, as callers get them: spelt as the list has them, and each row a pair.
   * @protected
   * @param {any} value
   * @returns {any}
   */
  written(value, isWord = true) {
    if (typeof value === "string") return isWord ? spelling(value, this.#game) : value;
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map((each) => this.written(each, isWord));
    const fields = Object.keys(value);
    const values = fields.map((field) => this.written(value[field], WORD_FIELDS.has(field)));
    return fields.join() === "guess,pattern" ? values : Object.fromEntries(fields.map((field, at) => [field, values[at]]));
  }

  get #node() {
    return this.#nodes.at(-1);
  }

  /** @returns {string} */
  get #hint() {
    return (this.#node ?? this.outlook).guess;
  }

  /** @returns {{word: string, weight: number}[]} */
  get #candidates() {
    return this.solved ? [{ word: this.#hint, weight: 1 }] : candidatesAfter(this.#game, this.#turns);
  }

  /** @type {(text: string | null, options: {}) => string | null} The one that a review is given */
  #answer(text, options) {
    checkOptions(options, {}); // Python's `date` must not seem to work
    if (text === null) return null;
    const word = this.read(text);
    const misfit = this.#turns.find(({ guess, pattern }) => feedback(guess, word) !== pattern);
    if (misfit) throw new InputError(`${this.written(misfit.guess)}:${misfit.pattern} does not fit ${text}`);
    return word;
  }

  #checkUnsolved() {
    if (this.solved) throw new InputError(`the game was already won with ${this.guess}`);
  }

  /** @type {(turn: Turn, anyway?: boolean) => void} */
  #checkTurn(turn, anyway) {
    const game = this.#game;
    refuse(wordProblem(game, this.#turns, turn.guess, anyway));
    checkColours(game, [...this.#turns, turn]);
  }
}

/**
 * Throws unless some word fits these turns.
 * @type {(game: any, turns: Turn[]) => void}
 */
export function checkColours(game, turns) {
  const rows = turns.slice(game.start.length).map(({ guess, pattern }) => ({ word: guess, pattern, done: true, anyway: true }));
  const { problem } = readGrid(game, { rows });
  if (!problem) return;
  /** @type {(mend: {index: number, place: number, colour: string}) => string} */
  const change = ({ index, place, colour }) => {
    const letter = quoted([...rows[index].word][place], game);
    return message("tile.mend", { row: rowNumber(index, game), tile: place + 1, letter, colour: COLOUR_NAMES[colour] });
  };
  const mends = problem.mends.length > 0 && `${message("row.oneTileMends")} ${problem.mends.map(change).join("; ")}.`;
  throw new NoSolutionError([problem.text, mends, problem.aside].filter(Boolean).join(" "));
}

/** @param {{text: string} | null} problem */
function refuse(problem) {
  if (problem) throw new InputError(problem.text);
}

/**
 * The most guesses that a game can take, if the hints are followed after these turns.
 * @type {(game: any, turns: Turn[]) => number}
 */
function longestGame(game, turns) {
  const { guess, height, risk } = /** @type {Record<string, any>} */ (hint(game, turns));
  if (height) return turns.length + height;
  /** @type {Set<string>} */
  const patterns = new Set(candidatesAfter(game, turns).map((/** @type {{word: string}} */ { word }) => feedback(guess, word)));
  let longest = turns.length + 1;
  for (const pattern of patterns) {
    if (risk === 0 && longest === game.attempts) break; // the promise is that no game is longer
    if (!isWin(pattern)) longest = Math.max(longest, longestGame(game, [...turns, { guess, pattern }]));
  }
  return longest;
}
