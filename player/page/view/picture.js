// Filling the grid from a picture of the game, which is picked, pasted, dropped or shared.

import { gameOf } from "../game/games.js";
import { PictureError, readPicture } from "../picture/read.js";
import { setReading } from "../state/edits.js";
import { current } from "../state/session.js";
import { byId } from "./dom.js";

let complain; // shows a message above the grid, or none: complain(text)
let readings = 0; // only the latest one counts

export function listenForPictures(onProblem) {
  complain = onProblem;
  byId("picture").onchange = ({ target }) => {
    const [file] = target.files;
    target.value = ""; // so that the same file can be picked again
    if (file) takePicture(file);
  };
  document.onpaste = (event) => takeFile(event, event.clipboardData);
  document.ondrop = (event) => takeFile(event, event.dataTransfer);
  document.ondragover = (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  };
}

/** Text is left to the field that it lands in. */
function takeFile(event, transfer) {
  const [file] = transfer?.files ?? [];
  if (!file) return;
  event.preventDefault();
  takePicture(file);
}

/** For scripts, the file field then has a data-state: "read", "unsure" or "failed". */
export async function takePicture(file) {
  const [field, reading] = [byId("picture"), ++readings];
  delete field.dataset.state;
  try {
    const rows = await readPicture(file, gameOf(current()));
    if (reading !== readings) return;
    setReading(rows);
    complain(null);
    field.dataset.state = rows.some(({ doubts }) => doubts.length) ? "unsure" : "read";
  } catch (error) {
    if (reading !== readings) return;
    const isExpected = error instanceof PictureError;
    complain(isExpected ? error.message : "This browser could not read the picture.");
    field.dataset.state = "failed";
    if (!isExpected) throw error;
  }
}
