// Reading a screenshot of the game. docs/pictures.md has the method and its limits.

import { direction } from "../game/spelling.js";
import { colourReader } from "./colours.js";
import { findGrids, largest } from "./grid.js";
import { readHeader } from "./headers.js";
import { letterCosts } from "./letters.js";
import { imageOf, share } from "./pixels.js";
import { findRuns } from "./squares.js";
import { playedRows } from "./tiles.js";
import { isLegible, readRows } from "./words.js";

const MOST_MEGABYTES = 25;
const MOST_MEGAPIXELS = 40;
const MOST_ROWS = 20;
const DAMAGED = "That file is damaged, or is not a picture that this browser can open.";
const NO_GRID = "No grid of the game was found in that picture.";

/** Its message is a sentence for the player. */
export class PictureError extends Error {}

/**
 * The played rows in a picture, top to bottom, each as {word, pattern, doubts, others}. A doubt is
 * {place, kind}, where the kind is "letter" or "colour", and `others` are words that a doubted row may be.
 * A row that is there but cannot be read has no word, and a pattern only if all its colours show.
 */
export async function readPicture(file, game) {
  const image = await decode(file);
  const readings = findBoards(image, game).map(({ rows }) => readRows(see(rows, game), game));
  if (new Set(readings.map((rows) => JSON.stringify(rows))).size > 1) {
    throw new PictureError("That picture shows more than one grid, so crop it to the one that you mean.");
  }
  return readings[0];
}

async function decode(file) {
  const damaged = () => Promise.reject(new PictureError(DAMAGED));
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new PictureError(`That file is too large: the most is ${MOST_MEGABYTES} MB.`);
  }
  const header = readHeader(await file.arrayBuffer().catch(damaged));
  if (header) checkPixels(header.pixels);
  if (header && !header.isWhole) return damaged();
  const bitmap = await createImageBitmap(file).catch(damaged);
  try {
    checkPixels(bitmap.width * bitmap.height);
    return imageOf(bitmap);
  } finally {
    bitmap.close();
  }
}

function checkPixels(count) {
  if (count > MOST_MEGAPIXELS * 1e6) {
    throw new PictureError(`That picture is too large: the most is ${MOST_MEGAPIXELS} million pixels.`);
  }
}

/** The largest grids that have been played on, each as {grid, rows}. */
function findBoards(image, game) {
  const runs = findRuns(image);
  const boardsOf = (length) =>
    findGrids(image, runs, length)
      .filter(({ levels }) => levels.length <= MOST_ROWS)
      .map((grid) => ({ grid, rows: playedRows(image, grid) }));
  const boards = boardsOf(game.length);
  const played = boards.filter(({ rows }) => hasLetters(rows));
  if (played.length) return largest(played);
  if (boards.some(({ rows }) => rows.length)) {
    throw new PictureError("That grid has colours but no letters, so take a screenshot of the game itself.");
  }
  if (boards.length) throw new PictureError("No row has been played in that picture.");
  const lengths = new Set(runs.map((run) => run.length));
  const other = [...lengths].find((length) => boardsOf(length).some(({ rows }) => hasLetters(rows)));
  if (other) throw new PictureError(`That picture shows rows of ${other} tiles, but words here have ${game.length}.`);
  throw new PictureError(NO_GRID);
}

function hasLetters(rows) {
  const whole = rows.flat().filter(({ isWhole }) => isWhole);
  return share(whole, ({ glyph }) => glyph) > 0.5;
}

/** Each row as the seen tiles of words.js, in the order of reading. */
function see(rows, game) {
  const colourOf = colourReader(rows.flat().flatMap(({ fill }) => (fill ? [fill] : [])));
  const seeTile = ({ fill, glyph }) => ({ ...(fill && colourOf(fill)), costs: glyph ? letterCosts(glyph, game) : null });
  const seen = rows.map((row) => (direction(game) === "rtl" ? row.map(seeTile).reverse() : row.map(seeTile)));
  const lettered = seen.flat().filter(({ costs }) => costs);
  if (share(lettered, isLegible) < 0.5) throw new PictureError("The tiles in that picture do not show this game's letters.");
  return seen;
}
