// @ts-check
// Rows that arrive all at once, in a link or a picture, and whose game they are.

import { localDate } from "../record/dates.js";
import { backToMine, resume } from "./actions.js";
import { AddressError, isSameAddress, playAt } from "./address.js";
import { edited, isMineAndFinished, showPlay, whatIfOf } from "./editing.js";
import { hasPaused, isLeftOver, newPlay, standing } from "./play.js";
import { heldFor } from "./saving.js";
import { isSamePlay, step } from "./session.js";
import { loadSession } from "./stored.js";

/** @import { Device, Play, Row } from "./types.js" */

/**
 * Show the game in an address. Throws an AddressError if there is something wrong with it.
 * @param {Device} device
 * @param {string} address
 */
export function openLink(device, address) {
  const { mine, visit } = loadSession(device);
  const link = (/** @type {Partial<Play>} */ linked) => edited(device, newPlay(device), { ...linked, kind: "link" });
  let linked;
  try {
    linked = playAt(device.data, address);
  } catch (error) {
    if (error instanceof AddressError) step(device, { visit: mine.rows.length > 0 ? link({}) : null });
    throw error;
  }
  // An address without rows is a way to the page, as a bookmark is. It can only choose for an empty grid.
  if (linked.rows.length === 0) {
    const choice = address && mine.rows.length === 0 ? { edition: linked.edition, hard: linked.hard } : {};
    return step(device, { mine: { ...mine, ...choice }, visit: visit?.kind === "link" ? null : visit });
  }
  const isLinked = (/** @type {Play} */ play) => isSameAddress(device.data, play, linked);
  if (visit && isLinked(visit)) resume(device);
  else step(device, { visit: isLinked(mine) ? null : link(linked) });
}

/**
 * The play that a picture is for: a correction in hand, the game under way, a what-if of today's saved game,
 * or else a new game. It is never for a link, so it does not have to keep to a link's mode.
 * @param {Device} device
 */
export function pictureTarget(device) {
  const { mine, visit } = loadSession(device);
  if (visit?.kind === "correction" && !hasPaused(device, visit)) return visit;
  if (isLeftOver(device, mine)) return newPlay(device, mine.edition);
  if (!standing(device, mine).isFinished) return mine;
  const isTodays = heldFor(device, mine).saved?.date === localDate(device.now);
  return isTodays ? whatIfOf(device, mine) : newPlay(device, mine.edition);
}

/**
 * @param {Device} device
 * @param {Omit<Row, "done">[]} read The rows of a picture
 */
export function takeReading(device, read) {
  const [{ mine }, target] = [loadSession(device), pictureTarget(device)];
  /** @type {{guess: string, pattern: string}[]} */
  const start = standing(device, target).game.start;
  const hasStart = start.every(({ guess, pattern }, at) => read[at]?.word === guess && read[at].pattern === pattern);
  const rows = read.slice(hasStart ? start.length : 0).map((row) => ({ ...row, done: Boolean(row.pattern) }));
  const turns = (/** @type {Row[]} */ rows) => rows.map(({ word, pattern }) => word + pattern).join();
  if (target.kind !== "correction" && isMineAndFinished(device, mine) && turns(rows) === turns(mine.rows)) {
    backToMine(device); // the same game again, on whatever day
    return null;
  }
  const isAnother = target.kind === "mine" && !(isSamePlay(target, mine) && goesOnFrom(mine, rows));
  // The picture may only be mending a slip in today's game, which must then keep its hints.
  const version = mine.day === localDate(device.now) && rows[0]?.word === mine.rows[0]?.word ? mine.version : null;
  const play = edited(device, isAnother ? { ...newPlay(device, mine.edition), version } : target, {
    rows,
    goesOn: false,
  });
  const day = isAnother && dayInDoubt(device, mine, play);
  return showPlay(device, day ? { ...play, kind: "picture", day } : play);
}

/**
 * Where the player must say whose game a picture is, the day to suggest to them. Otherwise null.
 * @param {Device} device
 * @param {Play} mine
 * @param {Play} read The picture, as a new game
 */
function dayInDoubt(device, mine, read) {
  if (!mine.rows.some(({ done }) => done)) return null;
  const { isFinished } = standing(device, mine);
  // It may be the end of the game that was left, or today's may have begun in just the same way.
  if (isLeftOver(device, mine)) return !isFinished && goesOnFrom(mine, read.rows) ? mine.day : null;
  // A whole game that is at odds with the one in hand may be a friend's, or the next from an archive.
  const isInHand = !isFinished || heldFor(device, mine).saved;
  return isInHand && standing(device, read).isOver ? read.day : null;
}

/**
 * Whether a picture's rows are a play's with more added.
 * @param {Play} play
 * @param {Row[]} read
 */
function goesOnFrom({ rows }, read) {
  const isRead = (/** @type {Row} */ { word, pattern, done, doubts }, /** @type {number} */ at) =>
    doubts?.length || (read[at]?.word.startsWith(word) && (!done || read[at].pattern === pattern));
  return rows.every(isRead);
}
