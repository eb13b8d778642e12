// @ts-check
// What a game of several boards means. A *cell* is one row of one board.
//
// Only the colours that the player has given are stored. The rest are worked out afresh from those, so
// after a mend, or an answer that our list lacks, whatever no longer follows is asked for.

import { HIDDEN } from "../game/boards.js";
import { candidatesAfter, weightOf } from "../game/candidates.js";
import { UNSET, readGrid } from "../game/position.js";
import { feedback, fitting, isWin } from "../game/rules.js";

/** @import { Game } from "../state/types.js" */

/**
 * @typedef {object} Row
 * @property {string} word
 * @property {string[]} patterns For each board, B, Y or G for each tile that the player has set and "-" for the others; "" if none is set
 * @property {boolean[]} done For each board. Until then its colours count for nothing
 */

/**
 * A cell, with how many of its colours have been `typed` on a keyboard.
 * @typedef {{row: number, board: number, typed?: number}} Place
 */

/**
 * One playing of a game. It is replaced whole, never altered.
 * @typedef {{count: number, isSequence: boolean, rows: Row[], chosen?: Place}} Play
 */

/**
 * Its pattern is as it looks. One that is "unknown" is on a board that no word fits, and is not asked for.
 * @typedef {{pattern: string, state: "done" | "follows" | "waiting" | "unknown"}} Cell
 */

/**
 * Its cells end with its win, and a hidden board has none.
 * @typedef {{isHidden: boolean, isSolved: boolean, candidates: {word: string, weight: number}[], cells: Cell[]}} Board
 */

/**
 * A board that no word fits, with the single tiles that would mend it.
 * @typedef {{board: number, mends: {row: number, place: number, colour: string}[]}} Slip
 */

const MOST_CHOICES = 3;
const LEAST_CHOICE = 0.1; // a less likely pattern takes longer to look over than it saves

/**
 * While a cell is `open` to be coloured, nothing is judged. Without one, or a `slip`, the game `isWon` or needs a hint.
 * @param {Game} game
 * @param {Play} play
 */
export function readBoards(game, play) {
  /** @type {Board[]} */
  const boards = [];
  for (let board = 0; board < play.count; board++) {
    const isDue = !play.isSequence || boards.every(({ isSolved }) => isSolved);
    const isShown = isDue || play.rows.some(({ patterns }) => patterns[board]);
    boards.push(isShown ? readBoard(game, play, board) : { isHidden: true, isSolved: false, candidates: [], cells: [] });
  }
  /** @type {Place[]} */
  const waiting = play.rows.flatMap((_, row) =>
    boards.flatMap(({ cells }, board) => (cells[row]?.state === "waiting" ? [{ row, board }] : [])),
  );
  const { chosen } = play;
  /** @type {Place | undefined} */
  const open = chosen && boards[chosen.board]?.cells[chosen.row] ? chosen : waiting[0];
  const misfit = open ? -1 : boards.findIndex(({ isHidden, candidates }) => !isHidden && candidates.length === 0);
  const slip = misfit < 0 ? null : slipOn(game, play, misfit);
  return { boards, waiting, open, slip, isWon: !open && !slip && boards.every(({ isSolved }) => isSolved) };
}

/**
 * The rows that are done on a board, as far as its win.
 * @param {Play} play
 * @param {number} board
 */
function givenRows({ rows }, board) {
  const given = rows.flatMap(({ word, patterns, done }, row) => (done[board] ? [{ row, word, pattern: patterns[board] }] : []));
  const win = given.findIndex(({ pattern }) => isWin(pattern));
  return win < 0 ? given : given.slice(0, win + 1);
}

/** @type {(game: Game, play: Play, board: number) => Board} */
function readBoard(game, play, board) {
  const given = givenRows(play, board);
  const turns = given.map(({ word, pattern }) => ({ guess: word, pattern }));
  const win = given.find(({ pattern }) => isWin(pattern));
  const candidates = win
    ? fitting([win.word], turns).map((/** @type {string} */ word) => ({ word, weight: 1 }))
    : candidatesAfter(game, turns);
  /** @type {(row: Row) => Cell} */
  const cellOf = ({ word, patterns: { [board]: set }, done }) => {
    if (done[board]) return { pattern: set, state: "done" };
    const agreed = agreedColours(word, candidates);
    const pattern = agreed.map((colour, place) => ((set[place] ?? UNSET) === UNSET ? colour : set[place])).join("");
    if (!set && candidates.length === 0) return { pattern, state: "unknown" };
    // A win is always asked for, since that is where an answer from off our list shows.
    return { pattern, state: set || pattern.includes(UNSET) || isWin(pattern) ? "waiting" : "follows" };
  };
  return { isHidden: false, isSolved: Boolean(win), candidates, cells: play.rows.slice(0, win && win.row + 1).map(cellOf) };
}

/** @type {(guess: string, candidates: Board["candidates"]) => string[]} */
function agreedColours(guess, candidates) {
  let agreed;
  for (const { word } of candidates) {
    const pattern = feedback(guess, word);
    agreed = Array.from(agreed ?? pattern, (colour, place) => (colour === pattern[place] ? String(colour) : UNSET));
    if (agreed.every((colour) => colour === UNSET)) break;
  }
  return agreed ?? Array.from(guess, () => UNSET);
}

/** @type {(game: Game, play: Play, board: number) => Slip} */
function slipOn(game, play, board) {
  const given = givenRows(play, board);
  const { problem } = readGrid(game, { rows: given.map((row) => ({ ...row, done: true, anyway: true })) });
  /** @type {{index: number, place: number, colour: string}[]} */
  const mends = problem?.mends ?? [];
  return { board, mends: mends.map(({ index, place, colour }) => ({ row: given[index].row, place, colour })) };
}

/** @type {(cell: {pattern: string}) => string} What it is once it is done: uncoloured tiles are grey */
export const finalPattern = ({ pattern }) => pattern.replaceAll(UNSET, "B");

/**
 * The patterns to offer for one tap each: the likeliest, and last the win if it can happen. That of
 * the untouched cell is left out, as it takes one tap anyway.
 * @type {(guess: string, board: Board) => string[]}
 */
export function likelyPatterns(guess, { candidates }) {
  /** @type {Map<string, number>} */
  const weights = new Map();
  for (const { word, weight } of candidates) {
    const pattern = feedback(guess, word);
    weights.set(pattern, (weights.get(pattern) ?? 0) + weight);
  }
  weights.delete(finalPattern({ pattern: agreedColours(guess, candidates).join("") }));
  const least = LEAST_CHOICE * weightOf(candidates);
  const likely = [...weights].filter(([pattern, weight]) => weight >= least && !isWin(pattern));
  const wins = [...weights.keys()].filter(isWin);
  const others = likely.sort(([, one], [, other]) => other - one).map(([pattern]) => pattern);
  return [...others.slice(0, MOST_CHOICES - wins.length), ...wins];
}

/**
 * The rows as the terminal takes them. A cell that is waiting has null, as has a solved board.
 * @type {(play: Play, boards: Board[]) => import("../game/boards.js").BoardsTurn[]}
 */
export function turnsOf({ rows }, boards) {
  return rows.map(({ word }, row) => ({
    guess: word,
    patterns: boards.map(({ isHidden, cells: { [row]: cell } }) =>
      isHidden ? HIDDEN : cell?.state === "done" || cell?.state === "follows" ? cell.pattern : null,
    ),
  }));
}
