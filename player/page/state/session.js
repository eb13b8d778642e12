// The game in play, and the ones that Undo goes back to. Both are kept in storage, and the first in
// the address too. A state is {edition, hard, rows, changed}, and is replaced whole, never altered.

import { EDITIONS, PAGE_ID, gameOf } from "../game/games.js";
import { isFull } from "../game/position.js";
import { tileCount } from "../game/spelling.js";
import { AddressError, addressOf, stateAt } from "./address.js";
import { preferredEdition } from "./preferences.js";
import { store, stored } from "./storage.js";

const VERSION = 1; // of what is stored: docs/page.md describes it
const STORED_AS = `game ${PAGE_ID}`; // all local files may share one storage
const MOST_UNDOS = 50;
const BLANK = { edition: EDITIONS[0].name, hard: false, rows: [] };

let states = recall(); // oldest first; the last is in play
let lastAct = null;
let listener = () => {};

export const current = () => states.at(-1);
export const canUndo = () => states.length > 1;

export function onChange(action) {
  listener = action;
}

/** Go on to a new state. Changes in a run that name the same `act`, such as one word's letters, are undone as one. */
export function change(changes, act = null) {
  const rows = changes.rows ?? current().rows;
  const used = rows.slice(0, rows.findLastIndex((row) => row.word || row.coloured) + 1);
  const state = { ...current(), ...changes, rows: used, changed: Date.now() };
  if (isSame(state, current())) return;
  const earlier = act && act === lastAct ? states.slice(0, -1) : states.slice(-MOST_UNDOS);
  states = [...earlier, state];
  lastAct = act;
  save();
  listener();
}

export function undo() {
  if (!canUndo()) return;
  states.pop();
  lastAct = null;
  save();
  listener();
}

/**
 * Take up the game in the address, leaving the last one for Undo. When the page opens with no
 * address, the stored game goes on. Returns what is wrong with the address, if anything.
 */
export function followAddress({ opening }) {
  const address = location.hash.slice(1);
  try {
    const wanted = opening && !address ? current() : stateAt(address);
    // The stored game may have a row half entered, which its address lacks.
    if (addressOf(wanted) !== addressOf(current())) change(wanted);
    return null;
  } catch (error) {
    if (!(error instanceof AddressError)) throw error;
    change({ rows: [] });
    return error.message;
  } finally {
    save();
  }
}

function isSame(one, other) {
  const content = ({ edition, hard, rows }) => JSON.stringify([edition, hard, rows]);
  return content(one) === content(other);
}

function save() {
  store(STORED_AS, { version: VERSION, states });
  const address = addressOf(current());
  if (address === location.hash.slice(1)) return;
  try {
    history.replaceState(null, "", address ? `#${address}` : location.href.split("#")[0]);
  } catch {
    // Safari refuses a burst of these. The next change tries again.
  }
}

function recall() {
  const saved = stored(STORED_AS);
  const sound =
    saved?.version === VERSION && Array.isArray(saved.states) ? saved.states.map(withEdition).filter(isSound) : [];
  const last = sound.pop() ?? BLANK;
  return [...sound, last.rows.length ? last : { ...last, edition: preferredEdition(last.edition) }];
}

/** A page that was written again may no longer have the tree that a game was played on. */
function withEdition(state) {
  return EDITIONS.some(({ name }) => name === state?.edition) ? state : { ...state, edition: BLANK.edition };
}

function isSound(state) {
  const game = gameOf(state);
  const hasColours = (row) => row.pattern.length === game.length && !/[^BYG]/.test(row.pattern);
  const isRow = (row) =>
    typeof row?.word === "string" &&
    typeof row.pattern === "string" &&
    tileCount(row.word) <= game.length &&
    (hasColours(row) || (!row.pattern && !row.coloured && !isFull(row, game)));
  return Array.isArray(state.rows) && state.rows.every(isRow);
}
