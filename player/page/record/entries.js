// The journal's format: the twin of player/record/entries.py. A line is {text, entry}. Its text is
// kept as it was read, and its entry is null if it is damaged.

import { TOP_SCORE } from "../game/figures.js";
import { message } from "../game/messages.js";
import { USUAL_ATTEMPTS, WORDLE } from "../game/rules.js";
import { isDate } from "./dates.js";

const FORMAT = "wordle-journal";
const VERSION = 1;
const MOST_GUESSES = 999;
const DEFAULTS = { game: WORDLE, attempts: USUAL_ATTEMPTS, hard: false };

export class JournalError extends Error {}

export const isJournal = (text) => text.slice(0, 200).includes(`"${FORMAT}"`);

export function lineFor(entry) {
  const ordered = Object.entries({ date: entry.date, score: entry.score, ...entry });
  const fields = ordered.filter(([name, value]) => (value ?? null) !== null || name === "score");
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

/** Damaged lines come only from a file that is laid out as an export is. In any other they would be stray brackets. */
export function parseJournal(text) {
  const whole = fieldsOf(text);
  const items = Array.isArray(whole) ? whole.map((item) => JSON.stringify(item)) : null;
  const texts = items ?? text.split(/[\r\n]/).filter((line) => line.trim());
  const headings = texts.map(headingOf);
  if (headings.some((heading) => heading?.version > VERSION)) {
    throw new JournalError(message("journal.newer"));
  }
  const lines = texts.filter((_, index) => !headings[index]).map((line) => parseLine(line.trim()));
  const isExport = !items && headings[0] && !texts.some((line) => /^[ \t]/.test(line));
  if (!isExport && lines.some(({ entry }) => !entry)) {
    throw new JournalError(message("journal.edited"));
  }
  return lines;
}

function headingOf(line) {
  const fields = line.includes(FORMAT) && fieldsOf(line.trim());
  const isPlain = fields?.format === FORMAT && Object.values(fields).every((value) => !value || typeof value !== "object");
  return isPlain && Number.isInteger(fields.version) ? fields : null;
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

/**
 * For each row, the guesses that it lost against the hint. Faulty ones do not damage a game, since a review can work them out again.
 * @type {(entry: import("../state/types.js").Entry) => number[] | null}
 */
export function costsOf({ costs, words }) {
  const isCost = (cost) => typeof cost === "number" && cost >= 0 && cost <= MOST_GUESSES;
  return Array.isArray(costs) && costs.length === words?.length && costs.every(isCost) ? costs : null;
}

/** As far as both tell: a share text has no words, and may have no grid. */
export function isSameGame(one, other) {
  const agree = (name) => !one[name]?.length || !other[name]?.length || String(one[name]) === String(other[name]);
  return one.score === other.score && agree("words") && agree("patterns");
}
