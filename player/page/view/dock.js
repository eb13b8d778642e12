// The dock: how the game stands, and the one main action.

import { NUDGE_LEVELS } from "../advice/nudges.js";
import { act, device, store } from "../browser.js";
import { UNSET, rowNumber, rowsToFinish, shownColours, waitingRows } from "../game/position.js";
import { quoted, spelling } from "../game/spelling.js";
import { localDate } from "../record/dates.js";
import { entryOn } from "../record/journal.js";
import { backToMine, editRows, keepForDay, keepWhatIf, resume, setGoesOn, startToday } from "../state/actions.js";
import { dropRow, finishRows } from "../state/rows.js";
import { heldFor, isAsSaved, lookalikeOf } from "../state/saving.js";
import { canUndo } from "../state/session.js";
import { button, byId, colourName, element, fill, paragraph, setIdle } from "./dom.js";
import { fieldOf, revealProblem } from "./grid.js";
import { safekeepingOffer } from "./safekeeping.js";
import { openScreen } from "./screens.js";
import { otherDay, statusLines } from "./status.js";
import { once } from "./taps.js";

/** `actions` has show(changes), play(word, event) and showWords(). */
export function drawDock(view, actions) {
  const { label, word, press } = mainAction(view, actions);
  const main = byId("suggestion");
  fill(main, [label, word], () => [label, word && element("strong", {}, quoted(word, view.game))]);
  setIdle(main, !press);
  main.onclick = press && once(press);

  const final = finalWord(view);
  if (final) main.dataset.word = spelling(final, view.game);
  else delete main.dataset.word;

  const lines = statusLines(view);
  fill(byId("status"), [lines, word], () => [
    word && paragraph(`Play ${quoted(word, view.game)}.`, "unseen"),
    ...lines.map(([text, kind]) => paragraph(text, kind)),
  ]);
  const offers = view.work ? [] : otherActions(view, actions).filter(Boolean);
  fill(byId("offers"), [offers.map(([text]) => text), view.play.day, view.answer], () =>
    offers.map(([text, press]) => button(once(press), text)),
  );
  drawPointer(view, actions);
  setIdle(byId("undo"), !canUndo(device()));
  setIdle(byId("restart"), view.rows.length === 0 && view.play.kind === "mine");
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
  pointer.lastElementChild.textContent = hidesWords ? "Reveal" : "Words";
  pointer.onclick = once(actions.showWords);
}

function mainAction(view, actions) {
  const { game, position, advice, isOver, isSecret, nudges } = view;
  const { problem } = position;
  if (view.work) return { label: "One moment…" };
  if (view.isLeftOver) {
    return {
      label: entryOn(store, game.name, localDate()) ? "New game" : "Start today’s game",
      press: () => act(startToday),
    };
  }
  if (problem?.kind === "waiting") return { label: doneLabel(view), press: () => act(editRows, finishRows) };
  if (problem?.kind === "unfinished") return { label: "Show me where", press: () => fieldOf(problem.index).focus() };
  if (problem?.kind === "empty") return { label: "Close the gap", press: () => act(editRows, dropRow(problem.index)) };
  if (problem) return { label: "Show me where", press: revealProblem };
  if (isOver) return afterTheGame(view, actions);
  if (isSecret) {
    const label = nudges < NUDGE_LEVELS ? `Nudge ${nudges + 1} of ${NUDGE_LEVELS}` : "Show the word";
    return { label, press: () => actions.show({ nudges: nudges + 1 }) };
  }
  if (!advice.hint) return { label: advice.hint === null ? "No hint" : "Thinking…" };
  const word = advice.hint.guess;
  return { label: "Play ", word, press: (event) => actions.play(word, event) };
}

function doneLabel({ game, rows }) {
  const [index, ...more] = rowsToFinish(rows, game);
  const colours = more.length > 0 ? [] : [...new Set(shownColours(game, rows, index))];
  const only = colours.length === 1 && { [UNSET]: "B", G: "G" }[colours[0]];
  if (!only) return more.length > 0 || rows[index].pattern || !colours.includes(UNSET) ? "Done" : "The rest are grey";
  if (waitingRows(rows, game).length > 1) return `Row ${rowNumber(index, game)} is all ${colourName(only)}`;
  return only === "G" ? `Yes, all ${colourName("G")}` : `All ${colourName("B")}`;
}

function afterTheGame({ play, isFinished }, actions) {
  if (play.kind !== "correction" || !isFinished) return { label: "See the review", press: () => openScreen("review") };
  if (heldFor(device(), play).rival) return { label: "Save it…", press: () => askDay(play.day, actions) };
  return isAsSaved(device(), play)
    ? { label: "Leave it as it is", press: () => act(backToMine) }
    : { label: "Save the correction", press: () => act(keepForDay, play.day) };
}

function askDay(day, actions) {
  actions.show({ chosenDay: day });
  openScreen("game");
  scrollTo(0, 0);
}

/** Each is its label and what it does. */
function otherActions(view, actions) {
  const { play, position, isOver, isFinished, isLeftOver } = view;
  if (isLeftOver && (!isOver || play.kind === "correction")) return [["Go on with this one", () => act(resume)]];
  return [
    play.kind === "mine" && isFinished && savingOffer(view, actions),
    play.kind === "what-if" && isFinished && ["This is what I really played", () => act(keepWhatIf)],
    play.kind === "picture" && isOver && ["Save it as mine…", () => askDay(play.day, actions)],
    safekeepingOffer(view),
    position.lost &&
      !isLeftOver && [isOver ? "My game allows more guesses" : "My game is over", () => act(setGoesOn, isOver)],
  ];
}

function savingOffer(view, actions) {
  const [{ play }, day] = [view, otherDay(view)];
  if (day) return ["Save it for that day…", () => askDay(day, actions)];
  const { saved, rival } = heldFor(device(), play);
  if (saved) return null;
  return rival || lookalikeOf(device(), play)
    ? ["Save it anyway…", () => askDay(play.day, actions)]
    : ["Save it", () => act(keepForDay, play.day)];
}
