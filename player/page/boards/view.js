// @ts-check
// The screen of several boards: its tab, the choice of game, and the boards. dock.js has the colouring.

import { boardsHintFor } from "../advice/client.js";
import { whyOnBoards } from "../advice/why.js";
import { boardsTab, device } from "../browser.js";
import { message } from "../game/messages.js";
import { UNSET } from "../game/position.js";
import { quoted } from "../game/spelling.js";
import { button, byId, element, fill, fixedRow, labelled, paragraph } from "../view/dom.js";
import { wantsNoSpoilers } from "../view/settings.js";
import { shareLink } from "../view/sharing.js";
import { once } from "../view/taps.js";
import { COUNTS } from "./address.js";
import { change, drawBoardsDock, listenToBoardsDock } from "./dock.js";
import { chooseCell, newBoards, setSequence } from "./edits.js";
import { readBoards, turnsOf } from "./reading.js";
import { backToMine, keepAsMine, shownBoards } from "./session.js";

/** @import { Board } from "./reading.js" */
/** @typedef {ReturnType<typeof readView>} View */

const ICON = "M3 4h7v16H3zM14 4h7v16h-7zM3 10h7M14 10h7";
const MOST_NAMED = 2; // of a board's words

// What lasts only until the next action.
const FRESH = {
  notice: /** @type {string | null} */ (null), // why an address was of no use
  copied: /** @type {string | null} */ (null),
  typed: /** @type {string | null} */ (null), // a word of the player's own; in an open row, to replace its word
  isRefused: false, // that word was sent, and cannot be played
  asksForHint: false, // under No spoilers
};
let passing = FRESH;
let redraw = () => {};

const strip = element("div", { id: "boards-strip" });
const notice = element("div", { className: "note problem" });
const grids = element("div", { id: "boards-grids" });
const copied = paragraph("", "aside");
const share = button(async () => show({ copied: await shareLink() }), message("sharing.shareLink"));

/** @param {Partial<typeof FRESH>} changes */
export function show(changes) {
  passing = { ...passing, ...changes };
  redraw();
}

/** @param {string | null} problem Call it after every action */
export const showBoardsOutcome = (problem) => show({ ...FRESH, notice: problem });

/** @param {() => void} draw Call this before the tabs of the screens are listened to */
export function addBoardsScreen(draw) {
  redraw = draw;
  const tab = byId("screens").lastElementChild.cloneNode(true);
  tab.dataset.screen = "boards";
  tab.querySelector("path").setAttribute("d", ICON);
  tab.replaceChildren(tab.querySelector("svg"), message("boards.screen"));
  byId("screens").lastElementChild.before(tab);
  notice.setAttribute("role", "alert");
  copied.setAttribute("aria-live", "polite");
  byId("dock").before(element("section", { id: "boards" }, strip, notice, grids, share, copied));
  listenToBoardsDock(readView, show);
}

function readView() {
  const [game, session] = [device().data.boardsGame(), boardsTab.current()];
  const play = shownBoards(session);
  const reading = readBoards(game, play);
  const needsHint = !reading.open && !reading.slip && !reading.isWon;
  const position = needsHint ? { count: play.count, turns: turnsOf(play, reading.boards) } : null;
  const hint = boardsHintFor(game, position);
  const isSecret = wantsNoSpoilers() && !passing.asksForHint;
  const why = position && hint && !isSecret && passing.typed === null ? whyOnBoards(game, position.turns, play.count, hint) : "";
  return { ...passing, ...reading, game, play, hint, why, isSecret, isLink: Boolean(session.visit), canUndo: session.past.length > 0 };
}

export function drawBoards() {
  const view = readView();
  const { game, play, boards } = view;
  document.documentElement.style.setProperty("--length", game.length);
  fill(strip, [view.isLink || [play.count, play.isSequence]], () => (view.isLink ? linkStrip() : kindStrip(view)));
  strip.className = view.isLink ? "unusual" : "";
  fill(notice, [view.notice], () => [view.notice && paragraph(view.notice)]);
  share.hidden = play.rows.length === 0;
  copied.textContent = view.copied ?? "";
  drawBoardsDock(view, show); // first, since its height decides what is in sight
  fill(grids, [play, view.isSecret], () => {
    requestAnimationFrame(() => grids.querySelector(".open, .problem .tiles:last-child")?.scrollIntoView({ block: "nearest" }));
    return boards.map((board, number) => boardButton(view, board, number));
  });
}

function linkStrip() {
  return [
    element("p", {}, element("strong", {}, message("whose.link"))),
    button(once(() => boardsTab.act(backToMine)), message("whose.backToMine")),
    button(once(() => boardsTab.act(keepAsMine)), message("whose.itIsMine")),
  ];
}

/** @param {View} view */
function kindStrip({ play }) {
  const counts = COUNTS.map((count) => {
    const choice = button(() => count !== play.count && change(newBoards(count)), String(count));
    choice.setAttribute("aria-pressed", count === play.count);
    return labelled(choice, message("boards.count", { boards: count }));
  });
  const onchange = () => change(setSequence(!play.isSequence));
  const sequence = element("input", { type: "checkbox", checked: play.isSequence, onchange });
  sequence.setAttribute("role", "switch");
  return [...counts, element("label", { className: "switch" }, message("boards.sequence"), sequence)];
}

/**
 * Its rows are too low to be buttons. A tap opens the nearest, and the dock's arrows lead to the others.
 * @type {(view: View, board: Board, number: number) => HTMLElement}
 */
function boardButton(view, board, number) {
  const { game, play, open, slip } = view;
  const mends = slip?.board === number ? slip.mends : [];
  const rows = board.cells.map(({ pattern, state }, row) => {
    const tiles = fixedRow({ guess: play.rows[row].word, pattern }, game, state);
    tiles.classList.toggle("open", open?.board === number && open.row === row);
    for (const mend of mends) if (mend.row === row) tiles.children[mend.place].classList.add("suspect");
    return tiles;
  });
  const choose = (/** @type {MouseEvent} */ { clientY, detail }) => {
    const tapped = rows.findIndex((row) => detail > 0 && clientY <= row.getBoundingClientRect().bottom);
    change(chooseCell(tapped < 0 ? rows.length - 1 : tapped, number));
  };
  const heading = element("span", {}, element("b", {}, message("boards.number", { board: number + 1 })), " ", caption(view, board));
  const empty = !board.isHidden && play.rows.length === 0 && fixedRow({ pattern: UNSET.repeat(game.length) }, game, "");
  const made = button(choose, heading, ...rows, empty);
  made.className = slip?.board === number ? "problem" : board.isSolved && board.candidates.length > 0 ? "solved" : "";
  made.disabled = rows.length === 0;
  return made;
}

/** @type {(view: View, board: Board) => string} */
function caption({ game, isSecret }, { isHidden, isSolved, candidates }) {
  if (isHidden) return message("boards.hidden");
  if (candidates.length === 0) return "";
  if (isSolved) return message("boards.solved");
  if (isSecret || candidates.length > MOST_NAMED) return message("count.words", { count: candidates.length });
  return candidates.map(({ word }) => quoted(word, game)).join(" ");
}
