// From runs of squares to grids. One whole row fixes the columns, and the other rows are looked for
// where they must be, so that one that is covered or cut off is still noticed.

import { lightOf, relit, restored } from "./light.js";
import { median } from "./pixels.js";

const LEEWAY = 0.2; // of the step from one tile to the next
const SOLID = 0.75; // of its box, the least that a bare tile fills. A bold letter fills less
const RIVAL_SIZE = 0.8; // a grid with smaller tiles than this, beside the largest, is only an illustration

/**
 * The grids that are `length` tiles wide, each as {columns, levels, width, height, step, isSolid, light, image, paper}:
 * the centres of its columns and of its rows, a tile's size, the step from row to row, whether its squares are too
 * full to be a line of text, its light (see light.js), and in plain light, the image and the colour between the tiles.
 */
export function findGrids(image, runs, length) {
  const isPartOfLonger = (run) => runs.some((other) => other.length > length && sharesColumns(run, other));
  let rows = runs.filter((run) => run.length === length && !isPartOfLonger(run));
  const grids = [];
  while (rows.length) {
    const [first] = rows;
    const own = runs.filter((run) => sharesColumns(run, first));
    grids.push(newGrid(image, own, length));
    rows = rows.filter((run) => !own.includes(run));
  }
  return grids;
}

/** Of things with a `grid`, those whose tiles are about as large as any. */
export function largest(boards) {
  const widest = Math.max(...boards.map(({ grid }) => grid.width));
  return boards.filter(({ grid }) => grid.width >= RIVAL_SIZE * widest);
}

/** The boxes of the tiles in the row whose centre is at this level. */
export const boxesAt = ({ columns, width, height }, y) => columns.map((x) => ({ x, y, width, height }));

const stepOf = (run) => (run.at(-1).x - run[0].x) / (run.length - 1);

function sharesColumns(run, other) {
  return run.every((box) => other.some(({ x }) => Math.abs(x - box.x) < LEEWAY * stepOf(run)));
}

function newGrid(image, runs, length) {
  const whole = runs.filter((run) => run.length === length);
  const across = median(whole.map(stepOf));
  const left = median(whole.flatMap((run) => run.map(({ x }, place) => x - place * across)));
  const columns = Array.from({ length }, (_, place) => left + place * across);
  // An empty tile's square lies inside its border, so the largest row has the true size.
  const side = (name) => Math.max(...runs.map((run) => median(run.map((box) => box[name]))));
  const [width, height] = [side("width"), side("height")];
  const likelyStep = across - width + height;
  const levels = evenLevels(
    runs.map((run) => median(run.map(({ y }) => y))).sort((one, other) => one - other),
    likelyStep,
  );
  const step = median([likelyStep, ...levels.slice(1).map((y, row) => y - levels[row])]);
  const gaps = runs.flatMap((run) => run.slice(1).map((box, place) => ({ ...box, x: (box.x + run[place].x) / 2 })));
  const { paper, ...light } = lightOf(image, runs.flat(), gaps);
  const isSolid = median(runs.flat().map((box) => box.area / (box.width * box.height))) >= SOLID;
  const inPlainLight = { image: relit(image, light), paper: restored(paper, light) };
  return { columns, levels, width, height, step, isSolid, light, ...inPlainLight };
}

/** The levels that were found, each once, and those of the rows that there is room for between them. */
function evenLevels(found, step) {
  return found.flatMap((y, index) => {
    const space = (found[index + 1] ?? y + step) - y;
    const count = Math.round(space / step);
    return Array.from({ length: count }, (_, row) => y + (row * space) / count);
  });
}
