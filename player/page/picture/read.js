// Reading a screenshot of the game. docs/pictures.md has the method and its limits.

import { message } from "../game/messages.js";
import { isWin } from "../game/rules.js";
import { direction } from "../game/spelling.js";
import { colourReader } from "./colours.js";
import { findGrids, largest } from "./grid.js";
import { readHeader } from "./headers.js";
import { letterCosts } from "./letters.js";
import { imageOf, share } from "./pixels.js";
import { findRuns } from "./squares.js";
import { lookOver, runsOn } from "./tiles.js";
import { readRows } from "./words.js";

const MOST_MEGABYTES = 25;
const MOST_MEGAPIXELS = 40;
const MOST_ROWS = 20;
const LONGEST_ROW = 9; // a longer run of squares is likelier a keyboard than another game

/** Its message is a sentence for the player. */
export class PictureError extends Error {}

const perhapsCovered = (problem) => `${problem} ${message("picture.ifCovered")}`;
const HIDDEN = perhapsCovered(message("picture.hiddenRows"));

/**
 * The played rows in a picture, top to bottom, each as {word, pattern, doubts, others}. A doubt is
 * {place, kind}, where the kind is "letter" or "colour", and `others` are words that a doubted row may be.
 * A row that is there but cannot be read has no word, and a pattern only if all its colours show.
 */
export async function readPicture(file, game) {
  const image = await decode(file);
  const boards = findBoards(image, game).map((board) => ({ ...board, rows: readRows(see(board, game), game) }));
  const readable = largest(boards.filter(({ rows }) => rows.some(({ word }) => word)));
  if (!readable.length && boards.some(isPartlyCovered)) throw new PictureError(HIDDEN);
  if (!readable.length) throw new PictureError(message("picture.unreadable"));
  if (readable.some(mayLackRows)) throw new PictureError(HIDDEN);
  const readings = readable.map(({ rows }) => rows);
  if (new Set(readings.map((rows) => rows.map(({ word, pattern }) => word + pattern).join())).size > 1) {
    throw new PictureError(message("picture.severalGrids"));
  }
  return readings[0];
}

async function decode(file) {
  const damaged = () => Promise.reject(new PictureError(message("picture.damaged")));
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new PictureError(message("picture.tooManyBytes", { count: MOST_MEGABYTES }));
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
    throw new PictureError(message("picture.tooManyPixels", { count: MOST_MEGAPIXELS }));
  }
}

/** The grids that have been played on, each as its `grid` and what `lookOver` saw of it. */
function findBoards(image, game) {
  const runs = findRuns(image);
  const boardsOf = (length) =>
    findGrids(image, runs, length)
      .filter((grid) => grid.levels.length <= MOST_ROWS && !runsOn(grid))
      .map((grid) => ({ grid, ...lookOver(grid, game.attempts) }));
  const boards = boardsOf(game.length);
  if (boards.some(hasLetters)) return boards.filter(hasLetters);
  const solid = boards.filter(({ grid }) => grid.isSolid);
  if (solid.length) throw new PictureError(whyNoLetters(solid));
  const lengths = new Set(runs.map((run) => run.length).filter((length) => length <= LONGEST_ROW));
  const [other] = largest([...lengths].flatMap(boardsOf).filter(hasLetters));
  if (!other) throw new PictureError(perhapsCovered(message("picture.noGrid")));
  const mismatch = message("picture.otherLength", { count: other.grid.columns.length, length: game.length });
  throw new PictureError(perhapsCovered(mismatch)); // keys that a dialog cuts short look like tiles
}

function whyNoLetters(boards) {
  if (boards.some(({ grid }) => !grid.light.isUsable)) return message("picture.faint");
  if (boards.some(isPartlyCovered)) return HIDDEN;
  if (boards.some(({ tiles }) => tiles.length)) {
    return message("picture.noLetters");
  }
  return boards.some(mayLackRows) ? HIDDEN : message("picture.noRows");
}

const isPartlyCovered = ({ tiles }) => share(tiles.flat(), ({ isWhole }) => !isWhole) >= 0.2;

/** No row is played after a win, so whatever lies below it hides nothing. */
function mayLackRows({ rows = [], mayLackFirst, mayLackLast }) {
  const pattern = rows.at(-1)?.pattern;
  return mayLackFirst || (mayLackLast && !(pattern && isWin(pattern)));
}

function hasLetters({ grid, tiles }) {
  const whole = tiles.flat().filter(({ isWhole }) => isWhole);
  return grid.light.isUsable && share(whole, ({ glyph }) => glyph) > 0.5;
}

/** Each row as the seen tiles of words.js, in the order of reading. */
function see({ grid, tiles }, game) {
  const fills = tiles.flat().flatMap(({ fill }) => (fill ? [fill] : []));
  const colourOf = colourReader(fills, grid.light);
  const seen = (tile) => ({ ...(tile.fill && colourOf(tile)), costs: tile.glyph && letterCosts(tile.glyph, game) });
  return tiles.map((row) => (direction(game) === "rtl" ? row.map(seen).reverse() : row.map(seen)));
}
