// @ts-check
// Steps and Undo. The session lives in storage alone, so every tab works on the same one.

import { changeWith, reverse } from "../record/changes.js";
import { LONGEST_PAUSE } from "./play.js";
import { preference, setPreference } from "./preferences.js";
import { loadSession, saveSession } from "./stored.js";

/** @import { Change, Device, Play, Plays, Step } from "./types.js" */

/**
 * What goes with a step: the `change` that it made to the record, a `setting` for later games as a
 * preference's name and value, and the row if it is `typing` a letter.
 * @typedef {{change?: Change | null, setting?: [string, unknown], typing?: number}} How
 */

const MOST_UNDOS = 200; // a game takes some forty steps

/**
 * Whether two plays look alike, whenever and by whichever page they were last touched.
 * @param {Play | null} one
 * @param {Play | null} other
 */
export function isSamePlay(one, other) {
  const content = (/** @type {Play | null} */ play) =>
    JSON.stringify(
      play && [play.kind, play.day, play.edition, play.hard, play.rows, Boolean(play.goesOn), play.answer],
    );
  return content(one) === content(other);
}

/** @type {(one: Plays, other: Plays) => boolean} */
export const areSamePlays = (one, other) => isSamePlay(one.mine, other.mine) && isSamePlay(one.visit, other.visit);

/**
 * Go on to other plays, as one step for Undo. The letters of one word make one step.
 * @param {Device} device
 * @param {Partial<Plays>} next
 * @param {How} [how]
 */
export function step(device, next, { change, setting, typing } = {}) {
  const session = loadSession(device);
  const { mine, visit } = session;
  const plays = { mine, visit, ...next };
  if (!change && !setting && areSamePlays(plays, session)) return saveSession(device, { ...session, ...plays });
  const last = session.past.at(-1);
  // Once the player has gone on from a save, Undo stops at the saved game: a few taps too many must not cost a streak.
  const past = last?.change ? [] : session.past.slice(-MOST_UNDOS);
  const from = (typing !== undefined && typing === session.typing && past.pop()) || { mine, visit };
  /** @type {Step} */
  const back = { ...from, change: change?.id, preference: setting && [setting[0], preference(device, setting[0])] };
  if (setting) setPreference(device, ...setting);
  saveSession(device, { ...plays, past: [...past, back], typing });
}

/** @param {Device} device */
export function canUndo(device) {
  const last = loadSession(device).past.at(-1);
  return last !== undefined && !(last.change && device.now - last.change > LONGEST_PAUSE);
}

/**
 * Go back a step, with whatever it did to the record and the settings. Returns the change that was taken back.
 * @param {Device} device
 */
export function undo(device) {
  if (!canUndo(device)) return null;
  const { past } = loadSession(device);
  const { mine, visit, change: id, preference: earlier } = past[past.length - 1];
  const change = changeWith(device.store, id);
  const takenBack = change && !change.isTakenBack ? reverse(device.store, change.id) : null;
  if (Array.isArray(earlier)) setPreference(device, ...earlier);
  saveSession(device, { mine, visit, past: past.slice(0, -1) });
  return takenBack;
}
