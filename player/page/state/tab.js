// @ts-check
// One tab's hold on the session that all tabs share: what it shows, its actions, and its address.

import { message } from "../game/messages.js";
import { JournalError } from "../record/entries.js";
import { backToMine } from "./actions.js";
import { AddressError, addressOf } from "./address.js";
import { openLink } from "./arrivals.js";
import { shownPlay } from "./play.js";
import { areSamePlays } from "./session.js";
import { isSessionKept, loadSession, version1Address } from "./stored.js";

/** @import { Change, Device, Play } from "./types.js" */

/**
 * What came of an action, or of another tab's, which this one only `follows`.
 * @typedef {{before: Play, change?: Change | null, problem?: string, follows?: boolean}} Outcome
 */

/**
 * The address after its "#". `kind` is that of the play for which the page wrote it, if the page did.
 * @typedef {{address: string, kind?: string}} Place
 */

/**
 * @param {() => Device} device
 * @param {{read: () => Place, write: (place: Place) => void}} addressBar
 * @param {(outcome: Outcome) => void} listener It is called after every action
 */
export function newTab(device, addressBar, listener) {
  let seen = loadSession(device());
  const current = () => shownPlay(seen);

  function showAddress() {
    // Where storage fails, the address is all that a reload has, so it must then count as a link.
    const kind = isSessionKept(device()) ? current().kind : undefined;
    addressBar.write({ address: addressOf(device().data, current()), kind });
  }

  /** @param {Omit<Outcome, "before">} outcome */
  function announce(outcome) {
    const before = current();
    seen = loadSession(device());
    showAddress();
    listener({ before, ...outcome });
  }

  /** Show what other tabs have done. Returns whether that changed the game. */
  function catchUp() {
    const latest = loadSession(device());
    const isBehind = !areSamePlays(seen, latest);
    if (isBehind) announce({ follows: true });
    else seen = latest;
    return isBehind;
  }

  /**
   * @template {unknown[]} Values
   * @param {(device: Device, ...values: Values) => Change | null | void} action
   * @param {Values} values
   */
  function actAnyway(action, ...values) {
    /** @type {Omit<Outcome, "before">} */
    let outcome;
    try {
      outcome = { change: action(device(), ...values) || null };
    } catch (error) {
      if (error instanceof AddressError) outcome = { problem: `${message("address.notAGame")} ${error.message}` };
      else if (error instanceof JournalError) outcome = { problem: error.message };
      else throw error;
    }
    announce(outcome);
  }

  /**
   * Run an action that was aimed at the game on the screen, unless another tab has changed that since.
   * @type {typeof actAnyway}
   */
  const act = (action, ...values) => void (catchUp() || actAnyway(action, ...values));

  /**
   * Take up the game in the address. One that the page wrote itself is no link: the stored game is newer.
   * @param {{isOpening: boolean}} when
   */
  function followAddress({ isOpening }) {
    const { address, kind } = addressBar.read();
    const isOwn = kind ? isSessionKept(device()) : address === version1Address(device());
    if (isOpening && (!address || isOwn)) announce({});
    else if (!isOpening && kind === "mine")
      actAnyway(backToMine); // the browser's Back, from a link
    else actAnyway(openLink, address);
  }

  return { current, showAddress, catchUp, actAnyway, act, followAddress };
}
