// From what was seen of each tile to the rows, and to what is doubtful in them. A seen tile is
// {colour, isSure, costs}, where `costs` is from letters.js, and is missing if no letter could be seen.

import { feedback, fitting, isWin } from "../game/rules.js";

const POOR = 0.2; // a glyph that is less like its best letter than this may be anything
const CLOSE = 0.05; // a letter whose cost is within this of the best may be the true one, or more in a poor glyph
const NEAR = 0.35; // the most, over a whole word, for it to be offered as a mend
const MOST_OTHERS = 3;

const bestLetter = ({ costs }) => costs.keys().next().value;
const bestCost = ({ costs }) => costs.values().next().value;
const isLegible = (tile) => Boolean(tile.costs) && bestCost(tile) <= POOR;

/** The rows that `readPicture` gives, from a list of seen tiles for each. */
export function readRows(seenRows, game) {
  const readings = seenRows.map((tiles) => (isReadable(tiles) ? readingOf(tiles, game) : null));
  const read = readings.filter(Boolean);
  // A game with a newer list may have an answer that ours lacks.
  const possible = [...game.words, ...read.filter(({ pattern }) => isWin(pattern)).map(({ letters }) => letters)];
  const fitsAll = (answer) => read.every((row) => row.choices.some((word) => feedback(word, answer) === row.pattern));
  let answers = possible.filter(fitsAll);
  const misfits = answers.length ? new Set() : misfitTiles(read, possible);
  for (const reading of answers.length ? read : []) {
    const answersWith = (guess) => fitting(answers, [{ guess, pattern: reading.pattern }]);
    reading.choices = reading.choices.filter((word) => answersWith(word).length);
    answers = answersWith(reading.choices[0]);
  }
  return readings.map((reading, index) => (reading ? rowOf(reading, misfits, game) : unreadRow(seenRows[index])));
}

const isReadable = (tiles) => tiles.every(({ costs }) => costs) && tiles.filter(isLegible).length > tiles.length / 2;

/** `letters` is each tile's best, `near` the allowed words like them, and `choices` what the row may really say. */
function readingOf(tiles, game) {
  const letters = tiles.map(bestLetter).join("");
  const least = tiles.map(bestCost);
  const extra = (symbol, place) => tiles[place].costs.get(symbol) - least[place];
  function total(word) {
    let [sum, place] = [0, 0];
    for (const symbol of word) if (sum <= NEAR) sum += extra(symbol, place++); // most words are out at once
    return sum;
  }
  const near = game.words.filter((word) => total(word) <= NEAR).sort((one, other) => total(one) - total(other));
  const isClose = (symbol, place) => extra(symbol, place) <= Math.max(CLOSE, least[place] / 2);
  const close = near.filter((word) => [...word].every(isClose));
  const pattern = tiles.map(({ colour }) => colour).join("");
  return { tiles, letters, pattern, near, choices: close.length ? close : [letters] };
}

/** When no answer fits, the tiles that are at odds with the answers that come nearest. */
function misfitTiles(readings, answers) {
  let [fewest, misfits] = [Infinity, new Set()];
  for (const answer of answers) {
    const wrong = [];
    for (const { tiles, choices } of readings) {
      const colours = feedback(choices[0], answer);
      wrong.push(...tiles.filter(({ colour }, place) => colour !== colours[place]));
      if (wrong.length > fewest) break;
    }
    if (wrong.length < fewest) [fewest, misfits] = [wrong.length, new Set()];
    if (wrong.length === fewest) wrong.forEach((tile) => misfits.add(tile));
  }
  return misfits;
}

function rowOf({ tiles, letters, pattern, near, choices }, misfits, game) {
  const [word] = choices;
  const isDisputed = (place) => [letters, ...choices].some((other) => [...other][place] !== [...word][place]);
  const doubts = tiles.flatMap((tile, place) => [
    ...(!game.allowed.has(word) || !isLegible(tile) || isDisputed(place) ? [{ place, kind: "letter" }] : []),
    ...(!tile.isSure || misfits.has(tile) ? [{ place, kind: "colour" }] : []),
  ]);
  const offers = [...choices, ...(game.allowed.has(word) ? [] : oneLetterOff(word, game)), ...near];
  const others = doubts.length ? [...new Set(offers)].filter((other) => other !== word) : [];
  return { word, pattern, doubts, others: others.slice(0, MOST_OTHERS) };
}

/** A smudge can make a letter look like any other. */
function oneLetterOff(word, game) {
  const tiles = [...word];
  return game.words.filter((other) => [...other].filter((tile, place) => tile !== tiles[place]).length === 1);
}

function unreadRow(tiles) {
  const pattern = tiles.every(({ isSure }) => isSure) ? tiles.map(({ colour }) => colour).join("") : "";
  return { word: "", pattern, doubts: tiles.map((_, place) => ({ place, kind: "letter" })), others: [] };
}
