// @ts-check
// The one thing that is worth learning from a game: the twin of player/advice/lesson.py.

import { message } from "../game/messages.js";
import { brokenRule, groupSizes } from "../game/rules.js";
import { CONSTANTS } from "./constants.js";
import { fault, probing } from "./faults.js";
import { familiarWords, firstHighest, sharedShape } from "./likely.js";

/** @import { Review, Row } from "./types.js" */

/** @type {(review: Review, rows: Row[], outcome: string) => string[]} The weakest row, with a trap counted as weaker than it is */
export function lesson(review, rows, outcome) {
  const faults = rows.filter(({ after }) => after).map((row) => ({ grade: row.grade, ...fault(review, row) }));
  const worth = faults.filter((found) => found.lesson);
  const traps = worth.filter((found) => found.lesson === "lesson.trap");
  let sentences = worth.length === 0 || (outcome === "lost" && traps.length === 0) ? longTrap(review, rows) : [];
  let told = 0; // the row whose fault is the lesson
  if (worth.length > 0 && sentences.length === 0) {
    const weakest = firstHighest(worth, ({ grade }) => -grade.skill);
    const found = traps.some(({ grade }) => grade.skill - CONSTANTS.TRAP_WEIGHT <= weakest.grade.skill) ? traps[0] : weakest;
    told = found.grade.turn;
    const facts = { word: review.named(found.grade.guess), turn: told };
    sentences = [message(String(found.lesson), facts), ...found.sentences];
  }
  if (sentences.length === 0) return [noMistake(review, rows, outcome)];
  const turn = rows.filter(gaveUpASafeWin).at(-1)?.grade.turn;
  if (outcome === "lost" && turn && turn !== told && turn < review.game.attempts) sentences.push(message("lesson.lastChance", { turn }));
  return sentences;
}

/** @type {(row: Row) => boolean} */
const gaveUpASafeWin = ({ rival }) => Boolean(rival?.isSafer && 1 - Number(rival.option.risk) >= CONSTANTS.SAFE_ENOUGH);

/** @type {(review: Review, rows: Row[]) => string[]} The row that led into a trap, if the next two were spent on its words */
function longTrap(review, rows) {
  for (const [index, row] of rows.slice(0, -2).entries()) {
    const family = row.after && review.isOver ? row.after.likely : [];
    const areMisses = rows.slice(index + 1, index + 3).every(({ after, grade }) => after && family.includes(grade.guess));
    if (areMisses && sharedShape(family)) return wayOut(review, row, family);
  }
  return [];
}

/** @type {(review: Review, row: Row, family: string[]) => string[]} In hard mode the probe must take that row's place */
function wayOut(review, { grade: { turn } }, family) {
  const { game, named } = review;
  const isHard = game.mode !== "normal";
  const turns = review.turns.slice(0, turn - Number(isHard));
  const words = turns.length > 0 ? familiarWords(game, turns).filter((word) => !brokenRule(word, turns, game.mode)) : [];
  const probe = firstHighest(words, (word) => groupSizes(word, family).length);
  const facts = { turn, count: family.length, shape: named(sharedShape(family)) };
  const trap = message(isHard ? "lesson.hardTrap" : "lesson.longTrap", facts);
  const tested = probe && probing(review, probe, family);
  if (!tested) return [trap];
  return isHard ? [trap, message("lesson.testFirst"), tested] : [trap, tested];
}

/** @type {(review: Review, rows: Row[], outcome: string) => string} */
function noMistake({ answer, named }, rows, outcome) {
  if (outcome === "unfinished") return message("lesson.noneSoFar");
  if (outcome === "won") return message(rows.at(-1)?.rival && rows.length > 1 ? "lesson.boldWin" : "lesson.none");
  if (answer && !rows[0].before.likely.includes(answer)) return message("lesson.unlikelyAnswer", { answer: named(answer) });
  return message("lesson.badLuck");
}
