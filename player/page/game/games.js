// The games that this page holds.

import { readData } from "./data.js";

export const DATA_TEXT = document.getElementById("data").textContent;

export const DATA = readData(DATA_TEXT);

export const EDITIONS = DATA.editions;
export const WORD_CHOICE = DATA.wordChoice; // the editions {everyday, fewest}, if there are just those
export const SHARE_PATTERNS = DATA.sharePatterns;
export const gameOf = DATA.gameOf;
