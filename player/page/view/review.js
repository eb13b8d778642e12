// The review's card: when it shows, and what stands in for it meanwhile.

import { act, current } from "../browser.js";
import { knownAnswer } from "../game/candidates.js";
import { message } from "../game/messages.js";
import { fitting } from "../game/rules.js";
import { quoted, typedWord } from "../game/spelling.js";
import { nameAnswer } from "../state/actions.js";
import { reviewParts } from "./coaching.js";
import { button, byId, colourName, fill, paragraph } from "./dom.js";
import { openScreen } from "./screens.js";

/** It has a screen of its own, and also follows a game that is over. `show(changes)` sets what lasts until the next action. */
export function drawReview(view, show) {
  const { game, position, advice, isOver, hidesWords, screen } = view;
  const { review } = advice;
  byId("review").hidden = !(screen === "review" || (screen === "game" && isOver && !hidesWords));
  if (byId("review").hidden) return;
  byId("review").firstElementChild.textContent = message(view.play.kind === "mine" ? "review.mine" : "review.others");
  const obstacle = position.problem
    ? message("review.waits")
    : position.turns.length === game.start.length && message("review.noGuess");
  fill(byId("review-body"), [game.id, obstacle, hidesWords, review === null, review, colourName("G")], () => {
    if (obstacle) return [paragraph(obstacle)];
    if (hidesWords)
      return [paragraph(message("review.hidden")), button(() => show({ asksForWords: true }), message("review.reveal"))];
    if (review) return reviewParts(review, game);
    return [paragraph(message(review === null ? "review.failed" : "review.working"), "aside")];
  });
  drawAnswerForm(view, show);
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
    const why = game.allowed.has(word) ? "review.misfit" : "review.unlisted";
    if (!fits) return show({ answerProblem: message(why, { word: quoted(word, game) }) });
    byId("tell-word").value = "";
    act(nameAnswer, word);
    show({ asksForWords: true });
    if (current().kind === "correction") openScreen("game"); // where it is saved
  };
}
