// What is said beside a row: its problem and the ways to mend it, a picture's doubts, or a call for its colours.

import { act } from "../browser.js";
import { message } from "../game/messages.js";
import { lastFullRow, rowNumber, waitingRows } from "../game/position.js";
import { quoted } from "../game/spelling.js";
import { editRows, setHard } from "../state/actions.js";
import { clearFrom, colourByAnswer, dropRow, mendTile, playAnyway, settleRow } from "../state/rows.js";
import { button, colourName, fill, isHighContrast, paragraph } from "./dom.js";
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
  const allWon = isHighContrast() ? message("row.allOrange") : message("row.allGreen");
  const label = isAlone ? allWon : message("row.wasTheAnswer");
  return [paragraph(message("row.tapATile")), editButton(label, colourByAnswer(index))];
}

function doubtNote(index, game, row) {
  return [
    paragraph(message("row.checkTiles")),
    editButton(message("row.tilesAreRight"), settleRow(index, row.word)),
    ...otherReadings(index, game, row),
  ];
}

function otherReadings(index, game, row) {
  return (row?.others ?? []).map((word) => editButton(message("row.itIs", { word: quoted(word, game) }), settleRow(index, word)));
}

function problemNote({ index, kind, text, aside, mends = [] }, game, rows) {
  const mendButton = ({ index, place, colour }) => {
    const letter = quoted([...rows[index].word][place], game);
    const facts = { row: rowNumber(index, game), tile: place + 1, letter, colour: colourName(colour) };
    return editButton(message("tile.mend", facts), mendTile({ index, place, colour }));
  };
  const remedy = {
    impossible: mends.length ? message("row.oneTileMends") : message("row.checkColours"),
    illegal: mends.length ? message("row.tileAboveWrong") : "",
  }[kind];
  return [
    paragraph(remedy ? `${text} ${remedy}` : text),
    ...(kind ? otherReadings(index, game, rows[index]) : []),
    ...mends.map(mendButton),
    aside && paragraph(aside),
    kind === "unknown" && editButton(message("row.playAnyway"), playAnyway(index)),
    kind === "illegal" &&
      !game.isAlwaysHard &&
      button(
        once(() => act(setHard, false)),
        message("row.hardModeOff"),
      ),
    kind === "unread" && editButton(message("row.takeOut"), dropRow(index)),
    kind === "extra" && editButton(index === rows.length - 1 ? message("row.clear") : message("row.clearFromHere"), clearFrom(index)),
  ];
}
