// @ts-check
// The trees that the module holds, and which of them a caller means.

import { readData } from "../game/data.js";
import { InputError, shown } from "./errors.js";

/** @type {ReturnType<typeof readData>} */
let data;

/**
 * Call it once, before all else.
 * @param {string} text What data.py wrote
 */
export function useData(text) {
  data = readData(text);
}

export const heldData = () => data;

/**
 * The tree that is named, or else the first with the kind of words that is asked for.
 * @param {{tree?: string, hard?: boolean, familiar?: boolean}} options
 * @returns {any} A game, as game/data.js makes it
 */
export function chooseGame({ tree, hard = false, familiar }) {
  /** @type {string[]} */
  const names = data.editions.map((/** @type {{name: string}} */ { name }) => name);
  if (tree !== undefined && !names.includes(tree)) {
    throw new InputError(`this module holds no tree named ${shown(tree)}, only ${names.join(", ")}`);
  }
  const gameOf = (/** @type {string} */ edition) => data.gameOf({ edition, hard });
  const isEveryday = (/** @type {string} */ edition) => gameOf(edition).listed.isEveryday;
  const edition = tree ?? names.find((name) => familiar === undefined || isEveryday(name) === familiar) ?? names[0];
  if (familiar && !isEveryday(edition)) throw new InputError(`${edition} does not keep to familiar words: build it with --familiar`);
  return gameOf(edition);
}
