// @ts-check
// How a player likes every game to start: with which word, in which kind of words, and in which mode.

/** @import { Device, Game } from "./types.js" */

// Each is kept under its own name, so that setting one never overwrites another.

/** @type {(device: Device, name: string) => any} */
export const preference = ({ data, store }, name) => store.get(`${name} ${data.id}`);

/** @type {(device: Device, name: string, value: unknown) => void} */
export const setPreference = ({ data, store }, name, value) => store.set(`${name} ${data.id}`, value);

/**
 * The favourite opener, or null if there is none that this game allows.
 * @param {Device} device
 * @param {Game} game
 */
export function favouriteOpener(device, game) {
  const word = preference(device, "opener");
  return game.allowed.has(word) && !game.start.length ? word : null;
}

/**
 * The tree and mode for a new game.
 * @param {Device} device
 * @param {string} edition That of the player's last game, which stays if it was chosen from a menu
 */
export function preferredChoice(device, edition = device.data.editions[0].name) {
  const words = preference(device, "fewest") === true ? "fewest" : "everyday";
  return { edition: device.data.wordChoice?.[words] ?? edition, hard: preference(device, "hard") === true };
}
