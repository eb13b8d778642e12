// @ts-check
// One tab's hold on the games in session.js, as state/tab.js is for one board.

import { message } from "../game/messages.js";
import { AddressError } from "../state/address.js";
import { addressOf } from "./address.js";
import { areSame, backToMine, isKept, load, openLink, shownBoards } from "./session.js";

/** @import { Place } from "../state/tab.js" */
/** @import { Device } from "../state/types.js" */

/**
 * @param {() => Device} device
 * @param {{read: () => Place, write: (place: Place) => void}} addressBar
 * @param {(problem: string | null) => void} listener It is called after every action, of this tab or another
 */
export function newBoardsTab(device, addressBar, listener) {
  let seen = load(device());

  function showAddress() {
    // Where storage fails, the address is all that a reload has, so it must then count as a link.
    const isOwn = isKept(device()) || seen.past.length === 0; // before the first step there is nothing to keep
    const kind = isOwn ? (seen.visit ? "link" : "mine") : undefined;
    addressBar.write({ address: addressOf(device().data.boardsGame(), shownBoards(seen)), kind });
  }

  /** @param {string | null} problem */
  function announce(problem = null) {
    seen = load(device());
    showAddress();
    listener(problem);
  }

  /** Show what other tabs have done. Returns whether that changed the game. */
  function catchUp() {
    const isBehind = !areSame(seen, load(device()));
    if (isBehind) announce();
    return isBehind;
  }

  /**
   * Run an action that was aimed at the game on the screen, unless another tab has changed that since.
   * @template {unknown[]} Values
   * @param {(device: Device, ...values: Values) => void} action
   * @param {Values} values
   */
  function act(action, ...values) {
    if (catchUp()) return;
    action(device(), ...values);
    announce();
  }

  /**
   * Take up the game in the address. One that the page wrote itself is no link: the stored game is newer.
   * @param {{isOpening: boolean}} when
   */
  function followAddress({ isOpening }) {
    const { address, kind } = addressBar.read();
    if (isOpening && (!address || (kind && isKept(device())))) return announce();
    try {
      if (kind === "mine" && !isOpening) backToMine(device()); // the browser's Back, from a link
      else openLink(device(), address);
    } catch (error) {
      if (!(error instanceof AddressError)) throw error;
      return announce(`${message("address.notAGame")} ${error.message}`);
    }
    announce();
  }

  return { current: () => seen, showAddress, catchUp, act, followAddress };
}
