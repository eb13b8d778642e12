// @ts-check
// The games of several boards that all tabs show, with Undo. They are stored under a name of their own,
// which docs/page.md describes, so nothing here can touch the record or the day's game.

import { tileCount } from "../game/spelling.js";
import { COUNTS, addressOf, playAt } from "./address.js";

/** @import { Device } from "../state/types.js" */
/** @import { Play } from "./reading.js" */

/**
 * The player's own game, and the one from a link that is shown in front of it.
 * @typedef {{mine: Play, visit: Play | null}} Plays
 */

const VERSION = 1;
const MOST_UNDOS = 100;
/** @type {Plays} */
const AT_FIRST = { mine: { count: 4, isSequence: false, rows: [] }, visit: null };

const nameOf = (/** @type {Device} */ { data }) => `boards ${data.id}`;

/** @param {Device} device Its storage may be full, or turned off */
export const isKept = (device) => device.store.isKept(nameOf(device));

/** @type {(plays: Plays) => Play} */
export const shownBoards = ({ mine, visit }) => visit ?? mine;

/** @type {(one: Plays, other: Plays) => boolean} */
export const areSame = (one, other) => JSON.stringify([one.mine, one.visit]) === JSON.stringify([other.mine, other.visit]);

/**
 * What is damaged is left out. The steps of the `past` are checked only when Undo comes to them.
 * @param {Device} device
 * @returns {Plays & {past: unknown[]}}
 */
export function load(device) {
  const saved = device.store.get(nameOf(device));
  if (saved?.version !== VERSION) return { ...AT_FIRST, past: [] };
  return { ...(soundPlays(device, saved) ?? AT_FIRST), past: Array.isArray(saved.past) ? saved.past : [] };
}

/** @type {(device: Device, saved: any) => Plays | null} */
function soundPlays({ data }, saved) {
  const { length } = data.boardsGame();
  const [whole, begun] = [RegExp(`^[BYG]{${length}}$`), RegExp(`^([BYG-]{${length}})?$`)];
  /** @type {(row: any, count: number) => boolean} */
  const isRow = (row, count) =>
    typeof row?.word === "string" &&
    tileCount(row.word) === length &&
    [row.patterns, row.done].every((list) => Array.isArray(list) && list.length === count) &&
    row.patterns.every((/** @type {any} */ pattern, /** @type {number} */ board) =>
      typeof pattern === "string" && (row.done[board] ? whole : begun).test(pattern),
    );
  const isPlay = (/** @type {any} */ play) =>
    COUNTS.includes(play?.count) && Array.isArray(play.rows) && play.rows.every((/** @type {any} */ row) => isRow(row, play.count));
  return isPlay(saved?.mine) ? { mine: saved.mine, visit: isPlay(saved.visit) ? saved.visit : null } : null;
}

/** @type {(device: Device, plays: Plays, past: unknown[]) => void} */
const save = (device, { mine, visit }, past) => device.store.set(nameOf(device), { version: VERSION, mine, visit, past });

/**
 * Go on to other plays, as one step for Undo.
 * @type {(device: Device, changes: Partial<Plays>) => void}
 */
function step(device, changes) {
  const { past, ...plays } = load(device);
  const next = { ...plays, ...changes };
  if (!areSame(plays, next)) save(device, next, [...past, plays].slice(-MOST_UNDOS));
}

/** @param {Device} device */
export function undoBoards(device) {
  const { past, ...plays } = load(device);
  if (past.length > 0) save(device, soundPlays(device, past.at(-1)) ?? plays, past.slice(0, -1));
}

/** @type {(device: Device, change: import("./edits.js").Edit) => void} Of the play that is shown */
export function editBoards(device, change) {
  const plays = load(device);
  step(device, { [plays.visit ? "visit" : "mine"]: change(shownBoards(plays), device.data.boardsGame()) });
}

/** @param {Device} device */
export const backToMine = (device) => step(device, { visit: null });

/** @param {Device} device */
export const keepAsMine = (device) => step(device, { mine: shownBoards(load(device)), visit: null });

/**
 * Show the game in an address. Throws an AddressError if there is something wrong with it.
 * @type {(device: Device, address: string) => void}
 */
export function openLink(device, address) {
  const [game, { mine, visit }] = [device.data.boardsGame(), load(device)];
  const linked = playAt(game, address);
  const isLinked = (/** @type {Play} */ play) => addressOf(game, play) === addressOf(game, linked);
  // An address without rows is a way to the page, as a bookmark is.
  const isBookmark = linked.rows.length === 0;
  if (isBookmark && mine.rows.length === 0) step(device, { mine: linked, visit: null });
  else if (isLinked(isBookmark ? { ...mine, rows: [] } : mine)) backToMine(device);
  else if (!visit || !isLinked(visit)) step(device, { visit: linked });
}
