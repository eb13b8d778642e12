// @ts-check
// How one play stands: its position, its day, and whether it is finished or was left behind.

import { knownAnswer } from "../game/candidates.js";
import { readGrid } from "../game/position.js";
import { fitting } from "../game/rules.js";
import { localDate } from "../record/dates.js";
import { preferredChoice } from "./preferences.js";

/** @import { Device, Play, Plays } from "./types.js" */

export const LONGEST_PAUSE = 3_600_000; // in milliseconds: after more, a player has come back, and is not going on

/** @type {(plays: Plays) => Play} */
export const shownPlay = ({ mine, visit }) => visit ?? mine;

/** @type {(device: Device, play: Play) => string} */
export const dayOfPlay = ({ now }, { day }) => day ?? localDate(now);

/**
 * An empty grid for today, as the player likes it.
 * @param {Device} device
 * @param {string} [edition]
 * @returns {Play}
 */
export function newPlay(device, edition) {
  return { kind: "mine", day: null, ...preferredChoice(device, edition), version: null, rows: [], changed: device.now };
}

/**
 * A play `isOver` once its rows win or lose, and `isFinished` once a picture's doubts are settled too.
 * Its `answer` is the one that the rows show, or else the one that was `named`, while that fits them.
 * @param {Device} device
 * @param {Play} play
 */
export function standing({ data }, play) {
  const game = data.gameOf(play);
  const position = readGrid(game, play);
  const isOver = Boolean(position.won || (position.lost && !play.goesOn));
  const isFinished = isOver && !play.rows.some(({ doubts }) => doubts?.length);
  /** @type {string | null} */
  const known = isOver ? knownAnswer(game, position.turns) : null;
  const named = (isOver && !known && play.answer && fitting([play.answer], position.turns)[0]) || null;
  return { game, position, isOver, isFinished, named, answer: known ?? named };
}

/** @type {(device: Device, play: Play) => boolean} */
export const hasPaused = ({ now }, { changed }) => now - changed > LONGEST_PAUSE;

/**
 * Whether it is time for today's game. One that runs past midnight is left in peace.
 * @param {Device} device
 * @param {Play} play
 */
export function isLeftOver(device, play) {
  const [today, touched] = [localDate(device.now), localDate(play.changed)];
  const day = play.kind === "mine" ? dayOfPlay(device, play) : touched;
  return day < today && (hasPaused(device, play) || (touched < today && standing(device, play).isFinished));
}

/**
 * Whether a play is my game and is finished or left over, so that the switches are for the next one.
 * @type {(device: Device, play: Play) => boolean}
 */
export const isPast = (device, play) =>
  play.kind === "mine" && (standing(device, play).isFinished || isLeftOver(device, play));
