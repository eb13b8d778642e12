// Lifting a letter off its tile. Ink is {values, width, height}, with a value from 0 to 1 for each pixel.

import { colourAt, difference, lightness, medianColour } from "./pixels.js";
import { shapeOf } from "./shapes.js";

const MARGIN = 0.08; // of a tile, left out on each side
const CORNER = 0.2; // of what remains: this page draws a ring or a disc at the top right
const FINEST = 96; // pixels; of a higher tile, only every second or third is looked at
const FAINTEST = 25; // levels of lightness between a letter and its tile
const SHORTEST = 0.15; // of a tile; less is a speck

/** The shape of the letter on a tile, with its `contrast` in levels of lightness; or null if the tile is bare. */
export function glyphIn(image, box, fill) {
  const stride = Math.ceil(box.height / FINEST);
  const [width, height] = [box.width, box.height].map((side) => Math.round((side * (1 - 2 * MARGIN)) / stride));
  const [left, top] = [Math.round(box.x - (stride * width) / 2), Math.round(box.y - (stride * height) / 2)];
  const colours = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isCorner = x > (1 - CORNER) * width && y < CORNER * height;
      colours.push(isCorner ? fill : (colourAt(image, left + stride * x, top + stride * y) ?? fill));
    }
  }
  const { values, contrast } = inkOf(colours, fill);
  const shape = values && shapeOf({ values, width, height });
  return shape && stride * shape.size >= SHORTEST * box.height ? { ...shape, contrast } : null;
}

/** Whether a colour is the blue that a browser puts behind selected text. */
export const isSelection = (colour, fill) => colour[2] - colour[0] > 50 && difference(colour, fill) > 25;

/** A letter is lighter than all that is behind it, or else darker. */
function inkOf(colours, fill) {
  const selected = colours.filter((colour) => isSelection(colour, fill));
  const grounds = (selected.length > 0.04 * colours.length ? [fill, medianColour(selected)] : [fill]).map(lightness);
  const levels = new Float32Array(colours.map(lightness));
  const sorted = levels.slice().sort();
  const outliers = Math.floor(0.005 * levels.length);
  const light = { ground: Math.max(...grounds), ink: sorted.at(-1 - outliers) };
  const dark = { ground: Math.min(...grounds), ink: sorted[outliers] };
  const { ground, ink } = light.ink - light.ground >= dark.ground - dark.ink ? light : dark;
  if (Math.abs(ink - ground) < FAINTEST) return {};
  // The faintest fifth is JPEG's ripples.
  const values = levels.map((level) => Math.min(1, Math.max(0, ((level - ground) / (ink - ground) - 0.2) / 0.7)));
  return { values, contrast: Math.abs(ink - lightness(fill)) };
}
