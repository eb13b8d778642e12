// Finding the squares of one colour in an image, and those that stand side by side as a row's tiles do.

const SMALLEST_SIDE = 12; // pixels; a letter in less cannot be read
const MOST_SQUARES = 2000; // the largest are kept, so that a picture of a mosaic is refused quickly
const FLAT = 12; // levels of lightness, of 255, by which neighbours may differ and still be one colour
const SQUARENESS = 0.8; // a keyboard's keys are narrower than this
const WIDEST_GAP = 0.4; // of a tile

/** Each run of three or more like squares, as a list of boxes from left to right. */
export function findRuns(image) {
  const squares = flatRegions(image).sort((one, other) => other.width - one.width);
  const unused = new Set(squares.slice(0, MOST_SQUARES).sort((one, other) => one.x - other.x));
  const runs = [];
  for (const first of unused) {
    const run = [first];
    unused.delete(first);
    for (const square of unused) {
      if (!follows(square, run.at(-1))) continue;
      run.push(square);
      unused.delete(square);
    }
    if (run.length >= 3) runs.push(run);
  }
  return runs;
}

function follows(square, before) {
  const side = before.height;
  const gap = square.x - before.x - (square.width + before.width) / 2;
  const isLevel = Math.abs(square.y - before.y) < 0.12 * side && Math.abs(square.height - side) < 0.2 * side;
  return isLevel && gap >= 0 && gap < WIDEST_GAP * side + 2;
}

function flatRegions(image) {
  const { width } = image;
  const levels = lightnessLevels(image);
  const isFree = flatPixels(levels, width);
  const waiting = new Int32Array(levels.length);
  const regions = [];
  for (let seed = 0; seed < levels.length; seed++) {
    if (!isFree[seed]) continue;
    const region = flood(seed, { levels, isFree, waiting, width });
    const [short, long] = [Math.min(region.width, region.height), Math.max(region.width, region.height)];
    if (short >= SMALLEST_SIDE && short >= SQUARENESS * long && region.area >= 0.35 * short * long) {
      regions.push(region);
    }
  }
  return regions;
}

function lightnessLevels({ data }) {
  const levels = new Uint8Array(data.length / 4);
  for (let pixel = 0, at = 0; pixel < levels.length; pixel++, at += 4) {
    levels[pixel] = (77 * data[at] + 150 * data[at + 1] + 29 * data[at + 2]) >> 8;
  }
  return levels;
}

/** 1 for each pixel that is like the three to its right and below. The last column is 0, so no flood wraps round. */
function flatPixels(levels, width) {
  const isFlat = new Uint8Array(levels.length);
  for (let start = 0; start + width < levels.length; start += width) {
    for (let at = start; at < start + width - 1; at++) {
      const lightest = Math.max(levels[at], levels[at + 1], levels[at + width], levels[at + width + 1]);
      const darkest = Math.min(levels[at], levels[at + 1], levels[at + width], levels[at + width + 1]);
      isFlat[at] = lightest - darkest < FLAT ? 1 : 0;
    }
  }
  return isFlat;
}

/** The box and area of the free pixels that are joined to the seed. They are free no longer. */
function flood(seed, { levels, isFree, waiting, width }) {
  let [left, right, top, bottom] = [width, 0, Infinity, 0];
  let [area, total] = [0, 0];
  function take(at) {
    // Held to the region's mean, a flood cannot creep over a blurred edge by small steps.
    if (!isFree[at] || Math.abs(levels[at] * area - total) > FLAT * area) return;
    isFree[at] = 0;
    waiting[area++] = at;
    total += levels[at];
  }
  take(seed);
  for (let next = 0; next < area; next++) {
    const at = waiting[next];
    const x = at % width;
    const y = (at - x) / width;
    left = Math.min(left, x);
    right = Math.max(right, x + 2);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y + 2);
    if (x > 0) take(at - 1);
    if (y > 0) take(at - width);
    take(at + 1);
    take(at + width);
  }
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top, area };
}
