// @ts-check
// Between plays and the record's entries. When a play is saved is for editing.js to say.

import { knownAnswer } from "../game/candidates.js";
import { rounded } from "../game/figures.js";
import { isWin } from "../game/rules.js";
import { spelling, tileCount, typedWord } from "../game/spelling.js";
import { changeRecord, recentChanges } from "../record/changes.js";
import { numberOf } from "../record/dates.js";
import { costsOf, isSameGame, lineFor, parseLine } from "../record/entries.js";
import { recentGames } from "../record/habits.js";
import { entriesOf, entryOn, keyOf } from "../record/journal.js";
import { dayOfPlay, standing } from "./play.js";

/** @import { Change, Device, Entry, Game, Play, Row } from "./types.js" */

const NEAR_DAYS = 30; // the game does repeat an answer, but not so soon

/**
 * The entry for a finished play, without its review.
 * @param {Device} device
 * @param {Play} play
 * @returns {Entry}
 */
function entryFor(device, play) {
  const { game, position, answer } = standing(device, play);
  /** @type {{guess: string, pattern: string}[]} */
  const turns = position.turns;
  return {
    date: dayOfPlay(device, play),
    score: position.won && turns.length <= game.attempts ? turns.length : null,
    game: game.name,
    attempts: game.attempts,
    hard: game.mode !== "normal",
    words: turns.map(({ guess }) => spelling(guess, game)),
    patterns: turns.map(({ pattern }) => pattern),
    answer: answer ? spelling(answer, game) : undefined,
  };
}

/**
 * The rows of an entry; null if it lacks them, as one from a share text does.
 * @param {Entry} entry
 * @param {Game} game
 * @returns {Row[] | null}
 */
export function rowsOf({ words = [], patterns }, game) {
  const rows = (words ?? []).map((text, index) => {
    const word = typedWord(text, game);
    return { word, pattern: patterns?.[index] ?? "", done: true, anyway: !game.allowed.has(word) };
  });
  const colours = RegExp(`^[BYG]{${game.length}}$`);
  const areRows = rows.every(({ word, pattern }) => tileCount(word) === game.length && colours.test(pattern));
  return rows.length > game.start.length && areRows ? rows.slice(game.start.length) : null;
}

/**
 * Whether an entry is of the game that a play is: the same as far as both tell, a loss that the play
 * goes on from, or the one that the play was made to replace.
 * @param {Entry} entry
 * @param {Device} device
 * @param {Play} play
 */
function isOfPlay(entry, device, play) {
  if (entry.date === play.replaces?.date && isSameGame(entry, play.replaces)) return true;
  const own = entryFor(device, play);
  if (entry.date !== own.date) return false;
  const count = entry.words?.length ?? 0;
  const start = { score: null, words: own.words?.slice(0, count), patterns: own.patterns?.slice(0, count) };
  const goesOn = count >= entry.attempts && start.words?.length === count && isSameGame(entry, start);
  return goesOn || (standing(device, play).isFinished && isSameGame(entry, own));
}

/**
 * What the record has for a play's day: this very game as `saved`, or a `rival` that would have to give way.
 * An entry that saving the play would only bring up to date is neither.
 * @param {Device} device
 * @param {Play} play
 * @returns {{saved?: Entry, rival?: Entry}}
 */
export function heldFor(device, play) {
  const { game, isFinished } = standing(device, play);
  const held = entryOn(device.store, game.name, dayOfPlay(device, play));
  if (!held) return {};
  if (!isOfPlay(held, device, play)) return { rival: held };
  return isFinished && held.words?.length && isSameGame(held, entryFor(device, play)) ? { saved: held } : {};
}

/**
 * The latest entry, of whatever day, with the very words and colours of a finished play.
 * @param {Device} device
 * @param {Play} play
 */
export function twinOf(device, play) {
  const own = entryFor(device, play);
  return entriesOf(device.store, own.game)
    .filter((entry) => entry.words?.length && isSameGame(entry, own))
    .at(-1);
}

/**
 * An entry of a nearby day with a finished play's answer, or its very rows. The play is then
 * likelier an old picture, or a friend's game of that day, than a new game.
 * @param {Device} device
 * @param {Play} play
 */
export function lookalikeOf(device, play) {
  const own = entryFor(device, play);
  const isAlike = (/** @type {Entry} */ entry) =>
    (entry.words?.length && isSameGame(entry, own)) || (own.answer && entry.answer === own.answer);
  const isNear = (/** @type {Entry} */ { date }) =>
    date !== own.date && Math.abs(numberOf(date) - numberOf(own.date)) <= NEAR_DAYS;
  return entriesOf(device.store, own.game).find((entry) => isNear(entry) && isAlike(entry));
}

/**
 * The `entry` that a finished play would be, what its day has `held`, and the `earlier` entry for this game.
 * @param {Device} device
 * @param {Play} play
 */
