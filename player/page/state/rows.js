// @ts-check
// What a player can do to the rows. Each function gives an edit, which `editRows` in actions.js applies.

import { EMPTY_ROW, UNSET, isFull, lastFullRow, rowsToFinish, shownColours } from "../game/position.js";
import { COLOURS, feedback, isWin, withSymbol } from "../game/rules.js";

/** @import { Game, Play, Row } from "./types.js" */
/** @typedef {(play: Play, game: Game) => Row[]} Edit */

/** @type {(rows: Row[], index: number) => Row} */
export const rowAt = (rows, index) => rows[index] ?? EMPTY_ROW;

/**
 * @param {number} index
 * @param {(row: Row, play: Play, game: Game) => Row} change
 * @returns {Edit}
 */
function editRow(index, change) {
  return (play, game) =>
    Array.from({ length: Math.max(play.rows.length, index + 1) }, (_, at) =>
      at === index ? change(rowAt(play.rows, at), play, game) : rowAt(play.rows, at),
    );
}

/**
 * The row's colours stay, so that a typo costs nothing more. Where the answer is known, they follow from it.
 * @param {number} index
 * @param {string} word
 */
export function setWord(index, word) {
  return editRow(index, ({ pattern, done, doubts }, play, game) => {
    if (!word) return EMPTY_ROW;
    const row = { word, pattern, done, doubts: doubts?.filter(({ kind }) => kind === "colour") };
    const answer = isFull(row, game) && answerBeside(play, index, game);
    return answer ? { word, pattern: feedback(word, answer), done: true } : row;
  });
}

/**
 * The word that won in a later row, or that the player named, if the other rows agree with it.
 * @param {Play} play
 * @param {number} index
 * @param {Game} game
 */
function answerBeside({ rows, answer: named }, index, game) {
  const others = rows.filter((row, at) => at !== index && row.done && isFull(row, game));
  const answer = others.find((row) => rows.indexOf(row) > index && isWin(row.pattern))?.word ?? named;
  return answer && others.every(({ word, pattern }) => feedback(word, answer) === pattern) ? answer : null;
}

/** @type {(index: number, word: string, pattern: string) => Edit} */
export const setTurn = (index, word, pattern) => editRow(index, () => ({ word, pattern, done: true }));

/**
 * What was typed in a row is no word, but the colours of the row above.
 * @param {number} index
 * @param {string} pattern
 * @returns {Edit}
 */
export function colourAbove(index, pattern) {
  return ({ rows }) =>
    rows.map((row, at) => (at === index - 1 ? { ...row, pattern, done: true } : at === index ? EMPTY_ROW : row));
}

/** @type {(index: number) => Edit} */
export const dropRow = (index) => (play) => play.rows.filter((_, at) => at !== index);

/** @type {(index: number) => Edit} */
export const clearFrom = (index) => (play) => play.rows.slice(0, index);

/** @type {(index: number) => Edit} */
export const playAnyway = (index) =>
  editRow(index, ({ word, pattern, done }) => ({ word, pattern, done, anyway: true }));

/**
 * Settle a picture's doubts about a row: it has this word, and its colours are right.
 * @type {(index: number, word: string) => Edit}
 */
export const settleRow = (index, word) => editRow(index, ({ pattern, done }) => ({ word, pattern, done }));

/**
 * @param {Row} row
 * @param {number} place
 * @param {string} colour
 * @param {Game} game
 * @returns {Row}
 */
function withColour(row, place, colour, game) {
  const doubts = row.doubts?.filter((doubt) => doubt.kind !== "colour" || doubt.place !== place);
  return { ...row, pattern: withSymbol(row.pattern.padEnd(game.length, UNSET), place, colour), doubts };
}

/**
 * A tap may be on its way to another colour, so it leaves the row open. An uncoloured tile turns yellow first.
 * @param {number} index
 * @param {number} place
 */
export function tapTile(index, place) {
  return editRow(index, (row, { rows }, game) => {
    const shown = Math.max(0, COLOURS.indexOf(shownColours(game, rows, index)[place]));
    return { ...withColour(row, place, COLOURS[(shown + 1) % COLOURS.length], game), done: false };
  });
}

/**
 * A key names its colour, so the last of a row's colours ends it.
 * @param {number} index
 * @param {number} place
 * @param {string} colour
 */
export function typeColour(index, place, colour) {
  return editRow(index, (old, _, game) => {
    const row = withColour(old, place, colour, game);
    return { ...row, done: place === game.length - 1 && !row.pattern.includes(UNSET) };
  });
}

/** @type {(mend: {index: number, place: number, colour: string}) => Edit} */
export const mendTile = ({ index, place, colour }) =>
  editRow(index, (row, _, game) => withColour(row, place, colour, game));

/**
 * The rows that are being coloured are as they look, and their uncoloured tiles are grey.
 * @type {Edit}
 */
export function finishRows({ rows }, game) {
  const finishing = rowsToFinish(rows, game);
  return rows.map((row, index) => {
    if (!finishing.includes(index)) return row;
    const pattern = shownColours(game, rows, index).replaceAll(UNSET, "B");
    return { ...row, pattern, done: true, doubts: row.doubts?.filter(({ kind }) => kind !== "colour") };
  });
}

/**
 * A row's word was the answer, which settles the colours of all.
 * @param {number} index
 * @returns {Edit}
 */
export function colourByAnswer(index) {
  return ({ rows }, game) =>
    rows.map((row) =>
      isFull(row, game) ? { ...row, pattern: feedback(row.word, rows[index].word), done: true } : row,
    );
}

/**
 * Put a word in the row after the full ones.
 * @param {string} word
 * @returns {Edit}
 */
export function addRow(word) {
  return ({ rows }, game) => [...rows.slice(0, lastFullRow(rows, game) + 1), { ...EMPTY_ROW, word }];
}
