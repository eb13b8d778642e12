// How a player likes every game to start: with which word, in which kind of words, and in which mode.

import { EDITIONS, PAGE_ID, WORD_CHOICE } from "../game/games.js";
import { store, stored } from "./storage.js";

// Each is kept under its own name, so that setting one never overwrites another.
const OPENER = `opener ${PAGE_ID}`;
const FEWEST = `fewest ${PAGE_ID}`;
const HARD = `hard ${PAGE_ID}`;

/** The favourite opener, or null if there is none that this game allows. */
export function favouriteOpener(game) {
  const word = stored(OPENER);
  return game.allowed.has(word) && !game.start.length ? word : null;
}

export const setFavouriteOpener = (word) => store(OPENER, word);
export const setWantsFewest = (isWanted) => store(FEWEST, isWanted);

/** The edition for a new game. One that a link or an older page chose is not carried over. */
export function preferredEdition(edition = EDITIONS[0].name) {
  if (!WORD_CHOICE) return edition;
  return stored(FEWEST) === true ? WORD_CHOICE.fewest : WORD_CHOICE.everyday;
}

/** Whether the player's own games are in hard mode; null if that is not known. */
export const ownHardMode = () => (typeof stored(HARD) === "boolean" ? stored(HARD) : null);
export const setOwnHardMode = (isHard) => store(HARD, isHard);