function draft(device, play) {
  const own = entryFor(device, play);
  const held = entryOn(device.store, own.game, own.date);
  const source = play.replaces && entryOn(device.store, own.game, play.replaces.date);
  const earlier = [source, held].find((entry) => entry && isOfPlay(entry, device, play)) ?? null;
  return { entry: earlier ? updated(earlier, own) : own, held, earlier };
}

/**
 * Whether saving a finished play would change nothing.
 * @param {Device} device
 * @param {Play} play
 */
export function isAsSaved(device, play) {
  const { entry, held } = draft(device, play);
  return held !== null && lineFor(held).text === lineFor(entry).text;
}

/**
 * Put a finished play in the record, in place of its day's entry and of the one that it replaces.
 * @param {Device} device
 * @param {Play} play
 */
export function save(device, play) {
  if (isAsSaved(device, play)) return null;
  const { entry, held, earlier } = draft(device, play);
  /** @type {[string, string | null][]} */
  const texts = [[keyOf(entry), lineFor(entry).text]];
  if (earlier && earlier.date !== entry.date) texts.push([keyOf(earlier), null]);
  return changeRecord(
    device,
    { what: nameOfChange(play, entry, held, earlier), day: entry.date, edition: play.edition },
    texts,
  );
}

/**
 * An entry with a play's rows. It keeps every field and figure that still holds.
 * @param {Entry} old
 * @param {Entry} own
 * @returns {Entry}
 */
function updated(old, own) {
  const isSameRows = isSameGame(old, own);
  const answer = own.answer ?? (isSameRows ? old.answer : undefined);
  const isSamePuzzle = answer === old.answer && own.hard === old.hard;
  const { skill, luck, costs } = isSamePuzzle && isSameRows ? old : own;
  return { ...old, ...own, answer, hints: isSamePuzzle ? old.hints : undefined, skill, luck, costs };
}

/**
 * @param {Play} play
 * @param {Entry} entry
 * @param {Entry | null} held What its day had
 * @param {Entry | null} earlier The entry that this game had
 * @returns {Change["what"]}
 */
function nameOfChange(play, entry, held, earlier) {
  if (held && held.date !== earlier?.date) return "replace";
  if (!earlier?.words) return "save";
  if (earlier.date !== entry.date) return "move";
  if (!isSameGame(earlier, entry)) return play.kind === "correction" ? "correct" : "replace";
  return earlier.answer === entry.answer ? "correct" : "answer";
}

/**
 * The games that were saved here lately and still lack their review, with what to ask the planner.
 * @param {Device} device
 */
export function unreviewed({ data, store }) {
  return recentChanges(store).flatMap(({ edition, swaps: [{ key, after }] }) => {
    const entry = after !== null && store.text(key) === after ? parseLine(after).entry : null;
    if (!entry || Number.isInteger(entry.skill) || !data.editions.some(({ name }) => name === edition)) return [];
    return toReview(entry, data.gameOf({ edition: String(edition), hard: entry.hard }), store);
  });
}

/**
 * The same for the games that habits are read from, where they were saved without their costs.
 * @param {Device} device
 * @param {Game} game
 */
export function lackingCosts({ data, store }, { name, choice }) {
  return recentGames(entriesOf(store, name))
    .filter((entry) => !costsOf(entry))
    .flatMap((entry) => toReview(entry, data.gameOf({ ...choice, hard: entry.hard }), store));
}

/**
 * @param {Entry} entry
 * @param {Game} game
 * @param {Device["store"]} store
 */
function toReview(entry, game, store) {
  // Another page on this host may have saved it, or it may have been imported.
  const isOfGame = entry.game === game.name && entry.attempts === game.attempts && entry.hard === (game.mode !== "normal");
  const rows = isOfGame && rowsOf(entry, game);
  if (!rows) return [];
  const turns = [...game.start, ...rows.map(({ word, pattern }) => ({ guess: word, pattern }))];
  const isNamed = entry.answer && !isWin(turns.at(-1).pattern) && !knownAnswer(game, turns);
  const key = keyOf(entry);
  return [{ key, text: store.text(key), entry, game, turns, named: isNamed ? typedWord(entry.answer, game) : null }];
}

/**
 * A review's figures complete a save, so they are no change of their own. Those of the day stay.
 * @param {Device} device
 * @param {ReturnType<typeof toReview>[number]} waiting
 * @param {{hints: unknown[] | null, skill: number, luck: number, turns: {cost: number}[]}} review
 */
export function addReview({ store }, { key, text, entry, game }, { hints, skill, luck, turns }) {
  const costs = [...game.start.map(() => 0), ...turns.map(({ cost }) => rounded(cost, 2))];
  const figures = { hints: entry.hints ?? hints?.length, skill: entry.skill ?? skill, luck: entry.luck ?? luck, costs };
  if (store.text(key) === text) store.setText(key, lineFor({ ...entry, ...figures }).text);
}
