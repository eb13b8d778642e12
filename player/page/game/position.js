// What the grid means. state/types.js says what a row is. One that is not `done` is waiting for its
// colours: it gives no hint, ends no game, and never puts the player in the wrong.

import { wordsAfter } from "./candidates.js";
import { message } from "./messages.js";
import { COLOURS, brokenRule, feedback, isWin, withSymbol } from "./rules.js";
import { capitals, quoted, tileCount } from "./spelling.js";

const MOST_MENDS = 3;

export const UNSET = "-"; // in a pattern, a tile without a colour
export const EMPTY_ROW = { word: "", pattern: "", done: false };
export const isFull = (row, game) => tileCount(row.word) === game.length;
export const lastFullRow = (rows, game) => rows.map((row) => isFull(row, game)).lastIndexOf(true);
export const waitingRows = (rows, game) => [...rows.keys()].filter((index) => isFull(rows[index], game) && !rows[index].done);

const turnOf = (row) => ({ guess: row.word, pattern: row.pattern });
const isUnread = (row) => !row.word && row.doubts?.length > 0;
const doneTurns = (game, rows) => [...game.start, ...rows.filter((row) => row.done && isFull(row, game)).map(turnOf)];

/** The rows that one press of Done ends: all down to the last that has been tapped, or else the first. */
export function rowsToFinish(rows, game) {
  const waiting = waitingRows(rows, game);
  const lastTapped = waiting.map((index) => rows[index].pattern !== "").lastIndexOf(true);
  return waiting.slice(0, Math.max(lastTapped, 0) + 1);
}

/** The number that the player sees for a row. A tree may begin after rows of its own. */
export const rowNumber = (index, game) => game.start.length + index + 1;

/**
 * The turns that the rows stand for, as far as the first `problem` that keeps one from having been
 * played. A word begun after the rest is passed over. A problem without a `text` is no mistake:
 * its row is "waiting" for colours, or is "unfinished" or "empty" while its word is typed again.
 * @returns {{turns: any[], won?: boolean, lost?: boolean, problem?: any}}
 */
export function readGrid(game, { rows }) {
  const turns = [...game.start];
  const waiting = waitingRows(rows, game);
  const isBeingColoured = waiting.some((index) => rows[index].pattern);
  const last = Math.max(lastFullRow(rows, game), rows.map(isUnread).lastIndexOf(true));
  const wait = { index: waiting[0], kind: "waiting" };
  for (const [index, row] of rows.slice(0, last + 1).entries()) {
    const counts = waiting.length === 0 || index < waiting[0];
    const problem = rowProblem(game, rows, index) ?? (counts && colourProblem(game, turns, rows, index));
    if (problem) return { turns, problem: isBeingColoured ? wait : { index, ...problem } };
    if (counts) turns.push(turnOf(row));
  }
  if (waiting.length > 0) return { turns, problem: wait };
  const won = turns.length > 0 && isWin(turns.at(-1).pattern);
  return { turns, won, lost: !won && turns.length >= game.attempts };
}

/** Why a word is too short or too long. */
export function lengthProblem(word, game) {
  if (!word) return message("slip.noWord", { count: game.length });
  return message("slip.length", { word: quoted(word, game), count: tileCount(word), length: game.length });
}

/** Why a word cannot be played after these turns, or null. With `anyway`, it need not be in the list. */
export function wordProblem(game, turns, word, anyway = false) {
  if (tileCount(word) !== game.length) return { kind: "unfinished", text: lengthProblem(word, game) };
  if (turns.length > 0 && isWin(turns.at(-1).pattern)) {
    return { kind: "extra", text: message("slip.afterTheWin") };
  }
  const shown = quoted(word, game);
  if (!anyway && !game.allowed.has(word)) return { kind: "unknown", text: message("slip.unknown", { word: shown }) };
  const rule = brokenRule(word, turns, game.mode);
  return rule && { kind: "illegal", text: ruleText(shown, rule, game) };
}

function ruleText(word, { tile, place, copies, guess }, game) {
  if (guess) return message("slip.mustFit", { word, guess: quoted(guess, game) });
  const letter = capitals(tile, game);
  if (copies) return message("slip.mustContain", { word, letter, count: copies });
  return message("slip.mustKeep", { word, letter, place: place + 1 });
}

