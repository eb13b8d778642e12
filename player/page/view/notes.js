// What is said beside a row: its problem and the ways to mend it, a picture's doubts, or a call for its colours.

import { lastFullRow, rowNumber, uncolouredRows } from "../game/position.js";
import { quoted } from "../game/spelling.js";
import { clearRow, colourByAnswer, playAnyway, setColour, setHard, settleRow } from "../state/edits.js";
import { button, colourName, fill, paragraph } from "./dom.js";
import { once } from "./taps.js";

const action = (label, act) => button(once(act), label);

/** `slip` is a mistake in typing, {index, text}, which is not in the rows. */
export function drawNote(note, index, { game, rows, position, slip }) {
  const problem = [slip, position.problem].find((each) => each?.index === index && each.text);
  const row = rows[index];
  const isDoubtful = row?.doubts?.length > 0;
  const isWaiting = index === lastFullRow(rows, game) && (!row.coloured || position.problem?.kind === "uncoloured");
  const isAlone = isWaiting && !row.coloured && uncolouredRows(rows, game) === 1;
  note.classList.toggle("problem", Boolean(problem));
  fill(note, [problem, isWaiting, isAlone, (problem || isDoubtful) && rows, colourName("G")], () => {
    if (problem) return problemNote(problem, game, rows);
    if (isDoubtful) return doubtNote(index, game, row);
    return isWaiting ? colouringNote(index, isAlone) : [];
  });
}

/** `isAlone` if no other row needs colours. */
function colouringNote(index, isAlone) {
  const label = isAlone ? `All ${colourName("G")}` : "This was the answer";
  return [paragraph("Tap tiles to match."), action(label, () => colourByAnswer(index))];
}

function doubtNote(index, game, row) {
  return [
    paragraph("Check the marked tiles."),
    action("They are right", () => settleRow(index, row.word)),
    ...otherReadings(index, game, row),
  ];
}

function otherReadings(index, game, row) {
  return (row?.others ?? []).map((word) => action(`It is ${quoted(word, game)}`, () => settleRow(index, word)));
}

function problemNote({ index, kind, text, aside, mends = [] }, game, rows) {
  const mendButton = ({ index, place, colour }) => {
    const letter = quoted([...rows[index].word][place], game);
    const label = `Row ${rowNumber(index, game)}, tile ${place + 1} (${letter}) as ${colourName(colour)}`;
    return action(label, () => setColour(index, place, colour));
  };
  const remedy = {
    impossible: mends.length ? "One changed tile would mend it:" : "Check the words and colours against the game.",
    illegal: mends.length ? "If your game took it, a tile above may be wrong:" : "",
  }[kind];
  return [
    paragraph(remedy ? `${text} ${remedy}` : text),
    ...(kind ? otherReadings(index, game, rows[index]) : []),
    ...mends.map(mendButton),
    aside && paragraph(aside),
    kind === "unknown" && action("Play it anyway", () => playAnyway(index)),
    kind === "illegal" && !game.isAlwaysHard && action("Turn hard mode off", () => setHard(false)),
    ["extra", "unfinished", "unread"].includes(kind) && action("Clear this row", () => clearRow(index)),
  ];
}
