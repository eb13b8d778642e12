// Which rows of a grid have been played, and what can be seen of their tiles.

import { glyphIn, isSelection } from "./glyphs.js";
import { boxesAt } from "./grid.js";
import { chroma, coloursAlong, difference, lightness, medianColour, share } from "./pixels.js";

const ALIKE = 16; // the largest `difference` within one colour. A dark theme's grey is 40 from its paper
const RIM = 0.1; // how far inside a tile its colour is taken: past any border, and short of the letter
const USUAL_ROWS = 6;

/**
 * The played rows, top to bottom, each a list of tiles from left to right. A tile is {fill, isWhole, glyph}:
 * its colour, or null if none shows; whether nothing covers it; and its letter's glyph, if it is whole and has one.
 */
export function playedRows(image, grid) {
  const rowAt = (y) => boxesAt(grid, y).map((box) => lookAt(image, box, grid));
  const rows = grid.levels.map(rowAt);
  // Beyond a full grid lie toolbars and keyboards, so only a row that is nearly all there counts.
  const isMore = (row) => (rows.length < USUAL_ROWS ? isThere(row) : share(row, ({ glyph }) => glyph) > 0.7);
  for (let y = grid.levels[0] - grid.step, row; isMore((row = rowAt(y))); y -= grid.step) rows.unshift(row);
  if (isThere(rows.at(-1))) {
    for (let y = grid.levels.at(-1) + grid.step, row; isMore((row = rowAt(y))); y += grid.step) rows.push(row);
  }
  return rows.some(isPlayed) ? rows.slice(0, rows.findLastIndex(isThere) + 1) : [];
}

/** Whether more lettered tiles stand beside a grid: it is then a part of a keyboard, or of a wider grid. */
export function runsOn(image, grid) {
  const step = grid.columns[1] - grid.columns[0];
  const wider = { ...grid, columns: [grid.columns[0] - step, ...grid.columns, grid.columns.at(-1) + step] };
  const flanks = grid.levels.map((y) => boxesAt(wider, y)).flatMap((boxes) => [boxes[0], boxes.at(-1)]);
  return flanks.filter((box) => lookAt(image, box, wider).glyph).length >= grid.levels.length;
}

// A wide banner leaves nothing of a row to see, except that the paper is missing.
const isThere = (row) => isPlayed(row) || row.every(({ isCovered }) => isCovered);

function isPlayed(row) {
  // Some games fill their empty tiles with grey.
  const isVacant = ({ fill, isWhole, glyph }) => isWhole && !glyph && chroma(fill) < 2 * ALIKE;
  const filled = row.filter((tile) => tile.fill && !isVacant(tile));
  return filled.length >= 2 || filled.some(({ glyph }) => glyph);
}

function lookAt(image, box, grid) {
  const [near, far] = [RIM, 1 - RIM];
  const top = coloursAlong(image, box, [near, near], [far, near]);
  const bottom = coloursAlong(image, box, [near, far], [far, far]);
  const sides = [near, far].flatMap((x) => coloursAlong(image, box, [x, near], [x, far]));
  const rim = [...top, ...bottom, ...sides];
  const isInside = top.length > 0 && bottom.length > 0;
  const fill = isInside && medianColour(rim);
  const isEven = isInside && share(rim, (colour) => isAlike(colour, fill) || isSelection(colour, fill)) > 0.8;
  if (isEven && !isPaper(fill, grid) && [near, far].every((y) => standsApart(image, box, grid, y, fill))) {
    return { fill, isWhole: true, glyph: glyphIn(image, box, fill) };
  }
  const isCovered = isInside && share(rim, (colour) => isPaper(colour, grid)) < 0.5;
  return { fill: edgeFill(image, box, grid), isWhole: false, isCovered };
}

/** The colour of a tile of which only the top or the bottom shows, or null. */
function edgeFill(image, box, grid) {
  for (const level of [1 - RIM, RIM]) {
    const edge = coloursAlong(image, box, [RIM, level], [1 - RIM, level]);
    const fill = edge.length > 0 && medianColour(edge);
    const isEven = fill && share(edge, (colour) => isAlike(colour, fill)) === 1;
    if (isEven && !isPaper(fill, grid) && standsApart(image, box, grid, level, fill)) return fill;
  }
  return null;
}

/** A tile has a gap on each side, where a banner or a toolbar runs on. */
function standsApart(image, box, { columns }, level, fill) {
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
