// The advice beside the grid: other good guesses, and the likeliest answers.

import { weightOf } from "../game/candidates.js";
import { percent } from "../game/figures.js";
import { counted, quoted } from "../game/spelling.js";
import { button, byId, element, fill, paragraph, table } from "./dom.js";
import { once } from "./taps.js";

const FIRST_ANSWERS = 6;
const MORE_ANSWERS = 60;
const TINY_RISK = 0.001;

/** `play(word, event)` puts a word in the next row. */
export function drawPanels({ game, position, advice, isOver, hidesWords, triedProblem }, play) {
  const isHidden = Boolean(position.problem || position.won || hidesWords);
  byId("options").hidden = isHidden || isOver || advice.options === null;
  byId("answers").hidden = isHidden;
  if (isHidden) return;

  const wordButton = (word, ...more) => {
    const onclick = once((event) => play(word, event));
    return element("button", { type: "button", className: "word", onclick }, quoted(word, game), ...more);
  };
  fill(byId("options-body"), [game.id, advice.options, advice.tried], () => optionTable(advice, wordButton));
  byId("try-problem").textContent = triedProblem ?? "";

  const { candidates } = advice;
  const isEven = candidates.every(({ weight }) => weight === candidates[0].weight);
  byId("answers").querySelector("h2").textContent = isEven ? "Possible answers" : "Likeliest answers";
  fill(byId("answers-body"), [game.id, position.turns], () => answerList(candidates, FIRST_ANSWERS, wordButton));
}

function optionTable({ options, tried }, wordButton) {
  const waiting = paragraph("Comparing…", "aside");
  if (!options) return [waiting];
  const others = tried.filter((outlook) => outlook && !options.some(({ guess }) => guess === outlook.guess));
  const row = ({ guess, expected, risk, canWin }) => [
    wordButton(guess),
    expected.toFixed(2),
    risk === null ? "too early" : risk >= TINY_RISK ? percent(risk) : risk ? "tiny" : "none",
    canWin ? "yes" : "no",
  ];
  return [
    table(["Tap to play", "Guesses to go", "Risk of losing", "Can win now"], [...options, ...others].map(row)),
    tried.includes(undefined) && waiting,
  ];
}

function answerList(candidates, count, wordButton) {
  const whole = weightOf(candidates);
  const item = ({ word, weight }) =>
    element("li", {}, wordButton(word, " ", element("small", {}, percent(weight / whole))));
  const list = element("ul", { className: "chances" }, ...candidates.slice(0, count).map(item));
  if (candidates.length <= count) return [list];
  const showMore = () => {
    byId("answers-body").replaceChildren(...answerList(candidates, count + MORE_ANSWERS, wordButton));
    byId("answers-body").querySelectorAll("li button")[count].focus();
  };
  const more = button(once(showMore), `${counted(candidates.length - count, "more word")}…`);
  return [list, Object.assign(more, { className: "more" })];
}
