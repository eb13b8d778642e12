// @ts-check
// The dock, while several boards are played: the hint or a word of one's own, and the cell that is being coloured.

import { boardsTab } from "../browser.js";
import { attemptsFor } from "../game/boards.js";
import { message } from "../game/messages.js";
import { wordProblem } from "../game/position.js";
import { isWin } from "../game/rules.js";
import { colourOf, direction, faces, quoted, spelling, typedWord, upperCase } from "../game/spelling.js";
import { playLabel } from "../view/dock.js";
import { withDefinitions } from "../view/definitions.js";
import { button, byId, colourName, element, fill, fixedRow, isComposing, isHighContrast, labelled, paragraph, setIdle, tileClass } from "../view/dom.js";
import { currentScreen } from "../view/screens.js";
import { once } from "../view/taps.js";
import { addRow, chooseCell, finishCell, mendTile, newBoards, setWord, tapTile, typeColour } from "./edits.js";
import { finalPattern, likelyPatterns } from "./reading.js";
import { editBoards, undoBoards } from "./session.js";

/** @import { Edit } from "./edits.js" */
/** @import { Place } from "./reading.js" */
/** @import { View } from "./view.js" */
/** @typedef {typeof import("./view.js").show} Show */

/** @type {Record<string, number[]>} By so many rows and boards */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const BRISK_MILLISECONDS = 220; // one board after another may be all grey, so only a true double tap counts as one

export const change = (/** @type {Edit} */ how) => boardsTab.act(editBoards, how);
const changeOnce = (/** @type {Edit} */ how) => once(() => change(how));

const field = element("input", { autocomplete: "off", autocapitalize: "none", spellcheck: false, enterKeyHint: "go" });
const choices = element("div", { id: "boards-choices" });
const tiles = element("div", { id: "boards-tiles", className: "tiles waiting" });
const tools = element("div", { id: "boards-tools" });

/** @type {(readView: () => View, show: Show) => void} */
export function listenToBoardsDock(readView, show) {
  field.setAttribute("autocorrect", "off");
  labelled(field, message("boards.ownWord")).placeholder = message("boards.ownWord");
  field.oninput = () => show({ typed: field.value, isRefused: false });
  byId("status").after(tools);
  document.addEventListener("keydown", (event) => currentScreen() === "boards" && onKey(event, readView()));
}

/** @type {(event: KeyboardEvent, view: View) => void} */
function onKey(event, { open }) {
  const { key, target } = event;
  if (isComposing(event) || event.altKey) return;
  const [colour, move] = [open && colourOf(key), open && MOVES[key]];
  if (event.ctrlKey || event.metaKey) {
    if (key?.toLowerCase() !== "z" || event.shiftKey || target === field) return;
    boardsTab.act(undoBoards);
  } else if (key === "Enter" && (target === field || target === document.body)) byId("suggestion").click();
  else if (target === field) return;
  else if (colour) change(typeColour(colour));
  else if (move) change(chooseCell(open.row + move[0], open.board + move[1]));
  else return void (/^\S$/u.test(key) && field.focus());
  event.preventDefault();
}

/** @type {(view: View, show: Show) => void} */
export function drawBoardsDock(view, show) {
  const { game, play, open, slip, hint, isWon, typed } = view;
  const { label, word, press } = mainAction(view, show);
  const main = byId("suggestion");
  fill(main, [label, word], () => (word ? playLabel(quoted(word, game)) : [label]));
  setIdle(main, !press);
  main.onclick = press && once(press, open ? BRISK_MILLISECONDS : undefined);
  const final = !view.notice && (isWon ? play.rows.at(-1)?.word : hint);
  if (final) main.dataset.word = spelling(final, game);
  else delete main.dataset.word;

  const problem = view.isRefused && wordProblem(game, [], typedWord(typed ?? "", game));
  const lines = problem ? [[problem.text, "problem"]] : statusLines(view);
  const aloud = typed === null && word && message("dock.playAloud", { word: quoted(word, game) });
  fill(byId("status"), [lines, aloud], () => [aloud && paragraph(aloud, "unseen"), ...lines.map(([text, kind]) => paragraph(text, kind))]);

  fill(byId("why"), view.why, () => (view.why ? withDefinitions(view.why, [hint], game) : []));

  const isColouring = open && typed === null;
  if (field.value !== (typed ?? "")) field.value = typed ?? "";
  fill(byId("offers"), ["boards", Boolean(isColouring), slip && play, isWon], () => {
    if (slip) return slip.mends.map((mend) => mendButton(view, slip.board, mend));
    return isColouring ? [choices, tiles] : isWon ? [] : [field];
  });
  if (isColouring) drawCell(view, open);
  drawTools(view, show);
  setIdle(byId("undo"), !view.canUndo);
  setIdle(byId("restart"), play.rows.length === 0);
}

