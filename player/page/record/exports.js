// @ts-check
// The messages of a chat that was exported as JSON or CSV: the twin of player/chats/exports.py.

import { compiled } from "./patterns.js";
import { plain } from "./shares.js";

/** @import { Export, Message, Patterns } from "./patterns.js" */

/**
 * Null if the text is no export. Faulty JSON throws.
 * @type {(text: string, patterns: Patterns) => Message[] | null}
 */
export function exportedMessages(text, patterns) {
  if (compiled(patterns.jsonStart, "u").test(text)) return messagesOf("json", JSON.parse(text), patterns);
  const rows = csvRows(text.replace(/\r+\n?/g, "\n"), patterns);
  return rows && messagesOf("csv", rows, patterns);
}

/** @type {(text: string, patterns: Patterns) => Record<string, string>[] | null} */
function csvRows(text, { csvHeadings, csvTop, exports }) {
  const top = compiled(csvTop, "u").exec(text)?.[0] ?? "";
  for (const found of top.matchAll(compiled(csvHeadings))) {
    const separator = found[1];
    const headings = found[0].split(separator).map((each) => each.replace(/^[ "]+|[ "]+$/g, "").toLowerCase());
    if (exports.some(({ syntax, name, text }) => syntax === "csv" && headings.includes(name[0]) && headings.includes(text))) {
      return parseCsv(text.slice(found.index + found[0].length), separator).map((cells) =>
        Object.fromEntries(cells.slice(0, headings.length).map((cell, place) => [headings[place], cell])),
      );
    }
  }
  return null;
}

/**
 * As lenient as Python's csv module: text may follow a closing quote, and the last quote may be missing.
 * @type {(text: string, separator: string) => string[][]}
 */
function parseCsv(text, separator) {
  const cell = new RegExp(` *(?:"([^"]*(?:""[^"]*)*)"?)?([^${separator}\\n]*)([${separator}\\n]|$)`, "g");
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted = "", bare, end] of text.matchAll(cell)) {
    rows[rows.length - 1].push(quoted.replaceAll('""', '"') + bare);
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows.filter((cells) => cells.some(Boolean));
}

/**
 * JSON of a kind that we do not know gives each of its texts, as a message by nobody.
 * @type {(syntax: string, content: unknown, patterns: Patterns) => Message[]}
 */
function messagesOf(syntax, content, patterns) {
  for (const format of patterns.exports.filter((each) => each.syntax === syntax)) {
    const records = format.messages.flatMap((path) => at(content, path)).filter((each) => has(each, format.text));
    const listed = at(content, "").filter((each) => textAt(each, "id"));
    const members = new Map(listed.map((each) => [textAt(each, "id"), nameAt(each, format.listed, patterns)]));
    const names = namesOf(records, format, members, patterns);
    if (!names.some(Boolean)) continue;
    return records
      .map((record, place) => {
        const text = plain(bodyOf(record, format), patterns);
        return { player: names[place], line: place + 1, text, sent: textAt(record, format.sent) };
      })
      .filter((_, place) => !(format.forwarded && has(records[place], format.forwarded)));
  }
  return textsOf(content).map((text, place) => ({ player: null, line: place + 1, text: plain(text, patterns), sent: "" }));
}

/** @type {(value: any, key: string) => boolean} */
const has = (value, key) => typeof value === "object" && value !== null && key in value;

/** @type {(value: any, path: string) => unknown[]} */
function at(value, path) {
  if (Array.isArray(value)) return value.flatMap((item) => at(item, path));
  const [key, ...rest] = path.split(".");
  return !key ? [value] : has(value, key) ? at(value[key], rest.join(".")) : [];
}

/** @type {(record: unknown, path: string) => string} */
const textAt = (record, path) => (path && at(record, path).find((each) => typeof each === "string")) || "";

/**
 * Telegram cuts a text that has a link or a style into pieces.
 * @type {(record: unknown, format: Export) => string}
 */
const bodyOf = (record, format) =>
  at(record, format.text)
    .filter((piece) => textAt(piece, "type") !== "blockquote")
    .map((piece) => (typeof piece === "string" ? piece : textAt(piece, "text")))
    .join("");

/** @type {(record: unknown, paths: string[], patterns: Patterns) => string} */
function nameAt(record, paths, patterns) {
  const written = paths.map((path) => textAt(record, path)).find(Boolean) ?? "";
  return plain(written, patterns).trim().replace(/\s+/g, " ");
}

/**
 * Each writer goes by their latest name, or by their id if they have none. Namesakes are numbered.
 * @type {(records: unknown[], format: Export, members: Map<string, string>, patterns: Patterns) => (string | null)[]}
 */
function namesOf(records, format, members, patterns) {
  const [latest, seen] = [new Map(), new Map()];
  const writers = records.map((record) => {
    const name = nameAt(record, format.name, patterns);
    const writer = textAt(record, format.writer) || name;
    latest.set(writer, name || latest.get(writer) || members.get(writer) || plain(writer, patterns));
    return writer;
  });
  for (const [writer, name] of latest) {
    seen.set(name, (seen.get(name) ?? 0) + 1);
    latest.set(writer, name && seen.get(name) > 1 ? `${name} (${seen.get(name)})` : name);
  }
  return writers.map((writer) => latest.get(writer) || null);
}

/** @type {(value: unknown) => string[]} */
function textsOf(value) {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(textsOf) : [];
}
