// The game in the address: #crane:BBYBG/moist:BYBBB, after "hard/" in hard mode. On a page with
// several trees to choose from, "tree=NAME/" comes before both, unless the first is in use.

import { EDITIONS, gameOf } from "../game/games.js";
import { isFull, lengthProblem } from "../game/position.js";
import { spelling, tileCount, typedPattern, typedWord } from "../game/spelling.js";

const MOST_ROWS = 100;
const MOST_QUOTED = 40;

export class AddressError extends Error {}

/** The address of a state's full rows, without its "#". */
export function addressOf(state) {
  const game = gameOf(state);
  const rows = state.rows.filter((row) => isFull(row, game));
  return [
    ...(state.edition === EDITIONS[0].name ? [] : [`tree=${encodeURIComponent(state.edition)}`]),
    ...(game.mode === "normal" ? [] : ["hard"]),
    ...rows.map((row) => `${encodeURIComponent(spelling(row.word, game))}:${row.pattern}`),
  ].join("/");
}

/** The state that an address stands for. Throws an AddressError that says what is wrong with it. */
export function stateAt(address) {
  const parts = address.split("/").filter(Boolean).map(decoded);
  const named = EDITIONS.find(({ name }) => parts[0] === `tree=${name}`);
  if (named) parts.shift();
  else if (/^tree=[^:]*$/.test(parts[0]))
    throw new AddressError(`this page has no tree named ${cut(parts[0].slice(5))}`);
  const hard = parts[0]?.toLowerCase() === "hard";
  if (hard) parts.shift();
  if (parts.length > MOST_ROWS) throw new AddressError(`it has more than ${MOST_ROWS} rows`);
  const choice = { edition: (named ?? EDITIONS[0]).name, hard };
  return { ...choice, rows: parts.map((part) => rowFrom(part, gameOf(choice))) };
}

function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new AddressError(`${cut(part)} has a stray % sign`);
  }
}

function rowFrom(part, game) {
  const colon = part.lastIndexOf(":");
  const word = typedWord(part.slice(0, Math.max(colon, 0)), game);
  const pattern = typedPattern(part.slice(colon + 1));
  if (!word || part.length > 20 * game.length) throw new AddressError(`${cut(part)} is not a row, such as crane:BYBBG`);
  if (tileCount(word) !== game.length) throw new AddressError(lengthProblem(word, game).slice(0, -1));
  if (pattern?.length !== game.length) {
    throw new AddressError(`${cut(part)} needs ${game.length} colours, each B, Y or G`);
  }
  return { word, pattern, coloured: true };
}

const cut = (text) => `“${text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text}”`;
