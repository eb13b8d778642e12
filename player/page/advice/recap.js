// A reviewed game in words: the twin of player/advice/recap.py, sentence for sentence.

import { candidatesAfter, knownAnswer } from "../game/candidates.js";
import { TOP_SCORE, nearest, percent, rounded } from "../game/figures.js";
import { isWin, squares } from "../game/rules.js";
import { counted, quoted } from "../game/spelling.js";
import { beforeAnswer } from "./hindsight.js";
import { NEARLY_AS_GOOD, grades, ownGame } from "./review.js";

const LUCKY = 75;
const UNLUCKY = 25;
const EVEN_LUCK = 50;
const SLIGHT_RISK = 0.01;
const GRAVE_RISK = 0.1;
const FAIR_BET = 0.25; // of a guess: a winning word that cost less is not second-guessed
const FAIR_CHANCE = 0.05; // a smaller edge in the chance to win at once explains nothing

const mean = (numbers) => nearest(numbers.reduce((sum, number) => sum + number, 0) / numbers.length);

/** `given` is the answer of a lost game, if the player has said what it was. */
export function recap(game, rows, given) {
  const { attempts } = game;
  const answer = given ?? knownAnswer(game, rows);
  const fairGame = beforeAnswer(game, answer);
  const graded = grades(fairGame, rows);
  const isWon = isWin(rows.at(-1).pattern) && rows.length <= attempts;
  const outcome = isWon ? "won" : rows.length >= attempts ? "lost" : "unfinished";
  // While the game goes on, no sentence may name a word that still fits.
  const secret = new Set(outcome === "unfinished" && !answer ? candidatesAfter(game, rows).map(({ word }) => word) : []);
  const lucks = graded.filter(({ before }) => before > 1).map(({ luck }) => luck);
  const reviewed = {
    outcome,
    rows,
    attempts,
    hard: game.mode !== "normal",
    answer,
    hints: game.allowed.has(answer) ? ownGame(fairGame, answer) : null,
    skill: mean(graded.map(({ skill }) => skill)),
    luck: lucks.length > 0 ? mean(lucks) : EVEN_LUCK,
    turns: graded.map((grade) => ({ ...grade, verdict: verdict(grade, game, secret) })),
  };
  return { ...reviewed, headline: headline(reviewed, game), summary: summary(reviewed) };
}

function headline(reviewed, game) {
  const { outcome, rows, hints, turns, skill, luck } = reviewed;
  const sentences = [whatHappened(reviewed, game)];
  if (hints) {
    const ending = rows.length === hints.length ? " too" : rows.length < hints.length ? ", so you beat them" : "";
    const loss = hints.length > game.attempts ? ", so they lose" : "";
    sentences.push(`The hints take ${hints.length}${outcome === "won" ? ending : loss}.`);
  }
  if (outcome === "lost") sentences.push(...whyLost(turns, game));
  return [...sentences, `Skill ${skill} and luck ${luck}, out of ${TOP_SCORE}.`];
}

function whatHappened({ outcome, rows, turns, answer, attempts }, game) {
  const left = turns.at(-1).after;
  if (outcome === "won") return `You won in ${rows.length}.`;
  if (outcome === "unfinished") return `After ${counted(rows.length, "guess")}: ${counted(left, "word")} left.`;
  if (!left) return `You lost: ${quoted(answer, game)} took ${rows.length} guesses, and the limit is ${attempts}.`;
  return answer ? `You lost: the answer was ${quoted(answer, game)}.` : `You lost, with ${counted(left, "word")} left.`;
}

/** The row that added most to the risk as it stood then, and an earlier one that gave up a safe win. */
function whyLost(graded, game) {
  const risky = graded.filter(({ riskedTheWin }) => riskedTheWin);
  if (risky.length === 0) return ["No row added much to the risk of losing."];
  const added = ({ risk, hintRisk }) => risk - hintRisk;
  const worst = risky.reduce((one, other) => (added(other) > added(one) ? other : one));
  const blame = added(worst) >= GRAVE_RISK ? "lost it" : "hurt most";
  const both = `${percent(worst.risk)} with ${quoted(worst.guess, game)}, and ${percent(worst.hintRisk)} with the hint`;
  const sentence = `Row ${worst.turn} ${blame}: the chance of losing was ${both}.`;
  const safe = risky.filter(({ hintRisk }) => hintRisk < SLIGHT_RISK).at(-1);
  return safe && safe.turn < worst.turn ? [`Row ${safe.turn} gave up a safe win.`, sentence] : [sentence];
}

