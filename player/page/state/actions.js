// @ts-check
// What the player's buttons do. An action returns its change to the record, if it made one, and throws a
// JournalError if the browser had no room for it.

import { UNSET, shownColours, waitingRows } from "../game/position.js";
import { typedWord } from "../game/spelling.js";
import { reverse } from "../record/changes.js";
import { localDate } from "../record/dates.js";
import { edit, edited, showPlay, shown } from "./editing.js";
import { isLeftOver, isPast, newPlay, standing } from "./play.js";
import { finishRows } from "./rows.js";
import { heldFor, rowsOf, save, twinOf } from "./saving.js";
import { step } from "./session.js";
import { loadSession, saveSession } from "./stored.js";

/** @import { How } from "./session.js" */
/** @import { Change, Device, Entry, Play } from "./types.js" */

/**
 * @param {Device} device
 * @param {import("./rows.js").Edit} change
 * @param {number} [typing] The row, if this is one letter of its word
 */
export function editRows(device, change, typing) {
  const play = shown(device);
  return edit(device, { rows: change(play, standing(device, play).game) }, { typing });
}

/**
 * Whether the game goes on past its last attempt, as some allow. That is no other game, so it starts no what-if.
 * @param {Device} device
 * @param {boolean} goesOn
 */
export function setGoesOn(device, goesOn) {
  return showPlay(device, edited(device, shown(device), { goesOn }));
}

/** @param {Device} device */
export function newGame(device) {
  step(device, { mine: newPlay(device, loadSession(device).mine.edition), visit: null });
}

/** @param {Device} device */
export function backToMine(device) {
  step(device, { visit: null });
}

/**
 * Leave what was left over from another day. My game may lie behind it, and be today's.
 * @param {Device} device
 */
export function startToday(device) {
  const { mine } = loadSession(device);
  if (isLeftOver(device, mine)) newGame(device);
  else backToMine(device);
}

/**
 * Go on with a game that was left over from another day.
 * @param {Device} device
 */
export function resume(device) {
  const play = { ...shown(device), changed: device.now };
  step(device, play.kind === "mine" ? { mine: play } : { visit: play });
}

/**
 * A switch holds for the game that is shown, unless its time is past.
 * @param {Device} device
 * @param {Partial<Play>} changes
 * @param {How["setting"]} setting
 */
function choose(device, changes, setting) {
  if (!isPast(device, shown(device))) return edit(device, changes, { setting });
  step(device, {}, { setting });
  return null;
}

/**
 * The mode of a link, a what-if or a correction ends with it.
 * @type {(device: Device, hard: boolean) => Change | null}
 */
export const setHard = (device, hard) =>
  choose(device, { hard }, shown(device).kind === "mine" ? ["hard", hard] : undefined);

/**
 * @param {Device} device
 * @param {boolean} isWanted
 */
export function setEverydayWords(device, isWanted) {
  const edition = device.data.wordChoice?.[isWanted ? "everyday" : "fewest"];
  return choose(device, { edition }, ["fewest", !isWanted]);
}

/**
 * Choose a tree from the menu. The rows stay if it is for the same game and they are still in play.
 * @param {Device} device
 * @param {string} edition
 */
export function setEdition(device, edition) {
  const play = shown(device);
  const shape = (/** @type {string} */ edition) => {
    const { name, length, standIns } = device.data.gameOf({ edition, hard: play.hard });
    return JSON.stringify([length, standIns, play.replaces && name]);
  };
  if (shape(edition) === shape(play.edition) && !isPast(device, play)) return edit(device, { edition });
  step(device, { mine: newPlay(device, edition), visit: null });
  return null;
}

/**
 * Show an entry of the record, to be corrected. It is not changed until `keepForDay`.
 * @param {Device} device
 * @param {Entry} entry
 */
export function correct(device, entry) {
  const choice = { edition: shown(device).edition, hard: entry.hard };
  const game = device.data.gameOf(choice);
  const rows = rowsOf(entry, game) ?? [];
  const answer = entry.score === null ? typedWord(entry.answer ?? "", game) : undefined;
  step(device, {
    visit: { ...newPlay(device), ...choice, kind: "correction", day: entry.date, rows, answer, replaces: entry },
  });
}

/**
 * The what-if is my game. It takes that game's place in the record, now or when it is finished.
 * @param {Device} device
 */
export function keepWhatIf(device) {
  const { visit } = loadSession(device);
  if (visit?.kind !== "what-if") return null;
  // To keep a row that has all its colours is to say that it is done.
  const { game } = standing(device, visit);
  const isColoured = waitingRows(visit.rows, game).every(
    (index) => !shownColours(game, visit.rows, index).includes(UNSET),
  );
  return showPlay(
    device,
    edited(device, visit, { kind: "mine", rows: isColoured ? finishRows(visit, game) : visit.rows }),
  );
}

/**
 * The play that is shown, as it would be if it were kept for a day.
 * @param {Device} device
 * @param {string} day
 * @returns {Play}
 */
export function playForDay(device, day) {
  const play = shown(device);
  const replaces = play.kind === "mine" ? heldFor(device, play).saved : play.replaces;
  return edited(device, play, { kind: play.kind === "correction" ? play.kind : "mine", day, replaces });
}

/**
 * What is shown is my game of that day. If it is finished, it goes into the record, whatever the day has.
 * @param {Device} device
 * @param {string} day
 */
export function keepForDay(device, day) {
  const [{ mine, visit }, play] = [loadSession(device), playForDay(device, day)];
  const isCorrection = play.kind === "correction";
  if (!standing(device, play).isFinished) {
    step(device, isCorrection ? { visit: play } : { mine: play, visit: null });
    return null;
  }
  // My game stays behind a correction, unless it is the one that was corrected, and behind a
  // game of another day, unless that is today's and mine is past.
  const staysMine = isCorrection
    ? heldFor(device, mine).saved?.date !== play.replaces?.date
    : visit !== null &&
      mine.rows.length > 0 &&
      mine.day !== day &&
      !(isPast(device, mine) && day === localDate(device.now));
  const change = save(device, play);
  step(device, { mine: staysMine ? mine : { ...play, kind: "mine", replaces: undefined }, visit: null }, { change });
  return change;
}

/**
 * Say what the word of a lost game was. That is no other game, so it starts no what-if.
 * @param {Device} device
 * @param {string} answer
 */
export function nameAnswer(device, answer) {
  const play = edited(device, shown(device), { answer });
  const change = play.kind === "mine" && heldFor(device, play).saved ? save(device, play) : null;
  step(device, play.kind === "mine" ? { mine: play } : { visit: play }, { change });
  return change;
}

/**
 * Take a change to the record back, or make it again. If that moves my game's entry, my game goes with it.
 * @param {Device} device
 * @param {number} id
 */
export function reverseChange(device, id) {
  const session = loadSession(device);
  const wasSaved = heldFor(device, session.mine).saved;
  const change = reverse(device.store, id);
  const moved = wasSaved && !heldFor(device, session.mine).saved && twinOf(device, session.mine);
  if (moved) saveSession(device, { ...session, mine: { ...session.mine, day: moved.date } });
  return change;
}
