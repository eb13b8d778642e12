// What taps and keys do to the grid.

import { gameOf } from "../game/games.js";
import { isFull, lastFullRow, lengthProblem } from "../game/position.js";
import { COLOURS } from "../game/rules.js";
import { colourOf, direction, spelling, tileCount, typedPattern, typedWord } from "../game/spelling.js";
import { clearRow, rowAt, setColour, setPattern, setTurn, setWord, stepBack } from "../state/edits.js";
import { current } from "../state/session.js";
import { byId } from "./dom.js";
import { fieldOf, holdingStill, tileOf } from "./grid.js";

const COMPOSING_KEY = 229; // all that marks the Enter that ends a composition in Safari
const TEXT_FIELD = "input:not([type=checkbox], [type=file]), textarea";

const touchScreen = matchMedia("(pointer: coarse)");

const game = () => gameOf(current());
const indexOf = (target) => Number(target.closest("li[data-index]")?.dataset.index);
const placeOf = (tile) => [...tile.parentElement.children].indexOf(tile);

let complain; // shows a mistake in typing beside its row: complain(index, text)

export function listenToGrid(onSlip) {
  complain = onSlip;
  const grid = byId("grid");
  // A tile that was tapped takes no focus, so that the letters typed next are a word, not colours.
  grid.onmousedown = (event) => {
    if (event.target.closest("button")) event.preventDefault();
  };
  grid.onclick = onClick;
  grid.oninput = (event) => onText(event.target, indexOf(event.target));
  grid.addEventListener("focusin", ({ target }) => target.matches("input") && beginTyping(target, indexOf(target)));
  document.onkeydown = onKey;
}

/** Give each text field its row's word, unless it already spells it: an input method may be at work there. */
export function refreshFields() {
  byId("grid")
    .querySelectorAll("input")
    .forEach((field, index) => {
      const { word } = rowAt(index);
      if (typedWord(field.value, game()) !== word) field.value = spelling(word, game());
    });
}

function onClick({ target, detail }) {
  const index = indexOf(target);
  if (target.closest(".edit")) fieldOf(index).focus();
  if (!target.matches("button.tile")) return;
  const isByKey = detail === 0;
  if (!isByKey) document.activeElement.blur();
  const place = placeOf(target);
  const next = COLOURS[(COLOURS.indexOf(rowAt(index).pattern[place]) + 1) % COLOURS.length];
  holdingStill(target, () => setColour(index, place, next));
}

/** A full word is typed over; an unfinished one goes on. */
function beginTyping(field, index) {
  field.setSelectionRange(isFull(rowAt(index), game()) ? 0 : field.value.length, field.value.length);
}

function onText(field, index) {
  const { length, allowed, tiling } = game();
  const word = typedWord(field.value, game());
  // Colours typed under a row that is waiting for them are its colours, as in the terminal.
  const [above, colours] = [rowAt(index - 1), typedPattern(field.value)];
  if (isFull(above, game()) && !above.coloured && colours?.length === length && !allowed.has(word)) {
    clearRow(index);
    setPattern(index - 1, colours);
    return focus(byId("suggestion"));
  }
  // A whole row may be pasted, as crane:BYBBG.
  const [, start = "", rest = ""] = field.value.trim().match(/^(.+?)[\s:]+(.+)$/) ?? [];
  if (tileCount(typedWord(start, game())) === length && typedPattern(rest)?.length === length) {
    return setTurn(index, typedWord(start, game()), typedPattern(rest));
  }
  setWord(index, [...word].slice(0, length).join(""));
  if (tileCount(word) > length) return complain(index, lengthProblem(word, game()));
  // The phone's keyboard makes way for the colouring, unless the last tile may yet take more letters.
  const mayGrow = tiling.unit !== "letters" || tiling.digraphs.length > 0;
  if (touchScreen.matches && allowed.has(word) && !mayGrow) field.blur();
}

function onKey(event) {
  const { target, key } = event;
  if (event.isComposing || event.keyCode === COMPOSING_KEY || event.altKey) return;
  if (event.ctrlKey || event.metaKey) return onShortcut(event);
  let handled = false;
  if (target.matches("#grid input")) handled = onFieldKey(key, target, indexOf(target));
  else if (target.matches("button.tile")) handled = onTileKey(key, indexOf(target), placeOf(target));
  else if (target.matches(`${TEXT_FIELD}, select`)) return;
  else if (target === document.body && key === "Enter") handled = press(byId("suggestion"));
  if (handled) event.preventDefault();
  else if (!target.matches("#grid input") && /^\S$/u.test(key)) takeStrayKey(key);
}

/** A letter lands in the next row. Below the last row there is none, so a colour goes to that row. */
function takeStrayKey(key) {
  const last = lastFullRow(current().rows, game());
  if (nextField()) nextField().focus();
  else if (!rowAt(last).coloured && colourOf(key)) onTileKey(key, last, 0);
}

/** Ctrl+Z is Undo, except in the fields outside the grid, which keep their own. */
function onShortcut(event) {
  const { target, key, shiftKey } = event;
  if (key?.toLowerCase() !== "z" || shiftKey || (target.matches(TEXT_FIELD) && !target.closest("#grid"))) return;
  event.preventDefault();
  stepBack();
}

/** Each of these two returns whether the key was its to handle. */
function onFieldKey(key, field, index) {
  const row = rowAt(index);
  const isDone = isFull(row, game()) && field.selectionStart === field.value.length;
  if (key === "Enter") return finishRow(index);
  if (key === "ArrowUp" || key === "ArrowDown") return focus(fieldOf(index + (key === "ArrowUp" ? -1 : 1)));
  if (key === "ArrowLeft" || key === "ArrowRight") return focus(tileOf(index, 0));
  if (isDone && (key === " " || key === ":")) return focus(tileOf(index, 0));
  const endsDigraph = typedWord(field.value + key, game()).length === row.word.length;
  return isDone && Boolean(colourOf(key)) && !endsDigraph && onTileKey(key, index, 0);
}

function onTileKey(key, index, place) {
  const colour = colourOf(key);
  if (colour) {
    setColour(index, place, colour);
    return focus(tileOf(index, place + 1) ?? byId("suggestion"));
  }
  const right = direction(game()) === "rtl" ? -1 : 1;
  const moves = {
    ArrowLeft: [0, -right],
    ArrowRight: [0, right],
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    Backspace: [0, -1],
  };
  if (key === "Enter") return focus(byId("suggestion"));
  if (!Object.hasOwn(moves, key)) return false;
  const [down, along] = moves[key];
  const tile = tileOf(index + down, place + along);
  return focus(tile && !tile.inert ? tile : fieldOf(index + down));
}

function finishRow(index) {
  const row = rowAt(index);
  const isEmptied = !row.word && index < lastFullRow(current().rows, game());
  if (!isEmptied && !isFull(row, game())) complain(index, lengthProblem(row.word, game()));
  if (isEmptied || row.anyway || game().allowed.has(row.word)) focus(byId("suggestion"));
  return true;
}

function nextField() {
  return fieldOf(lastFullRow(current().rows, game()) + 1);
}

function focus(control) {
  control?.focus();
  return true;
}

function press(control) {
  control.click();
  return true;
}
