// Drawing the grid, with each message beside its row. Rows are kept and repainted, so that the
// focus and the phone's keyboard stay where they are.

import { EMPTY_ROW, isFull, lastFullRow, rowNumber } from "../game/position.js";
import { direction, faces, upperCase } from "../game/spelling.js";
import { byId, colourName, element, fill, fixedRow, tileClass } from "./dom.js";
import { drawNote } from "./notes.js";

export const rowItems = () => [...byId("grid").querySelectorAll("li[data-index]")];
export const fieldOf = (index) => rowItems()[index]?.querySelector("input");
export const tileOf = (index, place) => rowItems()[index]?.querySelectorAll(".tile")[place];

export function drawGrid(view) {
  const { game, rows, position, isOver } = view;
  const next = lastFullRow(rows, game) + 1;
  const unused = position.won ? 0 : game.attempts - game.start.length;
  setRowCount(game, Math.max(rows.length, unused, isOver || position.problem ? 0 : next + 1));
  rowItems().forEach((item, index) => {
    item.classList.toggle("next", index === next && !isOver);
    paintRow(item, game, rows[index] ?? EMPTY_ROW, index, position.problem?.mends ?? []);
    drawNote(item.querySelector(".note"), index, view);
  });
}

/** Bring a row's message into view. Never call this after a tap on a tile, which may be tapped again. */
export function revealProblem() {
  byId("grid").querySelector(".note.problem")?.parentElement.scrollIntoView({ block: "nearest" });
}

/** Make a change, and keep a tile just where it is on the screen, whatever messages come and go above it. */
export function holdingStill(tile, change) {
  const above = [byId("head"), ...rowItems().slice(0, rowItems().indexOf(tile.closest("li")))];
  for (const part of above) part.style.minHeight = `${part.getBoundingClientRect().height}px`;
  const top = tile.getBoundingClientRect().top;
  change();
  scrollBy(0, tile.getBoundingClientRect().top - top);
}

/** Close the gaps that `holdingStill` has left. */
export function letGo() {
  for (const part of [byId("head"), ...rowItems()]) part.style.minHeight = "";
}

function setRowCount(game, count) {
  const grid = byId("grid");
  document.documentElement.style.setProperty("--length", game.length);
  const played = (turn) => element("li", { className: "line" }, fixedRow(turn, game, ""));
  fill(grid, [game.length, game.start, direction(game)], () => game.start.map(played));
  for (const item of rowItems().slice(count)) item.remove();
  for (let index = rowItems().length; index < count; index++) grid.append(newItem(game, index));
}

function newItem(game, index) {
  const item = byId("row").content.firstElementChild.cloneNode(true);
  const tiles = Array.from({ length: game.length }, () => element("button", { type: "button" }));
  item.dataset.index = index;
  item.querySelector(".tiles").dir = direction(game);
  item.querySelector(".tiles").append(...tiles);
  item.querySelector("input").setAttribute("aria-label", `Word in row ${rowNumber(index, game)}`);
  item.querySelector(".edit").setAttribute("aria-label", `Type row ${rowNumber(index, game)}`);
  return item;
}

function paintRow(item, game, row, index, mends) {
  const letters = faces(row.word, game);
  const full = isFull(row, game);
  item.classList.toggle("full", full);
  item.querySelector(".edit").hidden = !row.word && !row.doubts?.length && !item.matches(".next");
  item.querySelectorAll(".tiles button").forEach((tile, place) => {
    const letter = letters[place] ?? "";
    tile.className = tileClass(letter, full ? row.pattern[place] : "");
    tile.classList.toggle("cursor", place === letters.length);
    const isDoubted = row.doubts?.some((doubt) => doubt.place === place) ?? false;
    tile.classList.toggle("suspect", isDoubted || mends.some((mend) => mend.index === index && mend.place === place));
    tile.textContent = upperCase(letter, game);
    tile.inert = !full;
    const name = `Row ${rowNumber(index, game)}, tile ${place + 1}`;
    tile.setAttribute("aria-label", full ? `${name}, ${letter}: ${colourName(row.pattern[place])}` : name);
  });
}
