// Friends' share texts: a table of the players, and the words behind their grids.

import { gridReader } from "../advice/grids.js";
import { store, tabStore } from "../browser.js";
import { message } from "../game/messages.js";
import { WORDLE } from "../game/rules.js";
import { quoted, typedWord } from "../game/spelling.js";
import { gamesOf } from "../record/chat.js";
import { localDate, numberOf } from "../record/dates.js";
import { isJournal, lineFor } from "../record/entries.js";
import { figures } from "../record/figures.js";
import { entryOn } from "../record/journal.js";
import { byPlayer } from "../record/people.js";
import { labelOf } from "../record/shares.js";
import { LONG_CHAT, startReading } from "./chatreader.js";
import { shortDay } from "./days.js";
import { button, byId, colourName, element, fill, fixedRow, labelled, paragraph } from "./dom.js";
import { onTextFile } from "./files.js";
import { addToRecord } from "./record.js";
import { playerTable } from "./tables.js";
import { once } from "./taps.js";

const MOST_NAMED = 5; // of the share texts that cannot be right
const MOST_GRIDS = 30;
const [PASTED, OPENED] = ["pasted chat", "opened chat"]; // where each waits out a reload

const NO_CHAT = { shares: [], unit: "line", lack: null, isUnclear: false };

let redraw;
// Once the screen has been opened: a Chat of record/chat.js, with a count of the readings, a notice,
// whether it `isKept`, and what the player has said of it: the `chosen` game, and that all `isMine`.
let chat = null;

/** Whether there is a chat that is too long to outlast a reload. */
export const hasUnkeptChat = () => chat?.isKept === false;

export function listenToFriends(draw) {
  redraw = draw;
  const field = byId("chat");
  const take = (text, name) => {
    if (name === OPENED) field.value = "";
    tabStore.setText(name === PASTED ? OPENED : PASTED, null);
    const isKept = tabStore.setText(name, text) || !text;
    if (!isKept) tabStore.setText(name, null); // or a reload would bring back the chat before it
    read(text, isKept);
    redraw();
  };
  field.value = tabStore.text(PASTED) ?? "";
  // A long chat stays out of the field, which would take seconds to lay it out.
  field.oninput = () => take(field.value, field.value.length > LONG_CHAT ? OPENED : PASTED);
  field.onpaste = (event) => {
    const text = event.clipboardData.getData("text/plain");
    if (text.length <= LONG_CHAT || text.length > field.maxLength) return;
    event.preventDefault();
    take(text, OPENED);
  };
  const refuse = (notice) => {
    take("", OPENED); // the last chat's table must not pass for this file's
    change({ notice });
  };
  onTextFile(byId("chat-file"), refuse, (text) => take(text, OPENED));
}

function change(changes) {
  chat = { ...chat, ...changes };
  redraw();
}

const tell = (notice) => change({ notice });
const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

function read(text, isKept) {
  const shown = (found) => {
    const lack = text.trim() && found.lack ? sentence(found.lack) : "";
    const notice = isJournal(text) ? message("friends.isRecord") : lack;
    return { ...found, reading: (chat?.reading ?? 0) + 1, notice };
  };
  const found = startReading(text, (later) => change(shown(later)));
  chat = { ...shown(found ?? NO_CHAT), isKept, chosen: null, isMine: false };
  if (!found) chat.notice = message("friends.reading");
}

export function drawFriends(view) {
  if (view.screen !== "friends") return;
  if (!chat) read(tabStore.text(OPENED) ?? byId("chat").value, true);
  const { game } = view;
  const games = gamesOf(chat.shares);
  const name = chat.chosen ?? defaultGame(games, game);
  // The real game's grids say nothing of another game's answer.
  const sized = chat.shares.filter((share) => share.rows[0]?.length === game.length && (share.game !== WORDLE || game.name === WORDLE));
  const sizedName = defaultGame(gamesOf(sized), game);
  const shares = sized.filter((share) => share.game === sizedName);
  const own = shares.length > 0 && ownGame(view, shares);
  byId("chat-notice").textContent = chat.notice;
  fill(byId("grids"), [chat.reading, game.id, own, colourName("G")], () =>
    shares.length > 0 ? gridParts(game, shares, own) : [],
  );
  const isAsking = chat.isUnclear && !chat.isMine;
  fill(byId("chat-game"), [chat.reading, isAsking, game.name], () => [!isAsking && games.size > 1 && gameChoice(games, name)]);
  fill(byId("players"), [chat.reading, isAsking, name], () => (isAsking ? [whoseQuestion()] : playerParts(name)));
}

/** The page's own if the chat has it, or else the one that was shared most; null if there are only bare grids. */
function defaultGame(games, { name }) {
  return games.has(name) ? name : ([...games].sort((one, other) => other[1] - one[1])[0]?.[0] ?? null);
}

