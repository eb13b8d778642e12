// @ts-check
// The browser's storage, clock and address bar, joined to the plain functions in state/.

import { DATA } from "./game/games.js";
import { newStore } from "./state/storage.js";
import { newTab } from "./state/tab.js";

/** @import { Outcome, Place } from "./state/tab.js" */

export const store = newStore(() => localStorage);
export const tabStore = newStore(() => sessionStorage); // it outlasts only a reload
export const device = () => ({ data: DATA, store, now: Date.now() });

/** @type {(outcome: Outcome) => void} */
let listener = () => {};

/** @param {typeof listener} action It is called after every action */
export function onChange(action) {
  listener = action;
}

const read = () => ({ address: location.hash.slice(1), kind: history.state?.kind });

/** @param {Place} place */
function write({ address, kind }) {
  if (address === read().address && kind === read().kind) return;
  try {
    history.replaceState({ kind }, "", address ? `#${address}` : location.href.split("#")[0]);
  } catch {
    // Safari refuses a burst of these. The next change tries again.
  }
}

const tab = newTab(device, { read, write }, (outcome) => listener(outcome));

export const act = tab.act;
export const actAnyway = tab.actAnyway;
export const catchUp = tab.catchUp;
export const followAddress = tab.followAddress;
export const current = tab.current;
export const currentGame = () => DATA.gameOf(current());
