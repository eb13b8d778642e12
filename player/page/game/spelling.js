// Between what people type and read, and the words that the rules work on. Those have
// exactly one symbol for each tile, as in player/game/alphabet.py.

import { colouredTiles, writtenTiles } from "./tiles.js";

const UNKNOWN_TILE = "\ufffd";
const TURKISH_ONLY = /[ıİğĞ]/;
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}]/u;
const WORDLE = { B: "bB0_.-xX⬛⬜", Y: "yY1🟨🟦🟪", G: "gG2🟩🟧" };
const SUTOM = { B: "🟦", Y: "🟡", G: "🟥" };

/** The word that a text spells, in any case and with or without its accents. The twin of `Alphabet.read`. */
export function typedWord(text, game) {
  let lower = text.trim().normalize("NFC").replaceAll("İ", "i");
  if (TURKISH_ONLY.test(game.letters)) lower = lower.replaceAll("I", "ı");
  lower = lower.toLowerCase().normalize("NFC");
  if (!game.letters.includes("ς")) lower = lower.replaceAll("ς", "σ");
  const symbol = (tile) => game.symbols.get(tile) ?? (tileCount(tile) === 1 ? tile : UNKNOWN_TILE);
  return colouredTiles(lower, game.tiling).map(symbol).join("");
}

/** How a word, a part of one or a single tile is written for people. `typedWord` reads it back. */
export function spelling(word, game) {
  return game.spellings.get(word) ?? faces(word, game).join("");
}

/** What each tile of a word shows, with the accents that its list gives it. */
export function faces(word, game) {
  if (game.spellings.has(word)) return writtenTiles(game.spellings.get(word), game.tiling);
  return Array.from(word, (symbol) => game.tiles.get(symbol) ?? symbol);
}

export const tileCount = (word) => [...word].length;
export const direction = (game) => (RIGHT_TO_LEFT.test(game.letters) ? "rtl" : "ltr");

/** A text in capitals, as the game shows it. A letter such as ß, whose capital is two, stays. */
export function upperCase(text, game) {
  const locale = TURKISH_ONLY.test(game.letters) ? "tr" : "en";
  const capital = (letter) => {
    const upper = letter.toLocaleUpperCase(locale);
    return upper.length === letter.length ? upper : letter;
  };
  return Array.from(text, capital).join("");
}

export const capitals = (word, game) => upperCase(spelling(word, game), game);

/** Unicode's isolates keep letters that run from the right from reordering the sentence around them. */
export const isolated = (text, game) => (direction(game) === "rtl" ? `\u2067${text}\u2069` : text);

/** A word for use in a sentence. */
export const quoted = (word, game) => isolated(capitals(word, game), game);

/** The colour that a key or a shared square stands for, as on the command line; or undefined. */
export function colourOf(symbol, notation = WORDLE) {
  return Object.keys(notation).find((colour) => [...notation[colour]].includes(symbol));
}

/** A text as B, Y and G, or null if it holds anything but colours. */
export function typedPattern(text) {
  const symbols = [...text.replace(/\s|\ufe0e|\ufe0f/g, "")];
  const readings = [WORDLE, SUTOM].map((notation) => symbols.map((symbol) => colourOf(symbol, notation)));
  return readings.find((colours) => colours.every(Boolean))?.join("") ?? null;
}
