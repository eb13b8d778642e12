// Words reach the page only as text nodes and attributes, never as markup.

import { message } from "../game/messages.js";
import { direction, faces, spelling, tileCount, upperCase } from "../game/spelling.js";

/** @type {(id: string) => any} */
export const byId = (id) => document.getElementById(id);

/** Content that is null, undefined or false is left out. */
export function element(tag, properties = {}, ...content) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...content.filter(Boolean));
  return made;
}

/** Firefox has the property `ariaLabel` only since 2023. */
export function labelled(made, label) {
  made.setAttribute("aria-label", label);
  return made;
}

export const button = (onclick, ...content) => element("button", { type: "button", onclick }, ...content);
export const paragraph = (text, className = "") => element("p", { className }, text);

/** Unlike `disabled`, this lets a button keep the focus. */
export const setIdle = (control, isIdle) => control.setAttribute("aria-disabled", isIdle);

const COMPOSING_KEY = 229; // all that marks the Enter that ends a composition in Safari

/** Whether a key belongs to an input method, which is still putting a letter together. */
export const isComposing = (event) => event.isComposing || event.keyCode === COMPOSING_KEY;

const drawnFrom = new WeakMap();

/** Fill a container anew, unless `source` is as it was: focus stays, and nothing is read aloud twice. */
export function fill(container, source, content) {
  const key = JSON.stringify(source);
  if (drawnFrom.get(container) === key) return;
  drawnFrom.set(container, key);
  container.replaceChildren(...content().filter(Boolean));
}

const COLOUR_NAMES = { B: message("tile.grey"), Y: message("tile.yellow"), G: message("tile.green"), "-": message("tile.notColoured") };
const CONTRAST_NAMES = { ...COLOUR_NAMES, Y: message("tile.blue"), G: message("tile.orange") };

export const isHighContrast = () => document.documentElement.classList.contains("contrast");

/** A colour as it is on the screen. */
export const colourName = (colour) => (isHighContrast() ? CONTRAST_NAMES : COLOUR_NAMES)[colour];

export const tileClass = (face, colour) => `tile ${colour} ${tileCount(face) > 1 ? "several" : ""}`;

/** A row that is only to be looked at. A friend's has no guess. */
export function fixedRow({ guess = "", pattern }, game, className = "small") {
  const letters = faces(guess, game);
  const tiles = Array.from(pattern, (colour, place) => {
    const face = letters[place] ?? "";
    return element("span", { className: tileClass(face, colour) }, upperCase(face, game));
  });
  const row = element("span", { className: `tiles ${className}`, dir: direction(game) }, ...tiles);
  row.setAttribute("role", "img");
  const colours = Array.from(pattern, colourName).join(", ");
  return labelled(row, guess ? `${spelling(guess, game)}: ${colours}` : colours);
}

/** The first cell of each row is its heading. */
export function table(heads, rows) {
  const head = element("tr", {}, ...heads.map((text) => element("th", { scope: "col" }, text)));
  const row = ([first, ...cells]) =>
    element("tr", {}, element("th", { scope: "row" }, first), ...cells.map((cell) => element("td", {}, cell)));
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows.map(row)));
}
