// Drawing the grid, with each message beside its row. Rows are kept and repainted, so that the
// focus and the phone's keyboard stay where they are.

import { EMPTY_ROW, isFull, lastFullRow, rowNumber } from "../game/position.js";
import { COLOUR_NAMES } from "../game/rules.js";
import { direction, faces, quoted, upperCase } from "../game/spelling.js";
import { clearRow, setColour, setHard, setPattern } from "../state/edits.js";
import { button, byId, element, fill, fixedRow, paragraph, tileClass } from "./dom.js";
import { once } from "./taps.js";

const SETTLE_MILLISECONDS = 600;

let scrolling;

export const rowItems = () => [...byId("grid").querySelectorAll("li[data-index]")];
export const fieldOf = (index) => rowItems()[index]?.querySelector("input");
export const tileOf = (index, place) => rowItems()[index]?.querySelectorAll(".tile")[place];

/** `slip` is a mistake in typing, {index, text}, which is not in the rows. */
export function drawGrid({ game, rows, position, isOver, slip }) {
  const next = lastFullRow(rows, game) + 1;
  const unused = position.won ? 0 : game.attempts - game.start.length;
  setRowCount(game, Math.max(rows.length, unused, isOver || position.problem ? 0 : next + 1));
  rowItems().forEach((item, index) => {
    const row = rows[index] ?? EMPTY_ROW;
    const problem = [slip, position.problem].find((each) => each?.index === index && each.text);
    item.classList.toggle("next", index === next && !isOver);
    paintRow(item, game, row, index, position.problem?.mends ?? []);
    const note = item.querySelector(".note");
    const isNew = index === next - 1 && !row.coloured && !position.won;
    note.classList.toggle("problem", Boolean(problem));
    fill(note, [problem, isNew, problem?.mends && rows], () =>
      problem ? problemNote(problem, game, rows) : isNew ? newRowNote(index, game) : [],
    );
  });
}

/** Bring a row's message into view, once the taps have stopped: sooner, the tiles would move under the finger. */
export function revealProblem(wait = SETTLE_MILLISECONDS) {
  clearTimeout(scrolling);
  const reveal = () => byId("grid").querySelector(".note.problem")?.parentElement.scrollIntoView({ block: "nearest" });
  scrolling = setTimeout(reveal, wait);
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
  item.querySelector(".edit").hidden = !row.word && !item.matches(".next");
  item.querySelectorAll(".tiles button").forEach((tile, place) => {
    const letter = letters[place] ?? "";
    tile.className = tileClass(letter, full ? row.pattern[place] : "");
    tile.classList.toggle("cursor", place === letters.length);
    tile.classList.toggle(
      "suspect",
      mends.some((mend) => mend.index === index && mend.place === place),
    );
    tile.textContent = upperCase(letter, game);
    tile.inert = !full;
    const name = `Row ${rowNumber(index, game)}, tile ${place + 1}`;
    tile.setAttribute("aria-label", full ? `${name}, ${letter}: ${COLOUR_NAMES[row.pattern[place]]}` : name);
  });
}

function newRowNote(index, game) {
  const win = once(() => setPattern(index, "G".repeat(game.length)));
  return [paragraph("Tap tiles to match."), button(win, "All green")];
}

function problemNote({ index, kind, text, mends = [] }, game, rows) {
  const mendButton = ({ index, place, colour }) => {
    const letter = quoted([...rows[index].word][place], game);
    const label = `Row ${rowNumber(index, game)}, tile ${place + 1} (${letter}) as ${COLOUR_NAMES[colour]}`;
    return button(
      once(() => setColour(index, place, colour)),
      label,
    );
  };
  const remedy = mends.length ? "One changed tile would mend it:" : "Check the words and colours against the game.";
  return [
    paragraph(kind === "impossible" ? `${text} ${remedy}` : text),
    ...mends.map(mendButton),
    kind === "illegal" &&
      !game.isAlwaysHard &&
      button(
        once(() => setHard(false)),
        "Turn hard mode off",
      ),
    (kind === "extra" || kind === "unfinished") &&
      button(
        once(() => clearRow(index)),
        "Clear this row",
      ),
  ];
}
