// What is said beside a row: its problem and the ways to mend it, a picture's doubts, or a call for its colours.

import { act } from "../browser.js";
import { lastFullRow, rowNumber, waitingRows } from "../game/position.js";
import { quoted } from "../game/spelling.js";
import { editRows, setHard } from "../state/actions.js";
import { clearFrom, colourByAnswer, dropRow, mendTile, playAnyway, settleRow } from "../state/rows.js";
import { button, colourName, fill, paragraph } from "./dom.js";
import { once } from "./taps.js";

const editButton = (label, edit) =>
  button(
    once(() => act(editRows, edit)),
    label,
  );

/** `slip` is a mistake in typing, {index, text}, which is not in the rows. */
export function drawNote(note, index, { game, rows, position, slip }) {
  const problem = [slip, position.problem].find((each) => each?.index === index && each.text);
  const row = rows[index];
  const isDoubtful = row?.doubts?.length > 0;
  const isWaiting = index === lastFullRow(rows, game) && !row.done;
  const isAlone = isWaiting && waitingRows(rows, game).length === 1;
  note.classList.toggle("problem", Boolean(problem));
  fill(note, [problem, isWaiting, isAlone, (problem || isDoubtful) && rows, colourName("G")], () => {
    if (problem) return problemNote(problem, game, rows);
    if (isDoubtful && row.word) return doubtNote(index, game, row);
    return isWaiting ? colouringNote(index, isAlone) : [];
  });
}

/** `isAlone` if no other row needs colours. */
function colouringNote(index, isAlone) {
  const label = isAlone ? `All ${colourName("G")}` : "This was the answer";
  return [paragraph("Tap a tile to colour it."), editButton(label, colourByAnswer(index))];
}

function doubtNote(index, game, row) {
  return [
    paragraph("Check the marked tiles."),
    editButton("They are right", settleRow(index, row.word)),
    ...otherReadings(index, game, row),
  ];
}

function otherReadings(index, game, row) {
  return (row?.others ?? []).map((word) => editButton(`It is ${quoted(word, game)}`, settleRow(index, word)));
}

function problemNote({ index, kind, text, aside, mends = [] }, game, rows) {
  const mendButton = ({ index, place, colour }) => {
    const letter = quoted([...rows[index].word][place], game);
    const label = `Row ${rowNumber(index, game)}, tile ${place + 1} (${letter}) as ${colourName(colour)}`;
    return editButton(label, mendTile({ index, place, colour }));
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
    kind === "unknown" && editButton("Play it anyway", playAnyway(index)),
    kind === "illegal" &&
      !game.isAlwaysHard &&
      button(
        once(() => act(setHard, false)),
        "Turn hard mode off",
      ),
    kind === "unread" && editButton("Take this row out", dropRow(index)),
    kind === "extra" && editButton(index === rows.length - 1 ? "Clear this row" : "Clear from here", clearFrom(index)),
  ];
}