function gameChoice(games, shown) {
  const options = Array.from(games, ([name, count]) =>
    element("option", { value: name, selected: name === shown }, message("friends.gameResults", { game: name, count })),
  );
  return labelled(element("select", { onchange: ({ target }) => change({ chosen: target.value }) }, ...options), message("friends.gameChoice"));
}

/** The answer only shows the table. It takes another press to change the record. */
function whoseQuestion() {
  const answer = () => change({ isMine: true });
  return element(
    "div",
    { className: "question" },
    paragraph(sentence(message("chat.unclear")), "problem"),
    paragraph(message("chat.formats"), "aside"),
    element("p", { className: "buttons" }, button(once(answer), message("friends.allMine"))),
  );
}

const latestOf = (shares) => shares.reduce((one, other) => (other.number > one.number ? other : one));

/** The {date, answer} by which grids are read: the record's, if the latest puzzle is won there, or else the finished grid's. */
function ownGame({ game, play, isOver, answer, hidesWords }, shares) {
  const shown = isOver ? { date: play.day ?? localDate(), answer: !hidesWords && answer } : null;
  const { date } = latestOf(shares);
  const entry = date && !shares.some((share) => share.date === shown?.date) && entryOn(store, game.name, date);
  return entry?.score && entry.answer ? { date, answer: typedWord(entry.answer, game) } : shown;
}

function gridParts(game, shares, own) {
  if (!own) return [paragraph(message("friends.gridsWait"), "aside")];
  const { answer, date } = own;
  if (!answer) return [paragraph(message("friends.gridsNeedAnswer"), "aside")];
  const puzzle = shares.find((share) => share.date === date) ?? latestOf(shares);
  const reading = gridReader(game, answer);
  const item = (pattern) => {
    const { guesses, likeliest } = reading(pattern);
    const words = likeliest.map((word) => quoted(word, game)).join(", ") + (likeliest.length < guesses ? "…" : "");
    const text = guesses
      ? paragraph(message(likeliest.length > 0 ? "friends.wordsBehind" : "count.words", { count: guesses, words }))
      : paragraph(message("friends.noWord", { answer: quoted(answer, game) }), "problem");
    return element("li", {}, fixedRow({ pattern }, game), text);
  };
  const grid = (share) => [element("h3", {}, labelOf(share)), element("ol", {}, ...share.rows.map(item))];
  const isOtherDay = puzzle.date && puzzle.date !== date;
  const doubt = isOtherDay && message("friends.otherDay", { day: shortDay(puzzle.date), answer: quoted(answer, game) });
  const grids = shares.filter(({ number }) => number === puzzle.number);
  return [
    doubt && paragraph(doubt, "problem"),
    ...grids.slice(0, MOST_GRIDS).flatMap(grid),
    grids.length > MOST_GRIDS && paragraph(message("friends.firstGrids", { count: MOST_GRIDS }), "aside"),
  ];
}

function playerParts(name) {
  const shares = chat.shares.filter(({ game }) => game && game === name);
  const { players, faults } = byPlayer(shares, chat.unit, chat.isMine ? message("friends.you") : message("friends.unnamed"));
  const counts = [...players.values()].flat();
  // A chat tells nothing of the days after its end, so a streak is as it stood then.
  const latest = counts.length > 0 && latestOf(counts);
  const isOld = latest.date && numberOf(latest.date) < numberOf(localDate()) - 1;
  const leftOut = chat.unit === "line" ? "friends.lineLeftOut" : "friends.messageLeftOut";
  const fault = (share) =>
    paragraph(message(leftOut, { place: `${share.line}`, result: labelOf(share), problem: share.problem }), "problem");
  return [
    ...(latest ? playerTable(Array.from(players, ([player, games]) => figures(player, games, latest.number))) : []),
    isOld && paragraph(message("friends.oldStreaks", { day: shortDay(latest.date) }), "aside"),
    ...faults.slice(0, MOST_NAMED).map(fault),
    faults.length > MOST_NAMED && paragraph(message("friends.moreLeftOut", { count: faults.length - MOST_NAMED }), "problem"),
    counts.some(({ date }) => date) && claimForm(players),
  ];
}

/** Someone's own old share texts can start their record. */
function claimForm(players) {
  const options = Array.from(players.keys(), (name) => element("option", { value: name }, name));
  const prompt = players.size > 1 && element("option", { value: "" }, message("friends.whichIsYou"));
  const choice = labelled(
    element("select", { hidden: players.size === 1 }, prompt, ...options),
    message("friends.yourName"),
  );
  const claim = () => {
    if (!players.has(choice.value)) return tell(message("friends.chooseName"));
    const dated = players.get(choice.value).filter(({ date }) => date);
    const line = ({ date, score, game, attempts, hard, rows }) =>
      lineFor({ date, score, game, attempts, hard, patterns: rows });
    tell(addToRecord(() => dated.map(line)));
  };
  const label = chat.isMine ? message("friends.addThem") : message("friends.claim");
  return element("p", { className: "buttons" }, choice, button(once(claim), label));
}
