// @ts-check
// What a coach says of one row, and the figures behind it: the twin of player/advice/verdicts.py.

import { TOP_SCORE, decimal, nearest, percent } from "../game/figures.js";
import { message } from "../game/messages.js";
import { groupSizes } from "../game/rules.js";
import { CONSTANTS } from "./constants.js";
import { fault } from "./faults.js";

/** @import { Groups } from "../api/types.js" */
/** @import { Review, Row } from "./types.js" */

const { EXAMPLES_NAMED, LIKELY_NAMED, LUCKY, MOST_DRAWN, SMALLER, SURPRISE, UNLUCKY } = CONSTANTS;

/** @type {(review: Review, row: Row) => string} */
export function verdict(review, row) {
  const { grade, after } = row;
  if (!after) return win(review, row).join(" ");
  const { sentences } = fault(review, row);
  if (sentences.length === 0) sentences.push(praise(row));
  sentences.push(wordsLeft(review, row, after.likely));
  if (grade.chance < SURPRISE && grade.turn !== review.game.attempts) {
    if (grade.luck >= LUCKY) sentences.push(message("verdict.lucky"));
    else if (grade.luck <= UNLUCKY && after.likely.length > 1) sentences.push(message("verdict.unlucky"));
  }
  return sentences.join(" ");
}

/** @type {(review: Review, row: Row) => string[]} */
function win({ named }, row) {
  const { grade, before, rival } = row;
  if (!grade.chance) return [message("verdict.foundUnlisted")];
  if (before.likely.join() === grade.guess) return [message(grade.before === 1 ? "verdict.foundOnly" : "verdict.foundOnlyLikely")];
  const sentences = [message(grade.likely < grade.before ? "verdict.foundLikely" : "verdict.found", { count: grade.likely, all: grade.before })];
  if (grade.chance < SURPRISE) sentences.push(message(grade.usedBefore ? "verdict.repeat" : "verdict.luckyWin"));
  if (grade.turn === 1) return sentences;
  if (!rival) return sentences.length === 1 ? [...sentences, praise(row)] : sentences;
  return [...sentences, message(rival.isSafer ? "verdict.paidOffRisk" : "verdict.paidOff", { better: named(rival.option.guess) })];
}

/** @type {(row: Row) => string} */
function praise({ grade, hint }) {
  if (hint.isClear) return message(grade.chance ? "verdict.sensible" : "verdict.sound");
  return message(grade.best === grade.guess ? "verdict.asGood" : "verdict.nearlyAsGood");
}

/** @type {(review: Review, row: Row, likely: string[]) => string} */
function wordsLeft({ named }, { grade: { guess, before, after, left } }, likely) {
  const word = named(guess);
  if (after === before) return message("left.same", { word });
  if (after > before) return message("left.unlisted", { count: after });
  if (left.length === after && after <= LIKELY_NAMED) return message("left.named", { word, count: after, words: named(...left) });
  const names = left.filter((each) => likely.includes(each)).slice(0, LIKELY_NAMED);
  const [areAll, areSome] = [names.length === likely.length, names.length > 0];
  let key = areAll ? "left.likelyNamed" : areSome ? "left.likelySuchAs" : "left.likely";
  if (likely.length === after) key = areSome ? "left.suchAs" : "left.count";
  return message(key, { count: likely.length, all: after, word, words: named(...(areAll ? names : names.slice(0, EXAMPLES_NAMED))) });
}

/** @type {(review: Review, row: Row) => Groups[] | null} */
export function picture({ game, isOver }, { grade, before, after, rival }) {
  const isTelling = after && grade.turn !== game.attempts && grade.likely > 2 && grade.likely <= MOST_DRAWN;
  if (!(rival && isOver && isTelling)) return null;
  const [mine, theirs] = [grade.guess, rival.option.guess].map((guess) => ({ guess, sizes: groupSizes(guess, before.likely) }));
  return theirs.sizes[0] <= SMALLER * mine.sizes[0] ? [mine, theirs] : null;
}

/** @type {(review: Review, row: Row) => string[]} */
export function arithmetic({ game, isOver, named }, { grade, hint, rival }) {
  const { option, isSafer } = rival ?? hint;
  const [word, name] = [named(grade.guess), isOver ? named(option.guess) : message("fault.anotherWord")];
  const sentences = [message("sums.chance", { count: grade.before, word, chance: percent(grade.chance) })];
  if (grade.turn !== game.attempts) {
    sentences.push(message("sums.expected", { word, guesses: decimal(grade.expected, 2) }));
    const key = isOver && option.guess === hint.option.guess ? "sums.hintExpected" : "sums.otherExpected";
    if (option.guess !== grade.guess) sentences.push(message(key, { word: name, guesses: decimal(option.expected, 2) }));
  }
  if (isSafer) sentences.push(message("sums.risk", { word: name, mine: percent(grade.risk), theirs: percent(option.risk) }));
  if (grade.skill > nearest(TOP_SCORE * hint.merit)) sentences.push(message("sums.kinder"));
  if (grade.before > 1 && grade.after <= grade.before) sentences.push(message("sums.luck", { chance: percent(grade.luck / 100) }));
  return sentences;
}
