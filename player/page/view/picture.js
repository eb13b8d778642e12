// Filling the grid from a picture of the game, which is picked, pasted, dropped or shared.

import { actAnyway, device } from "../browser.js";
import { gameOf } from "../game/games.js";
import { message } from "../game/messages.js";
import { PictureError, readPicture } from "../picture/read.js";
import { pictureTarget, takeReading } from "../state/arrivals.js";
import { byId } from "./dom.js";

const LONGEST_FRAME = 100; // in milliseconds; a hidden tab draws none

let report; // report(problem) is called as a reading begins and ends, with a message if it failed
let readings = 0; // only the latest one counts
let isReading = false;

export const isReadingPicture = () => isReading;

export function listenForPictures(onNews) {
  report = onNews;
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
  isReading = true;
  report(null);
  await painted(); // the reading holds up the screen, so it must first say that it is at work
  try {
    const rows = await readPicture(file, gameOf(pictureTarget(device())));
    if (reading !== readings) return;
    isReading = false;
    actAnyway(takeReading, rows);
    field.dataset.state = rows.some(({ doubts }) => doubts.length) ? "unsure" : "read";
  } catch (error) {
    if (reading !== readings) return;
    const isExpected = error instanceof PictureError;
    isReading = false;
    report(isExpected ? error.message : message("picture.failed"));
    field.dataset.state = "failed";
    if (!isExpected) throw error;
  }
}

function painted() {
  return new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, LONGEST_FRAME);
  });
}
