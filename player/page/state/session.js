// The game in play, and the ones that Undo goes back to. Both are kept in storage, and the first in
// the address too. A state is {edition, hard, rows, goesOn, started, changed}, and is replaced whole, never altered.

import { EDITIONS, PAGE_ID, gameOf } from "../game/games.js";
import { isFull } from "../game/position.js";
import { tileCount } from "../game/spelling.js";
import { AddressError, addressOf, stateAt } from "./address.js";
import { ownHardMode, preferredEdition, setOwnHardMode } from "./preferences.js";
import { store, stored } from "./storage.js";

const VERSION = 1; // of what is stored: docs/page.md describes it
const STORED_AS = `game ${PAGE_ID}`; // all local files may share one storage
const MOST_UNDOS = 300; // a game takes some forty steps
const BLANK = { edition: EDITIONS[0].name, hard: false, rows: [] };

let states = opening(recall()); // oldest first; the last is in play
let ownStates = 1; // how many of the last ones this tab has shown
let lastSeen = JSON.stringify(stored(STORED_AS)); // if storage holds anything else, another tab wrote it
let lastAct = null;
let listener = () => {};

export const current = () => states.at(-1);
export const canUndo = () => states.length > 1;
export const isFirstStepEver = () => states.length === 2 && !states[0].changed;

/** `action({isTap, isLink})` is called after every change. */
export function onChange(action) {
  listener = action;
}

/**
 * Go on to a new state. Changes in a run that name the same `act`, such as one word's letters, are
 * undone as one. `isTap` tells the view that a finger may still be on the grid, and `isLink` that
 * the game came from the address.
 */
export function change(changes, { act = null, isTap = false, isLink = false } = {}) {
  const rows = changes.rows ?? current().rows;
  const used = rows.slice(0, rows.findLastIndex((row) => row.word || row.doubts?.length) + 1);
  const state = { ...current(), ...changes, rows: used, changed: Date.now() };
  if (current().rows.length === 0) state.started = state.changed;
  state.goesOn &&= used.length + gameOf(state).start.length >= gameOf(state).attempts;
  if (isSame(state, current())) return;
  takeInOtherTabs();
  const continuesAct = act && act === lastAct;
  states = [...(continuesAct ? states.slice(0, -1) : states.slice(-MOST_UNDOS)), state];
  if (!continuesAct) ownStates++;
  lastAct = act;
  save();
  listener({ isTap, isLink });
}

export function undo() {
  takeInOtherTabs();
  if (!canUndo()) return;
  states.pop();
  ownStates = Math.max(1, ownStates - 1);
  lastAct = null;
  save();
  listener({});
}

/**
 * Take up the game in the address, leaving the last one for Undo. When the page opens with no
 * address, the stored game goes on. Returns what is wrong with the address, if anything.
 */
export function followAddress({ isOpening }) {
  const address = location.hash.slice(1);
  try {
    const wanted = isOpening && !address ? current() : stateAt(address);
    // The stored game may have a row half entered, which its address lacks.
    if (addressOf(wanted) === addressOf(current())) return null;
    // A page that kept no choice of mode still shows it by its last game.
    if (ownHardMode() === null && current().changed) setOwnHardMode(Boolean(current().hard));
    change({ ...wanted, goesOn: false }, { isLink: true });
    return null;
  } catch (error) {
    if (!(error instanceof AddressError)) throw error;
    change({ rows: [] }, { isLink: true });
    return error.message;
  } finally {
    showAddress();
  }
}

/** All tabs share one store. What the others have put there goes beneath this tab's own steps, for Undo. */
function takeInOtherTabs() {
  if (JSON.stringify(stored(STORED_AS)) === lastSeen) return;
  const own = states.slice(-ownStates);
  const texts = new Set(own.map((state) => JSON.stringify(state)));
  states = [...recall().filter((state) => !texts.has(JSON.stringify(state))), ...own];
}

function isSame(one, other) {
  const content = ({ edition, hard, rows, goesOn }) => JSON.stringify([edition, hard, rows, Boolean(goesOn)]);
  return content(one) === content(other);
}

function save() {
  store(STORED_AS, { version: VERSION, states });
  lastSeen = JSON.stringify(stored(STORED_AS));
  showAddress();
}

function showAddress() {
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
  return saved?.version === VERSION && Array.isArray(saved.states) ? saved.states.map(withEdition).filter(isSound) : [];
}

/** An empty grid is a new game, in the words that the player likes. */
function opening(recalled) {
  const last = recalled.at(-1) ?? BLANK;
  return [...recalled.slice(0, -1), last.rows.length ? last : { ...last, edition: preferredEdition(last.edition) }];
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
    [row.doubts ?? [], row.others ?? []].every(Array.isArray) &&
    (hasColours(row) || (!row.pattern && !row.coloured && !isFull(row, game)));
  return Array.isArray(state.rows) && state.rows.every(isRow);
}
