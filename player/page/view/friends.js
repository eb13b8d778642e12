// Friends' share texts: a table of the players, and the words behind their grids.

import { gridReader } from "../advice/grids.js";
import { knownAnswer } from "../game/candidates.js";
import { SHARE_PATTERNS } from "../game/games.js";
import { counted, quoted } from "../game/spelling.js";
import { isJournal, lineFor } from "../record/entries.js";
import { figures, guessesAGame } from "../record/figures.js";
import { likelyDate } from "../record/keeping.js";
import { byPlayer } from "../record/people.js";
import { commonestGame, findShares, labelOf } from "../record/shares.js";
import { button, byId, colourName, element, fill, fixedRow, paragraph, table } from "./dom.js";
import { onTextFile } from "./files.js";
import { imported, twoPlaces } from "./record.js";

const MOST_NAMED = 5; // of the share texts that cannot be right
const MOST_GRIDS = 30;

let redraw;
let chat = { reading: 0, shares: [], notice: "" };

export function listenToFriends(draw) {
  redraw = draw;
  byId("friends").ontoggle = draw;
  byId("chat").oninput = ({ target }) => read(target.value);
  onTextFile(byId("chat-file"), tell, (text) => {
    byId("chat").value = "";
    read(text);
  });
}

function tell(notice) {
  chat = { ...chat, notice };
  redraw();
}

function read(text) {
  chat = { reading: chat.reading + 1, shares: findShares(text, SHARE_PATTERNS) };
  if (isJournal(text)) return tell("That is an exported record: import it under Your record.");
  tell(text.trim() && chat.shares.length === 0 ? "No share text found, such as “Wordle 1,234 4/6” over a grid." : "");
}

export function drawFriends(view) {
  if (!byId("friends").open) return;
  const { game, position, isOver, hidesWords } = view;
  const answer = isOver && !hidesWords && (view.answer ?? knownAnswer(game, position.turns));
  const date = answer && likelyDate(view);
  byId("chat-notice").textContent = chat.notice;
  fill(byId("grids"), [chat.reading, game.id, isOver, answer, date, colourName("G")], () => gridParts(view, answer, date));
  fill(byId("players"), chat.reading, playerParts);
}

function gridParts({ game, isOver }, answer, date) {
  const sized = chat.shares.filter(({ rows }) => rows[0]?.length === game.length);
  const name = commonestGame(sized);
  const shares = sized.filter((share) => share.game === name);
  if (shares.length === 0) return [];
  if (!isOver) return [paragraph("The words behind the grids wait until your own game is over.", "aside")];
  if (!answer) return [paragraph("The words behind the grids need the answer: see the review.", "aside")];
  const latest = shares.reduce((one, other) => (other.number > one.number ? other : one));
  const puzzle = shares.find((share) => share.date === date) ?? latest;
  const reading = gridReader(game, answer);
  const item = (pattern) => {
    const { guesses, likeliest } = reading(pattern);
    const words = likeliest.map((word) => quoted(word, game)).join(", ") + (likeliest.length < guesses ? "…" : "");
    const text = guesses
      ? paragraph(`${counted(guesses, "word")}${likeliest.length > 0 ? `: ${words}` : ""}`)
      : paragraph(`No word can give this row for ${quoted(answer, game)}.`, "problem");
    return element("li", {}, fixedRow({ pattern }, game), text);
  };
  const grid = (share) => [element("h3", {}, labelOf(share)), element("ol", {}, ...share.rows.map(item))];
  const doubt = `This is the puzzle of ${puzzle.date}. The words hold only if its answer was ${quoted(answer, game)}.`;
  const grids = shares.filter(({ number }) => number === puzzle.number);
  return [
    puzzle.date && puzzle.date !== date && paragraph(doubt, "problem"),
    ...grids.slice(0, MOST_GRIDS).flatMap(grid),
    grids.length > MOST_GRIDS && paragraph(`Only the first ${MOST_GRIDS} grids are shown.`, "aside"),
  ];
}

function playerParts() {
  const name = commonestGame(chat.shares);
  const { players, faults } = byPlayer(chat.shares.filter(({ game }) => game && game === name));
  const others = chat.shares.filter(({ game }) => game && game !== name).length;
  const cells = ({ player, games, won, mean, streak, distribution }) => [
    element("span", {}, element("bdi", {}, player), element("small", {}, distribution.join(" · "))),
    ...[games, won].map(String),
    twoPlaces(mean),
    `${streak}`,
  ];
  const counts = Array.from(players, ([player, games]) => figures(player, games));
  const rows = counts.sort((one, other) => guessesAGame(one) - guessesAGame(other)).map(cells);
  const fault = (share) => paragraph(`Line ${share.line}, ${labelOf(share)}, is left out: ${share.problem}.`, "problem");
  return [
    rows.length > 0 && element("h3", {}, "Players"),
    rows.length > 0 && table(["Player, and wins in 1, 2, 3…", "Games", "Won", "Mean", "Streak"], rows),
    ...faults.slice(0, MOST_NAMED).map(fault),
    faults.length > MOST_NAMED && paragraph(`So are ${faults.length - MOST_NAMED} more.`, "problem"),
    others > 0 && paragraph(`Counting only ${name}, and not ${counted(others, "other share text")}.`, "aside"),
    [...players.values()].flat().some(({ date }) => date) && claimForm(players),
  ];
}

/** Someone's own old share texts can start their record. */
function claimForm(players) {
  const options = Array.from(players.keys(), (name) => element("option", { value: name }, name));
  const prompt = players.size > 1 && element("option", { value: "" }, "Which is you?");
  const choice = element("select", { ariaLabel: "Your name in the chat", hidden: players.size === 1 }, prompt, ...options);
  const claim = () => {
    if (!players.has(choice.value)) return tell("Choose your name first.");
    const dated = players.get(choice.value).filter(({ date }) => date);
    const line = ({ date, score, game, attempts, hard, rows }) => lineFor({ date, score, game, attempts, hard, patterns: rows });
    tell(imported(() => dated.map(line)));
  };
  return element("p", { className: "buttons" }, choice, button(claim, "These games are mine"));
}
