// @ts-check
// Writing the journal. Each change is made whole or not at all, and is noted so that it can be taken back.

import { message } from "../game/messages.js";
import { isDate } from "./dates.js";
import { JournalError, isSameGame, parseLine } from "./entries.js";
import { journalTexts, keyOf, keyOfLine } from "./journal.js";

/** @import { Store } from "../state/storage.js" */
/** @import { Change, Device, Entry, Line, Swap } from "../state/types.js" */

const NAME = "changes";
const VERSION = 1;
const KINDS = ["save", "replace", "move", "correct", "answer", "remove", "import", "tidy"];
const MOST_CHANGES = 30;
const MOST_SWAPS = 4000; // about a megabyte, so that old imports leave the record its room

/**
 * Oldest first.
 * @param {Store} store
 * @returns {Change[]}
 */
export function recentChanges(store) {
  const saved = store.get(NAME);
  const isText = (/** @type {unknown} */ text) => text === null || typeof text === "string";
  const isSwap = (/** @type {Swap} */ swap) =>
    typeof swap?.key === "string" && isText(swap.before) && isText(swap.after);
  const isSound = (/** @type {Change} */ change) =>
    KINDS.includes(change?.what) &&
    (!change.day || isDate(change.day)) &&
    Array.isArray(change.swaps) &&
    change.swaps.length > 0 &&
    change.swaps.every(isSwap);
  return saved?.version === VERSION && Array.isArray(saved.changes) ? saved.changes.filter(isSound) : [];
}

/** @type {(store: Store, id: number | undefined) => Change | undefined} */
export const changeWith = (store, id) => recentChanges(store).find((change) => change.id === id);

/**
 * Throws a JournalError, and changes nothing, if the browser has no room.
 * @param {Device} device
 * @param {Omit<Change, "id" | "swaps">} about
 * @param {[string, string | null][]} texts For each key, its new text or null
 * @returns {Change}
 */
export function changeRecord({ store, now }, about, texts) {
  const swaps = texts.map(([key, after]) => ({ key, before: store.text(key), after }));
  // A damaged line that lies under a day's key is set aside, not lost.
  const damaged = swaps.flatMap(({ before, after }) => (before && after && !parseLine(before).entry ? [before] : []));
  const setAside = damaged.map((text) => ({ key: keyOfLine({ text, entry: null }), before: null, after: text }));
  const changes = recentChanges(store);
  const change = { id: Math.max(now, ...changes.map(({ id }) => id + 1)), ...about, swaps: [...swaps, ...setAside] };
  write(store, change.swaps);
  const kept = [...changes, change].slice(-MOST_CHANGES);
  while (kept.length > 1 && kept.flatMap(({ swaps }) => swaps).length > MOST_SWAPS) kept.shift();
  store.set(NAME, { version: VERSION, changes: kept });
  return change;
}

/**
 * @param {Store} store
 * @param {Swap[]} swaps
 */
function write(store, swaps) {
  const refused = swaps.findIndex(({ key, after }) => !store.setText(key, after));
  if (refused < 0) return;
  for (const { key, before } of swaps.slice(0, refused).reverse()) store.setText(key, before);
  throw new JournalError(message("journal.noRoom"));
}

/** @type {(swap: Swap) => Swap} */
const turnedRound = ({ key, before, after }) => ({ key, before: after, after: before });

/**
 * What it takes to reverse a change; nothing if a later one stands in the way. Of an import, the days
 * that have changed since are left alone.
 * @param {Store} store
 * @param {Change} change
 * @returns {Swap[]}
 */
export function reversal(store, { what, swaps, isTakenBack }) {
  const possible = (isTakenBack ? swaps : swaps.map(turnedRound)).flatMap(({ key, before, after }) => {
    const held = store.text(key);
    return held === before || withoutReview(held) === withoutReview(before) ? [{ key, before: held, after }] : [];
  });
  return what === "import" || possible.length === swaps.length ? possible : [];
}

/** @param {string | null} text */
function withoutReview(text) {
  const entry = text && parseLine(text).entry;
  return entry ? JSON.stringify({ ...entry, hints: undefined, skill: undefined, luck: undefined, costs: undefined }) : text;
}

/**
 * Take a change back, or make it again if it was taken back. Returns it as it then stands, or null if that cannot be done.
 * @param {Store} store
 * @param {number} id
 */
export function reverse(store, id) {
  const old = changeWith(store, id);
  const swaps = old ? reversal(store, old) : [];
  if (!old || swaps.length === 0) return null;
  write(store, swaps);
  const change = { ...old, isTakenBack: !old.isTakenBack, swaps: old.isTakenBack ? swaps : swaps.map(turnedRound) };
  store.set(NAME, { version: VERSION, changes: recentChanges(store).map((each) => (each.id === id ? change : each)) });
  return change;
}

/** @type {(device: Device, entry: Entry) => Change} */
export const removeEntry = (device, entry) =>
  changeRecord(device, { what: "remove", day: entry.date }, [[keyOf(entry), null]]);

/** @param {Device} device */
export function removeDamaged(device) {
  const keys = [...journalTexts(device.store)].flatMap(([key, text]) => (parseLine(text).entry ? [] : [key]));
  return keys.length > 0
    ? changeRecord(
        device,
        { what: "tidy" },
        keys.map((key) => [key, null]),
      )
    : null;
}

/**
 * Add the days that the journal lacks, or has only without their words. Damaged lines come too.
 * The `clashes` are the dates on which another game stays.
 * @param {Device} device
 * @param {Line[]} incoming
 */
export function importLines(device, incoming) {
  if (incoming.some(({ entry }) => entry?.practice)) {
    throw new JournalError(message("journal.practice"));
  }
  /** @type {[string, string][]} */
  const texts = [];
  /** @type {string[]} */
  const clashes = [];
  for (const [key, { text, entry }] of new Map(incoming.map((line) => [keyOfLine(line), line]))) {
    const held = device.store.text(key);
    const old = held === null ? null : parseLine(held).entry;
    if (old && entry && !isSameGame(old, entry)) clashes.push(entry.date);
    else if (held !== text && (!old || (entry?.words && !old.words))) texts.push([key, text]);
  }
  return { change: texts.length > 0 ? changeRecord(device, { what: "import" }, texts) : null, clashes };
}
