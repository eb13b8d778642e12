// @ts-check
// The browser's storage, clock and address bar, joined to the plain functions in state/ and boards/.

import { isBoardsAddress } from "./boards/address.js";
import { newBoardsTab } from "./boards/tab.js";
import { DATA } from "./game/games.js";
import { localDate } from "./record/dates.js";
import { preference, setPreference } from "./state/preferences.js";
import { newStore } from "./state/storage.js";
import { newTab } from "./state/tab.js";

/** @import { Outcome, Place } from "./state/tab.js" */

const BOARDS_DAY = "boards shown on";

export const store = newStore(() => localStorage);
export const tabStore = newStore(() => sessionStorage); // it outlasts only a reload
export const device = () => ({ data: DATA, store, now: Date.now() });
export const isOnBoards = () => document.body.dataset.screen === "boards";

/** @type {{ofGame: (outcome: Outcome) => void, ofBoards: (problem: string | null) => void}} */
let listeners;

/** @param {typeof listeners} actions One is called after every action */
export function onChange(actions) {
  listeners = actions;
}

const read = () => ({ address: location.hash.slice(1), kind: history.state?.kind });

/** @param {Place} place The address bar is for the game on the screen, so that of the other is dropped */
function write({ address, kind }) {
  if (isBoardsAddress(address) !== isOnBoards()) return;
  if (address === read().address && kind === read().kind) return;
  try {
    history.replaceState({ kind }, "", address ? `#${address}` : location.href.split("#")[0]);
  } catch {
    // Safari refuses a burst of these. The next change tries again.
  }
}

const tab = newTab(device, { read, write }, (outcome) => listeners.ofGame(outcome));
export const boardsTab = newBoardsTab(device, { read, write }, (problem) => listeners.ofBoards(problem));

export const act = tab.act;
export const actAnyway = tab.actAnyway;
export const current = tab.current;
export const currentGame = () => DATA.gameOf(current());

/** Show what other tabs have done. Returns whether that changed a game. */
export const catchUp = () => [tab.catchUp(), boardsTab.catchUp()].includes(true);

/**
 * Take up the game in the address, and return the screen that shows it. With no address, the page
 * opens on several boards only if it was left there today.
 * @param {{isOpening: boolean}} when
 */
export function followAddress(when) {
  const { address } = read();
  const isBoards = address ? isBoardsAddress(address) : when.isOpening && preference(device(), BOARDS_DAY) === localDate();
  (isBoards ? boardsTab : tab).followAddress(when);
  return isBoards ? "boards" : "game";
}

/** Call it whenever another screen is opened. */
export function followScreen() {
  (isOnBoards() ? boardsTab : tab).showAddress();
  if (isOnBoards() || preference(device(), BOARDS_DAY)) setPreference(device(), BOARDS_DAY, isOnBoards() ? localDate() : null);
}
