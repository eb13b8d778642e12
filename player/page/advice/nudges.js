// @ts-check
// Help without the spoiler: the twin of player/advice/nudges.py.

import { percent, sum } from "../game/figures.js";
import { listed, message } from "../game/messages.js";
import { quoted } from "../game/spelling.js";
import { CONSTANTS } from "./constants.js";
import { chanceOf, families, fieldOf, firstHighest, inOrder, sharedShape } from "./likely.js";

/** @import { Field, Turn } from "./types.js" */

export const NUDGE_LEVELS = CONSTANTS.NUDGE_LEVELS;
const { MOST_LETTERS, PROBABLE, TOSS_UP, TRAP_SHARE } = CONSTANTS;

/** @type {(game: any, turns: Turn[], level: number) => string} Each level, from 1, adds to the one before */
export function nudge(game, turns, level) {
  const left = fieldOf(game, turns);
  const trap = trapIn(left);
  const sentences = [howMany(left), repeats(left)];
  if (level >= 2) {
    sentences.push(...whatToDo(left.likely, turns, game));
    if (trap) sentences.push(message("nudge.trap", { count: trap.length }));
  }
  if (level === 3) {
    sentences.push(trap ? message("nudge.shape", { shape: quoted(sharedShape(trap), game) }) : oneLetter(left, turns, game));
  }
  return sentences.join(" ");
}

/** @type {(words: string[], left: Field) => number[]} The lower and the higher of the two chances */
const oddsOf = (words, { weights, even }) => [chanceOf(words, weights), chanceOf(words, even)].sort((one, other) => one - other);

/** @type {(odds: number[]) => boolean} */
const isTossUp = (odds) => odds.every((chance) => TOSS_UP <= chance && chance <= 1 - TOSS_UP);

/** @type {(left: Field) => string} */
function howMany({ weights: { size }, likely, familiar }) {
  if (familiar.length === 0) return message("nudge.obscureLeft", { count: size });
  return message(likely.length === size ? "nudge.left" : "nudge.likelyLeft", { count: likely.length, all: size });
}

/** @type {(left: Field) => string} */
function repeats(left) {
  const repeating = [...left.weights.keys()].filter((word) => new Set(word).size < [...word].length);
  const [low, high] = oddsOf(repeating, left);
  if (low === 1 || high === 0) return message(high ? "nudge.repeat" : "nudge.noRepeat");
  if (low >= PROBABLE || high <= 1 - PROBABLE) return message(low >= PROBABLE ? "nudge.repeatLikely" : "nudge.repeatUnlikely");
  return message(isTossUp([low, high]) ? "nudge.repeatTossUp" : "nudge.repeatPossible");
}

/** @type {(likely: string[], turns: Turn[], game: any) => string[]} */
function whatToDo(likely, turns, game) {
  const isLast = game.attempts - turns.length === 1;
  const untried = [...new Set(likely.join(""))].filter((letter) => !turns.some(({ guess }) => guess.includes(letter)));
  if (likely.length === 1) {
    return [message(untried.length > 0 ? "nudge.untriedInWord" : "nudge.noneUntried", { count: untried.length })];
  }
  if (likely.length === 2) {
    const [one, other] = likely.map((word) => [...word]);
    const places = one.flatMap((tile, at) => (tile === other[at] ? [] : [String(at + 1)]));
    const advice = message(isLast ? "nudge.lastGuess" : "nudge.tryBoth");
    return [message("nudge.differAt", { count: places.length, places: listed(places) }), advice];
  }
  const letters = inOrder(tellingLetters(likely, untried)).map((letter) => quoted(letter, game));
  if (letters.length === 0) return [message("nudge.thinkOfOrder")];
  return [message(isLast ? "nudge.lookFor" : "nudge.test", { count: letters.length, letters: listed(letters) })];
}

/** @type {(words: string[], letters: string[]) => string[]} One at a time, the letter whose presence leaves the fewest pairs together */
function tellingLetters(words, letters) {
  /** @param {string[]} chosen */
  const pairsLeft = (chosen) => {
    const sizes = Array(2 ** chosen.length).fill(0);
    for (const word of words) sizes[chosen.reduce((group, letter) => 2 * group + Number(word.includes(letter)), 0)]++;
    return sum(sizes.map((size) => size * size));
  };
  /** @type {string[]} */
  const chosen = [];
  while (letters.length > 0 && chosen.length < MOST_LETTERS) {
    const best = firstHighest(letters, (letter) => -pairsLeft([...chosen, letter]));
    if (pairsLeft([...chosen, best]) === pairsLeft(chosen)) break;
    chosen.push(best);
  }
  return chosen;
}

/** @type {(left: Field) => string[] | null} The likeliest trap, if it is near enough */
function trapIn({ likely, even }) {
  const trap = firstHighest(families(likely), (family) => sum(family.map((word) => Number(even.get(word)))));
  return trap && chanceOf(trap, even) >= TRAP_SHARE ? trap : null;
}

/** @type {(left: Field, turns: Turn[], game: any) => string} The surest letter that is not yet green, with any close rival */
function oneLetter(left, turns, game) {
  const places = [...Array(game.length).keys()].filter((at) => turns.every(({ pattern }) => pattern[at] !== "G"));
  if (places.length < 2) return message("nudge.lastLetter");
  const holders = new Map();
  for (const word of left.weights.keys()) {
    const letters = [...word];
    for (const at of places) {
      const key = `${at} ${letters[at]}`;
      if (!holders.has(key)) holders.set(key, { place: at + 1, letter: letters[at], words: [] });
      holders.get(key).words.push(word);
    }
  }
  const surest = [...holders.values()]
    .map((tile) => ({ ...tile, odds: oddsOf(tile.words, left) }))
    .sort((one, other) => other.odds[0] - one.odds[0]);
  const [{ place, words, odds }, letter] = [surest[0], quoted(surest[0].letter, game)];
  if (odds[0] >= PROBABLE) return message(odds[0] === 1 ? "nudge.letterIs" : "nudge.letterProbably", { place, letter });
  const pair = surest.filter((tile) => tile.place === place).slice(0, 2);
  const [either] = oddsOf(pair.flatMap((tile) => tile.words), left);
  if (either < PROBABLE) return message("nudge.noLetter", { place, letter, chance: percent(chanceOf(words, left.weights)) });
  const [one, other] = inOrder(pair.map((tile) => tile.letter)).map((each) => quoted(each, game));
  if (pair.every((tile) => isTossUp(tile.odds))) return message("nudge.letterTossUp", { place, one, other });
  return message(either === 1 ? "nudge.either" : "nudge.eitherProbably", { place, one, other });
}
