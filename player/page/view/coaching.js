// @ts-check
// A finished review, laid out: the lesson, the scores, the games side by side, and each row.

import { CONSTANTS } from "../advice/constants.js";
import { TOP_SCORE } from "../game/figures.js";
import { listed, message } from "../game/messages.js";
import { quoted } from "../game/spelling.js";
import { definitionLink, withDefinitions } from "./definitions.js";
import { element, fixedRow, labelled, paragraph } from "./dom.js";

/** @import { Groups } from "../api/types.js" */
/** @import { Turn } from "../advice/types.js" */
/** @typedef {ReturnType<typeof import("../advice/recap.js").recap>} Recap */

/** @type {(review: Recap, game: any) => (Node | false | null)[]} */
export function reviewParts(review, game) {
  const { headline, lesson, comparisons, turns, answer } = review;
  const words = turns.flatMap(({ guess, left, better }) => [guess, ...left, better?.guess ?? guess]).concat(answer ?? []);
  /** @type {(text: string, className?: string) => HTMLElement} */
  const told = (text, className = "") => element("p", { className }, ...withDefinitions(text, words, game));
  const firstPicture = turns.find(({ picture }) => picture);
  const items = turns.map((turn) => {
    const scores = element("span", {}, message("review.rowScores", { skill: turn.skill, luck: turn.luck }));
    const heading = element("div", { className: "played" }, definitionLink(turn.guess, game, fixedRow(turn, game)), scores);
    const figure = turn.picture && picture(turn.picture, game, turn === firstPicture);
    return element("li", {}, heading, told(turn.verdict), figure, paragraph(turn.arithmetic.join(" "), "aside sums"));
  });
  const list = element("ol", {}, ...items);
  const onchange = () => list.classList.toggle("with-sums");
  const asks = element("input", { type: "checkbox", onchange });
  asks.setAttribute("role", "switch");
  return [
    element("p", {}, element("span", { className: "result" }, ...withDefinitions(headline[0], words, game)), " ", element("small", {}, headline.at(-2))),
    told(lesson, "lesson"),
    element(
      "div",
      { className: "scores" },
      score(review.skill, message("review.skill"), message("review.skillMeans", { top: TOP_SCORE })),
      score(review.luck, message("review.luck"), message("review.luckMeans", { top: TOP_SCORE, even: CONSTANTS.EVEN_LUCK })),
    ),
    comparisons.length > 0 && paragraph(comparisons.join(" ")),
    review.hints && element("div", { className: "beside" }, ...grids(review, game)),
    element("label", { className: "switch" }, message("review.arithmetic"), asks),
    list,
  ];
}

/** @type {(value: number, name: string, meaning: string) => HTMLElement} */
const score = (value, name, meaning) =>
  element("p", {}, element("strong", {}, String(value)), " ", element("b", {}, name), " ", element("small", {}, meaning));

/** @type {(review: Recap, game: any) => (HTMLElement | false)[]} */
function grids({ rows, hints, hintsAfterOpener }, game) {
  /** @type {(title: string, played: Turn[] | null) => HTMLElement} */
  const grid = (title, played) =>
    element("figure", {}, element("figcaption", {}, title), ...(played ?? []).map((turn) => fixedRow(turn, game)));
  const isThird = [rows, hints].every((other) => JSON.stringify(other) !== JSON.stringify(hintsAfterOpener));
  return [
    grid(message("review.you"), rows),
    grid(message("review.theHints"), hints),
    isThird && grid(message("review.afterOpener", { opener: quoted(rows[game.start.length].guess, game) }), hintsAfterOpener),
  ];
}

/** @type {(both: Groups[], game: any, isExplained: boolean) => HTMLElement} */
function picture(both, game, isExplained) {
  const lines = both.flatMap(({ guess, sizes }) => {
    const groups = sizes.map((size) => element("span", {}, ...Array.from({ length: size }, () => element("i"))));
    const dots = element("div", {}, ...groups);
    dots.setAttribute("role", "img");
    return [element("b", {}, quoted(guess, game)), labelled(dots, message("review.groupSizes", { sizes: listed(sizes.map(String)) }))];
  });
  return element("figure", { className: "groups" }, ...lines, isExplained && element("figcaption", {}, message("review.groups")));
}
