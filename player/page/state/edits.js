// What a player can do to the grid. Each is one step for Undo.

import { gameOf } from "../game/games.js";
import { EMPTY_ROW, isFull, knownColours, lastFullRow } from "../game/position.js";
import { preferredEdition } from "./preferences.js";
import { change, current } from "./session.js";

export const rowAt = (index) => current().rows[index] ?? EMPTY_ROW;

function setRow(index, row, act) {
  const length = Math.max(current().rows.length, index + 1);
  change({ rows: Array.from({ length }, (_, other) => (other === index ? row : rowAt(other))) }, act);
}

/** Change a row's word. Colours that the player has set stay, so that a typo costs nothing more. */
export function setWord(index, word) {
  const game = gameOf(current());
  const row = { ...rowAt(index), word };
  if (!row.coloured) row.pattern = isFull(row, game) ? knownColours(game, current().rows.slice(0, index), word) : "";
  setRow(index, row, `word ${index}`);
}

export function setPattern(index, pattern) {
  setRow(index, { ...rowAt(index), pattern, coloured: true }, `colours ${index}`);
}

export function setColour(index, place, colour) {
  const { pattern } = rowAt(index);
  setPattern(index, pattern.slice(0, place) + colour + pattern.slice(place + 1));
}

export function clearRow(index) {
  setRow(index, EMPTY_ROW, `word ${index}`);
}

/** Put a word in the row after the full ones, closing any gaps between them. Returns its index. */
export function addRow(word) {
  const game = gameOf(current());
  const above = current()
    .rows.slice(0, lastFullRow(current().rows, game) + 1)
    .filter((row) => row.word);
  change({ rows: [...above, { word, pattern: knownColours(game, above, word), coloured: false }] });
  return above.length;
}

export const newGame = () => change({ rows: [], edition: preferredEdition(current().edition) });
export const setHard = (hard) => change({ hard });

/** The rows stay, unless the other tree is for words of another length or other tiles. */
export function setEdition(edition) {
  const shape = ({ length, standIns }) => JSON.stringify([length, standIns]);
  const isAlike = shape(gameOf({ ...current(), edition })) === shape(gameOf(current()));
  change({ edition, rows: isAlike ? current().rows : [] });
}
