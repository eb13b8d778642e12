// @ts-check
// What every change to a play goes through: it starts a what-if of a finished game, and saves my game.
//
// My game is saved at the moment when it is finished, unless its day has another. Anything else is
// saved only by `keepForDay` or `keepWhatIf` in actions.js, which stand for buttons that say so.

import { localDate } from "../record/dates.js";
import { isSaving } from "../record/journal.js";
import { dayOfPlay, shownPlay, standing } from "./play.js";
import { heldFor, lookalikeOf, save } from "./saving.js";
import { isSamePlay, step } from "./session.js";
import { loadSession } from "./stored.js";

/** @import { How } from "./session.js" */
/** @import { Device, Play } from "./types.js" */

/** @param {Device} device */
export const shown = (device) => shownPlay(loadSession(device));

/** @type {(device: Device, play: Play) => boolean} */
export const isMineAndFinished = (device, play) => play.kind === "mine" && standing(device, play).isFinished;

/**
 * Show a play. If it is mine, save it when that is due; it is shown even if the saving fails.
 * @param {Device} device
 * @param {Play} play
 * @param {How} [how]
 */
export function showPlay(device, play, how) {
  if (play.kind !== "mine") {
    step(device, { visit: play }, how);
    return null;
  }
  const { saved, rival } = heldFor(device, play);
  const canBeSaved = standing(device, play).isFinished && !rival;
  const isDue = canBeSaved && (play.replaces || (isSaving(device.store) && !saved && !lookalikeOf(device, play)));
  let change = null;
  try {
    if (isDue) change = save(device, play);
  } finally {
    step(device, { mine: change ? { ...play, replaces: undefined } : play, visit: null }, { ...how, change });
  }
  return change;
}

/**
 * @param {Device} device
 * @param {Play} play
 * @param {Partial<Play>} changes
 * @returns {Play}
 */
export function edited(device, play, changes) {
  const next = { ...play, ...changes, changed: device.now };
  const rows = [...next.rows];
  while (rows.length > 0 && !rows.at(-1)?.word && !rows.at(-1)?.doubts?.length) rows.pop();
  const { start, attempts } = device.data.gameOf(next);
  const day = dayOfPlay(device, next);
  // An empty grid for today is still for today tomorrow.
  const hasDay = next.kind !== "link" && (rows.length > 0 || day !== localDate(device.now));
  return {
    ...next,
    rows,
    day: hasDay ? day : null,
    goesOn: Boolean(next.goesOn) && start.length + rows.length >= attempts,
  };
}

/** @type {(device: Device, mine: Play) => Play} */
export const whatIfOf = (device, mine) => ({ ...mine, kind: "what-if", replaces: heldFor(device, mine).saved });

/**
 * Change the play that is shown. If that is my finished game, it stays as it is, behind a what-if.
 * @param {Device} device
 * @param {Partial<Play>} changes
 * @param {How} [how]
 */
export function edit(device, changes, how) {
  const old = shown(device);
  if (!how?.setting && isSamePlay(old, edited(device, old, changes))) return null;
  return showPlay(device, edited(device, isMineAndFinished(device, old) ? whatIfOf(device, old) : old, changes), how);
}
