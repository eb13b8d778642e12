// @ts-check
// The reason for a hint: the twin of player/advice/why.py.

import { HIDDEN, isSolved, turnsOn } from "../game/boards.js";
import { candidatesAfter } from "../game/candidates.js";
import { percent, sum } from "../game/figures.js";
import { message } from "../game/messages.js";
import { groupSizes, isWin } from "../game/rules.js";
import { quoted } from "../game/spelling.js";
import { branches, isWhole, nodeAfter, remaining } from "../game/tree.js";
import { CONSTANTS } from "./constants.js";
import { chanceOf, familiarWords, fieldOf } from "./likely.js";

/** @import { BoardsTurn } from "../game/boards.js" */
/** @import { Turn } from "./types.js" */

const { FAIR_CHANCE, FEW_ENOUGH_TO_WEIGH, GO_FOR_IT, WORTH_A_MENTION } = CONSTANTS;

/** @type {(game: any, turns: Turn[], hint: {guess: string, risk: number | null}, namesOthers?: boolean) => string} */
export function why(game, turns, { guess, risk }, namesOthers = true) {
  const word = quoted(guess, game);
  if (turns.some(({ pattern }) => isWin(pattern))) return message("why.won", { word });
  const [sizes, guessesLeft] = [groupsOf(game, turns, guess), game.attempts - turns.length];
  const [count, most] = [sum(sizes), Math.max(...sizes)];
  if (count === 1) return message("why.onlyWord", { word });
  if (count > FEW_ENOUGH_TO_WEIGH && guessesLeft !== 1) return message("why.narrows", { word, count, most });

  const { weights } = fieldOf(game, turns);
  const [best] = weights.keys();
  const isUnusual = chanceOf([best], weights) > WORTH_A_MENTION && !familiarWords(game, turns).includes(best);
  if (isUnusual && best === guess) return message("why.unusual", { word, count });
  const [chance, bestChance] = [chanceOf([guess], weights), isUnusual ? 0 : chanceOf([best], weights)];
  let key = most === 1 ? "why.tellsApart" : "why.probes";
  if (chance > 0) key = reasonToTry(chance, most, guessesLeft);
  else if (risk === 0 && bestChance > WORTH_A_MENTION) key = "why.makesCertain";
  const reason = message(key, { word, count, most, chance: percent(chance) });
  if (best === guess || bestChance <= WORTH_A_MENTION || !namesOthers) return reason;
  const other = { word: quoted(best, game), chance: percent(bestChance) };
  return `${reason} ${message(bestChance >= GO_FOR_IT ? "why.goForOther" : "why.otherMayWin", other)}`;
}

/** @type {(game: any, turns: Turn[], guess: string) => number[]} The sizes of its groups. The tree has them ready, and a first visit waits for them */
function groupsOf(game, turns, guess) {
  const node = nodeAfter(game, turns);
  if (!node || !isWhole(node)) return groupSizes(guess, [...fieldOf(game, turns).weights.keys()]);
  return branches(node).map(([, child]) => remaining(child)).concat(node.candidate === false ? [] : 1);
}

/** @type {(chance: number, most: number, guessesLeft: number) => string} */
function reasonToTry(chance, most, guessesLeft) {
  if (guessesLeft === 1) return "why.lastGuess";
  if (chance >= GO_FOR_IT) return "why.goForIt";
  if (most === 1) return "why.winsOrTells";
  return chance >= FAIR_CHANCE ? "why.winsOrNarrows" : "why.narrows";
}

/** @type {(game: any, rows: BoardsTurn[], count: number, guess: string) => string} The twin of `Boards.why` */
export function whyOnBoards(game, rows, count, guess) {
  const word = quoted(guess, game);
  const boards = Array.from({ length: count }, (_, board) => {
    const turns = turnsOn(rows, board);
    return isSolved(turns) || rows.at(-1)?.patterns[board] === HIDDEN ? [] : candidatesAfter(game, turns);
  }).map((candidates) => candidates.map((/** @type {{word: string}} */ each) => each.word));
  if (boards.every(({ length }) => length === 0)) return message("why.won", { word });
  const known = boards.findIndex((words) => words.length === 1 && words[0] === guess);
  if (known >= 0) return message("why.onlyOnBoard", { word, board: known + 1 });
  return message("why.narrowsBoards", { word, count: Math.max(...boards.flatMap((words) => groupSizes(guess, words))) });
}
