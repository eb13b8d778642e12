// Help without the spoiler: the twin of player/advice/nudges.py, which says what the likely words are.
// Candidates are {word, weight}, likeliest first.

import { weightOf } from "../game/candidates.js";
import { capitals, counted, isolated } from "../game/spelling.js";

export const NUDGE_LEVELS = 3;
const LIKELY_PERCENT = 90;
const MOST_LETTERS = 3;
// A trap is so many likely words, with so much of the chance.
const TRAP_WORDS = 3;
const TRAP_PERCENT = 25;

/** True statements about the likely answers. Each level, from 1, adds to the one before. */
export function nudge(candidates, turns, level, game) {
  const likely = likelyOf(candidates);
  const trap = trapIn(likely, weightOf(candidates));
  const sentences = [howMany(likely, candidates), repeats(candidates)];
  if (level >= 2) {
    sentences.push(untriedLetters(likely, turns, game));
    if (trap.length) sentences.push(`Beware of a trap: ${trap.length} of them differ in just one letter.`);
  }
  if (level === 3) sentences.push(trap.length ? shape(trap, game) : oneLetter(candidates, turns, game));
  return sentences.join(" ");
}

export function likelyOf(candidates) {
  const wanted = LIKELY_PERCENT * weightOf(candidates);
  const weights = candidates.map(({ weight }) => weight).sort((one, other) => other - one);
  let held = 0;
  const least = weights.find((weight) => 100 * (held += weight) >= wanted);
  return candidates.filter(({ weight }) => weight >= least);
}

function howMany(likely, candidates) {
  const noun = likely.length < candidates.length ? "likely word" : "word";
  return `${counted(likely.length, noun)} ${likely.length > 1 ? "are" : "is"} left.`;
}

function repeats(candidates) {
  const whole = weightOf(candidates);
  const repeating = weightOf(candidates.filter(({ word }) => new Set(word).size < [...word].length));
  if (repeating === 0) return "No letter is repeated.";
  if (repeating === whole) return "A letter is repeated.";
  if (2 * repeating > whole) return "A repeated letter is likely.";
  return `A repeated letter is ${4 * repeating > whole ? "quite possible" : "unlikely"}.`;
}

function untriedLetters(likely, turns, game) {
  const words = likely.map(({ word }) => word);
  const untried = [...new Set(words.join(""))].filter((letter) => !turns.some(({ guess }) => guess.includes(letter)));
  // Naming one word's letters would give it away.
  if (words.length === 1) {
    return `That word has ${untried.length ? counted(untried.length, "untried letter") : "no untried letter"}.`;
  }
  const letters = tellingLetters(words, untried);
  if (!letters.length) return "Each letter is in all of them or in none, so think about order and repeats.";
  // So late, one letter would spell a word.
  if (letters.length === 1 && openPlaces(turns, game).length <= 2) {
    return "One untried letter would help to tell them apart.";
  }
  letters.sort((one, other) => one.codePointAt(0) - other.codePointAt(0));
  const named = letters.map((letter) => capitals(letter, game)).join(", ");
  return `Untried letters that help to tell them apart: ${isolated(named, game)}.`;
}

/** The places that have not been green. */
function openPlaces(turns, game) {
  return [...Array(game.length).keys()].filter((place) => turns.every(({ pattern }) => pattern[place] !== "G"));
}

/** One at a time, the letter whose presence leaves the fewest pairs of words together. */
function tellingLetters(words, letters) {
  const pairsLeft = (chosen) => {
    const sizes = Array(2 ** chosen.length).fill(0);
    for (const word of words) sizes[chosen.reduce((group, letter) => 2 * group + word.includes(letter), 0)]++;
    return sizes.reduce((sum, size) => sum + size * size, 0);
  };
  const chosen = [];
  while (letters.length && chosen.length < MOST_LETTERS) {
    const best = firstHighest(letters, (letter) => -pairsLeft([...chosen, letter]));
    if (pairsLeft([...chosen, best]) === pairsLeft(chosen)) break;
    chosen.push(best);
  }
  return chosen;
}

/** The likeliest family of words that differ in one place, if it is large and near enough. */
function trapIn(likely, whole) {
  const families = new Map();
  for (const candidate of likely) {
    [...candidate.word].forEach((_, place, tiles) => {
      const key = `${tiles.slice(0, place).join("")} ${tiles.slice(place + 1).join("")}`;
      families.set(key, [...(families.get(key) ?? []), candidate]);
    });
  }
  const large = [...families.values()].filter((family) => family.length >= TRAP_WORDS);
  const trap = firstHighest(large, weightOf) ?? [];
  return 100 * weightOf(trap) >= TRAP_PERCENT * whole ? trap : [];
}

function shape(trap, game) {
  const [one, other] = trap.map(({ word }) => [...word]);
  const outline = one.map((tile, place) => (tile === other[place] ? capitals(tile, game) : "_")).join("");
  return `They look like ${isolated(outline, game)}.`;
}

/** The surest letter of those that are not yet green. */
function oneLetter(candidates, turns, game) {
  const places = openPlaces(turns, game);
  if (places.length < 2) return "To name the last letter would give the word away.";
  const chances = new Map();
  for (const { word, weight } of candidates) {
    const tiles = [...word];
    for (const place of places) {
      const key = `${place} ${tiles[place]}`;
      if (!chances.has(key)) chances.set(key, { place, letter: tiles[place], weight: 0 });
      chances.get(key).weight += weight;
    }
  }
  const { place, letter, weight } = firstHighest([...chances.values()], (chance) => chance.weight);
  const [whole, shown] = [weightOf(candidates), capitals(letter, game)];
  if (2 * weight <= whole) return `The best bet for letter ${place + 1} is ${shown}.`;
  return `Letter ${place + 1} is ${weight === whole ? "" : "probably "}${shown}.`;
}

/** As Python's `max` with a key; undefined if there are no items. */
function firstHighest(items, score) {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((most, each) => Math.max(most, each), -Infinity))];
}
