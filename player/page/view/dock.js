// The dock: how the game stands, and the one main action.

import { NUDGE_LEVELS } from "../advice/nudges.js";
import { act, device, store } from "../browser.js";
import { message } from "../game/messages.js";
import { UNSET, rowNumber, rowsToFinish, shownColours, waitingRows } from "../game/position.js";
import { quoted, spelling } from "../game/spelling.js";
import { localDate } from "../record/dates.js";
import { entryOn } from "../record/journal.js";
import { backToMine, editRows, keepForDay, keepWhatIf, resume, setGoesOn, startToday } from "../state/actions.js";
import { dropRow, finishRows } from "../state/rows.js";
import { heldFor, isAsSaved, lookalikeOf } from "../state/saving.js";
import { canUndo } from "../state/session.js";
import { button, byId, element, fill, isHighContrast, paragraph, setIdle } from "./dom.js";
import { fieldOf, revealProblem } from "./grid.js";
import { safekeepingOffer } from "./safekeeping.js";
import { openScreen } from "./screens.js";
import { otherDay, statusLines } from "./status.js";
import { once } from "./taps.js";
import { drawWhy } from "./why.js";

const WORD_MARK = "\0"; // no message holds it

/** `actions` has show(changes), play(word, event) and showWords(). */
export function drawDock(view, actions) {
  const { label, word, press } = mainAction(view, actions);
  const main = byId("suggestion");
  fill(main, [label, word], () => (word ? playLabel(quoted(word, view.game)) : [label]));
  setIdle(main, !press);
  main.onclick = press && once(press);

  const final = finalWord(view);
  if (final) main.dataset.word = spelling(final, view.game);
  else delete main.dataset.word;

  const lines = statusLines(view);
  fill(byId("status"), [lines, word], () => [
    word && paragraph(message("dock.playAloud", { word: quoted(word, view.game) }), "unseen"),
    ...lines.map(([text, kind]) => paragraph(text, kind)),
  ]);
  drawWhy(view, word);
  const offers = view.work ? [] : otherActions(view, actions).filter(Boolean);
  fill(byId("offers"), [offers.map(([text]) => text), view.play.day, view.answer], () =>
    offers.map(([text, press]) => button(once(press), text)),
  );
  drawPointer(view, actions);
  setIdle(byId("undo"), !canUndo(device()));
  setIdle(byId("restart"), view.rows.length === 0 && view.play.kind === "mine");
}

/** The word is in bold, wherever the language puts it. */
export function playLabel(word) {
  const parts = message("dock.play", { word: WORD_MARK }).split(WORD_MARK);
  return parts.flatMap((text, index) => [index > 0 && element("strong", {}, word), text]);
}

/** The hint, or the answer once the game is won. */
function finalWord({ position: { won, turns }, advice, isOver, work }) {
  return !work && (won ? turns.at(-1).guess : !isOver && advice.hint?.guess);
}

/** On a phone the words lie below the grid, out of sight. Under No spoilers, this is also how to ask for them. */
function drawPointer({ rows, position, isOver, isSecret, hidesWords, isLeftOver, work }, actions) {
  const pointer = byId("pointer");
  pointer.hidden = Boolean(
    work || isLeftOver || position.problem || isSecret || (!hidesWords && (isOver || rows.length === 0)),
  );
  pointer.classList.toggle("asks", hidesWords);
  pointer.lastElementChild.textContent = hidesWords ? message("dock.reveal") : message("dock.words");
  pointer.onclick = once(actions.showWords);
}

function mainAction(view, actions) {
  const { game, position, advice, isOver, isSecret, nudges } = view;
  const { problem } = position;
  if (view.work) return { label: message("dock.oneMoment") };
  if (view.isLeftOver) {
    return {
      label: entryOn(store, game.name, localDate()) ? message("dock.newGame") : message("dock.startToday"),
      press: () => act(startToday),
    };
  }
  if (problem?.kind === "waiting") return { label: doneLabel(view), press: () => act(editRows, finishRows) };
  if (problem?.kind === "unfinished") return { label: message("dock.showWhere"), press: () => fieldOf(problem.index).focus() };
  if (problem?.kind === "empty") return { label: message("dock.closeGap"), press: () => act(editRows, dropRow(problem.index)) };
  if (problem) return { label: message("dock.showWhere"), press: revealProblem };
  if (isOver) return afterTheGame(view, actions);
  if (isSecret) {
    const label = nudges < NUDGE_LEVELS ? message("dock.nudge", { number: nudges + 1, most: NUDGE_LEVELS }) : message("dock.showWord");
    return { label, press: () => actions.show({ nudges: nudges + 1 }) };
  }
  if (!advice.hint) return { label: advice.hint === null ? message("dock.noHint") : message("dock.thinking") };
  const word = advice.hint.guess;
  return { word, press: (event) => actions.play(word, event) };
}

function doneLabel({ game, rows }) {
  const [index, ...more] = rowsToFinish(rows, game);
  const colours = more.length > 0 ? [] : [...new Set(shownColours(game, rows, index))];
  const only = colours.length === 1 && { [UNSET]: "B", G: "G" }[colours[0]];
  if (!only) return more.length > 0 || rows[index].pattern || !colours.includes(UNSET) ? message("dock.done") : message("dock.restAreGrey");
  const [isAlone, row] = [waitingRows(rows, game).length === 1, rowNumber(index, game)];
  if (only === "B") return isAlone ? message("dock.allGrey") : message("dock.rowAllGrey", { row });
  if (isHighContrast()) return isAlone ? message("dock.allOrange") : message("dock.rowAllOrange", { row });
  return isAlone ? message("dock.allGreen") : message("dock.rowAllGreen", { row });
}

function afterTheGame({ play, isFinished }, actions) {
  if (play.kind !== "correction" || !isFinished) return { label: message("dock.seeReview"), press: () => openScreen("review") };
  if (heldFor(device(), play).rival) return { label: message("dock.saveForADay"), press: () => askDay(play.day, actions) };
  return isAsSaved(device(), play)
    ? { label: message("dock.leaveIt"), press: () => act(backToMine) }
    : { label: message("dock.saveCorrection"), press: () => act(keepForDay, play.day) };
}

function askDay(day, actions) {
  actions.show({ chosenDay: day });
  openScreen("game");
  scrollTo(0, 0);
}

/** Each is its label and what it does. */
function otherActions(view, actions) {
  const { play, position, isOver, isFinished, isLeftOver } = view;
  if (isLeftOver && (!isOver || play.kind === "correction")) return [[message("dock.goOn"), () => act(resume)]];
  return [
    play.kind === "mine" && isFinished && savingOffer(view, actions),
    play.kind === "what-if" && isFinished && [message("dock.reallyPlayed"), () => act(keepWhatIf)],
    play.kind === "picture" && isOver && [message("dock.saveAsMine"), () => askDay(play.day, actions)],
    safekeepingOffer(view),
    position.lost &&
      !isLeftOver && [isOver ? message("dock.moreGuesses") : message("dock.gameIsOver"), () => act(setGoesOn, isOver)],
  ];
}

function savingOffer(view, actions) {
  const [{ play }, day] = [view, otherDay(view)];
  if (day) return [message("dock.saveForThatDay"), () => askDay(day, actions)];
  const { saved, rival } = heldFor(device(), play);
  if (saved) return null;
  return rival || lookalikeOf(device(), play)
    ? [message("dock.saveAnyway"), () => askDay(play.day, actions)]
    : [message("dock.save"), () => act(keepForDay, play.day)];
}
