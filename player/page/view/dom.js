// Words reach the page only as text nodes and attributes, never as markup.

import { direction, faces, spelling, tileCount, upperCase } from "../game/spelling.js";

export const byId = (id) => document.getElementById(id);

/** Content that is null, undefined or false is left out. */
export function element(tag, properties = {}, ...content) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...content.filter(Boolean));
  return made;
}

export const button = (onclick, ...content) => element("button", { type: "button", onclick }, ...content);
export const paragraph = (text, className = "") => element("p", { className }, text);

/** Unlike `disabled`, this lets a button keep the focus. */
export const setIdle = (control, isIdle) => control.setAttribute("aria-disabled", isIdle);

const drawnFrom = new WeakMap();

/** Fill a container anew, unless `source` is as it was: focus stays, and nothing is read aloud twice. */
export function fill(container, source, content) {
  const key = JSON.stringify(source);
  if (drawnFrom.get(container) === key) return;
  drawnFrom.set(container, key);
  container.replaceChildren(...content().filter(Boolean));
}

const COLOUR_NAMES = { B: "grey", Y: "yellow", G: "green" };
const CONTRAST_NAMES = { B: "grey", Y: "blue", G: "orange" };

/** A colour as it is on the screen. */
export const colourName = (colour) =>
  (document.documentElement.classList.contains("contrast") ? CONTRAST_NAMES : COLOUR_NAMES)[colour];

export const tileClass = (face, colour) => `tile ${colour} ${tileCount(face) > 1 ? "several" : ""}`;

/** A row that is only to be looked at. */
export function fixedRow({ guess, pattern }, game, className = "small") {
  const tiles = faces(guess, game).map((face, place) =>
    element("span", { className: tileClass(face, pattern[place]) }, upperCase(face, game)),
  );
  const row = element("span", { className: `tiles ${className}`, dir: direction(game) }, ...tiles);
  row.setAttribute("role", "img");
  row.setAttribute(
    "aria-label",
    `${spelling(guess, game)}: ${Array.from(pattern, colourName).join(", ")}`,
  );
  return row;
}
