// @ts-check
// A reviewed game in words: the twin of player/advice/recap.py.

import { TOP_SCORE, decimal, nearest, percent, sum } from "../game/figures.js";
import { message } from "../game/messages.js";
import { USUAL_ATTEMPTS, isWin, squares } from "../game/rules.js";
import { CONSTANTS } from "./constants.js";
import { lesson } from "./lesson.js";
import { hintsGame, rowsOf } from "./review.js";
import { arithmetic, picture, verdict } from "./verdicts.js";

/** @import { Review, Turn } from "./types.js" */
/** @typedef {{outcome: "won" | "lost" | "unfinished", hints: Turn[] | null, hintsAfterOpener: Turn[] | null}} Ending */

const { EVEN_LUCK, PEOPLE, PEOPLE_MEAN } = CONSTANTS;
/** @type {Record<string, string>} */
const MODES = { normal: "review.normal", hard: "review.hard", strict: "review.strict" };

/** @param {number[]} numbers */
const mean = (numbers) => nearest(sum(numbers) / numbers.length);

/** @param {Review} review */
export function recap(review) {
  const [{ game, turns, answer }, rows] = [review, rowsOf(review)];
  const { attempts, mode, start } = game;
  const isWon = isWin(turns[turns.length - 1].pattern) && turns.length <= attempts;
  /** @type {Ending} */
  const ending = {
    outcome: isWon ? "won" : turns.length >= attempts ? "lost" : "unfinished",
    hints: hintsGame(review, start.length),
    hintsAfterOpener: hintsGame(review, start.length + 1),
  };
  const grades = rows.map(({ grade }) => grade);
  const lucks = grades.filter(({ before }) => before > 1).map(({ luck }) => luck);
  const scores = { skill: mean(grades.map(({ skill }) => skill)), luck: lucks.length > 0 ? mean(lucks) : EVEN_LUCK };
  const learned = lesson(review, rows, ending.outcome).join(" ");
  const comparisons = [...besideTheHints(review, ending), ...besidePeople(review, ending)];
  return {
    ...ending,
    ...scores,
    rows: turns,
    attempts,
    hard: mode !== "normal",
    answer,
    lesson: learned,
    comparisons,
    headline: [
      whatHappened(review, ending, grades[grades.length - 1].after),
      learned,
      ...comparisons,
      message(MODES[mode]),
      message("review.scores", { ...scores, top: TOP_SCORE }),
    ],
    turns: rows.map((row) => ({
      ...row.grade,
      verdict: verdict(review, row),
      picture: picture(review, row),
      arithmetic: arithmetic(review, row),
    })),
    summary: summary(review, ending, grades, scores),
  };
}

/** @type {(review: Review, ending: Ending, left: number) => string} */
function whatHappened({ game, turns, answer, named }, { outcome }, left) {
  const count = turns.length;
  if (outcome === "won") return message("review.won", { count });
  if (outcome === "unfinished") return message("review.unfinished", { count, words: message("count.words", { count: left }) });
  if (!answer) return message("review.lostUnknown", { count: left });
  return message(left ? "review.lost" : "review.tooLate", { answer: named(answer), count, limit: game.attempts });
}

/** @type {(review: Review, ending: Ending) => string[]} */
function besideTheHints({ game, turns, named }, { outcome, hints, hintsAfterOpener: after }) {
  if (!hints || !after) return [];
  let key = hints.length > game.attempts ? "hints.lose" : "hints.take";
  if (outcome === "won" && turns.length <= hints.length) key = turns.length === hints.length ? "hints.same" : "hints.beaten";
  const [taken, start] = [message(key, { count: hints.length }), game.start.length];
  if (isSameGame(after, hints) || turns.length <= start + 1) return [taken];
  const facts = { opener: named(turns[start].guess), count: after.length };
  return [taken, message(isSameGame(after, turns) ? "hints.sameAfterOpener" : "hints.afterOpener", facts)];
}

/** @type {(one: Turn[], other: Turn[]) => boolean} */
const isSameGame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(review: Review, ending: Ending) => string[]} Their figures are for whole games of the real thing */
function besidePeople({ game, turns }, { outcome }) {
  if (!game.isWordle || game.attempts !== USUAL_ATTEMPTS || game.start.length > 0 || outcome === "unfinished") return [];
  const [count, mode] = [turns.length, /** @type {"normal" | "hard"} */ (game.mode === "normal" ? "normal" : "hard")];
  const shares = PEOPLE[mode];
  /** @type {(key: string, from: number) => string[]} */
  const beside = (key, from) => [
    message(key, { count, mean: decimal(PEOPLE_MEAN[mode], 2), share: percent(sum(shares.slice(from)) / sum(shares)) }),
  ];
  if (outcome === "lost") return beside("people.lost", -1);
  return count < PEOPLE_MEAN[mode] ? beside("people.quicker", count) : beside("people.asLong", count - 1);
}

/** @type {(review: Review, ending: Ending, grades: {pattern: string, skill: number, luck: number}[], scores: Record<string, number>) => string} */
function summary({ game, turns }, { outcome, hints }, grades, scores) {
  const score = { won: turns.length, lost: "X", unfinished: "?" }[outcome];
  const result = `${score}/${game.attempts}${game.mode === "normal" ? "" : "*"}`;
  return [
    message("summary.heading", { title: message("page.title"), result }),
    "",
    ...grades.map(({ pattern, skill, luck }) => `${squares(pattern)} ${message("summary.row", { skill, luck })}`),
    "",
    [message("summary.scores", scores), ...(hints ? [message("hints.take", { count: hints.length })] : [])].join(" "),
  ].join("\n");
}
