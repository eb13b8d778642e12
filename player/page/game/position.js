// What the grid means. A row is {word, pattern, coloured}: its word may be unfinished, and
// `coloured` says whether the player has set its colours yet.

import { wordsAfter } from "./candidates.js";
import { COLOURS, brokenRule, feedback, isWin } from "./rules.js";
import { capitals, counted, quoted, tileCount } from "./spelling.js";

const MOST_MENDS = 3;

export const EMPTY_ROW = { word: "", pattern: "", coloured: false };
export const isFull = (row, game) => tileCount(row.word) === game.length;
export const lastFullRow = (rows, game) => rows.findLastIndex((row) => isFull(row, game));

const turnOf = (row) => ({ guess: row.word, pattern: row.pattern });

/** The number that the player sees for a row. A tree may begin after rows of its own. */
export const rowNumber = (index, game) => game.start.length + index + 1;

/**
 * The turns that the rows stand for, as far as the first `problem` that keeps one from having been
 * played. Empty rows are passed over, and so is a word begun after the rest.
 */
export function readGrid(game, rows) {
  const turns = [...game.start];
  for (const [index, row] of rows.slice(0, lastFullRow(rows, game) + 1).entries()) {
    if (!row.word) continue;
    const problem = wordProblem(game, turns, row.word) ?? colourProblem(game, turns, rows, index);
    if (problem) return { turns, problem: { index, ...problem } };
    turns.push(turnOf(row));
  }
  const won = turns.length > 0 && isWin(turns.at(-1).pattern);
  return { turns, won, lost: !won && turns.length >= game.attempts };
}

/** Why a word is too short or too long. */
export function lengthProblem(word, game) {
  if (!word) return `Type a word of ${game.length} letters first.`;
  return `${quoted(word, game)} has ${counted(tileCount(word), "letter")}, but words have ${game.length}.`;
}

/** Why a word cannot be played after these turns, or null. */
export function wordProblem(game, turns, word) {
  if (tileCount(word) !== game.length) return { kind: "unfinished", text: lengthProblem(word, game) };
  if (turns.length > 0 && isWin(turns.at(-1).pattern)) {
    return { kind: "extra", text: "The game ended before this row: the one above is all green." };
  }
  const shown = quoted(word, game);
  if (!game.allowed.has(word)) return { kind: "unknown", text: `${shown} is not in the word list.` };
  const rule = brokenRule(word, turns, game.mode);
  return rule && { kind: "illegal", text: `${shown} is not allowed in hard mode: ${ruleText(rule, game)}.` };
}

function ruleText({ tile, place, copies, guess }, game) {
  if (guess) return `it does not fit the colours of ${quoted(guess, game)}`;
  if (copies) return `it must contain ${capitals(tile, game)}${copies > 1 ? ` ${copies} times` : ""}`;
  return `letter ${place + 1} must be ${capitals(tile, game)}`;
}

function colourProblem(game, turns, rows, index) {
  const row = rows[index];
  if (wordsAfter(game, [...turns, turnOf(row)]).length) return null;
  if (!row.coloured && index === lastFullRow(rows, game)) return { kind: "uncoloured" };
  // A change that lets the later rows stand too is far likelier to be the slip.
  const forAll = mends(game, rows);
  const isAlone = !wordsAfter(game, [turnOf(row)]).length;
  return {
    kind: "impossible",
    text: isAlone
      ? `No word can give the colours of row ${rowNumber(index, game)}.`
      : `No word fits row ${rowNumber(index, game)} together with the rows above it.`,
    mends: forAll.length ? forAll : mends(game, rows.slice(0, index + 1)),
  };
}

/** The changes of one tile that let a word fit every row, the one with the likeliest word first. */
function mends(game, rows) {
  const played = [...rows.entries()].filter(([, row]) => isFull(row, game));
  const found = new Map();
  for (const word of wordsAfter(game, game.start)) {
    const wrong = [];
    for (const [index, row] of played) {
      [...feedback(row.word, word)].forEach((colour, place) => {
        if (colour !== row.pattern[place]) wrong.push({ index, place, colour });
      });
      if (wrong.length > 1) break;
    }
    if (wrong.length === 1) found.set(JSON.stringify(wrong), wrong[0]);
    if (found.size === MOST_MENDS) break;
  }
  return [...found.values()];
}

/** The colours that a new row starts with: each tile's is the least that the rows above allow. */
export function knownColours(game, rowsAbove, guess) {
  const words = wordsAfter(game, readGrid(game, rowsAbove).turns);
  const patterns = [...new Set(words.map((word) => feedback(guess, word)))];
  const least = (place) => [...COLOURS].find((colour) => patterns.some((pattern) => pattern[place] === colour));
  return Array.from(guess, (_, place) => least(place) ?? "B").join("");
}
