// Keeping the game in the grid in the journal. A game that the player finishes is saved unasked if
// its day is free, and follows their corrections. It takes another game's place only when they say so.

import { dayOf } from "../advice/hindsight.js";
import { knownAnswer } from "../game/candidates.js";
import { fitting, isWin } from "../game/rules.js";
import { spelling, typedWord } from "../game/spelling.js";
import { localDate } from "./dates.js";
import { JournalError, isSameGame, lineFor } from "./entries.js";
import { isSaving, linesOf, put, remove } from "./journal.js";

const LONGEST_SITTING = 3_600_000; // in milliseconds

let shown = null; // the journal's entry that the grid last showed, which it may be correcting
let unreviewed = null; // {game, position} of a game that was saved before its review came
let lastRows = [];
let isLeftOut = false; // whether the player's own finished game could not be saved unasked
let problem = null;

/** Why the last save failed, or null. */
export const savingProblem = () => problem;
export const needsSaving = () => isLeftOut;
export const awaitingReview = () => unreviewed;

const entryOn = (game, date) => linesOf(game.name).find(({ entry }) => entry.date === date)?.entry;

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
  return linesOf(view.game.name).findLast((line) => line.entry.words && isSameGame(line.entry, entry));
}

/** The word that the player once named for a lost game, or null. */
export function savedAnswer(view) {
  const { game, position, isOver } = view;
  const word = isOver && !position.won && typedWord(savedLine(view)?.entry.answer ?? "", game);
  return game.allowed.has(word) && fitting([word], position.turns).length > 0 ? word : null;
}

/** The day on which the game was played, unless the tree knows its answer from a recent day. */
export function likelyDate({ game, position, started, changed }) {
  const time = changed - started < LONGEST_SITTING ? started : changed; // it may have run past midnight
  return dayOf(game, knownAnswer(game, position.turns)) ?? shown?.date ?? localDate(time);
}

/** The entry that would give way if this game were saved for a day. One without words is the same game, told in less. */
export function rivalOn(view, date) {
  const held = entryOn(view.game, date);
  return held && !isSameGame(held, entryFor(view)) ? held : null;
}

/** Call it after each change to the grid. A link may hold anyone's game, so it is never saved unasked. */
export function followGrid(view, { isLink }) {
  const { game, rows, isOver } = view;
  const length = Math.max(rows.length, lastRows.length);
  const newWords = Array.from({ length }).filter((_, index) => rows[index]?.word !== lastRows[index]?.word);
  const isPlayed = !isLink && JSON.stringify(rows) !== JSON.stringify(lastRows);
  if (isLink || rows.length === 0 || newWords.length > 1) shown = null;
  [lastRows, problem, isLeftOut] = [rows, null, false];
  if (!isOver || rows.some(({ doubts }) => doubts?.length)) return;
  const saved = savedLine(view);
  if (saved) shown = saved.entry;
  else if (isPlayed && (shown || isSaving())) {
    // Another tab may have replaced or removed the game that is being corrected.
    const held = shown && entryOn(game, shown.date);
    const date = shown?.date ?? likelyDate(view);
    const isFree = shown ? held && isSameGame(held, shown) && corrects(entryFor(view), shown) : !rivalOn(view, date);
    isLeftOut = true;
    if (isFree) saveOn(view, date);
  }
}

/** Whether a game goes on from another, or differs from it only in colours or in one word before the last. */
function corrects({ words }, old) {
  const changed = old.words.filter((word, index) => word !== words[index]).length;
  return changed === 0 || (changed === 1 && words.length === old.words.length && words.at(-1) === old.words.at(-1));
}

/** A game is saved at once, and its review's figures when they come, even if another has begun. */
export function addReviews(view) {
  const { earlierReview } = view.advice;
  if (unreviewed && earlierReview !== undefined) {
    addReview({ ...unreviewed, advice: { review: earlierReview } });
    unreviewed = null;
  }
  if (view.isOver) addReview(view);
}

function addReview(view) {
  const old = view.advice.review && savedLine(view)?.entry;
  if (!old) return;
  const { answer, hints, skill, luck } = entryFor(view);
  if (!Number.isInteger(old.skill) || (answer && answer !== old.answer)) write({ ...old, answer, hints, skill, luck });
}

/** Save the game for a day, or move it there. */
export function saveOn(view, date) {
  const [old, entry] = [savedLine(view), entryFor(view, date)];
  if (!write(entry)) return;
  if (old && old.entry.date !== date) remove(old);
  [shown, isLeftOut] = [entry, false];
  if (!view.advice?.review) unreviewed = { game: view.game, position: view.position };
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
