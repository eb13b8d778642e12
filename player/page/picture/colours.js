// Which of the game's three colours a tile has. Themes differ, so it goes by hue, and by the other tiles.

import { chroma, difference, medianColour } from "./pixels.js";

const STRAY = 16; // a tile that is further than this from the others of its colour is doubted
const DIMMED = 55; // if its letter has less contrast, a grey tile may be a coloured one under a fading message

/** Given every tile's fill and their light, a function from one tile to {colour, isSure}. */
export function colourReader(fills, light) {
  const families = new Set(fills.map(familyOf));
  const colourOf = (fill) => meaningOf(fill, families);
  const usualFills = new Map(
    [..."BYG"].map((colour) => [colour, medianColour(fills.filter((fill) => colourOf(fill) === colour))]),
  );
  return ({ fill, glyph }) => {
    const colour = colourOf(fill);
    const mayHaveFaded = colour === "B" && glyph?.contrast < DIMMED;
    const isUsual = difference(fill, usualFills.get(colour)) <= STRAY;
    return { colour, isSure: light.isClear && isClear(fill, families) && isUsual && !mayHaveFaded };
  };
}

/** From 0 to 360: orange is 20, yellow 50, green 115 and blue 210. */
function hue([red, green, blue]) {
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return ((angle * 180) / Math.PI + 360) % 360;
}

/** The least chroma of a tile that is not grey. Many greys are a little blue. */
const leastChroma = (fill) => (hue(fill) > 185 && hue(fill) < 260 ? 52 : 22);

function familyOf(fill) {
  if (chroma(fill) < leastChroma(fill)) return "grey";
  if (hue(fill) < 8 || hue(fill) > 250) return "other";
  if (hue(fill) < 68) return "warm";
  return hue(fill) < 185 ? "green" : "blue";
}

/** High contrast has orange for green and blue for yellow, so a warm colour may stand for either. */
function meaningOf(fill, families) {
  const family = familyOf(fill);
  if (family !== "warm") return { grey: "B", green: "G", blue: "Y", other: "Y" }[family];
  if (families.has("green")) return "Y";
  return families.has("blue") || hue(fill) < 33 ? "G" : "Y";
}

function isClear(fill, families) {
  const family = familyOf(fill);
  if (family === "other" || Math.abs(chroma(fill) - leastChroma(fill)) < 6) return false;
  if (family === "grey") return true;
  if (families.has("green") && families.has("blue")) return false; // no known theme has both
  const isAlone = !families.has("green") && !families.has("blue");
  return !(family === "warm" && isAlone && hue(fill) > 27 && hue(fill) < 42);
}
