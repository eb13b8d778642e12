// The player's own record: its figures, its games, and its export and import.

import { percent, rounded } from "../game/figures.js";
import { counted, tileCount, typedWord } from "../game/spelling.js";
import { localDate } from "../record/dates.js";
import { JournalError, isJournal, journalText, parseJournal } from "../record/entries.js";
import { journalFigures } from "../record/figures.js";
import { isSaving, journalLines, linesOf, merge, remove, setSaving } from "../record/journal.js";
import { openGame } from "../state/edits.js";
import { button, byId, element, fill, paragraph, table } from "./dom.js";
import { onTextFile } from "./files.js";
import { once } from "./taps.js";

const MOST_PERIODS = 12;
const MOST_OPENERS = 10;
const FIRST_GAMES = 5;
const MORE_GAMES = 50;
const MOST_NAMED = 3;

let redraw;
let gamesShown = FIRST_GAMES;
let notice = null; // on the last import or removal
const removed = []; // lines, each of which can be put back

export const twoPlaces = (figure) => (figure === null ? "–" : rounded(figure, 2).toFixed(2));

export function described({ score, attempts, words }) {
  return [`${score ?? "X"}/${attempts}`, words?.join(" ")].filter(Boolean).join(", ");
}

export function listenToRecord(draw) {
  redraw = draw;
  byId("record").ontoggle = draw;
  byId("saving").onchange = ({ target }) => setSaving(target.checked);
  byId("export").onclick = exportJournal;
  onTextFile(byId("import"), tell, (text) => {
    if (isJournal(text)) return tell(imported(() => parseJournal(text)));
    tell("That is not an exported record. For share texts or a chat, see Friends.");
  });
}

/** Merge the lines that `read()` gives into the journal, and return a sentence on how it went. */
export function imported(read) {
  try {
    const { added, clashes } = merge(read());
    const days = `${clashes.slice(0, MOST_NAMED).join(", ")}${clashes.length > MOST_NAMED ? "…" : ""}`;
    const kept = ` It keeps its own, different game for ${counted(clashes.length, "day")}: ${days}`;
    return `Added ${counted(added, "game")} to your record.${clashes.length > 0 ? kept : ""}`;
  } catch (error) {
    if (!(error instanceof JournalError)) throw error;
    return error.message;
  }
}

function tell(text) {
  notice = text;
  redraw();
}

function exportJournal() {
  const href = URL.createObjectURL(new Blob([journalText(journalLines())], { type: "text/plain" }));
  element("a", { href, download: `wordle-journal-${localDate()}.txt` }).click();
}

export function drawRecord({ game }) {
  byId("saving").checked = isSaving();
  if (!byId("record").open) return;
  const lines = linesOf(game.name);
  const damaged = journalLines().filter(({ entry }) => !entry).length;
  const others = journalLines().length - damaged - lines.length;
  const texts = lines.map(({ text }) => text);
  fill(byId("record-body"), [texts, damaged, others, gamesShown], () => [
    ...(lines.length > 0 ? recordParts(lines, game) : [paragraph("No games yet. Each that you finish is saved here.")]),
    damaged > 0 && paragraph(`${counted(damaged, "damaged line")}: not counted, but kept in the export.`, "problem"),
    others > 0 && paragraph(`The export also has ${counted(others, "day")} of other games.`, "aside"),
  ]);
  const putBack = () => tell(imported(() => [removed.pop()]));
  fill(byId("record-notice"), [notice, removed], () => [
    notice && paragraph(notice),
    removed.length > 0 && button(once(putBack), `Put back ${removed.at(-1).entry.date}`),
  ]);
}

function recordParts(lines, game) {
  const record = journalFigures(lines.map(({ entry }) => entry));
  const { games, won, mean, compared, skill, luck } = record;
  const tally = (figure, name) => element("li", {}, element("strong", {}, figure), name);
  const beside = `you took ${twoPlaces(record.ownMean)} and the hints ${twoPlaces(record.hintsMean)}`;
  const loss = won < games ? " There, a loss counts as one guess over the limit." : "";
  return [
    element(
      "ul",
      { className: "tallies" },
      tally(games.toLocaleString("en"), "Games"),
      tally(percent(won / games), "Won"),
      tally(record.streak.toLocaleString("en"), "Streak"),
      tally(record.bestStreak.toLocaleString("en"), "Best streak"),
    ),
    bars(record),
    won > 0 && paragraph(`Your wins took ${twoPlaces(mean)} guesses on average.`),
    compared > 0 && paragraph(`On the same ${compared > 1 ? counted(compared, "word") : "word"}, ${beside}.${loss}`),
    skill !== null && paragraph(`Skill ${skill} and luck ${luck}, out of 99.`),
    ...groupTable("Over time", record.isWeekly ? "Week of" : "Month", record.periods.slice(-MOST_PERIODS)),
    ...groupTable("Openers", "Word", record.openers.slice(0, MOST_OPENERS)),
    element("h3", {}, "Games"),
    element("ul", { className: "games" }, ...lines.slice(-gamesShown).reverse().map((line) => gameItem(line, game))),
    lines.length > gamesShown && Object.assign(button(once(showMore), "Earlier games…"), { className: "more" }),
  ];
}

function bars({ distribution, games, won }) {
  const counts = [...distribution, games - won];
  const item = (count, place) => {
    const bar = element("span", { className: place < distribution.length ? "bar" : "bar lost" });
    bar.style.width = `${(80 * count) / Math.max(...counts)}%`;
    const label = element("span", {}, place < distribution.length ? `${place + 1}` : "X");
    return element("li", {}, label, bar, count.toLocaleString("en"));
  };
  return element("ol", { className: "bars", ariaLabel: "Games by guesses taken" }, ...counts.map(item));
}

function groupTable(title, heading, groups) {
  const cells = ({ name, games, mean, compared, ownMean, hintsMean, skill, luck }) => [
    name,
    games.toLocaleString("en"),
    twoPlaces(mean),
    twoPlaces(compared ? ownMean - hintsMean : null),
    `${skill ?? "–"}`,
    `${luck ?? "–"}`,
  ];
  const heads = [heading, "Games", "Mean", "Behind hints", "Skill", "Luck"];
  return groups.length > 0 ? [element("h3", {}, title), table(heads, groups.map(cells))] : [];
}

function showMore() {
  gamesShown += MORE_GAMES;
  redraw();
}

function gameItem(line, game) {
  const { date, words, patterns, hard } = line.entry;
  const rows = (words ?? []).map((word, index) => ({ word: typedWord(word, game), pattern: patterns?.[index] }));
  const isRow = ({ word, pattern }) => tileCount(word) === game.length && RegExp(`^[BYG]{${game.length}}$`).test(pattern);
  const open = () => {
    openGame(rows, hard);
    scrollTo(0, 0);
  };
  const drop = () => {
    remove(line);
    removed.push(line);
    tell(`Removed the game of ${date}.`);
    byId("record-notice").scrollIntoView({ block: "nearest" });
  };
  const action = (act, label) => Object.assign(button(once(act), label), { ariaLabel: `${label} the game of ${date}` });
  return element(
    "li",
    {},
    element("p", {}, element("strong", {}, date), " ", described(line.entry)),
    rows.length > 0 && rows.every(isRow) && action(open, "Correct"),
    action(drop, "Remove"),
  );
}
