// The review: what happened, the hints' game beside the player's, and each row.

import { act, current } from "../browser.js";
import { knownAnswer } from "../game/candidates.js";
import { fitting } from "../game/rules.js";
import { quoted, typedWord } from "../game/spelling.js";
import { nameAnswer } from "../state/actions.js";
import { button, byId, colourName, element, fill, fixedRow, paragraph } from "./dom.js";
import { openScreen } from "./screens.js";

/** It has a screen of its own, and also follows a game that is over. `show(changes)` sets what lasts until the next action. */
export function drawReview(view, show) {
  const { game, position, advice, isOver, hidesWords, screen } = view;
  const { review } = advice;
  byId("review").hidden = !(screen === "review" || (screen === "game" && isOver && !hidesWords));
  if (byId("review").hidden) return;
  byId("review").firstElementChild.textContent = view.play.kind === "mine" ? "How you played" : "How this game went";
  const obstacle = position.problem
    ? "The review waits until every row is done and makes sense."
    : position.turns.length === game.start.length &&
      "Play a guess, and see here how much was skill and how much was luck.";
  fill(byId("review-body"), [game.id, obstacle, hidesWords, review === null, review, colourName("G")], () => {
    if (obstacle) return [paragraph(obstacle)];
    if (hidesWords)
      return [
        paragraph("No spoilers is on, and the review names words."),
        button(() => show({ asksForWords: true }), "Reveal"),
      ];
    if (review) return reviewParts(review, game);
    return [
      paragraph(review === null ? "The review could not run in this browser." : "Going over your game…", "aside"),
    ];
  });
  drawAnswerForm(view, show);
}

function reviewParts({ headline, rows, hints, turns }, game) {
  const grid = (title, played) =>
    element("figure", {}, element("figcaption", {}, title), ...played.map((turn) => fixedRow(turn, game)));
  const item = (grade) => {
    const scores = element("span", {}, `Skill ${grade.skill}, luck ${grade.luck}`);
    return element("li", {}, element("div", {}, fixedRow(grade, game), scores), paragraph(grade.verdict));
  };
  return [
    paragraph(headline.slice(0, -1).join(" "), "headline"),
    paragraph(headline.at(-1)),
    hints && element("div", { className: "beside" }, grid("You", rows), grid("The hints", hints)),
    element("ol", {}, ...turns.map(item)),
  ];
}

/** A lost game may not show its answer, which the hints' game and friends' grids need. */
function drawAnswerForm({ game, position: { turns }, isOver, hidesWords, answerProblem }, show) {
  byId("tell").hidden = !isOver || hidesWords || Boolean(knownAnswer(game, turns));
  byId("tell-problem").textContent = answerProblem ?? "";
  byId("tell").onsubmit = (event) => {
    event.preventDefault();
    const word = typedWord(byId("tell-word").value, game);
    if (!word) return;
    const fits = game.allowed.has(word) && fitting([word], turns).length > 0;
    const why = game.allowed.has(word) ? "does not fit the colours" : "is not in the word list";
    if (!fits) return show({ answerProblem: `${quoted(word, game)} ${why}.` });
    byId("tell-word").value = "";
    act(nameAnswer, word);
    show({ asksForWords: true });
    if (current().kind === "correction") openScreen("game"); // where it is saved
  };
}
