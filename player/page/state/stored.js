// @ts-check
// The session in storage, in all its versions. docs/page.md describes them.

import { tileCount, typedWord } from "../game/spelling.js";
import { isDate, localDate } from "../record/dates.js";
import { addressOf } from "./address.js";
import { newPlay, standing } from "./play.js";
import { preference, preferredChoice, setPreference } from "./preferences.js";
import { twinOf } from "./saving.js";

/** @import { Device, Play, Plays, Row, Session } from "./types.js" */

const VERSION = 2;
const KINDS = ["mine", "link", "picture", "what-if", "correction"];

/** @type {WeakMap<object, Session>} every key press reads the session several times */
const sessions = new WeakMap();

/** @param {any} time */
const isTime = (time) => Number.isInteger(time) && time > 0 && time < Date.UTC(9999, 0);

/** @param {Device} device All local files may share one storage */
const nameOf = ({ data }) => `game ${data.id}`;

/** @param {Device} device Its storage may be full, or turned off */
export const isSessionKept = (device) => device.store.isKept(nameOf(device));

/** @type {(device: Device, session: Session) => void} */
export const saveSession = (device, session) => device.store.set(nameOf(device), { version: VERSION, ...session });

/**
 * What is damaged in it is left out.
 * @param {Device} device
 * @returns {Session}
 */
export function loadSession(device) {
  const saved = device.store.get(nameOf(device));
  if (![1, VERSION].includes(saved?.version)) return { mine: newPlay(device), visit: null, past: [] };
  const session =
    sessions.get(saved) ?? (saved.version === 1 ? fromVersion1(device, saved) : soundSession(device, saved));
  sessions.set(saved, session);
  return session;
}

/**
 * @param {Device} device
 * @param {any} saved
 * @returns {Session}
 */
function soundSession(device, saved) {
  const past = (Array.isArray(saved.past) ? saved.past : []).flatMap((/** @type {any} */ step) => {
    const plays = soundPlays(device, step);
    return plays ? [{ ...step, ...plays }] : [];
  });
  return { ...(soundPlays(device, saved) ?? { mine: newPlay(device), visit: null }), past, typing: saved.typing };
}

/**
 * @param {Device} device
 * @param {any} saved
 * @returns {Plays | null}
 */
function soundPlays(device, saved) {
  const mine = soundPlay(device, saved?.mine);
  return mine && { mine, visit: soundPlay(device, saved.visit) };
}

/**
 * @param {Device} device
 * @param {any} saved
 * @returns {Play | null}
 */
function soundPlay({ data }, saved) {
  if (!KINDS.includes(saved?.kind) || !Array.isArray(saved.rows) || !isTime(saved.changed)) return null;
  // A page that was written again may no longer have the tree that a game was played on.
  const { name: edition } = data.editions.find(({ name }) => name === saved.edition) ?? data.editions[0];
  const game = data.gameOf({ edition, hard: Boolean(saved.hard) });
  const colours = (/** @type {Row} */ { done }) => (done ? `[BYG]{${game.length}}` : `([BYG-]{${game.length}})?`);
  const isRow = (/** @type {Row} */ row) =>
    typeof row?.word === "string" &&
    typeof row.pattern === "string" &&
    tileCount(row.word) <= game.length &&
    isListOf(row.doubts, (doubt) => Number.isInteger(doubt?.place)) &&
    isListOf(row.others, (word) => typeof word === "string") &&
    RegExp(`^${colours(row)}$`).test(row.pattern);
  const hasSoundDay = saved.day === null || (typeof saved.day === "string" && isDate(saved.day));
  return saved.rows.every(isRow) && hasSoundDay && typeof (saved.answer ?? "") === "string"
    ? { ...saved, edition }
    : null;
}

/** @type {(list: unknown, test: (item: any) => boolean) => boolean} An absent list will do */
const isListOf = (list, test) => list === undefined || (Array.isArray(list) && list.every(test));

/**
 * Version 1 is a list of grids, which say neither whose they are nor for which day.
 * @param {Device} device
 * @param {any} saved
 * @returns {Session}
 */
function fromVersion1(device, { states }) {
  const plays = (Array.isArray(states) ? states : []).flatMap((state) => playFromVersion1(device, state) ?? []);
  const last = plays.pop() ?? newPlay(device);
  // The first pages to store a game kept the choice of mode only in it. A newcomer may only have looked at a link.
  const hasOnlyLooked = plays.length === 1 && last.rows.length > 0 && !states[0]?.changed;
  if (last.hard && !hasOnlyLooked && preference(device, "hard") === null) setPreference(device, "hard", true);
  const mine =
    last.rows.length > 0 ? withRecordedDay(device, last) : { ...last, ...preferredChoice(device, last.edition) };
  return { mine, visit: null, past: plays.map((play) => ({ mine: play, visit: null })) };
}

/**
 * @param {Device} device
 * @param {any} state
 */
function playFromVersion1(device, state) {
  if (!Array.isArray(state?.rows)) return null;
  const { edition, hard, goesOn } = state;
  const changed = isTime(state.changed) ? state.changed : device.now;
  // A row that was all grey needed no tap, so the player had gone on from any row above a coloured one.
  const lastColoured = state.rows.map((/** @type {any} */ row) => row?.coloured).lastIndexOf(true);
  const rows = state.rows.map((/** @type {any} */ old, /** @type {number} */ index) => {
    const { coloured, pattern, ...row } = old ?? {};
    const done = Boolean(coloured || (pattern && index < lastColoured));
    return { ...row, pattern: done ? pattern : "", done };
  });
  const day = rows.length > 0 ? localDate(changed) : null;
  return soundPlay(device, { kind: "mine", day, edition, hard: Boolean(hard), version: null, rows, goesOn, changed });
}

/**
 * A finished game that is in the record has its day and its answer there.
 * @param {Device} device
 * @param {Play} play
 * @returns {Play}
 */
function withRecordedDay(device, play) {
  const { game, isFinished } = standing(device, play);
  const entry = isFinished && twinOf(device, play);
  return entry ? { ...play, day: entry.date, answer: typedWord(entry.answer ?? "", game) } : play;
}

/**
 * The address that a page of version 1 wrote for its game, in which a row without colours has some. Null if
 * the stored game is not of that version.
 * @param {Device} device
 */
export function version1Address(device) {
  const saved = device.store.get(nameOf(device));
  const rows = saved?.version === 1 && saved.states?.at?.(-1)?.rows;
  const { mine } = loadSession(device);
  if (!rows || rows.length !== mine.rows.length) return null;
  const shown = mine.rows.map(({ word }, index) => ({ word, pattern: rows[index]?.pattern, done: true }));
  return addressOf(device.data, { ...mine, goesOn: false, rows: shown });
}
