// What taps and keys do to the grid.

import { act, current, currentGame, device } from "../browser.js";
import { isFull, lastFullRow, lengthProblem } from "../game/position.js";
import { colourOf, direction, spelling, tileCount, typedPattern, typedWord } from "../game/spelling.js";
import { editRows, startToday } from "../state/actions.js";
import { isLeftOver } from "../state/play.js";
import { colourAbove, finishRows, rowAt, setTurn, setWord, tapTile, typeColour } from "../state/rows.js";
import { undo } from "../state/session.js";
import { byId, isComposing } from "./dom.js";
import { fieldOf, holdingStill, tileOf } from "./grid.js";

const TEXT_FIELD = "input:not([type=checkbox], [type=file]), textarea";

const touchScreen = matchMedia("(pointer: coarse)");

const shownRow = (index) => rowAt(current().rows, index);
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
      const { word } = shownRow(index);
      if (typedWord(field.value, currentGame()) !== word) field.value = spelling(word, currentGame());
    });
}

function onClick({ target, detail }) {
  const index = indexOf(target);
  if (target.closest(".edit")) fieldOf(index).focus();
  if (!target.matches("button.tile")) return;
  const isByKey = detail === 0;
  if (!isByKey) document.activeElement.blur();
  holdingStill(target, () => act(editRows, tapTile(index, placeOf(target))));
}

/** A full word is typed over; an unfinished one goes on. */
function beginTyping(field, index) {
  field.setSelectionRange(isFull(shownRow(index), currentGame()) ? 0 : field.value.length, field.value.length);
}

function onText(field, index) {
  const { length, allowed, tiling } = currentGame();
  const word = typedWord(field.value, currentGame());
  // Colours typed under a row that is waiting for them are its colours, as in the terminal.
  const [above, colours] = [shownRow(index - 1), typedPattern(field.value)];
  if (isFull(above, currentGame()) && !above.done && colours?.length === length && !allowed.has(word)) {
    act(editRows, colourAbove(index, colours), index);
    return focus(byId("suggestion"));
  }
  // A whole row may be pasted, as crane:BYBBG.
  const [, start = "", rest = ""] = field.value.trim().match(/^(.+?)[\s:]+(.+)$/) ?? [];
  if (tileCount(typedWord(start, currentGame())) === length && typedPattern(rest)?.length === length) {
    return act(editRows, setTurn(index, typedWord(start, currentGame()), typedPattern(rest)), index);
  }
  act(editRows, setWord(index, [...word].slice(0, length).join("")), index);
  if (tileCount(word) > length) return complain(index, lengthProblem(word, currentGame()));
  // The phone's keyboard makes way for the colouring, unless the last tile may yet take more letters.
  const mayGrow = tiling.unit !== "letters" || tiling.digraphs.length > 0;
  if (touchScreen.matches && allowed.has(word) && !mayGrow) field.blur();
}

function onKey(event) {
  const { target, key } = event;
  if (isComposing(event) || event.altKey) return;
  if (!byId("grid").offsetParent) return; // another screen is in front
  if (event.ctrlKey || event.metaKey) return onShortcut(event);
  let handled = false;
  if (target.matches("#grid input")) handled = onFieldKey(key, target, indexOf(target));
  else if (target.matches("button.tile")) handled = onTileKey(key, indexOf(target), placeOf(target));
  else if (target.matches(`${TEXT_FIELD}, select`)) return;
  else if (target === document.body && key === "Enter") handled = press(byId("suggestion"));
  if (handled) event.preventDefault();
  else if (!target.matches("#grid input") && /^\S$/u.test(key)) takeStrayKey(key);
}

/** A letter lands in the next row of today's game. Below the last row there is none, so a colour goes to that row. */
function takeStrayKey(key) {
  if (isLeftOver(device(), current())) act(startToday);
  const last = lastFullRow(current().rows, currentGame());
  if (nextField()) nextField().focus();
  else if (!shownRow(last).done && colourOf(key)) onTileKey(key, last, 0);
}

/** Ctrl+Z is Undo, except in the fields outside the grid, which keep their own. */
function onShortcut(event) {
  const { target, key, shiftKey } = event;
  if (key?.toLowerCase() !== "z" || shiftKey || (target.matches(TEXT_FIELD) && !target.closest("#grid"))) return;
  event.preventDefault();
  act(undo);
}

/** Each of these two returns whether the key was its to handle. */
function onFieldKey(key, field, index) {
  const row = shownRow(index);
  const isDone = isFull(row, currentGame()) && field.selectionStart === field.value.length;
  if (key === "Enter") return endWord(index);
  if (key === "ArrowUp" || key === "ArrowDown") return focus(fieldOf(index + (key === "ArrowUp" ? -1 : 1)));
  if (key === "ArrowLeft" || key === "ArrowRight") return focus(tileOf(index, 0));
  if (isDone && (key === " " || key === ":")) return focus(tileOf(index, 0));
  const endsDigraph = typedWord(field.value + key, currentGame()).length === row.word.length;
  return isDone && Boolean(colourOf(key)) && !endsDigraph && onTileKey(key, index, 0);
}

function onTileKey(key, index, place) {
  const colour = colourOf(key);
  if (colour) {
    act(editRows, typeColour(index, place, colour));
    return focus(tileOf(index, place + 1) ?? byId("suggestion"));
  }
  const right = direction(currentGame()) === "rtl" ? -1 : 1;
  const moves = {
    ArrowLeft: [0, -right],
    ArrowRight: [0, right],
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    Backspace: [0, -1],
  };
  if (key === "Enter") {
    // The Enter that played a hint may come twice, so it takes a colour or the button to end a row.
    if (shownRow(index).pattern && !shownRow(index).done) act(editRows, finishRows);
    return focus(byId("suggestion"));
  }
  if (!Object.hasOwn(moves, key)) return false;
  const [down, along] = moves[key];
  const tile = tileOf(index + down, place + along);
  return focus(tile && !tile.disabled ? tile : fieldOf(index + down));
}

function endWord(index) {
  const row = shownRow(index);
  const isEmptied = !row.word && index < lastFullRow(current().rows, currentGame());
  if (!isEmptied && !isFull(row, currentGame())) complain(index, lengthProblem(row.word, currentGame()));
  if (isEmptied || row.anyway || currentGame().allowed.has(row.word)) focus(byId("suggestion"));
  return true;
}

function nextField() {
  return fieldOf(lastFullRow(current().rows, currentGame()) + 1);
}

function focus(control) {
  control?.focus();
  return true;
}

function press(control) {
  control.click();
  return true;
}
