// @ts-check
// How far a guess falls short: the twin of player/advice/skill.py.

import { rounded } from "../game/figures.js";
import { Advisor } from "./advisor.js";
import { CONSTANTS } from "./constants.js";
import { withWeights } from "./hindsight.js";
import { slips } from "./ignored.js";
import { familiarWords, firstHighest } from "./likely.js";
import { outlookOf } from "./standing.js";

/** @import { Edge, Field, Option, Turn } from "./types.js" */

const { CHEAP_PLAN, HALVING_COST, HALVING_RISK, NEARLY_AS_GOOD, SAFE_ENOUGH } = CONSTANTS;

/** @type {(option: Option, saves: number, kept: number) => Edge} */
function edge(option, saves, kept) {
  const [isSafer, merit] = [kept < SAFE_ENOUGH, 0.5 ** (saves / HALVING_COST + (1 - kept) / HALVING_RISK)];
  return { option, saves, kept, isSafer, isClear: isSafer || saves >= NEARLY_AS_GOOD, merit };
}

/** @type {(other: Option, played: Option, guessesLeft: number) => Edge} */
export function edgeOf(other, played, guessesLeft) {
  const counts = guessesLeft !== 1 && keptOf(played, other) >= SAFE_ENOUGH;
  return edge(other, counts ? rounded(Math.max(0, played.expected - other.expected), 4) : 0, keptOf(other, played));
}

/** @type {(other: Option, played: Option) => number} */
function keptOf(other, played) {
  if (other.risk === null || played.risk === null || played.risk <= other.risk) return 1;
  return (1 - played.risk) / (1 - other.risk);
}

/** @type {(game: any, turns: Turn[], left: Field, hint: Edge, played: Option) => Edge} */
export function strongestRival(game, turns, left, hint, played) {
  const [isCheap, guessesLeft] = [left.weights.size <= CHEAP_PLAN, game.attempts - turns.length];
  const even = isCheap ? evenGame(game, left, played.guess) : game;
  const [advisor, known] = [new Advisor(even, turns), new Set(familiarWords(game, turns))];
  const tried = [hint.option.guess];
  if (isCheap) tried.push(...advisor.familiarGuesses(), left.familiar[0] ?? left.likely[0]);
  else if (!known.has(hint.option.guess)) tried.push(...advisor.familiarGuesses());
  const words = [...new Set(tried)].filter((word) => known.has(word) || (left.weights.has(word) && left.familiar.length === 0));
  let edges = words.map((word) => edgeOf(outlookOf(game, turns, word), played, guessesLeft));
  if (even !== game) {
    const evenlyPlayed = advisor.outlookOf(played.guess);
    edges = edges.map(({ option, saves, kept }) => {
      const evenly = edgeOf(advisor.outlookOf(option.guess), evenlyPlayed, guessesLeft);
      return edge(option, Math.min(saves, evenly.saves), Math.max(kept, evenly.kept));
    });
  }
  const strongest = firstHighest(edges, ({ merit }) => -merit) ?? edge(played, 0, 1);
  const near = strongest.merit / edge(played, NEARLY_AS_GOOD, 1).merit;
  /** @param {Edge} each */
  const wasted = (each) => slips(each.option.guess, turns).length;
  const close = edges.filter(({ isClear, merit }) => isClear && merit <= near);
  return close.sort((one, other) => wasted(one) - wasted(other) || one.merit - other.merit)[0] ?? strongest;
}

/** @type {(game: any, left: Field, played: string) => any} A likely word that was played is one that the player knows */
function evenGame(game, { weights, even, likely }, played) {
  const known = likely.includes(played) ? new Map([...even, [played, Math.max(...even.values())]]) : even;
  const changes = [...known].filter(([word, weight]) => weight !== weights.get(word) && game.listed.weights.has(word));
  return changes.length > 0 ? withWeights(game, new Map(changes)) : game;
}
