// @ts-check
// The daily message of Discord's own Wordle app: the twin of player/chats/wordleapp.py, which explains it.

import { tally } from "../game/figures.js";
import { USUAL_ATTEMPTS, WORDLE } from "../game/rules.js";
import { dateOf, isDate, numberOf } from "./dates.js";
import { compiled, lineEnds } from "./patterns.js";

/** @import { Message, Patterns, Share } from "./patterns.js" */
/** @typedef {{groups: Record<string, string>, line: number, sent: string, streak: number}} Summary */

/** @type {(messages: Message[], countsLines: boolean, patterns: Patterns) => Share[]} */
export function appResults(messages, countsLines, patterns) {
  const summaries = messages.flatMap((message) => summariesIn(message, countsLines, patterns));
  if (summaries.length === 0) return [];
  const days = daysOf(new Set(messages.map(({ sent }) => sent)), patterns);
  const sent = byStreaks(
    summaries.map(({ sent }) => days.get(sent) ?? null),
    summaries.map(({ streak }) => streak),
  );
  return summaries.flatMap(({ groups, line }, place) => {
    const day = sent[place];
    const [number, date] = day === null ? [null, null] : [day - 1 - numberOf(patterns.firstDay), dateOf(day - 1)];
    const common = { game: WORDLE, number, date, attempts: USUAL_ATTEMPTS, hard: false, line, problem: null };
    return scoresOf(groups, patterns).map((score) => ({ ...common, ...score, rows: [] }));
  });
}

/**
 * One that comes after other words, and not from the app, is only quoted.
 * @type {(message: Message, countsLines: boolean, patterns: Patterns) => Summary[]}
 */
function summariesIn({ player, line, text, sent }, countsLines, { app }) {
  const found = text.includes("yesterday") ? [...text.matchAll(compiled(app.summary))] : [];
  const isFirst = found.length > 0 && !text.slice(0, found[0].index).trim();
  if (!isFirst && !player?.startsWith("Wordle")) return [];
  let start = 0;
  return found.map(({ groups = {}, index }, place) => {
    if (countsLines) line += lineEnds(text.slice(start, index));
    start = index;
    return { groups, line, sent: place === 0 ? sent : "", streak: Number(groups.streak?.replaceAll(",", "") ?? 0) };
  });
}

/** @type {(groups: Record<string, string>, patterns: Patterns) => Pick<Share, "player" | "score">[]} */
function scoresOf({ scores, losers }, { app, unknownUsers }) {
  return [...(scores ?? `X/6: ${losers}`).matchAll(compiled(app.score))].flatMap(([, score, players]) =>
    Array.from(players.matchAll(compiled(app.mention)), ([, id, written]) => {
      const name = (written ?? `<@${id}>`).replace(compiled(app.escape), "").trim();
      return { player: name && !unknownUsers.includes(name) ? name : null, score: score === "X" ? null : Number(score) };
    }),
  );
}

/**
 * Each stamp's day. Empty if nothing settles whether days or months come first.
 * @type {(stamps: Set<string>, patterns: Patterns) => Map<string, number>}
 */
function daysOf(stamps, { app }) {
  const dates = [...stamps].flatMap((stamp) => {
    const parts = compiled(app.date, "u").exec(stamp)?.groups;
    return parts ? [{ stamp, parts }] : [];
  });
  const readings = [true, false]
    .map((isDayFirst) => dates.map(({ parts }) => dayOf(parts, isDayFirst)))
    .filter((days) => !days.some(isNaN));
  const spans = readings
    .map((days) => [...days].sort((one, other) => one - other))
    .map((days) => (days.at(-1) ?? 0) - (days[0] ?? 0));
  const shortest = readings.filter((_, place) => spans[place] === Math.min(...spans));
  const isSettled = shortest.length > 0 && String(shortest[0]) === String(shortest.at(-1));
  return new Map(isSettled ? dates.map(({ stamp }, place) => [stamp, shortest[0][place]]) : []);
}

/** @type {(parts: Record<string, string>, isDayFirst: boolean) => number} NaN if there is no such day */
function dayOf({ a, b, c, mark }, isDayFirst) {
  const [year, month, day] = a.length === 4 ? [a, b, c] : isDayFirst || mark === "." ? [c, b, a] : [c, a, b];
  const date = `${2000 + (Number(year) % 100)}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return isDate(date) ? numberOf(date) : NaN;
}

/**
 * While the streak grows by one, so does the day, whatever a stamp says.
 * @type {(days: (number | null)[], streaks: number[]) => (number | null)[]}
 */
function byStreaks(days, streaks) {
  /** @type {number[][]} */
  const runs = [];
  streaks.forEach((streak, place) => {
    if (!(streak > 1 && streaks[place - 1] === streak - 1)) runs.push([]);
    runs[runs.length - 1].push(place);
  });
  return runs.flatMap((places) => {
    const offsets = places.flatMap((place) => (days[place] === null ? [] : [days[place] - place]));
    const usual = [...tally(offsets)].find(([, count]) => 2 * count > offsets.length);
    return places.map((place) => (usual ? usual[0] + place : days[place]));
  });
}
