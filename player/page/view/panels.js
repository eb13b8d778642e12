// The advice beside the grid: other good guesses, and the likeliest answers.

import { weightOf } from "../game/candidates.js";
import { decimal, percent } from "../game/figures.js";
import { message } from "../game/messages.js";
import { quoted } from "../game/spelling.js";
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
  byId("answers").querySelector("h2").textContent = isEven ? message("options.possible") : message("options.likeliest");
  fill(byId("answers-body"), [game.id, position.turns], () => answerList(candidates, FIRST_ANSWERS, wordButton));
}

function optionTable({ options, tried }, wordButton) {
  const waiting = paragraph(message("options.comparing"), "aside");
  if (!options) return [waiting];
  const others = tried.filter((outlook) => outlook && !options.some(({ guess }) => guess === outlook.guess));
  const row = ({ guess, expected, risk, canWin }) => [
    wordButton(guess),
    decimal(expected, 2),
    risk === null ? message("options.tooEarly") : risk >= TINY_RISK ? percent(risk) : risk ? message("options.tiny") : message("options.none"),
    canWin ? message("options.yes") : message("options.no"),
  ];
  return [
    table([message("options.word"), message("options.expected"), message("options.risk"), message("options.canWin")], [...options, ...others].map(row)),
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
  const more = button(once(showMore), message("options.more", { count: candidates.length - count }));
  return [list, Object.assign(more, { className: "more" })];
}