/** @type {(view: View, show: Show) => {label?: string, word?: string, press?: () => void}} */
function mainAction(view, show) {
  const { game, boards, waiting, open, slip, hint, typed } = view;
  if (typed?.trim()) {
    const word = typedWord(typed, game);
    const problem = wordProblem(game, [], word);
    const take = () => change(open ? setWord(open.row, word) : addRow(word));
    if (problem?.kind === "unknown" && view.isRefused) return { label: message("row.playAnyway"), press: take };
    if (problem?.kind === "unfinished") return { label: message("dock.done"), press: () => show({ isRefused: true }) };
    const press = problem ? () => show({ isRefused: true }) : take;
    return open ? { label: message("row.itIs", { word: quoted(word, game) }), press } : { word, press };
  }
  if (open && typed !== null) return { label: message("whose.cancel"), press: () => show({ typed: null }) };
  if (open) {
    const isLast = waiting.every(({ row, board }) => row === open.row && board === open.board);
    return { label: doneLabel(finalPattern(boards[open.board].cells[open.row]), isLast), press: () => change(finishCell()) };
  }
  if (slip) {
    const row = slip.mends[0]?.row ?? boards[slip.board].cells.length - 1;
    return { label: message("dock.showWhere"), press: () => change(chooseCell(row, slip.board)) };
  }
  if (view.isWon) return { label: message("dock.newGame"), press: () => change(newBoards()) };
  if (view.isSecret) return { label: message("dock.showWord"), press: () => show({ asksForHint: true }) };
  if (!hint) return { label: hint === null ? message("dock.noHint") : message("dock.thinking") };
  return { word: hint, press: () => change(addRow(hint)) };
}

/** @type {(pattern: string, isLast: boolean) => string} */
function doneLabel(pattern, isLast) {
  if (isWin(pattern)) return isHighContrast() ? message("dock.allOrange") : message("dock.allGreen");
  if (!/[YG]/.test(pattern)) return message("dock.allGrey");
  return isLast ? message("dock.done") : message("boards.next");
}

/** @type {(view: View) => string[][]} Each is a text and its class */
function statusLines({ play: { count, isSequence, rows }, boards, open, slip, isWon }) {
  if (open) return [[message("boards.cell", { board: open.board + 1, row: open.row + 1 }), "headline"]];
  if (slip) {
    const remedy = slip.mends.length > 0 ? message("row.oneTileMends") : message("row.checkColours");
    return [[message("boards.slip", { board: slip.board + 1 }), "problem"], [remedy]];
  }
  if (isWon) return [[message("boards.won", { count: rows.length, boards: count }), "safe"]];
  if (rows.length === 0) {
    const kind = isSequence ? message("boards.inSequence", { boards: count }) : message("boards.atOnce", { boards: count });
    return [[kind, "headline"], [message("boards.howToStart")]];
  }
  // Sequence games differ in how many guesses they allow.
  const [guess, most] = [rows.length + 1, attemptsFor(count)];
  const turn = isSequence || guess > most ? message("boards.guess", { guess }) : message("boards.guessOf", { guess, most });
  return [[turn, "headline"], [message("boards.progress", { count: boards.filter(({ isSolved }) => isSolved).length, boards: count })]];
}

/** @type {(view: View, board: number, mend: {row: number, place: number, colour: string}) => HTMLElement} */
function mendButton({ game, play }, board, mend) {
  const letter = quoted([...play.rows[mend.row].word][mend.place], game);
  const label = message("tile.mend", { row: mend.row + 1, tile: mend.place + 1, letter, colour: colourName(mend.colour) });
  return button(changeOnce(mendTile(board, mend)), label);
}

/**
 * The tiles are kept and repainted, so that the focus stays on them.
 * @type {(view: View, open: Place) => void}
 */
function drawCell({ game, play, boards, isSecret }, { row, board }) {
  const [guess, { pattern }] = [play.rows[row].word, boards[board].cells[row]];
  const letters = faces(guess, game);
  tiles.dir = direction(game);
  fill(tiles, [], () => letters.map((/** @type {string} */ _, /** @type {number} */ place) => button(() => change(tapTile(place)))));
  [...tiles.children].forEach((tile, place) => {
    const [letter, colour] = [letters[place], pattern[place]];
    tile.className = tileClass(letter, colour);
    tile.textContent = upperCase(letter, game);
    labelled(tile, message("tile.filled", { row: row + 1, tile: place + 1, letter, colour: colourName(colour) }));
  });
  const likely = isSecret ? [] : likelyPatterns(guess, boards[board]);
  fill(choices, [guess, likely, isHighContrast()], () => [
    likely.length < 2 && paragraph(message("row.tapATile")),
    ...likely.map((each) => button(changeOnce(finishCell(each)), fixedRow({ guess, pattern: each }, game, ""))),
  ]);
}

/** @type {(view: View, show: Show) => void} */
function drawTools({ game, play, boards, open, typed }, show) {
  /** @type {(label: string, sign: string, press: () => void, isIdle?: boolean) => HTMLElement} */
  function tool(label, sign, press, isIdle = false) {
    const made = labelled(button(press, sign), label);
    setIdle(made, isIdle);
    return made;
  }
  const at = typed === null && open && { ...open, word: play.rows[open.row].word, last: boards[open.board].cells.length - 1 };
  fill(tools, [at], () => {
    if (!at) return [];
    const retype = () => {
      show({ typed: spelling(at.word, game) });
      field.focus();
      field.select();
    };
    return [
      tool(message("row.type", { row: at.row + 1 }), "✎", retype),
      tool(message("boards.above"), "↑", () => change(chooseCell(at.row - 1, at.board)), at.row === 0),
      tool(message("boards.below"), "↓", () => change(chooseCell(at.row + 1, at.board)), at.row === at.last),
    ];
  });
}
