// @ts-check
// Undoing a night light, or the shade behind a dialog. Letters are white, and the darkest thing in a grid is grey,
// so between them they show what was done to every colour.

import { chroma, coloursAlong, difference, lightness, medianColour } from "./pixels.js";

/** @typedef {number[]} Colour */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{fill: Colour, lightest: Colour}} Square */
/** @typedef {{black: Colour, white: Colour}} Light */

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
const DARK_PAPER = 18; // the usual lightness of a dark theme's paper
const GREY_TILE = 125; // and of a light theme's grey
const DISTINCT = 10; // a smaller `difference` may be JPEG's noise
const NEUTRAL = 24; // the most chroma of a grey, or of a white that has no tint to speak of
// Levels from black to white. With fewer than CLEAR in any channel, noise may pass for a colour.
const [UNDIMMED, CLEAR, USABLE] = [170, 90, 36];

/**
 * The paper of a grid with these squares, and the light that it was seen in: the colours that `black` and `white`
 * have become, whether it `isDimmed`, and whether colours can be told at all (`isUsable`) and surely (`isClear`).
 * @param {ImageData} image
 * @param {Box[]} boxes
 * @param {Box[]} gaps between them
 */
export function lightOf(image, boxes, gaps) {
  const squares = boxes.map((box) => squareAt(image, box));
  const { paper, isDark } = paperOf(image, gaps, squares);
  const tiles = squares.filter(({ fill }) => difference(fill, paper) > DISTINCT);
  const ink = inkOf(squares);
  // JPEG keeps the tint of pale paper better than a letter's. But cream paper under white letters is no tint.
  const white = isDark || (ink && chroma(ink) < Math.min(NEUTRAL, chroma(paper))) ? ink : paper;
  if (!white) {
    const isFaint = tiles.length > 0 && tiles.every(({ fill }) => difference(fill, paper) < 3 * DISTINCT);
    return { paper, black: BLACK, white: WHITE, isDimmed: false, isClear: false, isUsable: !isFaint };
  }

  const darkestTile = tiles.length ? medianColour(darkest(tiles).map(({ fill }) => fill)) : BLACK;
  const grey = isDark ? paper : darkestTile;
  const black = blackOf(white, grey, isDark ? DARK_PAPER : GREY_TILE);
  const ranges = white.map((level, channel) => level - black[channel]);
  const isBorneOut = chroma(white) < NEUTRAL || chroma(restored(grey, { black, white })) < NEUTRAL;
  const [least, most] = [Math.min(...ranges), Math.max(...ranges)];
  const mayBeWorse = isDark && least < (2 / 3) * most; // than the letters show, which would leave blue as green
  const isClear = least >= CLEAR && isBorneOut && !mayBeWorse;
  return { paper, black, white, isDimmed: most < UNDIMMED, isClear, isUsable: least >= USABLE };
}

/**
 * The image as it would be in plain light.
 * @param {ImageData} image
 * @param {Light} light
 */
export function relit({ data, width, height }, light) {
  const greys = Array.from({ length: 256 }, (_, level) => restored([level, level, level], light));
  const tones = [0, 1, 2].map((channel) => Uint8ClampedArray.from(greys, (grey) => grey[channel]));
  return { data, width, height, tones };
}

/**
 * @param {Colour} colour
 * @param {Light} light
 */
export function restored(colour, { black, white }) {
  const part = colour.map((level, channel) => (level - black[channel]) / Math.max(1, white[channel] - black[channel]));
  return part.map((each) => 255 * Math.min(1, Math.max(0, each)));
}

/**
 * A night light leaves black as it is, but a coloured veil tints it as much as white: the grey tells which it was.
 * If the grey is paler than usual, a pale veil has lifted black too.
 * @param {Colour} white
 * @param {Colour} grey
 * @param {number} usual the grey's usual lightness
 */
function blackOf(white, grey, usual) {
  const veiled = white.map((level) => level - Math.min(...white));
  const [ifNight, ifVeil] = [BLACK, veiled].map((black) => restored(grey, { black, white }));
  const isVeil = chroma(ifVeil) < chroma(ifNight) && grey.every((level, channel) => level > veiled[channel] - DISTINCT);
  const [black, plain] = isVeil ? [veiled, ifVeil] : [BLACK, ifNight];
  const lift = Math.max(0, (lightness(plain) - usual) / (255 - usual));
  return black.map((level, channel) => level + lift * (white[channel] - level));
}

/**
 * Dark paper is among the darkest things in its grid, however pale a veil makes it. In a small picture the tiles
 * bleed into the gaps, so the paper is among the darkest or lightest there.
 * @param {ImageData} image
 * @param {Box[]} gaps
 * @param {Square[]} squares
 * @returns {{paper: Colour, isDark: boolean}}
 */
function paperOf(image, gaps, squares) {
  const colours = byLightness(gaps.flatMap((gap) => coloursAlong(image, gap, [0.5, 0], [0.5, 1])));
  const [dark, pale] = [0.15, 0.85].map((part) => colours[Math.floor(colours.length * part)]);
  const borders = gaps.flatMap((gap) => coloursAlong(image, gap, [0.35, 0.5], [0.65, 0.5]));
  const levels = [...borders, ...squares.flatMap(({ fill, lightest }) => [fill, lightest])].map(lightness);
  const isDark = lightness(dark) - Math.min(...levels) < Math.max(...levels) - lightness(pale) - DISTINCT;
  return { paper: isDark ? dark : pale, isDark };
}

/**
 * @param {ImageData} image
 * @param {Box} box
 * @returns {Square}
 */
function squareAt(image, box) {
  const rim = [0.12, 0.88].flatMap((x) => coloursAlong(image, box, [x, 0.2], [x, 0.8], 8));
  const middle = [0.42, 0.5, 0.58].flatMap((y) => coloursAlong(image, box, [0.3, y], [0.7, y]));
  return { fill: medianColour(rim), lightest: byLightness(middle)[middle.length - 1] };
}

/**
 * The colour of the white letters, if there are any. JPEG smears a tile into its letter, so grey tiles have the truest.
 * @param {Square[]} squares
 */
function inkOf(squares) {
  const faintest = 0.75 * Math.max(...squares.map(({ lightest }) => lightness(lightest))); // less is a greyed-out hint
  const bright = squares.filter(({ lightest }) => lightness(lightest) > faintest);
  const lettered = bright.filter(({ fill, lightest }) => lightness(lightest) - lightness(fill) > DISTINCT);
  return lettered.length ? medianColour(darkest(lettered).map(({ lightest }) => lightest)) : null;
}

/** @param {Square[]} squares */
function darkest(squares) {
  const least = Math.min(...squares.map(({ fill }) => lightness(fill)));
  return squares.filter(({ fill }) => lightness(fill) < least + DISTINCT / 2);
}

/** @param {Colour[]} colours */
const byLightness = (colours) => colours.sort((one, other) => lightness(one) - lightness(other));
