// What counts as one tile, and which letters count as the same: the twin of player/game/tiles.py.
// A tiling is that file's record, with `jamo`: the letter on a keyboard for each part of a syllable.

/** A lower-case text, cut into tiles: "blijft" is b, l, ij, f, t if ij is a digraph. */
export function writtenTiles(text, tiling) {
  const parts = units(text, tiling);
  const longest = Math.max(1, ...tiling.digraphs.map((digraph) => digraph.length));
  const tiles = [];
  for (let start = 0, end; start < parts.length; start = end) {
    end = Math.min(start + longest, parts.length);
    while (end > start + 1 && !tiling.digraphs.includes(bare(parts.slice(start, end).join(""), tiling))) end--;
    tiles.push(parts.slice(start, end).join(""));
  }
  return tiles;
}

/** The same tiles, as the game compares them. */
export function colouredTiles(text, tiling) {
  return writtenTiles(text, tiling)
    .map((tile) => bare(tile, tiling))
    .map((tile) => tiling.same.find((group) => group.includes(tile))?.[0] ?? tile);
}

function units(text, { unit, jamo }) {
  if (unit === "graphemes") return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  if (unit !== "jamo") return [...text];
  const parts = text.replace(/\p{Script=Hangul}/gu, (syllable) => syllable.normalize("NFD"));
  return Array.from(parts, (part) => jamo[part] ?? part);
}

function bare(tile, { fold_accents, keep }) {
  const withoutAccents = (letter) =>
    letter
      .normalize("NFD")
      .replace(/\p{Mn}/gu, "")
      .normalize("NFC");
  return fold_accents
    ? Array.from(tile, (letter) => (keep.includes(letter) ? letter : withoutAccents(letter))).join("")
    : tile;
}
