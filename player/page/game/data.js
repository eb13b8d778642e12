// Reading what data.py put in the page. An edition is one choice of tree, together with the same
// game's hard-mode tree if there is one. A game is an edition in one mode.

import { brokenRule } from "./rules.js";
import { unpacked } from "./tree.js";

/** Returns {id, editions, wordChoice, sharePatterns, gameOf({edition, hard}), boardsGame()}. */
export function readData(text) {
  const data = JSON.parse(text);
  const lists = data.lists.map((list) => (list ? list.split(" ") : []));
  const games = new Map();
  let forBoards;

  function gameOf({ edition, hard }) {
    const id = JSON.stringify([edition, Boolean(hard)]);
    if (!games.has(id)) games.set(id, { id, ...newGame({ edition, hard }, data, lists) });
    return games.get(id);
  }

  /** The game whose words several boards are played with. */
  function boardsGame() {
    if (forBoards) return forBoards;
    const first = gameOf({ edition: data.editions[0].name, hard: false });
    const listed = data.originalLists ? originalBeliefs(data.originalLists, first.widened.guesses) : first.listed;
    return (forBoards = { ...first, mode: "normal", start: [], listed });
  }
  const { id, editions, wordChoice, sharePatterns } = data;
  return { id, editions, wordChoice, sharePatterns, gameOf, boardsGame };
}

function newGame(choice, data, lists) {
  const { normal, hard } = data.editions.find(({ name }) => name === choice.edition);
  const tree = data.trees[choice.hard ? (hard ?? normal) : (normal ?? hard)];
  // A normal tree's guesses may be illegal in hard mode, so there only its first is kept, if that is legal.
  const hasNoTree = choice.hard && tree.mode === "normal";
  const mode = hasNoTree ? "hard" : tree.mode;
  const root = tree.nodes ? unpacked(tree.nodes) : undefined;
  const opening = root && !brokenRule(root.guess, tree.start, mode) ? { ...root, next: {} } : undefined;
  return {
    ...tree,
    choice,
    spellings: new Map(tree.spellings), // word -> as its list spells it, where that differs
    tiles: new Map(tree.standIns), // symbol -> the tile of several characters that it stands for
    symbols: new Map(tree.standIns.map(([symbol, tile]) => [tile, symbol])),
    mode,
    isAlwaysHard: normal === undefined,
    root: hasNoTree ? opening : root,
    plannedUpTo: 0, // a position with so few words is planned, though the tree holds it
    past: lists[tree.past],
    likely: new Set(lists[tree.likely]), // in either mode: see player/advice/likely.py
    learned: weighted(tree.learned, lists), // the answers that an update brought, with their earlier weights
    words: lists[tree.words], // all that a player may type, likeliest first
    allowed: new Set(lists[tree.words]),
    listed: beliefs(tree.listed, lists, mode), // while an answer on the tree's list fits
    widened: beliefs(tree.widened, lists, mode), // once none does
  };
}

/** What `_original_lists` in data.py has packed. */
function originalBeliefs({ roles, familiar, avoided }, words) {
  const answers = [...words.filter((_, place) => roles[place] === "2"), ...avoided];
  const guesses = words.filter((_, place) => roles[place] !== "0");
  return { weights: new Map(answers.map((word) => [word, 1])), guesses, familiar, isEveryday: false };
}

function weighted(record, lists) {
  const weights = record.weights.flatMap(([weight, count]) => Array(count).fill(weight));
  return new Map(lists[record.answers].map((word, place) => [word, weights[place]]));
}

/** The lists of a `Model` in player/advice/model.py. The keys of `weights` are the answers, in order. */
function beliefs(record, lists, mode) {
  const playedFor = (list) => new Set(mode === "normal" ? [] : lists[list]);
  return {
    weights: weighted(record, lists),
    guesses: lists[record.guesses],
    familiar: record.familiar,
    isEveryday: record.isEveryday,
    likely: playedFor(record.likely),
    real: playedFor(record.real),
    avoided: lists[record.avoided],
  };
}
