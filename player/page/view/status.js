// @ts-check
// How the game stands, in a line or two for the dock.

import { dayOf } from "../advice/hindsight.js";
import { nudge } from "../advice/nudges.js";
import { device, store } from "../browser.js";
import { beliefsAfter, isSureIfLikely } from "../game/candidates.js";
import { percent } from "../game/figures.js";
import { rowNumber, shownColours, waitingRows } from "../game/position.js";
import { counted, quoted } from "../game/spelling.js";
import { localDate } from "../record/dates.js";
import { journalFigures } from "../record/figures.js";
import { entriesOf } from "../record/journal.js";
import { heldFor, isAsSaved, lookalikeOf } from "../state/saving.js";
import { described, gameOfDay, shortDay } from "./days.js";

/** @import { View } from "./types.js" */
/** @typedef {[text: string, kind?: string]} Line */

const MOST_NAMED = 3;
const SLIGHT_RISK = 0.01;
const CHEERS = ["Astonishing!", "Brilliant!", "Sharp work!", "Well played!", "Nicely done!"];
const WELCOME = "Play our word in your Wordle, copy its colours here, and get the next one.";

/**
 * @param {View} view
 * @returns {Line[]}
 */
export function statusLines(view) {
  const { game, rows, position, advice, isOver, isSecret, nudges } = view;
  const { problem, turns } = position;
  if (view.work) return [[view.work, "headline working"]];
  if (view.isLeftOver && !isOver) return [[leftOver(view), "headline"]];
  if (problem?.kind === "waiting") return colouring(view);
  if (problem?.kind === "unfinished")
    return [[`Finish the word in row ${rowNumber(problem.index, game)}.`, "headline"]];
  if (problem?.kind === "empty")
    return [[`Row ${rowNumber(problem.index, game)} is empty.`, "headline"], ["Type its word, or close the gap."]];
  if (problem) return [[`No hint until row ${rowNumber(problem.index, game)} makes sense.`, "problem"]];

  /** @type {Line | false} */
  const doubt = rows.some(({ doubts }) => doubts?.length) && ["Check the marked tiles against your game.", "problem"];
  if (isOver && doubt) return [verdict(view), ["Not saved until you check the marked tiles.", "problem"]];
  if (isOver) return [verdict(view), ...inRecord(view)];
  if (isSecret && nudges > 0) return [doubt || promise(view), [nudge(advice.candidates, turns, nudges, game)]];
  if (turns.length > game.start.length) return [[wordsLeft(view)], doubt || promise(view)];
  return [[isSecret ? "Type each guess here too, copy its colours, and ask for a nudge." : WELCOME], promise(view)];
}

/** @param {View} view */
function leftOver({ play }) {
  return play.kind === "mine" && play.day
    ? `This is still ${gameOfDay(play.day)}.`
    : "This is left from an earlier day.";
}

/**
 * @param {View} view
 * @returns {Line[]}
 */
function colouring({ game, rows }) {
  const waiting = waitingRows(rows, game);
  const [index] = waiting;
  const word = quoted(rows[index].word, game);
  if (waiting.some((each) => rows[each].pattern)) {
    return [["Copy the colours from your game.", "headline"], ["Tiles that you leave will be grey."]];
  }
  if (waiting.length > 1)
    return [["Copy the colours from your game.", "headline"], [`${counted(waiting.length, "row")} are waiting.`]];
  const isLastWord = !/[^G]/.test(shownColours(game, rows, index));
  return [
    [`Play ${word} in your game.`, "headline"],
    [isLastWord ? "If it does not win, tap its tiles." : "Then copy its colours here."],
  ];
}

/**
 * @param {View} view
 * @returns {Line}
 */
function verdict({ game: { attempts }, play, position: { won, turns } }) {
  if (!won) return [`The game is lost.`, "headline"];
  if (turns.length > attempts) return [`Found in ${turns.length}, past the limit of ${attempts}.`, "headline"];
  const cheer = turns.length === attempts ? "Just in time!" : CHEERS[Math.min(turns.length, CHEERS.length) - 1];
  return [
    `Solved in ${turns.length}.${play.kind === "mine" ? ` ${cheer}` : ""}`,
    play.kind === "mine" ? "safe" : "headline",
  ];
}

/**
 * The day on which the answer was set, if the hints know of one and it is not the game's own.
 * @param {View} view
 * @returns {string | null}
 */
export function otherDay({ game, play, answer, hidesWords }) {
  const day = play.kind === "mine" && !hidesWords && dayOf(game, answer);
  return day && day !== play.day ? day : null;
}

/**
 * @param {View} view
 * @returns {Line[]}
 */
function inRecord(view) {
  const { game, play } = view;
  if (play.kind === "correction")
    return [[isAsSaved(device(), play) ? "Tap a tile or a pencil to correct it." : "Not saved yet."]];
  if (play.kind === "what-if" && play.replaces)
    return [[`Only a what-if. Your record has: ${described(play.replaces)}.`]];
  if (play.kind === "picture") return [["Not saved until you say that it is yours, and of which day."]];
  if (play.kind !== "mine") return [];
  const { saved, rival } = heldFor(device(), play);
  const day = otherDay(view);
  /** @type {Line[]} */
  const aside = day ? [[`That was the answer on ${shortDay(day)}.`]] : [];
  if (rival) return [[`Not saved: you already have ${gameOfDay(rival.date)}.`], ...aside];
  const alike = !saved && lookalikeOf(device(), play);
  if (!saved)
    return [[alike ? `Not saved: it looks like ${gameOfDay(alike.date)}.` : "It is not in your record."], ...aside];
  const { currentStreak } = journalFigures(entriesOf(store, game.name), localDate());
  const streak = saved.score && currentStreak > 1 ? ` ${currentStreak} days in a row.` : "";
  return [[`Saved as ${gameOfDay(saved.date)}.${streak}`], ...aside];
}

/** @param {View} view */
function wordsLeft({ game, position: { turns }, advice, hidesWords }) {
  const beliefs = beliefsAfter(game, turns);
  /** @type {string[]} */
  const words = advice.candidates.map((/** @type {{word: string}} */ { word }) => word);
  const areNamed = words.length <= MOST_NAMED && !hidesWords && !words.some((word) => beliefs.avoided.includes(word));
  const names = areNamed ? `: ${words.map((word) => quoted(word, game)).join(", ")}` : "";
  return `${counted(words.length, "word")} left${beliefs === game.widened ? ", none of them a usual answer" : ""}${names}.`;
}

/**
 * @param {View} view
 * @returns {Line}
 */
function promise({ game, position, advice: { hint, candidates } }) {
  if (position.lost) return [`All ${game.attempts} guesses are used.`, "headline"];
  if (hint === null) return ["The hints could not run in this browser.", "problem"];
  if (!hint) return ["Working out whether the win is safe…"];
  if (hint.risk === null) return ["It is too early to promise a win."];
  if (hint.risk >= SLIGHT_RISK) return [`No sure win: the chance of losing is ${percent(hint.risk)}.`, "problem"];
  if (hint.risk > 0 && isSureIfLikely(game, position.turns, hint.atRisk))
    return ["A sure win on every likely word.", "safe"];
  if (hint.risk > 0) return [`Very likely a win, on all but ${counted(hint.atRisk.length, "unlikely word")}.`];
  // Off the tree, later hints may take all the time that is left.
  const most = hint.height ?? (candidates.length > 2 ? Infinity : candidates.length);
  return [`Win guaranteed by guess\u00a0${Math.min(position.turns.length + most, game.attempts)}.`, "safe"];
}
