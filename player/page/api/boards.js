// @ts-check
// Several boards with the same guesses: the twin of player/boards.py. types.d.ts says what each member means.

import { boardsHint } from "../advice/boards.js";
import { whyOnBoards } from "../advice/why.js";
import { HIDDEN, attemptsFor, isSolved, turnsOn } from "../game/boards.js";
import { candidatesAfter } from "../game/candidates.js";
import { wordProblem } from "../game/position.js";
import { feedback, isWin } from "../game/rules.js";
import { spelling } from "../game/spelling.js";
import { InputError, WordleError, checkOptions, shown } from "./errors.js";
import { parsePattern, parseWord } from "./notation.js";
import { chooseGame, heldData } from "./trees.js";
import { checkColours } from "./walk.js";

/** @import { BoardsTurn } from "../game/boards.js" */
/** @import * as Public from "./types.js" */

const MOST_BOARDS = 64;

/** @implements {Public.Boards} */
export class Boards {
  #game;
  #familiar;
  /** @type {{rows: BoardsTurn[], hint?: string}[]} One for each undo */
  #states = [{ rows: [] }];

  /**
   * @param {number} count
   * @param {Public.BoardsOptions} options
   */
  constructor(count, options = {}) {
    checkOptions(options, { tree: "string", familiar: "boolean" });
    if (!Number.isInteger(count) || count < 1 || count > MOST_BOARDS) {
      throw new InputError(`a game has 1 to ${MOST_BOARDS} boards, not ${shown(count)}`);
    }
    const { tree, familiar = tree === undefined } = options;
    this.#game = tree === undefined ? heldData().boardsGame() : chooseGame({ tree });
    if (this.#game.mode !== "normal" || this.#game.start.length > 0) {
      throw new InputError(`several boards need a whole game in normal mode, which ${tree} is not`);
    }
    this.#familiar = familiar;
    this.count = count;
    this.attempts = attemptsFor(count);
  }

  /** @returns {Public.BoardsTurn[]} */
  get turns() {
    return this.#rows.map(({ guess, patterns }) => [this.written(guess), [...patterns]]);
  }

  get remaining() {
    return this.#boards.map((board) => this.#wordsOn(board).length);
  }

  get solved() {
    return this.#unsolved.length === 0;
  }

  get hidden() {
    return this.#boards.filter((board) => this.#rows.at(-1)?.patterns[board] === HIDDEN);
  }

  get inPlay() {
    return this.#unsolved.filter((board) => !this.hidden.includes(board));
  }

  get guess() {
    if (this.solved) return this.written(this.#rows[this.#rows.length - 1].guess);
    if (this.inPlay.length === 0) {
      throw new InputError(`board ${this.hidden[0] + 1} is no longer hidden: give its colours in place of each ${HIDDEN}`);
    }
    const state = this.#states[this.#states.length - 1];
    state.hint ??= boardsHint(this.#game, state.rows, { count: this.count, familiar: this.#familiar });
    return this.written(state.hint);
  }

  get why() {
    return whyOnBoards(this.#game, this.#rows, this.count, this.read(this.guess));
  }

  candidates() {
    return this.#boards.map((board) => this.#wordsOn(board).map((word) => this.written(word)));
  }

  /** @type {Public.Boards["play"]} */
  play(colours, text, options = {}) {
    checkOptions(options, { anyway: "boolean" });
    if (this.solved) throw new InputError("every board is already solved");
    const guess = this.read(text ?? this.guess);
    const problem = wordProblem(this.#game, [], guess, options.anyway);
    if (problem) throw new InputError(problem.text);
    const patterns = this.#forEachBoard(colours).map((each, board) => this.#patternOn(board, guess, each));
    this.#states.push({ rows: [...this.#rows, { guess, patterns }] });
  }

  /** @type {Public.Boards["unseenRow"]} */
  unseenRow() {
    const [board] = this.hidden;
    if (this.inPlay.length > 0 || board === undefined) return null;
    return [board, this.#rows.findIndex(({ patterns }) => patterns[board] === HIDDEN)];
  }

  /** @type {Public.Boards["reveal"]} */
  reveal(board, number, colours) {
    if (this.#rows[number]?.patterns[board] !== HIDDEN) {
      throw new InputError(`nothing is hidden on board ${shown(board)} in row ${shown(number)}, counting from 0`);
    }
    const pattern = this.#patternOn(board, this.#rows[number].guess, colours);
    const rows = this.#rows.map(({ guess, patterns }) => ({ guess, patterns: [...patterns] }));
    rows[number].patterns[board] = pattern;
    if (pattern && isWin(pattern)) for (const later of rows.slice(number + 1)) later.patterns[board] = null;
    this.#states.push({ rows });
  }

  undo() {
    if (this.#states.length === 1) throw new InputError("there is no turn to undo");
    this.#states.pop();
  }

  restart() {
    this.#states.length = 1;
  }

  /**
   * A caller's word, as the rules take it.
   * @protected
   * @type {(text: string) => string}
   */
  read(text) {
    return parseWord(text, this.#game);
  }

  /**
   * @protected
   * @type {(word: string) => string}
   */
  written(word) {
    return spelling(word, this.#game);
  }

  get #rows() {
    return this.#states[this.#states.length - 1].rows;
  }

  get #boards() {
    return [...Array(this.count).keys()];
  }

  get #unsolved() {
    return this.#boards.filter((board) => !isSolved(turnsOn(this.#rows, board)));
  }

  /** @type {(board: number) => string[]} */
  #wordsOn(board) {
    const turns = turnsOn(this.#rows, board);
    return isSolved(turns) ? [] : candidatesAfter(this.#game, turns).map((/** @type {{word: string}} */ { word }) => word);
  }

  /** @type {(colours: string | readonly (string | null)[]) => (string | null)[]} */
  #forEachBoard(colours) {
    const texts = typeof colours === "string" ? colours.split(",") : colours;
    if (!Array.isArray(texts)) throw new InputError(`the patterns must be a string or an array, not ${shown(colours)}`);
    const meant = [this.#boards, this.#unsolved, this.inPlay].find(({ length }) => length === texts.length);
    if (!meant) throw new InputError(`give a pattern for each unsolved board: ${this.#unsolved.length}, not ${texts.length}`);
    return this.#boards.map((board) => {
      if (meant.includes(board)) return texts[meant.indexOf(board)];
      return this.hidden.includes(board) ? HIDDEN : null;
    });
  }

  /** @type {(board: number, guess: string, text: string | null) => string | null} */
  #patternOn(board, guess, text) {
    const turns = turnsOn(this.#rows, board);
    const given = typeof text === "string" ? text.trim() : (text ?? "");
    if (given === HIDDEN) return isSolved(turns) ? null : HIDDEN;
    try {
      const pattern = given === "" ? null : parsePattern(given, this.#game.length);
      if (isSolved(turns)) {
        const answer = turns[turns.length - 1].guess;
        if (!pattern || isWin(pattern) || pattern === feedback(guess, answer)) return null;
        throw new InputError(`it is already solved with ${this.written(answer)}, so leave its colours out`);
      }
      if (!pattern) throw new InputError("its colours are missing");
      checkColours(this.#game, [...turns, { guess, pattern }]);
      return pattern;
    } catch (error) {
      if (error instanceof WordleError) error.message = `board ${board + 1}: ${error.message}`;
      throw error;
    }
  }
}
