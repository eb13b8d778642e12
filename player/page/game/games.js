// The games that this page holds.

import { readData } from "./data.js";

export const DATA_TEXT = document.getElementById("data").textContent;

const data = readData(DATA_TEXT);

export const PAGE_ID = data.id;
export const EDITIONS = data.editions;
export const WORD_CHOICE = data.wordChoice; // the editions {everyday, fewest}, if there are just those
export const SHARE_PATTERNS = data.sharePatterns;
export const gameOf = data.gameOf;
