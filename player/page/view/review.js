// The review at the end of a game, in the terminal's sentences.

import { counted, quoted } from "../game/spelling.js";
import { byId, colourName, element, fill, fixedRow, paragraph } from "./dom.js";

const LUCKY = 75;
const UNLUCKY = 25;
const NEARLY_AS_GOOD = 0.05; // of a guess

export function drawReview({ game, position, advice: { review }, isOver, hidesWords }) {
  byId("review").hidden = !isOver || hidesWords || review === null || position.turns.length === game.start.length;
  if (byId("review").hidden) return;
  fill(byId("review-body"), [game.id, review, colourName("G")], () => {
    if (!review) return [paragraph("Going over your game…", "aside")];
    const item = (grade) =>
      element("li", {}, fixedRow(grade, game), paragraph(`${result(grade)} ${skill(grade, game)}${luck(grade)}`));
    return [paragraph(overall(review)), element("ol", {}, ...review.map(item))];
  });
}

function overall(grades) {
  const cost = grades.reduce((sum, grade) => sum + grade.cost, 0);
  if (grades.every(({ best, guess }) => best === guess)) return "You played as well as the hints.";
  if (cost < NEARLY_AS_GOOD) return "You were about as quick as the hints.";
  return `Luck aside, the hints were about ${cost.toFixed(2)} guesses quicker.`;
}

function result({ before, after }) {
  if (!after) return before === 1 ? "The only word left." : `Found among ${counted(before, "word")}.`;
  if (after > before) return `None of the listed answers fitted, which left ${counted(after, "other word")}.`;
  if (after === before) return `Still ${counted(after, "word")}.`;
  return `${counted(before, "word")} down to ${after.toLocaleString("en")}.`;
}

function skill({ guess, best, cost, riskedTheWin }, game) {
  if (best === guess) return "As good as any hint.";
  if (riskedTheWin) return `That risked the win: ${quoted(best, game)} was safer.`;
  if (cost < NEARLY_AS_GOOD) return `Nearly as good as ${quoted(best, game)}.`;
  return `On average, ${quoted(best, game)} would have saved ${cost.toFixed(2)} guesses.`;
}

function luck({ luck }) {
  return luck >= LUCKY ? " You were lucky." : luck <= UNLUCKY ? " You were unlucky." : "";
}
