// The player's own record: its figures, its games, and adding to it from elsewhere.

import { actAnyway, device, store } from "../browser.js";
import { SHARE_PATTERNS } from "../game/games.js";
import { message } from "../game/messages.js";
import { importLines, removeDamaged, removeEntry } from "../record/changes.js";
import { refusalOf } from "../record/chat.js";
import { localDate } from "../record/dates.js";
import { JournalError, isJournal, parseJournal } from "../record/entries.js";
import { journalFigures } from "../record/figures.js";
import { isSaving, journalLines } from "../record/journal.js";
import { correct } from "../state/actions.js";
import { isAsSaved, rowsOf } from "../state/saving.js";
import { drawRecentChanges } from "./changes.js";
import { dayName, fullDay, resultOf, shortDay, wordsOf, yesterday } from "./days.js";
import { button, byId, element, fill, labelled, paragraph } from "./dom.js";
import { onTextFile } from "./files.js";
import { drawHabits, habitsBox } from "./habits.js";
import { openScreen } from "./screens.js";
import { recordSummary, recordTables } from "./tables.js";
import { once } from "./taps.js";

const FIRST_GAMES = 5;
const MORE_GAMES = 50;
const MOST_NAMED = 3;

let redraw;
let gamesShown = FIRST_GAMES;

export function listenToRecord(draw) {
  redraw = draw;
  const tell = (text) => (byId("record-notice").textContent = text);
  byId("changes").ontoggle = draw;
  onTextFile(byId("import"), tell, (text) => tell(importRecord(text)));
}

/** Returns what there is to say, beyond the toast. */
export function importRecord(text) {
  if (isJournal(text)) return addToRecord(() => parseJournal(text));
  const refusal = refusalOf(text, SHARE_PATTERNS);
  return refusal ? message("journal.refused", { problem: refusal }) : message("journal.notARecord");
}

/** Add the lines that `read()` gives to the journal. Returns what there is to say, beyond the toast. */
export function addToRecord(read) {
  let said = "";
  actAnyway((here) => {
    try {
      const { change, clashes } = importLines(here, read());
      const days = clashes.slice(0, MOST_NAMED).map(shortDay).join(", ");
      const count = clashes.length;
      if (count > 0) said = message(count > MOST_NAMED ? "journal.manyClashes" : "journal.clashes", { count, days });
      else if (!change) said = message("journal.nothingNew");
      return change;
    } catch (error) {
      if (!(error instanceof JournalError)) throw error;
      said = error.message;
    }
  });
  return said;
}

export function drawRecord(view) {
  const { game, play, isFinished, screen } = view;
  if (screen !== "record") {
    byId("record-notice").textContent = "";
    return;
  }
  const lines = journalLines(store);
  const entries = lines.flatMap(({ entry }) => (entry?.game === game.name ? [entry] : []));
  const damaged = lines.filter(({ entry }) => !entry).length;
  const others = lines.length - damaged - entries.length;
  const isOn = isSaving(store);
  const unsaved = play.kind === "correction" && !(isFinished && isAsSaved(device(), play)) && play.day;
  const shown = entries.map((entry) => ({ ...entry, costs: undefined }));
  drawHabits(view, entries, redraw);
  fill(byId("record-body"), [unsaved, shown, damaged, others, gamesShown, isOn, localDate()], () => [
    unsaved && unsavedNote(unsaved),
    entries.length === 0 && paragraph(message(isOn ? "record.emptyAndSaving" : "record.empty")),
    !isOn && paragraph(message("record.savingOff")),
    ...(entries.length > 0 ? recordParts(entries, game) : []),
    damaged > 0 && paragraph(message("record.damaged", { count: damaged }), "problem"),
    damaged > 0 &&
      button(
        once(() => actAnyway(removeDamaged)),
        message("record.removeDamaged"),
      ),
    others > 0 && paragraph(message("record.otherGames", { count: others }), "aside"),
  ]);
  drawRecentChanges();
}

function unsavedNote(day) {
  const back = button(() => openScreen("game"), message("record.backToCorrection"));
  return element(
    "div",
    { className: "note problem" },
    paragraph(message("record.unsavedCorrection", { day: shortDay(day) })),
    back,
  );
}

function recordParts(entries, game) {
  const record = journalFigures(entries, localDate());
  const latest = entries.slice(-gamesShown).reverse();
  return [
    ...recordSummary(record),
    habitsBox,
    element("h3", {}, message("record.games")),
    element("ul", { className: "games" }, ...latest.map((entry) => gameItem(entry, game))),
    entries.length > gamesShown && Object.assign(button(once(showMore), message("record.earlierGames")), { className: "more" }),
    ...recordTables(record),
  ];
}

function showMore() {
  gamesShown += MORE_GAMES;
  redraw();
}

function gameItem(entry, game) {
  const day = shortDay(entry.date);
  const open = () => {
    actAnyway(correct, entry);
    openScreen("game");
  };
  const action = (text, label, press) => labelled(button(once(press), message(text)), message(label, { day }));
  const score = element("b", { className: entry.score ? "score" : "score lost" }, `${entry.score ?? "X"}`);
  score.setAttribute("role", "img");
  const title = entry.date >= yesterday() ? dayName(entry.date) : fullDay(entry.date);
  const words = [wordsOf(entry), entry.hard && message("record.hardMode")].filter(Boolean).join(" ");
  return element(
    "li",
    {},
    labelled(score, resultOf(entry)),
    element("p", {}, element("strong", {}, title), element("small", {}, words)),
    element(
      "span",
      {},
      rowsOf(entry, game) && action("record.correct", "record.correctGame", open),
      action("record.remove", "record.removeGame", () => actAnyway(removeEntry, entry)),
    ),
  );
}
