// The dock: how the game stands, and the one main action.

import { NUDGE_LEVELS, nudge } from "../advice/nudges.js";
import { beliefsAfter } from "../game/candidates.js";
import { lastFullRow, rowNumber } from "../game/position.js";
import { counted, quoted, spelling } from "../game/spelling.js";
import { canUndo } from "../state/session.js";
import { button, byId, element, fill, paragraph, percent, setIdle } from "./dom.js";
import { once } from "./taps.js";

const MOST_NAMED = 3;
const SLIGHT_RISK = 0.01; // a smaller one is stated, but not in red

/** `actions` has what the buttons do: play(word, event), nudge(), goOn(), restart() and showProblem(). */
export function drawDock(view, actions) {
  const { label, word, act } = mainAction(view, actions);
  const main = byId("suggestion");
  fill(main, [label, word], () => [label, word && element("strong", {}, quoted(word, view.game))]);
  setIdle(main, !act);
  main.onclick = act && once(act);

  const final = view.position.won ? view.position.turns.at(-1).guess : !view.isOver && view.advice.hint?.guess;
  if (final) main.dataset.word = spelling(final, view.game);
  else delete main.dataset.word;

  const lines = statusLines(view).filter(Boolean);
  const mayGoOn = view.isOver && view.position.lost;
  fill(byId("status"), [lines, word, mayGoOn], () => [
    word && paragraph(`Play ${quoted(word, view.game)}.`, "unseen"),
    ...lines.map(([text, kind]) => paragraph(text, kind)),
    mayGoOn && button(once(actions.goOn), "My game allows more guesses"),
  ]);
  setIdle(byId("undo"), !canUndo());
  setIdle(byId("restart"), view.rows.length === 0);
}

function mainAction({ position, advice, isOver, isSecret, nudges }, actions) {
  if (position.problem?.kind === "uncoloured") return { label: "Colour the row" };
  if (position.problem) return { label: "Show me where", act: actions.showProblem };
  if (isOver) return { label: "New game", act: actions.restart };
  if (isSecret) {
    return { label: nudges < NUDGE_LEVELS ? `Nudge ${nudges + 1} of ${NUDGE_LEVELS}` : "Show the word", act: actions.nudge };
  }
  if (!advice.hint) return { label: advice.hint === null ? "No hint" : "Thinking…" };
  const word = advice.hint.guess;
  return { label: "Play ", word, act: (event) => actions.play(word, event) };
}

/** Each line is its text and its kind. */
function statusLines(view) {
  const { game, rows, position, advice, isOver, isSecret, nudges } = view;
  const { problem, turns, won } = position;
  if (problem?.kind === "uncoloured") return [["Tap the new row’s tiles to match the game."]];
  if (problem) return [[`No advice until row ${rowNumber(problem.index, game)} makes sense.`, "problem"]];
  if (won && turns.length > game.attempts)
    return [[`Found in ${turns.length}, past the limit of ${game.attempts}.`, "headline"]];
  if (won) return [[`Solved in ${turns.length}.`, "safe"]];

  // The last row counts as it stands, but its colours may be yet to come.
  const caveat = rows[lastFullRow(rows, game)]?.coloured === false ? " with these colours" : "";
  if (isOver) return [[`The game is lost${caveat}: all ${game.attempts} guesses are used.`, "problem"]];
  const isWidened = beliefsAfter(game, turns) === game.widened;
  const count = counted(advice.candidates.length, turns.length ? "word" : "possible answer");
  if (isSecret && nudges > 0) return [promise(view), [nudge(advice.candidates, turns, nudges, game), "headline"]];
  return [
    [`${count}${turns.length ? " left" : ""}${caveat}${isWidened ? ", none on the tree’s list of answers" : ""}.`],
    promise(view),
  ];
}

function promise({ game, position, advice: { hint, candidates }, isSecret }) {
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
  const from = `${counted(atRisk.size, "word")}${isSecret ? "" : ` (${names})`}`;
  return [`Win not guaranteed: ${percent(hint.risk)} risk, from ${from}.`, hint.risk < SLIGHT_RISK ? "" : "problem"];
}
