// Reading a screenshot of the game. docs/pictures.md has the method and its limits.

import { direction } from "../game/spelling.js";
import { colourReader } from "./colours.js";
import { findGrids, largest } from "./grid.js";
import { readHeader } from "./headers.js";
import { letterCosts } from "./letters.js";
import { imageOf, share } from "./pixels.js";
import { findRuns } from "./squares.js";
import { playedRows, runsOn } from "./tiles.js";
import { readRows } from "./words.js";

const MOST_MEGABYTES = 25;
const MOST_MEGAPIXELS = 40;
const MOST_ROWS = 20;
const LONGEST_ROW = 9; // a longer run of squares is likelier a keyboard than another game
const DAMAGED = "That file is damaged, or is not a picture that this browser can open.";

/** Its message is a sentence for the player. */
export class PictureError extends Error {}

/**
 * The played rows in a picture, top to bottom, each as {word, pattern, doubts, others}. A doubt is
 * {place, kind}, where the kind is "letter" or "colour", and `others` are words that a doubted row may be.
 * A row that is there but cannot be read has no word, and a pattern only if all its colours show.
 */
export async function readPicture(file, game) {
  const image = await decode(file);
  const boards = findBoards(image, game).map(({ grid, tiles }) => ({ grid, rows: readRows(see(tiles, game), game) }));
  const readings = largest(boards.filter(({ rows }) => rows.some(({ word }) => word))).map(({ rows }) => rows);
  if (!readings.length) throw new PictureError("No row in that picture could be read as this game's letters.");
  if (new Set(readings.map((rows) => rows.map(({ word, pattern }) => word + pattern).join())).size > 1) {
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

/** The grids that have been played on, each as {grid, tiles}, with a list of tiles for each played row. */
function findBoards(image, game) {
  const runs = findRuns(image);
  const boardsOf = (length) =>
    findGrids(image, runs, length)
      .filter((grid) => grid.levels.length <= MOST_ROWS && !runsOn(image, grid))
      .map((grid) => ({ grid, tiles: playedRows(image, grid) }));
  const boards = boardsOf(game.length);
  if (boards.some(hasLetters)) return boards.filter(hasLetters);
  if (boards.some(({ tiles }) => tiles.length)) {
    throw new PictureError("That grid has colours but no letters, so take a screenshot of the game itself.");
  }
  if (boards.length) throw new PictureError("No row has been played in that picture.");
  const lengths = new Set(runs.map((run) => run.length).filter((length) => length <= LONGEST_ROW));
  const [other] = largest([...lengths].flatMap(boardsOf).filter(hasLetters));
  if (!other) throw new PictureError("No grid of the game was found in that picture.");
  const { length } = other.grid.columns;
  throw new PictureError(`That picture shows rows of ${length} tiles, but words here have ${game.length}.`);
}

function hasLetters({ tiles }) {
  const whole = tiles.flat().filter(({ isWhole }) => isWhole);
  return share(whole, ({ glyph }) => glyph) > 0.5;
}

/** Each row as the seen tiles of words.js, in the order of reading. */
function see(rows, game) {
  const colourOf = colourReader(rows.flat().flatMap(({ fill }) => (fill ? [fill] : [])));
  const seen = (tile) => ({ ...(tile.fill && colourOf(tile)), costs: tile.glyph && letterCosts(tile.glyph, game) });
  return rows.map((row) => (direction(game) === "rtl" ? row.map(seen).reverse() : row.map(seen)));
}
