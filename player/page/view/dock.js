// The dock: how the game stands, and the one main action.

import { NUDGE_LEVELS, nudge } from "../advice/nudges.js";
import { beliefsAfter } from "../game/candidates.js";
import { percent } from "../game/figures.js";
import { isFull, lastFullRow, rowNumber, uncolouredRows } from "../game/position.js";
import { counted, quoted, spelling } from "../game/spelling.js";
import { needsSaving } from "../record/keeping.js";
import { colourByAnswer, confirmColours, setGoesOn } from "../state/edits.js";
import { canUndo } from "../state/session.js";
import { button, byId, colourName, element, fill, paragraph, setIdle } from "./dom.js";
import { once } from "./taps.js";

const MOST_NAMED = 3;
const SLIGHT_RISK = 0.01; // a smaller one is stated, but not in red

/** `actions` has what the buttons do: play(word, event), nudge(), showWords(), restart() and showProblem(). */
export function drawDock(view, actions) {
  const { label, word, act } = mainAction(view, actions);
  const main = byId("suggestion");
  fill(main, [label, word], () => [label, word && element("strong", {}, quoted(word, view.game))]);
  setIdle(main, !act);
  main.onclick = act && once(act);

  const final = finalWord(view);
  if (final) main.dataset.word = spelling(final, view.game);
  else delete main.dataset.word;

  const lines = statusLines(view).filter(Boolean);
  const { lost } = view.position;
  const limitLabel = view.isOver ? "My game allows more guesses" : "My game is over";
  fill(byId("status"), [lines, word, lost && limitLabel], () => [
    word && paragraph(`Play ${quoted(word, view.game)}.`, "unseen"),
    ...lines.map(([text, kind]) => paragraph(text, kind)),
    lost &&
      button(
        once(() => setGoesOn(view.isOver)),
        limitLabel,
      ),
  ]);
  drawPointer(view, actions);
  setIdle(byId("undo"), !canUndo());
  setIdle(byId("restart"), view.rows.length === 0);
}

/** The hint, or the answer once the game is won. */
function finalWord({ rows, position: { won, turns, problem }, advice, isOver }) {
  if (problem?.kind === "unchecked") return rows[problem.index].word;
  return won ? turns.at(-1).guess : !isOver && advice.hint?.guess;
}

/** On a phone the panels lie below the grid, out of sight. Under No spoilers, this is also how to ask for them. */
function drawPointer({ rows, position, isOver, isSecret, hidesWords }, actions) {
  const pointer = byId("pointer");
  pointer.hidden = Boolean(position.problem || isSecret || (rows.length === 0 && !hidesWords));
  pointer.classList.toggle("asks", hidesWords);
  pointer.lastElementChild.textContent = hidesWords ? "Reveal" : isOver ? "Review" : "Words";
  pointer.onclick = once(actions.showWords);
}

function mainAction({ position: { problem }, advice, isOver, isSecret, nudges }, actions) {
  if (problem?.kind === "unchecked") return { label: `Yes, all ${colourName("G")}`, act: () => colourByAnswer(problem.index) };
  if (problem?.kind === "uncoloured") return { label: "The colours are right", act: confirmColours };
  if (problem) return { label: "Show me where", act: actions.showProblem };
  if (isOver) return { label: "New game", act: actions.restart };
  if (isSecret) {
    const label = nudges < NUDGE_LEVELS ? `Nudge ${nudges + 1} of ${NUDGE_LEVELS}` : "Show the word";
    return { label, act: actions.nudge };
  }
  if (!advice.hint) return { label: advice.hint === null ? "No hint" : "Thinking…" };
  const word = advice.hint.guess;
  return { label: "Play ", word, act: (event) => actions.play(word, event) };
}

/** Each line is its text and its kind. */
function statusLines(view) {
  const { game, rows, position, advice, isOver, isSecret, nudges } = view;
  const { problem, turns, won } = position;
  const colourThem = [`Now colour ${rowsToColour(rows, game)} to match the game.`, "headline"];
  if (problem?.kind === "unchecked") {
    return [["Check it against the game.", "headline"], ["If it did not win, tap its tiles to match."]];
  }
  if (problem?.kind === "uncoloured") return [colourThem];
  if (problem) return [[`No advice until row ${rowNumber(problem.index, game)} makes sense.`, "problem"]];

  const doubt = rows.some(({ doubts }) => doubts?.length) && ["Check the marked tiles against your game.", "problem"];
  const caveat = doubt || (needsSaving() && ["Not in your record yet: see the review."]);
  if (won && turns.length > game.attempts) {
    return [[`Found in ${turns.length}, past the limit of ${game.attempts}.`, "headline"], caveat];
  }
  if (won) return [[`Solved in ${turns.length}.`, "safe"], caveat];
  if (isOver) return [[`The game is lost: all ${game.attempts} guesses are used.`, "problem"], caveat];
  if (isSecret && nudges > 0) return [doubt || promise(view), [nudge(advice.candidates, turns, nudges, game)]];
  const isBeingColoured = uncolouredRows(rows, game) > 1 && !rows[lastFullRow(rows, game)].coloured;
  return [[wordsLeft(view)], doubt || (isBeingColoured ? colourThem : promise(view))];
}

function rowsToColour(rows, game) {
  if (uncolouredRows(rows, game) > 1) return "the rows";
  const index = rows.findIndex((row) => isFull(row, game) && !row.coloured);
  return index === lastFullRow(rows, game) ? "the row" : `row ${rowNumber(index, game)}`;
}

function wordsLeft({ game, rows, position: { turns }, advice: { candidates }, hidesWords }) {
  if (turns.length === 0) return `${counted(candidates.length, "possible answer")}.`;
  // The last row counts as it stands, but its colours may be yet to come.
  const caveat = rows[lastFullRow(rows, game)]?.coloured === false ? " with these colours" : "";
  const widened = beliefsAfter(game, turns) === game.widened ? ", none on the tree’s list of answers" : "";
  const isFew = candidates.length <= MOST_NAMED && !hidesWords;
  const names = isFew ? `: ${candidates.map(({ word }) => quoted(word, game)).join(", ")}` : "";
  return `${counted(candidates.length, "word")} left${caveat}${widened}${names}.`;
}

function promise({ game, position, advice: { hint, candidates }, hidesWords }) {
  if (position.lost) return [`All ${game.attempts} guesses are used.`, "problem"];
  if (hint === null) return ["The planner could not run in this browser.", "problem"];
  if (!hint) return ["Working out whether the win is safe…"];
  if (hint.risk === null) return ["Win not guaranteed; risk not yet worked out."];
  if (hint.risk === 0) {
    // Off the tree, later hints may take all the time that is left.
    const most = hint.height ?? (candidates.length > 2 ? Infinity : candidates.length);
    return [`Win guaranteed by guess ${Math.min(position.turns.length + most, game.attempts)}.`, "safe"];
  }
  const atRisk = new Set(hint.atRisk);
  const named = candidates.filter(({ word }) => atRisk.has(word)).slice(0, MOST_NAMED);
  const names = `${named.map(({ word }) => quoted(word, game)).join(", ")}${atRisk.size > MOST_NAMED ? "…" : ""}`;
  const from = `${counted(atRisk.size, "word")}${hidesWords ? "" : ` (${names})`}`;
  return [`Win not guaranteed: ${percent(hint.risk)} risk, from ${from}.`, hint.risk < SLIGHT_RISK ? "" : "problem"];
}
