// Keeping the game in the grid in the journal. A game that the player finishes is saved unasked if
// its day is free, and follows their corrections. It takes another game's place only when they say so.

import { dayOf } from "../advice/hindsight.js";
import { knownAnswer } from "../game/candidates.js";
import { isWin } from "../game/rules.js";
import { spelling } from "../game/spelling.js";
import { localDate } from "./dates.js";
import { JournalError, isSameGame, lineFor } from "./entries.js";
import { isSaving, linesOf, put, remove } from "./journal.js";

let own = null; // {date, today}: the day that this grid's corrections go to, for as long as it is today
let lastRows = [];
let problem = null;

/** Why the last save failed, or null. */
export const savingProblem = () => problem;

const lineOn = (game, date) => linesOf(game.name).find(({ entry }) => entry.date === date);

/** From now on, the grid is this day's game. */
export function adopt(date) {
  own = { date, today: localDate() };
}

/** The entry for a finished game, with its review's figures if they have come. */
function entryFor({ game, position: { turns }, advice }, date) {
  const { answer = knownAnswer(game, turns), hints, skill, luck } = advice?.review ?? {};
  return {
    date,
    score: isWin(turns.at(-1).pattern) && turns.length <= game.attempts ? turns.length : null,
    game: game.name,
    attempts: game.attempts,
    hard: game.mode !== "normal",
    words: turns.map(({ guess }) => spelling(guess, game)),
    patterns: turns.map(({ pattern }) => pattern),
    answer: answer && spelling(answer, game),
    hints: hints?.length,
    skill,
    luck,
  };
}

/** The journal's line for this very game, if it has one. */
export function savedLine(view) {
  const entry = entryFor(view);
  const same = linesOf(view.game.name).filter((line) => line.entry.words && isSameGame(line.entry, entry));
  return same.find((line) => line.entry.date === own?.date) ?? same.at(-1);
}

/** The day of the game's last move, unless the tree knows its answer from a recent day. */
export function likelyDate({ game, position, changed }) {
  return dayOf(game, knownAnswer(game, position.turns)) ?? localDate(changed);
}

/** The entry that would give way if this game were saved for a day. One without words is the same game, told in less. */
export function rivalOn(view, date) {
  const held = lineOn(view.game, date)?.entry;
  return held && !isSameGame(held, entryFor(view)) ? held : null;
}

/** Call it after each change to the grid. A link may hold anyone's game, so it is never saved unasked. */
export function followGrid(view, { isLink }) {
  const { rows, isOver } = view;
  const length = Math.max(rows.length, lastRows.length);
  const newWords = Array.from({ length }).filter((_, index) => rows[index]?.word !== lastRows[index]?.word);
  const isUnchanged = JSON.stringify(rows) === JSON.stringify(lastRows);
  if (isLink || rows.length === 0 || newWords.length > 1 || own?.today !== localDate()) own = null;
  [lastRows, problem] = [rows, null];
  if (isLink || !isOver || rows.some(({ doubts }) => doubts?.length) || !(own || isSaving())) return;
  if (own) write(entryFor(view, own.date));
  else if (!isUnchanged && !savedLine(view) && !rivalOn(view, likelyDate(view))) saveOn(view, likelyDate(view));
}

/** A game is saved at once, and its review's figures when they come. */
export function addReview(view) {
  const old = view.isOver && view.advice.review && savedLine(view)?.entry;
  if (!old) return;
  const entry = entryFor(view, old.date);
  if (!Number.isInteger(old.skill) || (entry.answer && entry.answer !== old.answer)) write({ ...old, ...entry });
}

/** Save the game for a day, or move it there. */
export function saveOn(view, date) {
  const old = savedLine(view);
  if (!write(entryFor(view, date))) return;
  if (old && old.entry.date !== date) remove(old);
  adopt(date);
}

function write(entry) {
  try {
    put(lineFor(entry));
    problem = null;
  } catch (error) {
    if (!(error instanceof JournalError)) throw error;
    problem = error.message;
  }
  return !problem;
}
