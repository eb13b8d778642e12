// The games that this page holds.

import { readData } from "./data.js";

export const DATA_TEXT = document.getElementById("data").textContent;

const data = readData(DATA_TEXT);

export const PAGE_ID = data.id;
export const EDITIONS = data.editions;
export const gameOf = data.gameOf;
