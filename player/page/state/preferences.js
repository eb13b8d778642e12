// How a player likes every game to start: with which word, and in which kind of words.

import { EDITIONS, PAGE_ID, WORD_CHOICE } from "../game/games.js";
import { store, stored } from "./storage.js";

// Each is kept under its own name, so that setting one never overwrites the other.
const OPENER = `opener ${PAGE_ID}`;
const FEWEST = `fewest ${PAGE_ID}`;

// They are also held here, for a browser that gives a local file no storage.
let opener = stored(OPENER);
let wantsFewest = stored(FEWEST) === true;

/** The favourite opener, or null if there is none that this game allows. */
export const favouriteOpener = (game) => (game.allowed.has(opener) && !game.start.length ? opener : null);

export function setFavouriteOpener(word) {
  store(OPENER, (opener = word));
}

export function setWantsFewest(isWanted) {
  store(FEWEST, (wantsFewest = isWanted));
}

/** The edition for a new game. One that a link or an older page chose is not carried over. */
export function preferredEdition(edition = EDITIONS[0].name) {
  if (!WORD_CHOICE) return edition;
  return wantsFewest ? WORD_CHOICE.fewest : WORD_CHOICE.everyday;
}
