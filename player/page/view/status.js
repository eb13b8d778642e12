// @ts-check
// How the game stands, in a line or two for the dock.

import { dayOf } from "../advice/hindsight.js";
import { nudge } from "../advice/nudges.js";
import { device, store } from "../browser.js";
import { beliefsAfter, isSureIfLikely } from "../game/candidates.js";
import { percent } from "../game/figures.js";
import { message } from "../game/messages.js";
import { rowNumber, shownColours, waitingRows } from "../game/position.js";
import { quoted } from "../game/spelling.js";
import { localDate } from "../record/dates.js";
import { journalFigures } from "../record/figures.js";
import { entriesOf } from "../record/journal.js";
import { heldFor, isAsSaved, lookalikeOf } from "../state/saving.js";
import { described, gameOfDay, shortDay } from "./days.js";

/** @import { View } from "./types.js" */
/** @typedef {[text: string, kind?: string]} Line */

const MOST_NAMED = 3;
const SLIGHT_RISK = 0.01;
const CHEERS = ["status.cheer1", "status.cheer2", "status.cheer3", "status.cheer4", "status.cheer5"];

/**
 * @param {View} view
 * @returns {Line[]}
 */
export function statusLines(view) {
  const { game, rows, position, isOver, isSecret, nudges } = view;
  const { problem, turns } = position;
  if (view.work) return [[view.work, "headline working"]];
  if (view.isLeftOver && !isOver) return [[leftOver(view), "headline"]];
  if (problem?.kind === "waiting") return colouring(view);
  const row = problem && rowNumber(problem.index, game);
  if (problem?.kind === "unfinished") return [[message("status.finishWord", { row }), "headline"]];
  if (problem?.kind === "empty")
    return [[message("status.emptyRow", { row }), "headline"], [message("status.typeOrClose")]];
  if (problem) return [[message("status.noHint", { row }), "problem"]];

  /** @type {Line | false} */
  const doubt = rows.some(({ doubts }) => doubts?.length) && [message("status.checkTiles"), "problem"];
  if (isOver && doubt) return [verdict(view), [message("status.checkToSave"), "problem"]];
  if (isOver) return [verdict(view), ...inRecord(view)];
  if (isSecret && nudges > 0) return [doubt || promise(view), [nudge(game, turns, nudges)]];
  if (turns.length > game.start.length) return [[wordsLeft(view)], doubt || promise(view)];
  const welcome = isSecret ? "status.welcomeToNudges" : game.isWordle ? "status.welcome" : "status.welcomeToClone";
  return [[message(welcome)], promise(view)];
}

/** @param {View} view */
function leftOver({ play }) {
  return play.kind === "mine" && play.day
    ? message("status.stillDay", { game: gameOfDay(play.day) })
    : message("status.leftOver");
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
    return [[message("status.copyColours"), "headline"], [message("status.restAreGrey")]];
  }
  if (waiting.length > 1)
    return [[message("status.copyColours"), "headline"], [message("status.rowsWaiting", { count: waiting.length })]];
  const isLastWord = !/[^G]/.test(shownColours(game, rows, index));
  return [
    [message("status.play", { word }), "headline"],
    [isLastWord ? message("status.tapUnlessWon") : message("status.thenCopy")],
  ];
}

/**
 * @param {View} view
 * @returns {Line}
 */
function verdict({ game: { attempts }, play, position: { won, turns } }) {
  if (!won) return [message("status.lost"), "headline"];
  if (turns.length > attempts) return [message("status.tooLate", { count: turns.length, limit: attempts }), "headline"];
  const solved = message("status.solved", { count: turns.length });
  const cheer = turns.length === attempts ? "status.cheerLast" : CHEERS[Math.min(turns.length, CHEERS.length) - 1];
  return play.kind === "mine" ? [`${solved} ${message(cheer)}`, "safe"] : [solved, "headline"];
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
    return [[isAsSaved(device(), play) ? message("status.tapToCorrect") : message("status.notSaved")]];
  if (play.kind === "what-if" && play.replaces)
    return [[message("status.whatIf", { result: described(play.replaces) })]];
  if (play.kind === "picture") return [[message("status.pictureNotSaved")]];
  if (play.kind !== "mine") return [];
  const { saved, rival } = heldFor(device(), play);
  const day = otherDay(view);
  /** @type {Line[]} */
  const aside = day ? [[message("status.otherDay", { date: shortDay(day) })]] : [];
  if (rival) return [[message("status.alreadyHeld", { game: gameOfDay(rival.date) })], ...aside];
  const alike = !saved && lookalikeOf(device(), play);
  if (!saved)
    return [[alike ? message("status.looksLike", { game: gameOfDay(alike.date) }) : message("status.notInRecord")], ...aside];
  const { currentStreak } = journalFigures(entriesOf(store, game.name), localDate());
  const key = saved.score && currentStreak > 1 ? "status.savedStreak" : "status.saved";
  return [[message(key, { game: gameOfDay(saved.date), count: currentStreak })], ...aside];
}

/** @param {View} view */
function wordsLeft({ game, position: { turns }, advice, hidesWords }) {
  const beliefs = beliefsAfter(game, turns);
  /** @type {string[]} */
  const words = advice.candidates.map((/** @type {{word: string}} */ { word }) => word);
  const areNamed = words.length <= MOST_NAMED && !hidesWords && !words.some((word) => beliefs.avoided.includes(word));
  const facts = { count: words.length, words: areNamed ? words.map((word) => quoted(word, game)).join(", ") : "" };
  if (beliefs === game.widened) return message(areNamed ? "status.unusualNamed" : "status.unusual", facts);
  return message(areNamed ? "status.leftNamed" : "status.left", facts);
}

/**
 * @param {View} view
 * @returns {Line}
 */
function promise({ game, position, advice: { hint, candidates } }) {
  if (position.lost) return [message("status.allUsed", { count: game.attempts }), "headline"];
  if (hint === null) return [message("status.hintsFailed"), "problem"];
  if (!hint) return [message("status.working")];
  if (hint.risk === null) return [message("status.tooEarly")];
  if (hint.risk >= SLIGHT_RISK) return [message("status.risk", { chance: percent(hint.risk) }), "problem"];
  if (hint.risk > 0 && isSureIfLikely(game, position.turns, hint.atRisk))
    return [message("status.sureIfLikely"), "safe"];
  if (hint.risk > 0) return [message("status.slightRisk", { count: hint.atRisk.length })];
  // Off the tree, later hints may take all the time that is left.
  const most = hint.height ?? (candidates.length > 2 ? Infinity : candidates.length);
  return [message("status.guaranteed", { turn: Math.min(position.turns.length + most, game.attempts) }), "safe"];
}
