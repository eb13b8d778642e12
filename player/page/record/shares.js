// Finding share texts among other text: the twin of player/words/shares.py and chats.py, whose
// `patterns` come with the page's data.

import { USUAL_ATTEMPTS, WORDLE, isWin } from "../game/rules.js";
import { counted, typedPattern } from "../game/spelling.js";
import { dateOf, numberOf } from "./dates.js";

const SAMPLE = 100_000; // so many characters settle a chat's style

const compiled = (pattern) => new RegExp(pattern, "gmu");
const isNumber = (text) => /^\d+$/.test(text);
const lineEnds = (text) => text.split("\n").length - 1;

/** Each as {player, game, number, date, score, attempts, hard, rows, line, problem}. */
export function findShares(text, patterns) {
  const part = compiled(patterns.part);
  return [...messages(plain(text, patterns), patterns)]
    .flatMap((message) => drafts(message, part).map((draft) => finished(draft, message.player, patterns)))
    .filter(({ rows, date, problem }) => rows.length > 0 || date || problem);
}

/** The game that was shared most; null if there are only bare grids. */
export function commonestGame(shares) {
  const tally = new Map();
  for (const { game } of shares) if (game) tally.set(game, (tally.get(game) ?? 0) + 1);
  return [...tally].sort((one, other) => other[1] - one[1])[0]?.[0] ?? null;
}

/** As in "Ann’s wordle 1,111". */
export function labelOf({ player, game, number }) {
  return `${player ? `${player}’s ` : ""}${game ?? "grid"}${number === null ? "" : ` ${number.toLocaleString("en")}`}`;
}

function plain(text, { replacements, squareCode, squareNames }) {
  const cleaned = replacements.reduce((old, [pattern, by]) => old.replace(compiled(pattern), by), text);
  return cleaned.replace(compiled(squareCode), (_, colour) => squareNames[colour]);
}

/** The heading that is found most, of the first kind that is found at all. */
function styleOf(text, kinds) {
  const count = (heading) => text.slice(0, SAMPLE).match(compiled(heading))?.length ?? 0;
  const headings = kinds.find((kind) => kind.some(count)) ?? kinds[0];
  return compiled(headings.reduce((best, other) => (count(other) > count(best) ? other : best)));
}

function* messages(text, { headings }) {
  let [player, start, line] = [null, 0, 1];
  for (const heading of text.matchAll(styleOf(text, headings))) {
    yield { player, line, text: text.slice(start, heading.index) };
    const end = heading.index + heading[0].length;
    [player, start, line] = [heading.groups.name.trim(), end, line + lineEnds(text.slice(start, end))];
  }
  yield { player, line, text: text.slice(start) };
}

/** Each as {line, startsLine, heading, rows}, where a row is an array of squares. */
function drafts({ text, line }, partPattern) {
  const found = [];
  let end = 0;
  for (const part of text.matchAll(partPattern)) {
    const gap = text.slice(end, part.index);
    [end, line] = [part.index + part[0].length, line + lineEnds(gap)];
    const { row: squares = "", ...heading } = Object.fromEntries(Object.entries(part.groups).filter(([, value]) => value));
    const row = [...squares.replaceAll(" ", "")];
    if (!(found.length > 0 && continues(found.at(-1), row, gap))) {
      found.push({ line, startsLine: !gap.split("\n").at(-1).trim(), heading: {}, rows: [] });
    }
    Object.assign(found.at(-1).heading, heading);
    if (row.length > 0) found.at(-1).rows.push(row);
  }
  return found.filter(({ rows, startsLine }) => rows.length > 0 || startsLine); // not those only talked about
}

/** Whether a row, or a heading if there is no row, belongs to the share text above it. */
function continues({ heading, rows }, row, gap) {
  const linesBetween = gap.split("\n").slice(1, -1).filter((line) => line.trim()).length;
  if (row.length === 0) return rows.length === 0 && !linesBetween && !heading.score;
  if (rows.length === 0) return linesBetween <= 1;
  const last = rows.at(-1);
  const isWon = new Set(last).size === 1 && "🟩🟧🟥".includes(last[0]);
  return row.length === last.length && !linesBetween && !isWon && String(rows.length) !== heading.attempts;
}

function finished({ line, heading, rows: squares }, player, patterns) {
  const { score: stated = "", attempts: limit = "" } = heading;
  const attempts = isNumber(limit) ? Number(limit) : Math.max(USUAL_ATTEMPTS, squares.length);
  const count = isNumber(stated) ? Number(stated) : stated ? attempts : squares.length;
  const read = coloursOf(squares, count);
  const rows = read ?? [];
  const problem = read ? problemOf(rows, stated, count, attempts) : "its squares are of no game that we know";
  const game = heading.title?.toLowerCase() ?? (heading.year ? WORDLE : null);
  const number = puzzleNumber(heading, patterns);
  const date = game === WORDLE && number !== null ? dateOf(numberOf(patterns.firstDay) + number) : null;
  const isWon = rows.length > 0 ? isWin(rows.at(-1)) : isNumber(stated);
  return {
    player,
    game,
    number,
    date,
    score: isWon ? count : null,
    attempts,
    hard: Boolean(heading.hard),
    rows,
    line,
    problem: squares.length > 0 || date ? problem : null,
  };
}

function puzzleNumber({ number, year, month, day }, { months, firstDay }) {
  if (number) return Number(number.replace(/\D/g, ""));
  const place = months.indexOf(month?.toLowerCase());
  const date = new Date(Date.UTC(year, place, day));
  return place >= 0 && date.getUTCMonth() === place ? numberOf(date.toISOString()) - numberOf(firstDay) : null;
}

/** The rows as patterns, or null if they mix the colours of two games. */
function coloursOf(rows, count) {
  const colours = typedPattern(rows.flat().join(""));
  if (!colours) return rows.length > 0 ? null : [];
  // Some programs copy a grid without its line ends.
  const isFlat = rows.length === 1 && colours.length % count === 0 && colours.length >= 4 * count;
  return colours.match(new RegExp(`.{${isFlat ? colours.length / count : rows[0].length}}`, "g"));
}

function problemOf(rows, stated, count, attempts) {
  const impossible = rows.findIndex((row) => row.replaceAll("G", "") === "Y");
  if (impossible >= 0) return `no word can give row ${impossible + 1}, ${rows[impossible]}`;
  const isWon = rows.length > 0 && isWin(rows.at(-1));
  if (stated === "?" || !(stated || isWon || rows.length === attempts)) return "the game is not finished";
  if (count < 1 || count > attempts) return `${stated}/${attempts} is not a score`;
  if (rows.length > 0 && stated && (rows.length !== count || isWon !== isNumber(stated))) {
    return `it says ${stated}/${attempts}, but shows ${counted(rows.length, "row")} and ${isWon ? "a win" : "no win"}`;
  }
  return null;
}
