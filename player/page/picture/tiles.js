// Which rows of a grid have been played, and what can be seen of their tiles.

import { glyphIn, isSelection } from "./glyphs.js";
import { boxesAt } from "./grid.js";
import { chroma, coloursAlong, difference, lightness, medianColour, share } from "./pixels.js";

const ALIKE = 16; // the largest `difference` within one colour. A dark theme's grey is 40 from its paper
const RIM = 0.1; // how far inside a tile its colour is taken: past any border, and short of the letter
const SAMPLES = 16; // along a line; with fewer, it has left the picture
const USUAL_ROWS = 6;
const [TOP, BOTTOM] = [RIM, 1 - RIM];

/**
 * What shows of a grid that should have so many rows, as {tiles, mayLackFirst, mayLackLast}: the played rows, top to
 * bottom, and whether something may be hiding more of them above or below. A row is a list of tiles from left to
 * right, each {fill, isWhole, glyph}: its colour, or null if none shows; whether nothing covers it; and its letter's
 * glyph, if it is whole and has one.
 */
export function lookOver(grid, attempts) {
  const rows = rowsOf(grid);
  const played = rows.slice(0, rows.map(isPlayed).lastIndexOf(true) + 1);
  const [first, last] = [rows[0], rows.at(-1)];
  const next = rows[played.length] ?? rowAt(grid, last.y + grid.step);
  const hasRoomAt = (y) => y - grid.height / 4 >= 0 && y - grid.height / 4 < grid.image.height;
  const fewest = Math.min(attempts, USUAL_ROWS);
  // A cover of the paper's colour leaves no trace but a lack of rows, unless they are cut short at the bottom.
  const isShort = rows.length < fewest && hasEdge(grid, last, BOTTOM) && hasRoomAt(last.y + grid.step);
  // Some games take away the empty rows after a win. Then rows are lacking only if they would all fit above.
  const mayBeAll = isPlayed(last) && first.tiles.every(({ isWhole }) => isWhole) && !grid.light.isDimmed;
  return {
    tiles: played.map(({ tiles }) => tiles),
    mayLackFirst: isShort && hasRoomAt(first.y - grid.step * (mayBeAll ? fewest - rows.length : 1)),
    mayLackLast: played.length < fewest && hasRoomAt(next.y) && !isSeenEmpty(grid, next),
  };
}

const rowAt = (grid, y) => ({ y, tiles: boxesAt(grid, y).map((box) => lookAt(box, grid)) });

/** The rows that were found, and those beyond them of which something shows. */
function rowsOf(grid) {
  const rows = grid.levels.map((y) => rowAt(grid, y));
  // Beyond a full grid lie toolbars and keyboards, so only a row that is nearly all there counts.
  const isLettered = ({ tiles }) => share(tiles, ({ glyph }) => glyph) > 0.7;
  const isMore = (row) => (rows.length < USUAL_ROWS ? isPlayed(row) || hasEdge(grid, row, TOP) : isLettered(row));
  const isMoreAbove = (row) => isMore(row) || (rows.length < USUAL_ROWS && isUnderBanner(row));
  for (let row; isMore((row = rowAt(grid, rows.at(-1).y + grid.step))); ) rows.push(row);
  for (let row; isMoreAbove((row = rowAt(grid, rows[0].y - grid.step))); ) rows.unshift(row);
  return rows;
}

/** Whether more lettered tiles stand beside a grid: it is then a part of a keyboard, or of a wider grid. */
export function runsOn(grid) {
  const step = grid.columns[1] - grid.columns[0];
  const wider = { ...grid, columns: [grid.columns[0] - step, ...grid.columns, grid.columns.at(-1) + step] };
  const flanks = grid.levels.map((y) => boxesAt(wider, y)).flatMap((boxes) => [boxes[0], boxes.at(-1)]);
  return flanks.filter((box) => lookAt(box, wider).glyph).length >= grid.levels.length;
}

// A wide banner leaves nothing of a row to see, except that the paper is missing.
const isUnderBanner = ({ tiles }) => tiles.every(({ isCovered }) => isCovered);

function isPlayed({ tiles }) {
  // Some games fill their empty tiles with grey.
  const isVacant = ({ fill, isWhole, glyph }) => isWhole && !glyph && chroma(fill) < 2 * ALIKE;
  const filled = tiles.filter((tile) => tile.fill && !isVacant(tile));
  return filled.length >= 2 || filled.some(({ glyph }) => glyph);
}

