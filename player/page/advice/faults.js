// @ts-check
// Why a better word was better: the twin of player/advice/faults.py.

import { nearest } from "../game/figures.js";
import { message } from "../game/messages.js";
import { groupSizes } from "../game/rules.js";
import { CONSTANTS } from "./constants.js";
import { isProbe, slips } from "./ignored.js";
import { chanceOf, families, inOrder, sharedShape } from "./likely.js";

/** @import { Ignored } from "../api/types.js" */
/** @import { Edge, Review, Row } from "./types.js" */
/** @typedef {{lesson: string | null, sentences: string[]}} Fault */

const { FAIR_CHANCE, PROBABLE, SLIGHTLY_SLOWER, SMALLER } = CONSTANTS;
const CLUES = {
  grey: "clue.grey",
  same_place: "clue.yellowPlace",
  too_many: "clue.tooMany",
  green: "clue.green",
  yellow: "clue.yellow",
};

/** @type {(review: Review, row: Row) => Fault} While the game goes on, it names no word but an opener */
export function fault(review, row) {
  if (!row.rival) return { lesson: null, sentences: [] };
  const word = row.rival.option.guess;
  const isNamed = review.isOver || !(row.earlier.length > 0 || row.after?.weights.has(word));
  const better = isNamed ? review.named(word) : message("fault.anotherWord");
  const wasBetter = message(isNamed ? "fault.better" : "fault.anotherBetter", { better });
  const seemsHindsight = word === review.answer && row.grade.likely > 1;
  const [missed, clues] = cluesMissed(review, row, word);
  if (clues.length > 0) {
    const ending = seemsHindsight ? [] : [riskOf(review, row, better) ?? wasBetter];
    return { lesson: missed, sentences: [...clueSentences(review, row, clues), ...ending] };
  }
  const { lesson, sentences } = reason(review, row, row.rival, better, isNamed);
  const aside = seemsHindsight ? [message("fault.noHindsight", { better })] : [];
  return { lesson, sentences: [...(sentences.length > 0 ? sentences : [wasBetter]), ...aside] };
}

/** @type {(review: Review, row: Row, better: string) => [lesson: string, clues: Ignored[]]} */
function cluesMissed({ game }, { grade, earlier, before }, better) {
  if (before.weights.has(better) && (grade.turn === game.attempts || grade.likely <= 2)) return ["lesson.couldWin", grade.ignored];
  const mine = slips(grade.guess, earlier);
  const isExcused = isProbe(grade.guess, earlier) && mine.length <= slips(better, earlier).length;
  return ["lesson.slips", isExcused ? [] : mine];
}

/** @type {(review: Review, row: Row, clues: Ignored[]) => string[]} One for each kind */
function clueSentences({ named }, { grade, earlier }, clues) {
  /** @type {Map<string, Set<string>>} */
  const letters = new Map();
  for (const { kind, letter } of clues) {
    const places = [...grade.guess].flatMap((tile, at) => (tile === letter ? [at] : []));
    const wasYellow = earlier.some(({ guess, pattern }) => places.some((at) => [...guess][at] === letter && pattern[at] === "Y"));
    const key = kind === "same_place" && !wasYellow ? "clue.ruledOutPlace" : CLUES[kind];
    letters.set(key, (letters.get(key) ?? new Set()).add(letter));
  }
  return Array.from(letters, ([key, each]) => message(key, { count: each.size, letters: named(...each) }));
}

/** @type {(review: Review, row: Row, rival: Edge, better: string, isNamed: boolean) => Fault} */
function reason(review, row, { option, saves, isSafer }, better, isNamed) {
  const [{ game }, { grade, before }] = [review, row];
  if (saves < SLIGHTLY_SLOWER && !isSafer) return { lesson: null, sentences: [message("fault.slightly", { better })] };
  if (isNamed && row.earlier.length === 0) {
    const count = Math.max(1, nearest(1 / Math.max(saves, SLIGHTLY_SLOWER)));
    return { lesson: "lesson.opener", sentences: [message("fault.opener", { better, count })] };
  }
  const isLongShot = grade.chance > 0 && !before.likely.includes(grade.guess);
  if (isLongShot && chanceOf([option.guess], before.even) >= FAIR_CHANCE) {
    const isPlural = game.isWordle && /[^s]s$/.test(grade.guess);
    return { lesson: "lesson.unlikely", sentences: [message(isPlural ? "fault.plural" : "fault.unlikely", { better })] };
  }
  const risk = riskOf(review, row, better);
  const sentences = risk ? [risk] : [];
  const trap = isNamed ? trapSentences(review, row, option.guess) : [];
  if (trap.length > 0) return { lesson: "lesson.trap", sentences: [...trap, ...sentences] };
  const [mine, theirs] = [grade.guess, option.guess].map((word) => groupSizes(word, before.likely));
  if (theirs[0] <= SMALLER * mine[0]) {
    const key = grade.likely < grade.before ? "fault.atMostLikely" : "fault.atMost";
    sentences.push(message(key, { word: review.named(grade.guess), better, count: mine[0], theirs: theirs[0] }));
  } else if (theirs.length > mine.length && !risk) sentences.push(message("fault.moreGroups", { better }));
  return { lesson: risk ? "lesson.risk" : "lesson.narrow", sentences };
}

/** @type {(review: Review, row: Row, better: string) => string | null} */
function riskOf({ game, named }, { grade, rival }, better) {
  if (!rival?.isSafer || grade.turn === game.attempts) return null;
  return message(rival.option.risk ? "fault.risk" : "fault.sureWin", { word: named(grade.guess), better });
}

/** @type {(review: Review, row: Row, probe: string) => string[]} */
function trapSentences(review, { grade: { guess }, before: { likely, even } }, probe) {
  for (const family of [likely, ...families(likely)]) {
    const shape = family.includes(guess) && chanceOf(family, even) >= PROBABLE && sharedShape(family);
    const tested = shape && probing(review, probe, family);
    if (!tested) continue;
    return [message("fault.trap", { count: family.length, word: review.named(guess), shape: review.named(shape) }), tested];
  }
  return [];
}

/** @type {(review: Review, probe: string, family: string[]) => string | null} */
export function probing({ named }, probe, family) {
  const letters = inOrder(new Set(probe)).filter((letter) => new Set(family.map((word) => word.includes(letter))).size === 2);
  if (letters.length <= sharedShape(family).split("_").length - 1) return null;
  return message("fault.probe", { better: named(probe), letters: named(...letters) });
}
