// The player's journal, in the browser's storage. Each line has a key of its own, so that two tabs
// never overwrite each other's games, and a refused write harms none that is there.

import { forget, store, storeText, stored, storedText, storedTexts } from "../state/storage.js";
import { JournalError, inOrder, isSameGame, parseLine } from "./entries.js";

const PREFIX = "journal ";
const OFF = "journal-off";

const keyOf = ({ text, entry }) => PREFIX + (entry ? `${entry.date} ${entry.game}` : `damaged ${text}`);

let lines; // as last read; the same array until something changes
addEventListener("storage", () => (lines = undefined));

export const isSaving = () => stored(OFF) !== true;
export const setSaving = (isOn) => store(OFF, !isOn);

/** In order of date. */
export function journalLines() {
  return (lines ??= inOrder(storedTexts(PREFIX).map(parseLine)));
}

export const linesOf = (game) => journalLines().filter(({ entry }) => entry?.game === game);

/** Put a line in place of its day's. Throws a JournalError if the browser has no room for it. */
export function put(line) {
  lines = undefined;
  const old = parseLine(storedText(keyOf(line)) ?? line.text);
  // If the day's line is damaged, it is set aside first.
  const isKept = (old.entry || storeText(keyOf(old), old.text)) && storeText(keyOf(line), line.text);
  if (!isKept) throw new JournalError("Not saved: this browser’s storage is full or turned off.");
}

export function remove(line) {
  lines = undefined;
  forget(keyOf(line));
}

/**
 * Add the days that the journal lacks, or has only without their words. Damaged lines come too.
 * Returns {added, clashes}: a count, and the dates on which another game stays.
 */
export function merge(incoming) {
  if (incoming.some(({ entry }) => entry?.practice)) {
    throw new JournalError("Those are practice games, which are kept apart from the record.");
  }
  const held = new Map(journalLines().map((line) => [keyOf(line), line.entry]));
  const merged = { added: 0, clashes: [] };
  for (const [key, line] of new Map(incoming.map((line) => [keyOf(line), line]))) {
    const [old, { entry }] = [held.get(key), line];
    if (old && !isSameGame(old, entry)) merged.clashes.push(entry.date);
    else if (!old || (entry.words && !old.words)) {
      put(line);
      if (entry) merged.added++;
    }
  }
  return merged;
}