/** Of a row that is not played. It has paper inside its outlines, or else whole tiles of grey. */
function isSeenEmpty(grid, row) {
  const bare = edgesOf(grid, row, TOP).filter((fill) => isPaper(fill, grid));
  return (bare.length >= 2 && !isUnderBanner(row)) || row.tiles.filter(({ isWhole }) => isWhole).length >= 2;
}

const hasEdge = (grid, row, level) => edgesOf(grid, row, level).length >= 2;

/** The colours just inside the top or the bottom of those tiles, empty or not, that show it from corner to corner. */
function edgesOf(grid, { y }, level) {
  const beyond = (part) => (part < 0.5 ? -RIM / 2 : 1 + RIM / 2);
  return boxesAt(grid, y).flatMap((box) => {
    const inside = coloursAlong(grid.image, box, [2 * RIM, level], [1 - 2 * RIM, level]);
    const fill = medianColour(inside);
    const endsOnTheWay = (from, to) => {
      const colours = coloursAlong(grid.image, box, from, to, SAMPLES);
      return colours.length < SAMPLES || colours.some((colour) => difference(colour, fill) > ALIKE / 2);
    };
    const isEven = inside.length > 0 && inside.every((colour) => isAlike(colour, fill));
    const hasSides = [RIM, 1 - RIM].every((x) => endsOnTheWay([x, level], [beyond(x), level]));
    return isEven && hasSides && endsOnTheWay([0.5, level], [0.5, beyond(level)]) ? [fill] : [];
  });
}

function lookAt(box, grid) {
  const { image } = grid;
  const [near, far] = [RIM, 1 - RIM];
  const top = coloursAlong(image, box, [near, near], [far, near]);
  const bottom = coloursAlong(image, box, [near, far], [far, far]);
  const sides = [near, far].flatMap((x) => coloursAlong(image, box, [x, near], [x, far]));
  const rim = [...top, ...bottom, ...sides];
  const isInside = top.length > 0 && bottom.length > 0;
  const fill = isInside && medianColour(rim);
  const isEven = isInside && share(rim, (colour) => isAlike(colour, fill) || isSelection(colour, fill)) > 0.8;
  if (isEven && !isPaper(fill, grid) && [near, far].every((y) => standsApart(box, grid, y, fill))) {
    return { fill, isWhole: true, glyph: glyphIn(image, box, fill) };
  }
  const isCovered = isInside && share(rim, (colour) => isPaper(colour, grid)) < 0.5;
  return { fill: edgeFill(box, grid), isWhole: false, isCovered };
}

/** The colour of a tile of which only the top or the bottom shows, or null. */
function edgeFill(box, grid) {
  for (const level of [BOTTOM, TOP]) {
    const edge = coloursAlong(grid.image, box, [RIM, level], [1 - RIM, level]);
    const fill = edge.length > 0 && medianColour(edge);
    const isEven = fill && share(edge, (colour) => isAlike(colour, fill)) === 1;
    if (isEven && !isPaper(fill, grid) && standsApart(box, grid, level, fill)) return fill;
  }
  return null;
}

/** A tile has a gap on each side, where a banner or a toolbar runs on. */
function standsApart(box, { image, columns }, level, fill) {
  const reach = (columns[1] - columns[0]) / box.width - 1 + RIM;
  const left = coloursAlong(image, box, [RIM / 2, level], [-reach, level]);
  const right = coloursAlong(image, box, [1 - RIM / 2, level], [1 + reach, level]);
  const hasGap = (colours) => colours.some((colour) => difference(colour, fill) > ALIKE / 2);
  const [isFirst, isLast] = [box.x === columns[0], box.x === columns.at(-1)]; // a crop may leave no outer gap
  return (isFirst || hasGap(left)) && (isLast || hasGap(right));
}

const isAlike = (one, other) => difference(one, other) <= ALIKE;

function isPaper(colour, { paper }) {
  const isBeyond = lightness(paper) < 128 ? lightness(colour) < lightness(paper) : lightness(colour) > lightness(paper);
  return isAlike(colour, paper) || (isBeyond && chroma(colour) < ALIKE);
}
