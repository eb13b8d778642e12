// The journal's format: the twin of player/record/entries.py. A line is {text, entry}. Its text is
// kept as it was read, and its entry is null if it is damaged.

import { TOP_SCORE } from "../game/figures.js";
import { USUAL_ATTEMPTS, WORDLE } from "../game/rules.js";
import { isDate } from "./dates.js";

const FORMAT = "wordle-journal";
const VERSION = 1;
const MOST_GUESSES = 999;
const DEFAULTS = { game: WORDLE, attempts: USUAL_ATTEMPTS, hard: false };

export class JournalError extends Error {}

export const isJournal = (text) => text.slice(0, 200).includes(`"${FORMAT}"`);

export function lineFor(entry) {
  const fields = Object.entries(entry).filter(([name, value]) => (value ?? null) !== null || name === "score");
  return { text: JSON.stringify(Object.fromEntries(fields)), entry };
}

/** In order of date, with damaged lines first. */
export function inOrder(lines) {
  const date = ({ entry }) => entry?.date ?? "";
  return [...lines].sort((one, other) => (date(one) < date(other) ? -1 : Number(date(one) > date(other))));
}

export function journalText(lines) {
  const heading = JSON.stringify({ format: FORMAT, version: VERSION });
  return [heading, ...inOrder(lines).map(({ text }) => text), ""].join("\n");
}

export function parseJournal(text) {
  const texts = text.split(/[\r\n]/).map((line) => line.trim());
  const isHeading = (line) =>
    line.includes(FORMAT) && fieldsOf(line)?.format === FORMAT && Number.isInteger(fieldsOf(line).version);
  if (texts.some((line) => isHeading(line) && fieldsOf(line).version > VERSION)) {
    throw new JournalError("That record was written by a newer release than this page.");
  }
  return texts.filter((line) => line && !isHeading(line)).map(parseLine);
}

export function parseLine(text) {
  const entry = { ...DEFAULTS, ...fieldsOf(text) };
  return { text, entry: isSound(entry) ? entry : null };
}

function fieldsOf(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function isSound({ date, score, game, attempts, hard, words, patterns, answer, hints, skill, luck }) {
  const isAbsent = (value) => value === undefined || value === null;
  const isWithin = (value, least, most) => isAbsent(value) || (Number.isInteger(value) && least <= value && value <= most);
  const isText = (value) => typeof value === "string";
  const isTexts = (value) => isAbsent(value) || (Array.isArray(value) && value.every(isText));
  return (
    [date, game, answer ?? ""].every(isText) &&
    isDate(date) &&
    typeof hard === "boolean" &&
    attempts !== null &&
    score !== undefined &&
    isWithin(score, 1, attempts) &&
    [attempts, hints].every((count) => isWithin(count, 1, MOST_GUESSES)) &&
    [skill, luck].every((figure) => isWithin(figure, 0, TOP_SCORE)) &&
    [words, patterns].every(isTexts)
  );
}

/** As far as both tell: a share text has no words, and may have no grid. */
export function isSameGame(one, other) {
  const agree = (name) => !one[name]?.length || !other[name]?.length || String(one[name]) === String(other[name]);
  return one.score === other.score && agree("words") && agree("patterns");
}
