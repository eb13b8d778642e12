// Help without the spoiler: the twin of player/advice/nudges.py.

import { capitals, counted, isolated } from "../game/spelling.js";

/** Three texts about the hint, from vague to nearly the word. Each makes the one before needless. */
export function nudges({ guess, canWin }, turns, game) {
  const tiles = [...guess];
  const aim = canWin
    ? "Go for a word that could be the answer."
    : "Test letters with a word that cannot be the answer.";
  // A letter that is already green in its place is neither worth telling nor any use to hide.
  const places = [...tiles.keys()];
  const unknown = places.filter(
    (place) => !turns.some((turn) => [...turn.guess][place] === tiles[place] && turn.pattern[place] === "G"),
  );
  const hidden = unknown.at(-1) ?? places.at(-1);
  const told = [...unknown, ...places].find((place) => place !== hidden);
  const outline = tiles.map((tile, place) => (place === hidden ? "_" : capitals(tile, game))).join(" ");

  const letters = [...new Set(tiles)];
  const untried = letters.filter((tile) => !turns.some((turn) => turn.guess.includes(tile)));
  const vague = `${aim} It has ${counted(untried.length, "untried letter")}, and repeats ${letters.length < tiles.length ? "a letter" : "none"}.`;
  return [
    vague,
    `${vague} Its letter ${told + 1} is ${capitals(tiles[told], game)}.`,
    `${aim} It looks like ${isolated(outline, game)}.`,
  ];
}