function verdict(grade, game, secret) {
  const sentences = [result(grade)];
  if (!(isWin(grade.pattern) && grade.turn === 1)) sentences.push(judgement(grade, game, secret));
  if (grade.luck >= LUCKY) sentences.push("You were lucky.");
  else if (grade.luck <= UNLUCKY) sentences.push("You were unlucky.");
  return sentences.join(" ");
}

function result({ pattern, chance, before, after }) {
  if (isWin(pattern) && !chance) return "Found, though it is not on the list of answers.";
  if (isWin(pattern) && before === 1) return "The only word left.";
  if (isWin(pattern)) return `Found among ${counted(before, "word")}, with a chance of ${percent(chance)}.`;
  if (after > before) return `None of the listed answers fitted, which left ${counted(after, "other word")}.`;
  if (after === before) return `Still ${counted(after, "word")}.`;
  return `${counted(before, "word")} down to ${after.toLocaleString("en")}.`;
}

function judgement(grade, game, secret) {
  const { better, cost, pattern } = grade;
  const isSound = !grade.riskedTheWin;
  if (grade.best === grade.guess) return "As good as the hint.";
  if (isSound && cost < NEARLY_AS_GOOD) return "Nearly as good as the hint.";
  if (isSound && isWin(pattern) && cost < FAIR_BET) return "A fair bet.";
  if (!better && isSound) return `The hint, an obscure word, is ${quicker(cost)} on average.`;
  if (!better) return `${risks(grade, grade.hintRisk)} for the hint, an obscure word.`;
  const name = secret.has(better.guess) ? "another word" : quoted(better.guess, game);
  if (grade.before === 1) return secret.size > 0 ? "One word was left, and this was not it." : `Only ${name} was left.`;
  if (grade.turn === game.attempts) return `A better last guess was ${name}: ${itsChance(grade)}.`;
  if (!isSound && better.risk < grade.risk) return `${risks(grade, better.risk)} for ${name}: ${reason(grade)}.`;
  if (isWin(pattern)) return `It paid off, but ${name} was the better bet: ${reason(grade)}.`;
  return `On average ${name} is ${quicker(better.saves)}: ${reason(grade)}.`;
}

const quicker = (guesses) => `${rounded(guesses, 2).toFixed(2)} guesses quicker`;

function risks({ risk }, other) {
  return `That risked the win. The chance of losing was ${percent(risk)}, against ${percent(other)}`;
}

/** A chance to win at once saves about that much of a guess, so it may be much of the reason. */
function reason(grade) {
  const { better, chance, groups, likely, before } = grade;
  const moreChance = better.chance - chance;
  if (better.saves > 0 && moreChance >= Math.max(better.saves / 3, FAIR_CHANCE)) return itsChance(grade);
  if (better.groups <= groups) return "the groups of words that it leaves are easier to finish";
  const words = counted(likely, likely < before ? "likely word" : "word");
  return `it splits the ${words} into ${better.groups} groups, and yours ${groups > 1 ? `into ${groups}` : "not at all"}`;
}

function itsChance({ better, chance, usedBefore }) {
  const theirs = `its chance of being the answer was ${percent(better.chance)}`;
  if (!chance) return `${theirs}, and yours had none`;
  return `${theirs}, and yours had ${percent(chance)}${usedBefore ? " because it is a past answer" : ""}`;
}

function summary({ outcome, rows, attempts, hard, hints, turns, skill, luck }) {
  const score = { won: rows.length, lost: "X", unfinished: "?" }[outcome];
  return [
    `wordle-trees review ${score}/${attempts}${hard ? "*" : ""}`,
    "",
    ...turns.map((turn) => `${squares(turn.pattern)} skill ${turn.skill}, luck ${turn.luck}`),
    "",
    `Skill ${skill}, luck ${luck}.${hints ? ` The hints take ${hints.length}.` : ""}`,
  ].join("\n");
}
