// An image is a canvas's ImageData, a colour is [red, green, blue] from 0 to 255, and a box is
// {x, y, width, height}, where x and y are its centre. An image may have `tones`: for each channel, the level
// that stands in for each of its own.

const WORKING_PIXELS = 2_000_000; // more costs time, and a tile of a whole 4K screen is still 30 px wide
const SMALL_PIXELS = 150_000; // less is doubled, or JPEG's ripples round a letter would break up its tile

export function newCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true });
}

/** A bitmap as an image, of a workable size, and on white where it is transparent. */
export function imageOf(bitmap) {
  const pixels = bitmap.width * bitmap.height;
  const isPhone = bitmap.height > 1.6 * bitmap.width; // its grid fills the width, so half as many pixels will do
  const most = isPhone ? WORKING_PIXELS / 2 : WORKING_PIXELS;
  const scale = pixels < SMALL_PIXELS ? 2 : Math.min(1, Math.sqrt(most / pixels));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = newCanvas(width, height);
  canvas.fillStyle = "white";
  canvas.fillRect(0, 0, width, height);
  canvas.imageSmoothingQuality = "medium";
  canvas.drawImage(bitmap, 0, 0, width, height);
  return canvas.getImageData(0, 0, width, height);
}

/** The colour at a point, or null beyond the image's edge. */
export function colourAt({ data, width, height, tones }, x, y) {
  if (x < 0 || y < 0 || x >= width || y >= height) return null;
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  if (!tones) return [data[at], data[at + 1], data[at + 2]];
  return [tones[0][data[at]], tones[1][data[at + 1]], tones[2][data[at + 2]]];
}

/**
 * Colours along a line in a box. Its ends are in parts of the box: [0, 0] is top left, and [1, 1] bottom right.
 * @returns {number[][]}
 */
export function coloursAlong(image, box, [fromX, fromY], [toX, toY], count = 16) {
  const colours = Array.from({ length: count }, (_, step) => {
    const part = step / (count - 1);
    const x = box.x + box.width * (fromX + (toX - fromX) * part - 0.5);
    const y = box.y + box.height * (fromY + (toY - fromY) * part - 0.5);
    return colourAt(image, x, y);
  });
  return colours.filter(Boolean);
}

/** @type {(colour: number[]) => number} */
export const lightness = ([red, green, blue]) => 0.299 * red + 0.587 * green + 0.114 * blue;
export const chroma = (colour) => Math.max(...colour) - Math.min(...colour);

/** How far apart two colours are. JPEG keeps lightness far better than tint, so tint counts for half. */
export function difference(one, other) {
  const tint = Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]), Math.abs(one[2] - other[2]));
  return Math.max(Math.abs(lightness(one) - lightness(other)), tint / 2);
}

export const median = (numbers) => Float32Array.from(numbers).sort()[numbers.length >> 1];
export const medianColour = (colours) => [0, 1, 2].map((channel) => median(colours.map((colour) => colour[channel])));

/** The part of a list that passes a test, from 0 to 1. */
export const share = (list, test) => list.filter(test).length / Math.max(1, list.length);
