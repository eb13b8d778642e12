// The review: what happened, the hints' game beside the player's, each row, and its place in the record.

import { knownAnswer } from "../game/candidates.js";
import { fitting } from "../game/rules.js";
import { quoted, typedWord } from "../game/spelling.js";
import { isDate, localDate } from "../record/dates.js";
import { likelyDate, rivalOn, saveOn, savedLine, savingProblem } from "../record/keeping.js";
import { byId, colourName, element, fill, fixedRow, paragraph } from "./dom.js";
import { described } from "./record.js";

/** `show(changes)` sets what lasts until the grid next changes, and draws again. */
export function drawReview(view, show) {
  const { game, position, advice, isOver, hidesWords, asksForReview } = view;
  const { review } = advice;
  const hasRows = !position.problem && position.turns.length > game.start.length;
  byId("so-far").hidden = !hasRows || isOver || asksForReview || hidesWords;
  byId("so-far").onclick = () => {
    show({ asksForReview: true });
    byId("review").scrollIntoView();
  };
  byId("review").hidden = !hasRows || hidesWords || !(isOver || asksForReview);
  if (byId("review").hidden) return;
  fill(byId("review-body"), [game.id, review === null, review, colourName("G")], () => {
    if (review) return reviewParts(review, game);
    return [paragraph(review === null ? "The review could not run in this browser." : "Going over your game…", "aside")];
  });
  drawAnswerForm(view, show);
  byId("copy").hidden = !review;
  byId("copy").onclick = () => copy(review.summary, show);
  byId("copied").textContent = view.copied ?? "";
  drawSaving(view, show);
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
function drawAnswerForm({ game, position: { turns }, isOver, answerProblem }, show) {
  byId("tell").hidden = !isOver || Boolean(knownAnswer(game, turns));
  byId("tell-problem").textContent = answerProblem ?? "";
  byId("tell").onsubmit = (event) => {
    event.preventDefault();
    const word = typedWord(byId("tell-word").value, game);
    if (!word) return;
    const fits = game.allowed.has(word) && fitting([word], turns).length > 0;
    const why = game.allowed.has(word) ? "does not fit the colours" : "is not in the word list";
    if (fits) byId("tell-word").value = "";
    show(fits ? { answer: word, answerProblem: null } : { answerProblem: `${quoted(word, game)} ${why}.` });
  };
}

async function copy(summary, show) {
  try {
    await navigator.clipboard.writeText(summary);
    show({ copied: "Copied. It holds no word, so it spoils nothing." });
  } catch {
    show({ copied: summary }); // for the player to copy
  }
}

function drawSaving(view, show) {
  byId("keep").hidden = !view.isOver;
  if (!view.isOver) return;
  const saved = savedLine(view)?.entry.date;
  const date = view.chosenDate ?? saved ?? likelyDate(view);
  const isDay = isDate(date) && date <= localDate();
  const rival = isDay && date !== saved && rivalOn(view, date);
  const standing = saved ? `In your record as the game of ${saved}.` : "This game is not in your record.";
  byId("kept").textContent = savingProblem() ?? standing + (rival ? ` ${date} has another: ${described(rival)}.` : "");
  const [field, save] = [byId("day"), byId("save")];
  if (field.value !== date) field.value = date;
  field.max = localDate();
  field.onchange = () => show({ chosenDate: field.value });
  save.hidden = !isDay || date === saved;
  save.textContent = rival ? "Replace that game" : saved ? "Move it" : "Save it";
  save.onclick = () => {
    saveOn(view, date);
    show({ chosenDate: null });
  };
}
