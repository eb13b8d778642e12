// @ts-check
// What a player can do to a game of several boards. Each function gives an edit, which `editBoards` in session.js applies.

import { UNSET } from "../game/position.js";
import { COLOURS, withSymbol } from "../game/rules.js";
import { finalPattern, readBoards } from "./reading.js";

/** @import { Game } from "../state/types.js" */
/** @import { Cell, Place, Play } from "./reading.js" */
/** @typedef {(play: Play, game: Game) => Play} Edit */

/**
 * A cell that is not done stays open.
 * @type {(play: Play, place: Place, pattern: string, isDone: boolean) => Play}
 */
function withCell(play, place, pattern, isDone) {
  /** @type {<T>(list: T[], index: number, value: T) => T[]} */
  const replaced = (list, index, value) => list.map((old, at) => (at === index ? value : old));
  const { word, patterns, done } = play.rows[place.row];
  const row = { word, patterns: replaced(patterns, place.board, pattern), done: replaced(done, place.board, isDone) };
  return { ...play, rows: replaced(play.rows, place.row, row), chosen: isDone ? undefined : place };
}

/**
 * `change` is given the cell as it looks, and the colours that the player has set in it.
 * @param {(play: Play, open: Place, cell: Cell, set: string) => Play} change
 * @returns {Edit}
 */
function editOpenCell(change) {
  return (play, game) => {
    const { open, boards } = readBoards(game, play);
    if (!open) return play;
    const set = play.rows[open.row].patterns[open.board].padEnd(game.length, UNSET);
    return change(play, open, boards[open.board].cells[open.row], set);
  };
}

/** @param {number} place A tap may be on its way to another colour, so it leaves the cell open */
export function tapTile(place) {
  return editOpenCell((play, { row, board }, { pattern }, set) => {
    const shown = Math.max(0, COLOURS.indexOf(pattern[place]));
    return withCell(play, { row, board }, withSymbol(set, place, COLOURS[(shown + 1) % COLOURS.length]), false);
  });
}

/** @param {string} colour Keys colour the tiles in turn, and the last ends the cell */
export function typeColour(colour) {
  return editOpenCell((play, { row, board, typed = 0 }, _, set) =>
    withCell(play, { row, board, typed: typed + 1 }, withSymbol(set, typed, colour), typed + 1 === set.length),
  );
}

/** @param {string} [pattern] By default, the cell is as it looks */
export const finishCell = (pattern) =>
  editOpenCell((play, open, cell) => withCell(play, open, pattern ?? finalPattern(cell), true));

/** @type {(board: number, mend: {row: number, place: number, colour: string}) => Edit} */
export function mendTile(board, { row, place, colour }) {
  return (play) => withCell(play, { row, board }, withSymbol(play.rows[row].patterns[board], place, colour), true);
}

/** @type {(row: number, board: number) => Edit} */
export function chooseCell(row, board) {
  return (play, game) => (readBoards(game, play).boards[board]?.cells[row] ? { ...play, chosen: { row, board } } : play);
}

/** @type {(word: string) => Edit} */
export function addRow(word) {
  return ({ count, isSequence, rows }) => {
    const row = { word, patterns: Array(count).fill(""), done: Array(count).fill(false) };
    return { count, isSequence, rows: [...rows, row] };
  };
}

/** @type {(row: number, word: string) => Edit} The row's colours stay, so that a typo costs nothing more */
export function setWord(row, word) {
  return (play) => ({ ...play, rows: play.rows.map((old, at) => (at === row ? { ...old, word } : old)), chosen: undefined });
}

/** @type {(count?: number) => Edit} */
export const newBoards = (count) => (play) => ({ count: count ?? play.count, isSequence: play.isSequence, rows: [] });

/** @type {(isSequence: boolean) => Edit} */
export const setSequence = (isSequence) => (play) => ({ ...play, isSequence });
