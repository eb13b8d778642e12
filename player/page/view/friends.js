// Friends' share texts: a table of the players, and the words behind their grids.

import { gridReader } from "../advice/grids.js";
import { knownAnswer } from "../game/candidates.js";
import { SHARE_PATTERNS } from "../game/games.js";
import { counted, quoted } from "../game/spelling.js";
import { dateOf, localDate, numberOf } from "../record/dates.js";
import { isJournal, lineFor } from "../record/entries.js";
import { figures, guessesAGame } from "../record/figures.js";
import { likelyDate } from "../record/keeping.js";
import { commonestGame, findShares, labelOf } from "../record/shares.js";
import { button, byId, colourName, element, fill, fixedRow, paragraph, table } from "./dom.js";
import { onTextFile } from "./files.js";
import { imported, twoPlaces } from "./record.js";

const MOST_NAMED = 5; // of the share texts that cannot be right
const MOST_GRIDS = 30;
const NO_NAME = "(no name)";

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
  const shares = chat.shares.filter(({ game }) => game && game === name);
  const faulty = shares.filter(({ problem }) => problem);
  const players = byPlayer(shares.filter(({ problem }) => !problem));
  const counts = Array.from(players, ([player, games]) => figures(player, games));
  const leftOut = chat.shares.filter(({ game }) => game).length - counts.reduce((sum, { games }) => sum + games, 0);
  const cells = ({ player, games, won, mean, streak, distribution }) => [
    element("span", {}, element("bdi", {}, player), element("small", {}, distribution.join(" · "))),
    ...[games, won].map(String),
    twoPlaces(mean),
    `${streak}`,
  ];
  const rows = counts.sort((one, other) => guessesAGame(one) - guessesAGame(other)).map(cells);
  const fault = (share) => paragraph(`Line ${share.line}, ${labelOf(share)}: ${share.problem}.`, "problem");
  return [
    rows.length > 0 && element("h3", {}, "Players"),
    rows.length > 0 && table(["Player, and wins in 1, 2, 3…", "Games", "Won", "Mean", "Streak"], rows),
    leftOut > 0 && paragraph(`Left out ${counted(leftOut, "share text")}: repeated, faulty or not ${name}.`, "aside"),
    ...faulty.slice(0, MOST_NAMED).map(fault),
    shares.some(({ date, problem }) => date && !problem) && claimForm(players),
  ];
}

/** Each player's games in order. A puzzle counts once for each: the first time that it was posted. */
function byPlayer(shares) {
  const players = new Map();
  for (const share of [...shares].sort((one, other) => one.number - other.number)) {
    const name = share.player ?? NO_NAME;
    const games = players.get(name) ?? players.set(name, []).get(name);
    if (share.number === null || share.number !== games.at(-1)?.number) games.push(share);
  }
  return players;
}

/** Someone's own old share texts can start their record. */
function claimForm(players) {
  const options = Array.from(players.keys(), (name) => element("option", { value: name }, name));
  const prompt = players.size > 1 && element("option", { value: "" }, "Which is you?");
  const choice = element("select", { ariaLabel: "Your name in the chat", hidden: players.size === 1 }, prompt, ...options);
  const claim = () => {
    if (!players.has(choice.value)) return tell("Choose your name first.");
    const tomorrow = dateOf(numberOf(localDate()) + 1); // which it already is, somewhere
    const past = players.get(choice.value).filter(({ date }) => date && date <= tomorrow);
    const line = ({ date, score, game, attempts, hard, rows }) => lineFor({ date, score, game, attempts, hard, patterns: rows });
    tell(imported(() => past.map(line)));
  };
  return element("p", { className: "buttons" }, choice, button(claim, "These games are mine"));
}
