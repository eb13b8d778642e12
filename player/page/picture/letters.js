// How like each of a game's letters a glyph is. The letters are drawn here, so any alphabet will do.

import { faces, upperCase } from "../game/spelling.js";
import { newCanvas } from "./pixels.js";
import { shapeOf, unlikeness } from "./shapes.js";

// Whichever of these a device has. A monospaced font is the surest source of an I with serifs.
const FONTS = [
  "bold 32px Helvetica, Arial, sans-serif",
  "bold 32px system-ui, sans-serif",
  "32px Helvetica, Arial, sans-serif",
  "bold 32px Verdana, Tahoma, sans-serif",
  "bold 32px Menlo, Consolas, monospace",
];
const [WIDTH, HEIGHT] = [80, 56]; // room for a digraph, and for accents

const specimensByGame = new WeakMap();

/** A Map from each symbol of the game to its unlikeness to the glyph, the most alike first. */
export function letterCosts(glyph, game) {
  if (!specimensByGame.has(game)) specimensByGame.set(game, drawSpecimens(game));
  const costOf = (shapes) => Math.min(1, ...shapes.map((shape) => unlikeness(glyph, shape)));
  const costs = specimensByGame.get(game).map(({ symbol, shapes }) => [symbol, costOf(shapes)]);
  return new Map(costs.sort((one, other) => one[1] - other[1]));
}

function drawSpecimens(game) {
  const canvas = newCanvas(WIDTH, HEIGHT);
  Object.assign(canvas, { textAlign: "center", textBaseline: "middle" });
  return Array.from(facesBySymbol(game), ([symbol, shown]) => ({
    symbol,
    shapes: [...shown].flatMap((face) => FONTS.map((font) => drawn(canvas, face, font))).filter(Boolean),
  }));
}

/** Where accents do not count, a tile may show its letter with any that the list gives it. */
function facesBySymbol(game) {
  const shown = new Map(Array.from(new Set(game.words.join("")), (symbol) => [symbol, new Set()]));
  for (const word of [...shown.keys(), ...game.spellings.keys()]) {
    const symbols = [...word];
    faces(word, game).forEach((face, place) => shown.get(symbols[place])?.add(face));
  }
  return new Map(Array.from(shown, ([symbol, all]) => [symbol, Array.from(all, (face) => upperCase(face, game))]));
}

function drawn(canvas, face, font) {
  canvas.clearRect(0, 0, WIDTH, HEIGHT);
  canvas.font = font;
  canvas.fillText(face, WIDTH / 2, HEIGHT / 2);
  const { data } = canvas.getImageData(0, 0, WIDTH, HEIGHT);
  const values = new Float32Array(WIDTH * HEIGHT);
  for (let pixel = 0; pixel < values.length; pixel++) values[pixel] = data[4 * pixel + 3] / 255;
  return shapeOf({ values, width: WIDTH, height: HEIGHT });
}
