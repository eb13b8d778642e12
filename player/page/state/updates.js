// @ts-check
// Which version of the page is to run. A guarantee holds only for the trees that gave it, so a game
// ends with the version that it began with, and the next game has the newest.

import { isLeftOver, shownPlay, standing } from "./play.js";
import { loadSession, saveSession } from "./stored.js";

/** @import { Device, Play } from "./types.js" */

/**
 * That of this tab; the one that a reload would give; and the one that the site's worker has last fetched.
 * @typedef {{running: string, served: string, newest: string}} Versions
 */

/**
 * The version that a game holds to, or null. A finished game holds to it for its review, until the next day.
 * @param {Device} device
 */
function heldVersion(device) {
  const { mine, visit } = loadSession(device);
  const shown = visit ?? mine;
  const isUnderWay = (/** @type {Play} */ play) => play.rows.length > 0 && !standing(device, play).isFinished;
  if (visit && mine.version && isUnderWay(mine) && !isLeftOver(device, mine)) return mine.version;
  return shown.rows.length > 0 && (isUnderWay(shown) || !isLeftOver(device, shown)) ? shown.version : null;
}

/**
 * What a tab is to do: "play" on as it is, have the worker "renew" its files, "reload", or "wait".
 * @param {Device} device
 * @param {Versions} versions
 * @param {boolean} isBusy Whether a reload would cut short what the player is doing
 */
function nextMove(device, { running, served, newest }, isBusy) {
  const held = heldVersion(device);
  const wanted = held === running || held === served ? held : newest; // one that is gone cannot be had
  if (wanted !== running && isBusy) {
    // A game that has had a hint from this version meanwhile must now end with it.
    const hasHadHints = shownPlay(loadSession(device)).rows.some(({ done }) => done);
    return hasHadHints && !held && served === running ? "play" : "wait";
  }
  if (wanted === newest && served !== newest) return "renew";
  return wanted === running ? "play" : "reload";
}

/**
 * The games that have begun have their hints from this version. That is no step for Undo.
 * @param {Device} device
 * @param {string} version
 */
function playWith(device, version) {
  const session = loadSession(device);
  const held = (/** @type {Play} */ play) =>
    play.rows.length > 0 && play.version !== version ? { ...play, version } : play;
  const [mine, visit] = [held(session.mine), session.visit && held(session.visit)];
  if (mine !== session.mine || visit !== session.visit) saveSession(device, { ...session, mine, visit });
}

/**
 * Call it whenever the game or the site changes. Returns the version that the tab must reload for, or null.
 * @param {object} tab
 * @param {() => Device} tab.device
 * @param {(question: "versions" | "renew") => Promise<Versions>} tab.ask Puts a question to the site's worker
 * @param {() => boolean} tab.isBusy
 * @param {boolean} [tab.follows] Another tab made the change, and it is for that one to give the game its version
 */
export async function settleVersion({ device, ask, isBusy, follows }) {
  let versions = await ask("versions");
  let move = nextMove(device(), versions, isBusy());
  if (move === "renew") {
    versions = await ask("renew");
    move = nextMove(device(), versions, isBusy() || versions.served !== versions.newest);
  }
  if (move === "play" && !follows) playWith(device(), versions.running);
  return move === "reload" ? versions.served : null;
}
