// What a player can do to the grid. Each is one step for Undo.

import { WORD_CHOICE, gameOf } from "../game/games.js";
import { EMPTY_ROW, isFull, lastFullRow, mended, withKnownColours } from "../game/position.js";
import { feedback } from "../game/rules.js";
import { ownHardMode, preferredEdition, setOwnHardMode, setWantsFewest } from "./preferences.js";
import { change, current, isFirstStepEver, undo } from "./session.js";

const game = () => gameOf(current());

export const rowAt = (index) => current().rows[index] ?? EMPTY_ROW;

function setRows(rows, how) {
  change({ rows: withKnownColours(game(), rows) }, how);
}

function setRow(index, row, how) {
  const length = Math.max(current().rows.length, index + 1);
  const rows = Array.from({ length }, (_, other) => (other === index ? row : rowAt(other)));
  setRows(rows, how);
}

/** Change a row's word. Colours that the player has set stay, so that a typo costs nothing more. */
export function setWord(index, word) {
  const { pattern, coloured, doubts } = rowAt(index);
  const row = { word, pattern, coloured, doubts: doubts?.filter(({ kind }) => kind === "colour") };
  setRow(index, word ? row : EMPTY_ROW, { act: `word ${index}` });
}

export function setTurn(index, word, pattern) {
  setRow(index, { word, pattern, coloured: true });
}

export function setPattern(index, pattern) {
  setRow(index, { ...rowAt(index), pattern, coloured: true });
}

export function setColour(index, place, colour) {
  const row = mended(current().rows, { index, place, colour })[index];
  const doubts = row.doubts?.filter((doubt) => doubt.kind !== "colour" || doubt.place !== place);
  setRow(index, { ...row, doubts }, { isTap: true });
}

/** Settle a picture's doubts about a row: it has this word, and its colours are right. */
export function settleRow(index, word) {
  setTurn(index, word, rowAt(index).pattern);
}

export function playAnyway(index) {
  const { word, pattern, coloured } = rowAt(index);
  setRow(index, { word, pattern, coloured, anyway: true });
}

export const clearRow = (index) => setRow(index, EMPTY_ROW);

const asTheyStand = (rows) => rows.map((row) => (isFull(row, game()) ? { ...row, coloured: true } : row));

/** Take the colours of every row as the player's own. */
export const confirmColours = () => setRows(asTheyStand(current().rows));

/** A row's word was the answer, which settles the colours of all. */
export function colourByAnswer(index) {
  const answer = rowAt(index).word;
  const coloured = (row) => ({ ...row, pattern: feedback(row.word, answer), coloured: true });
  setRows(current().rows.map((row) => (isFull(row, game()) ? coloured(row) : row)));
}

/**
 * Put a word in the row after the full ones, closing any gaps between them, and return its index.
 * To play advice is to accept the colours that it rested on.
 */
export function addRow(word) {
  const { rows } = current();
  const above = rows.slice(0, lastFullRow(rows, game()) + 1).filter((row) => row.word);
  setRows([...asTheyStand(above), { ...EMPTY_ROW, word }]);
  return above.length;
}

/** Put the rows that were read from a picture in place of the grid's. */
export function setReading(rows) {
  const { start } = game();
  const hasStart = start.every(({ guess, pattern }, at) => rows[at]?.word === guess && rows[at].pattern === pattern);
  const read = rows.slice(hasStart ? start.length : 0).map((row) => ({ ...row, coloured: Boolean(row.pattern) }));
  change({ rows: withKnownColours(game(), read), goesOn: false });
}

/** Put a game of the record in the grid. Its game took all of its words. */
export function openGame(played, hard) {
  const rows = played.slice(game().start.length).map((row) => ({ ...row, coloured: true, anyway: true }));
  change({ rows, hard, goesOn: false });
}

/**
 * A game that was opened from a link may have been played otherwise than this player likes to.
 * A newcomer keeps its mode only if they have played on in it.
 */
export function newGame() {
  const { edition, hard, rows } = current();
  const onlyLooked = rows.length > 0 && isFirstStepEver();
  const isHard = ownHardMode() ?? (hard && !onlyLooked);
  change({ rows: [], goesOn: false, edition: preferredEdition(edition), hard: isHard });
}

export function setHard(hard) {
  setOwnHardMode(hard);
  change({ hard });
}

export function setEverydayWords(isWanted) {
  setWantsFewest(!isWanted);
  setEdition(preferredEdition());
}

/** Go back a step. If that step only turned a switch, later games forget it too. */
export function stepBack() {
  const undone = current();
  undo();
  const { rows, hard, edition } = current();
  if (JSON.stringify(rows) !== JSON.stringify(undone.rows)) return;
  if (hard !== undone.hard) setOwnHardMode(hard);
  if (edition !== undone.edition) setWantsFewest(edition === WORD_CHOICE?.fewest);
}

/** Whether the game goes on past its last attempt, as some allow. */
export const setGoesOn = (goesOn) => change({ goesOn });

/** The rows stay, unless the other tree is for words of another length or other tiles. */
export function setEdition(edition) {
  const shape = ({ length, standIns }) => JSON.stringify([length, standIns]);
  const isAlike = shape(gameOf({ ...current(), edition })) === shape(game());
  change({ edition, rows: isAlike ? current().rows : [] });
}
