// @ts-check
// The ways that callers write words, patterns and rows: the twin of player/game/notation.py.

import { feedback } from "../game/rules.js";
import { tileCount, typedPattern, typedWord } from "../game/spelling.js";
import { InputError, checkType, shown } from "./errors.js";

const NOT_IN_A_WORD = /[:_.?]/; // the marks of a row or a template

/** @type {(text: string, length: number) => string} In any notation, as B, Y and G */
export function parsePattern(text, length) {
  checkType(text, "string", "a pattern");
  const pattern = typedPattern(text);
  if (pattern === null) {
    const stray = [...text].find((symbol) => !isColour(symbol));
    const fault = stray ? `${shown(stray)} in ${shown(text)} is not a colour` : `${shown(text)} mixes Sutom's 🟥 or 🟡 with other colours`;
    throw new InputError(`${fault}: use B for grey, Y for yellow, G for green`);
  }
  if (pattern.length !== length) throw new InputError(`the pattern ${shown(text)} needs ${length} colours, and has ${pattern.length}`);
  return pattern;
}

/** @type {(text: string, game: any) => string} One symbol for each tile */
export function parseWord(text, game) {
  checkType(text, "string", "a word");
  const word = typedWord(text, game);
  if (tileCount(word) !== game.length) throw new InputError(`${shown(text)} needs ${game.length} letters, and has ${tileCount(word)}`);
  return word;
}

/**
 * Each row's word and colours, as they were written.
 * @param {import("./types.js").Rows} rows
 * @returns {string[][]}
 */
export function splitRows(rows) {
  if (!rows?.[Symbol.iterator]) throw new InputError(`the rows must be a string or an array, not ${shown(rows)}`);
  const texts = Array.from(typeof rows === "string" ? (rows.match(/\S+/g) ?? []) : rows, (row) => {
    if (Array.isArray(row) && row.length === 2 && row.every((part) => typeof part === "string")) return row.join(":");
    if (typeof row !== "string") throw new InputError(`a row must be "crane:BYBBG" or ["crane", "BYBBG"], not ${shown(row)}`);
    return row;
  });
  return joinedRows(texts).map((text) => {
    const colon = text.lastIndexOf(":");
    if (colon < 0) throw new InputError(`${shown(text)} is not GUESS:PATTERN, such as crane:BYBBG`);
    return [text.slice(0, colon), text.slice(colon + 1)];
  });
}

/**
 * With a colon between each word and the colours that follow it.
 * @param {string[]} texts
 */
function joinedRows(texts) {
  /** @type {(word: string, text: string) => boolean} */
  const isRow = (word, text) => !NOT_IN_A_WORD.test(word) && !text.includes(":") && isMostlyColours(text);
  /** @type {string[]} */
  const rows = [];
  for (const text of texts) {
    const [word, ...rest] = text.trim().split(" ");
    if (rows.length > 0 && isRow(rows[rows.length - 1], text)) rows[rows.length - 1] += `:${text}`;
    else rows.push(isRow(word, rest.join(" ")) ? `${word}:${rest.join(" ")}` : text);
  }
  return rows;
}

/** @param {string} symbol A space passes too */
const isColour = (symbol) => typedPattern(symbol) !== null;

/** @param {string} text */
function isMostlyColours(text) {
  const symbols = [...text].filter((symbol) => typedPattern(symbol) !== "");
  return 2 * symbols.filter(isColour).length > symbols.length;
}

/** @type {(guess: string, answer: string, game: any) => string} */
export const feedbackIn = (guess, answer, game) => feedback(parseWord(guess, game), parseWord(answer, game));

/** @type {typeof import("./types.js").feedback} */
export function checkedFeedback(guess, answer) {
  checkType(answer, "string", "a word");
  // A game in which each character is a tile, a final sigma included.
  const game = { letters: `${guess}${answer}ς`.normalize("NFC"), symbols: new Map(), tiling: { digraphs: [], same: [] } };
  return feedbackIn(guess, answer, { ...game, length: tileCount(typedWord(answer, game)) });
}