function rowProblem(game, rows, index) {
  const { word, anyway } = rows[index];
  if (isUnread(rows[index])) return { kind: "unread", text: message("slip.unread") };
  if (!isFull(rows[index], game)) return { kind: word ? "unfinished" : "empty" };
  const problem = wordProblem(game, doneTurns(game, rows.slice(0, index)), word, anyway);
  if (problem?.kind !== "illegal") return problem;
  // If the game took the word, then the fault is in the colours above it.
  const makesLegal = (mend) => !brokenRule(word, doneTurns(game, mended(rows, mend).slice(0, index)), game.mode);
  return { ...problem, mends: mends(game, rows, makesLegal) };
}

function colourProblem(game, turns, rows, index) {
  const row = rows[index];
  if (wordsAfter(game, [...turns, turnOf(row)]).length) return null;
  // A word that our list lacks can be the answer, too.
  const fitsItself = turns.every(({ guess, pattern }) => feedback(guess, row.word) === pattern);
  if (row.anyway && isWin(row.pattern) && fitsItself) return null;
  // A change that lets the later rows stand too is far likelier to be the slip.
  const forAll = mends(game, rows);
  const isAlone = !wordsAfter(game, [turnOf(row)]).length;
  return {
    kind: "impossible",
    text: isAlone
      ? message("slip.impossibleRow", { row: rowNumber(index, game) })
      : message("slip.impossibleRows", { row: rowNumber(index, game) }),
    mends: forAll.length ? forAll : mends(game, rows.slice(0, index + 1)),
    aside: fitsWithSpareYellows(game, [...turns, turnOf(row)]) ? message("slip.spareYellows") : "",
  };
}

/** Whether a word would fit if a letter were yellow wherever the answer has it anywhere else. */
function fitsWithSpareYellows(game, turns) {
  const colour = (tile, place, tiles) => (tiles[place] === tile ? "G" : tiles.includes(tile) ? "Y" : "B");
  return wordsAfter(game, game.start).some((word) => {
    const tiles = [...word];
    return turns.every(({ guess, pattern }) => [...guess].every((tile, place) => colour(tile, place, tiles) === pattern[place]));
  });
}

/** The changes of one tile that let a word fit every row that is done, the one with the likeliest word first. */
function mends(game, rows, isWanted = () => true) {
  const played = [...rows.entries()].filter(([, row]) => row.done && isFull(row, game));
  const found = new Map();
  for (const word of wordsAfter(game, game.start)) {
    const wrong = [];
    for (const [index, row] of played) {
      [...feedback(row.word, word)].forEach((colour, place) => {
        if (colour !== row.pattern[place]) wrong.push({ index, place, colour });
      });
      if (wrong.length > 1) break;
    }
    if (wrong.length === 1 && isWanted(wrong[0])) found.set(JSON.stringify(wrong), wrong[0]);
    if (found.size === MOST_MENDS) break;
  }
  return [...found.values()];
}

/** The rows with one tile in another colour. */
function mended(rows, { index, place, colour }) {
  const { pattern } = rows[index];
  const row = { ...rows[index], pattern: withSymbol(pattern, place, colour) };
  return rows.map((other, at) => (at === index ? row : other));
}

/** A full row as it looks: the colours that the player has set, and the yellows and greens that follow from the rows above. */
export function shownColours(game, rows, index) {
  const { word, pattern, done } = rows[index];
  if (done) return pattern;
  const known = leastColours(game, doneTurns(game, rows.slice(0, index)), word).replaceAll("B", UNSET);
  return Array.from(known, (colour, place) => ((pattern[place] ?? UNSET) === UNSET ? colour : pattern[place])).join("");
}

function leastColours(game, turns, guess) {
  const allGrey = "B".repeat(game.length);
  const lesser = (one, other) => (COLOURS.indexOf(one) < COLOURS.indexOf(other) ? one : other);
  let least;
  for (const word of wordsAfter(game, turns)) {
    const pattern = feedback(guess, word);
    least = Array.from(least ?? pattern, (colour, place) => lesser(colour, pattern[place])).join("");
    if (least === allGrey) break;
  }
  return least ?? allGrey;
}
