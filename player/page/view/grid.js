// Drawing the grid, with each message beside its row. Rows are kept and repainted, so that the
// focus and the phone's keyboard stay where they are.

import { message } from "../game/messages.js";
import { EMPTY_ROW, UNSET, isFull, lastFullRow, rowNumber, shownColours } from "../game/position.js";
import { direction, faces, upperCase } from "../game/spelling.js";
import { byId, colourName, element, fill, fixedRow, tileClass } from "./dom.js";
import { drawNote } from "./notes.js";

let isHolding = false; // whether a tap on a tile is being acted on

export const rowItems = () => [...byId("grid").querySelectorAll("li[data-index]")];
export const fieldOf = (index) => rowItems()[index]?.querySelector("input");
export const tileOf = (index, place) => rowItems()[index]?.querySelectorAll(".tile")[place];

export function drawGrid(view) {
  const { game, rows, position, isOver, cheers } = view;
  const next = lastFullRow(rows, game) + 1;
  const unused = game.attempts - game.start.length;
  const hasRoom = position.lost || game.start.length + next < game.attempts;
  setRowCount(game, Math.max(rows.length, unused, isOver || position.problem?.text || !hasRoom ? 0 : next + 1));
  rowItems().forEach((item, index) => {
    item.classList.toggle("next", index === next && !isOver);
    item.querySelector("input").disabled = Boolean(position.won) && index >= rows.length;
    item.classList.toggle("cheer", cheers && index === next - 1);
    paintRow(item, game, rows, index, position.problem?.mends ?? []);
    drawNote(item.querySelector(".note"), index, view);
  });
}

/** Bring a row's message into view, but not after a tap on a tile, which may be tapped again. */
export function revealProblem() {
  if (isHolding) return;
  byId("grid").querySelector(".note.problem")?.parentElement.scrollIntoView({ block: "nearest" });
}

/** Make a change, and keep a tile just where it is on the screen, whatever messages come and go above it. */
export function holdingStill(tile, change) {
  const above = [byId("head"), ...rowItems().slice(0, rowItems().indexOf(tile.closest("li")))];
  for (const part of above) part.style.minHeight = `${part.getBoundingClientRect().height}px`;
  const top = tile.getBoundingClientRect().top;
  isHolding = true;
  change();
  isHolding = false;
  scrollBy(0, tile.getBoundingClientRect().top - top);
}

/** Close the gaps that `holdingStill` has left. */
export function letGo() {
  if (isHolding) return;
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
  tiles.forEach((tile, place) => tile.style.setProperty("--place", place));
  item.dataset.index = index;
  item.querySelector(".tiles").dir = direction(game);
  item.querySelector(".tiles").append(...tiles);
  item.querySelector("input").setAttribute("aria-label", message("row.word", { row: rowNumber(index, game) }));
  item.querySelector(".edit").setAttribute("aria-label", message("row.type", { row: rowNumber(index, game) }));
  return item;
}

function paintRow(item, game, rows, index, mends) {
  const row = rows[index] ?? EMPTY_ROW;
  const letters = faces(row.word, game);
  const full = isFull(row, game);
  const colours = full ? shownColours(game, rows, index) : UNSET.repeat(game.length);
  item.classList.toggle("full", full);
  item.classList.toggle("waiting", full && !row.done);
  item.querySelector(".edit").hidden = !row.word && !row.doubts?.length && !item.matches(".next");
  item.querySelectorAll(".tiles button").forEach((tile, place) => {
    const letter = letters[place] ?? "";
    tile.className = tileClass(letter, colours[place] === UNSET ? "" : colours[place]);
    tile.classList.toggle("cursor", place === letters.length);
    const isDoubted = row.doubts?.some((doubt) => doubt.place === place) ?? false;
    tile.classList.toggle("suspect", isDoubted || mends.some((mend) => mend.index === index && mend.place === place));
    tile.textContent = upperCase(letter, game);
    tile.disabled = !full;
    const facts = { row: rowNumber(index, game), tile: place + 1, letter, colour: colourName(colours[place]) };
    tile.setAttribute("aria-label", full ? message("tile.filled", facts) : message("tile.empty", facts));
  });
}
