// @ts-check
// Reading the player's journal from the browser's storage. Each line has a key of its own, so that
// two tabs never overwrite each other's games. changes.js writes it.

import { inOrder, parseLine } from "./entries.js";

/** @import { Store } from "../state/storage.js" */
/** @import { Entry, Line } from "../state/types.js" */

const PREFIX = "journal ";
const OFF = "journal-off";

/** @param {{date: string, game: string}} entry */
export const keyOf = ({ date, game }) => `${PREFIX}${date} ${game}`;

/** @param {Line} line */
export const keyOfLine = ({ text, entry }) => (entry ? keyOf(entry) : `${PREFIX}damaged ${text}`);

/** @param {Store} store */
export const isSaving = (store) => store.get(OFF) !== true;

/** @type {(store: Store, isOn: boolean) => void} */
export const setSaving = (store, isOn) => store.set(OFF, !isOn);

/** @param {Store} store */
export const journalTexts = (store) => store.texts(PREFIX);

/**
 * In order of date.
 * @type {(store: Store) => Line[]}
 */
export const journalLines = (store) => inOrder([...journalTexts(store).values()].map(parseLine));

/** @type {(store: Store, game: string) => Entry[]} */
export const entriesOf = (store, game) =>
  journalLines(store).flatMap(({ entry }) => (entry?.game === game ? [entry] : []));

/**
 * @param {Store} store
 * @param {string} game
 * @param {string} date
 * @returns {Entry | null}
 */
export function entryOn(store, game, date) {
  const text = store.text(keyOf({ date, game }));
  return text === null ? null : parseLine(text).entry;
}
