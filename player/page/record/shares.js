// Finding share texts in one message: the twin of player/chats/shares.py. patterns.js has the types.

import { decimal } from "../game/figures.js";
import { message } from "../game/messages.js";
import { USUAL_ATTEMPTS, WORDLE, isWin } from "../game/rules.js";
import { typedPattern } from "../game/spelling.js";
import { dateOf, numberOf } from "./dates.js";
import { compiled, lineEnds } from "./patterns.js";

const isNumber = (text) => /^\d+$/.test(text);

/**
 * The message's text must be `plain`.
 * @returns {import("./patterns.js").Found[]}
 */
export function sharesIn(message, patterns) {
  let before = "";
  // In a text by nobody, the marks may be a spreadsheet's, round a cell.
  const marked = message.player ? message.text.replace(compiled(patterns.quoted, "gu"), (quote) => '"'.repeat(quote.length)) : "";
  return drafts(message, compiled(patterns.part)).flatMap((draft) => {
    const isQuoted = marked[draft.start] === '"';
    const found = { share: finished(draft, message.player, patterns), before: before + draft.before, isQuoted };
    const isAlone = draft.heading.score && !draft.lead && compiled(patterns.noRemark, "u").test(draft.after);
    const isResult = draft.rows.length > 0 || (isAlone && found.share.date); // and not only talked about
    before = isResult ? "" : found.before;
    return isResult ? [found] : [];
  });
}

/** As in "Ann’s wordle 1,111". */
export function labelOf({ player, game, number }) {
  if (!game) return player ? message("shareText.playersGrid", { player }) : message("shareText.grid");
  const puzzle = number === null ? game : `${game} ${decimal(number, 0)}`;
  return player ? message("shareText.playersPuzzle", { player, puzzle }) : puzzle;
}

/**
 * With squares for their names, one kind of space and of line end, and no invisible marks.
 * @type {(text: string, patterns: import("./patterns.js").Patterns) => string}
 */
export function plain(text, { replacements, squareCode, squareNames }) {
  const cleaned = replacements.reduce((old, [pattern, by]) => old.replace(compiled(pattern), by), text);
  return cleaned.replace(compiled(squareCode), (_, colour) => squareNames[colour]);
}

/** Each match with the gap that leads to it, and then the rest of the text. `_parts` in shares.py says why matches may overlap. */
function* parts(message, pattern) {
  const text = `\n${message}`; // a title needs a character before it
  let end = 1;
  for (let part; (part = pattern.exec(text)); ) {
    yield [text.slice(end, part.index + (part.groups.before?.length ?? 0)), part];
    end = pattern.lastIndex;
    if (text[end] !== " ") pattern.lastIndex--;
  }
  yield [text.slice(end), null];
}

/** Each as {line, start, before, lead, after, heading, rows}, where a row is an array of squares. */
function drafts({ text, line }, partPattern) {
  const found = [];
  for (const [gap, part] of parts(text, partPattern)) {
    if (found.length > 0) found.at(-1).after = gap;
    if (!part) break;
    line += lineEnds(gap);
    const { row: squares = "", ...heading } = Object.fromEntries(Object.entries(part.groups).filter(([, value]) => value));
    const row = [...squares.replaceAll(" ", "")];
    if (!(found.length > 0 && continues(found.at(-1), row, gap))) {
      const start = part.index + (part.groups.before?.length ?? 0) - 1; // `parts` adds a character
      found.push({ line, start, before: gap, lead: gap.split("\n").at(-1).trim(), heading: {}, rows: [] });
    }
    Object.assign(found.at(-1).heading, heading);
    if (row.length > 0) found.at(-1).rows.push(row);
  }
  return found;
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

function finished({ line, lead, heading, rows: squares }, player, patterns) {
  const { score: stated = "", attempts: limit = "" } = heading;
  const attempts = isNumber(limit) ? Number(limit) : Math.max(USUAL_ATTEMPTS, squares.length);
  const count = isNumber(stated) ? Number(stated) : stated ? attempts : squares.length;
  const read = coloursOf(squares, count);
  const rows = read ?? [];
  const problem = read ? problemOf(rows, stated, count, attempts) : message("shareText.unknownSquares");
  const game = gameOf(heading, lead, patterns);
  const number = game ? puzzleNumber(heading, patterns) : null;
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
    problem,
  };
}

/** In "I got 4/6" and "Wordle puzzle created by Sam 4/6", the word before the score is no title. */
function gameOf(heading, lead, { madeByAPlayer }) {
  const title = heading.title?.toLowerCase() ?? (heading.year ? WORDLE : null);
  const isTitle = title === WORDLE || heading.number || !lead;
  return isTitle && !lead.includes(madeByAPlayer) ? title : null;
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
  if (impossible >= 0) return message("shareText.impossibleRow", { row: impossible + 1, pattern: rows[impossible] });
  const isWon = rows.length > 0 && isWin(rows.at(-1));
  if (stated === "?" || !(stated || isWon || rows.length === attempts)) return message("shareText.unfinished");
  const score = `${stated}/${attempts}`;
  if (count < 1 || count > attempts) return message("shareText.noScore", { score });
  if (rows.length > 0 && stated && (rows.length !== count || isWon !== isNumber(stated))) {
    return message(isWon ? "shareText.showsWin" : "shareText.showsNoWin", { score, count: rows.length });
  }
  return null;
}
