// The state's rules, held over seeded random sequences of all that a player, their tabs and the clock can do.
// FUZZ=N runs N longer ones.

import assert from "node:assert/strict";
import { test } from "node:test";

import { readData } from "../../../../player/page/game/data.js";
import { isFull } from "../../../../player/page/game/position.js";
import { feedback } from "../../../../player/page/game/rules.js";
import { importLines, recentChanges, removeEntry, reverse } from "../../../../player/page/record/changes.js";
import { localDate } from "../../../../player/page/record/dates.js";
import { lineFor } from "../../../../player/page/record/entries.js";
import { isSaving, setSaving } from "../../../../player/page/record/journal.js";
import * as actions from "../../../../player/page/state/actions.js";
import { addressOf, playAt } from "../../../../player/page/state/address.js";
import { takeReading } from "../../../../player/page/state/arrivals.js";
import { isLeftOver, standing } from "../../../../player/page/state/play.js";
import { preference } from "../../../../player/page/state/preferences.js";
import * as rows from "../../../../player/page/state/rows.js";
import { addReview, rowsOf, unreviewed } from "../../../../player/page/state/saving.js";
import { areSamePlays, isSamePlay, undo } from "../../../../player/page/state/session.js";
import { loadSession } from "../../../../player/page/state/stored.js";
import { seeded } from "./chance.js";
import { DAY, HOUR, newPhone } from "./device.js";
import { python } from "./python.js";

const SEQUENCES = Number(process.env.FUZZ ?? 2000);
const MOVES = process.env.FUZZ ? 60 : 25;

const data = readData(python("tests.player.page.data", "small_page_text"));
const WORDS = data.gameOf({ edition: "plain", hard: false }).words;

/** @param {number} seed */
function newChance(seed) {
  const { below, pick } = seeded(seed);
  const someRows = () => {
    const answer = pick(WORDS);
    const words = Array.from({ length: 1 + below(6) }, () => pick(WORDS.filter((word) => word !== answer)));
    if (below(2)) words[words.length - 1] = answer;
    return words.map((word) => ({ word, pattern: feedback(word, answer) }));
  };
  return { below, pick, someRows, answer: pick(WORDS) };
}

const fullRows = (tab) =>
  [...tab.current().rows.entries()].flatMap(([index, { word }]) => (word.length === 3 ? [index] : []));
const someDay = (phone, chance) => localDate(phone.now - chance.below(3) * DAY);
const shown = ({ mine, visit }) => visit ?? mine;

/** Each is one step at most, and returns false if its button is not on the screen. */
const MOVES_BY_NAME = {
  "play a word": ({ tab, chance }) =>
    !tab.standing().isOver &&
    tab.edit(rows.addRow(chance.pick([chance.answer, ...WORDS.slice(0, 3), chance.pick(WORDS)]))),
  "enter a row": ({ tab, chance }) => {
    const word = chance.below(4) ? chance.pick(WORDS) : chance.answer;
    return (
      !tab.standing().isOver && tab.edit(rows.setTurn(tab.current().rows.length, word, feedback(word, chance.answer)))
    );
  },
  type: ({ tab, chance }) => {
    const index = chance.below(tab.current().rows.length + 1);
    tab.edit(rows.setWord(index, chance.pick([...WORDS.slice(0, 9), "", "a", "zzz"])));
  },
  tap: ({ tab, chance }) =>
    fullRows(tab).length > 0 && tab.edit(rows.tapTile(chance.pick(fullRows(tab)), chance.below(3))),
  done: ({ tab }) => tab.edit(rows.finishRows),
  "was the answer": ({ tab }) => fullRows(tab).length > 0 && tab.edit(rows.colourByAnswer(fullRows(tab).at(-1))),
  anyway: ({ tab }) =>
    tab.standing().position.problem?.kind === "unknown" &&
    tab.edit(rows.playAnyway(tab.standing().position.problem.index)),
  "go on": ({ tab }) => Boolean(tab.standing().position.lost) && tab.act(actions.setGoesOn, !tab.current().goesOn),
  hard: ({ tab, chance }) => tab.act(actions.setHard, chance.below(3) === 0),
  words: ({ tab, chance }) => tab.act(actions.setEverydayWords, chance.below(2) === 0),
  picture: ({ tab, chance }) => tab.actAnyway(takeReading, chance.someRows()),
  new: ({ tab }) => tab.act(actions.newGame),
  today: ({ tab }) => isLeftOver(tab.device(), tab.current()) && tab.act(actions.startToday),
  undo: ({ tab }) => tab.act(undo),
  link: ({ tab, chance }) =>
    tab.go(
      "hard/".repeat(chance.below(2)) +
        chance
          .someRows()
          .map(({ word, pattern }) => `${word}:${pattern}`)
          .join("/"),
    ),
  bookmark: ({ tab, chance }) => tab.go(chance.pick(["", "hard", "not a game"])),
  back: ({ tab }) => tab.act(actions.backToMine),
  "keep what-if": ({ tab }) => tab.current().kind === "what-if" && tab.act(actions.keepWhatIf),
  "keep on": ({ tab, phone, chance }) =>
    tab.current().kind !== "what-if" && tab.act(actions.keepForDay, someDay(phone, chance)),
  answer: ({ tab }) => {
    const { isOver, answer, position } = tab.standing();
    const fits = (word) => position.turns.every(({ guess, pattern }) => feedback(guess, word) === pattern);
    return isOver && !answer && tab.act(actions.nameAnswer, WORDS.find(fits));
  },
  correct: ({ tab, phone, chance }) => {
    const entry = chance.pick(phone.entries());
    return Boolean(entry && rowsOf(entry, tab.standing().game)) && tab.actAnyway(actions.correct, entry);
  },
  remove: ({ tab, phone, chance }) =>
    phone.entries().length > 0 && tab.actAnyway(removeEntry, chance.pick(phone.entries())),
  import: ({ tab, phone, chance }) => {
    const line = () =>
      lineFor({
        date: someDay(phone, chance),
        score: 1 + chance.below(6),
        game: tab.standing().game.name,
        attempts: 6,
        hard: false,
      });
    tab.actAnyway((device) => importLines(device, [line(), line()]).change);
  },
  "take back": ({ tab, phone, chance }) =>
    tab.actAnyway(actions.reverseChange, chance.pick(recentChanges(phone.store))?.id),
  review: ({ tab }) =>
    unreviewed(tab.device()).forEach((each) => addReview(tab.device(), each, { hints: [1, 2], skill: 70, luck: 50, turns: [] })),
  saving: ({ phone, chance }) => setSaving(phone.store, chance.below(4) > 0),
  reload: ({ tab }) => tab.reload(),
  "open a tab": ({ phone, tabs }) => tabs.splice(2, 1, phone.open()),
  update: ({ phone }) => phone.publish(),
  "open a picker": ({ tab }) => (tab.isBusy = true),
  wait: ({ phone, chance }) => (phone.now += chance.pick([HOUR / 2, 2 * HOUR, 15 * HOUR, DAY])),
};
const COMMON = [
  "enter a row",
  "enter a row",
  "enter a row",
  "play a word",
  "tap",
  "done",
  "done",
  "was the answer",
  "undo",
  "keep what-if",
  "answer",
];
const NAMES = [...Object.keys(MOVES_BY_NAME), ...COMMON];
const ASKED_FOR = ["keep what-if", "keep on", "answer", "remove", "import", "take back", "undo"];
const NO_STEP = [
  "review",
  "saving",
  "reload",
  "open a tab",
  "update",
  "open a picker",
  "wait",
  "remove",
  "import",
  "take back",
];

const withoutReviews = (texts) =>
  texts.map((text) => JSON.stringify({ ...JSON.parse(text), hints: undefined, skill: undefined, luck: undefined, costs: undefined }));

/** A second phone in the same state, to try something on. */
function copyOf(phone) {
  return Object.assign(newPhone(data, phone.storage), { now: phone.now });
}

/** Each gets what was `before` a move and what is `after` it, and returns true if it had something to check. */
const RULES = {
  "only my game is saved unasked, as it is shown, for the day that was shown"({ name, tab, phone, before, after }) {
    if (ASKED_FOR.includes(name) || String(withoutReviews(before.record)) === String(withoutReviews(after.record)))
      return false;
    const play = tab.current();
    assert.equal(play.kind, "mine");
    assert.ok(tab.standing().isFinished && (isSaving(phone.store) || before.session.mine.replaces));
    const days =
      name === "picture"
        ? [localDate(phone.now), before.session.mine.day]
        : [shown(before.session).day ?? localDate(phone.now)];
    assert.ok(days.includes(play.day));
    const [added, ...more] = after.record
      .filter((text) => !before.record.includes(text))
      .map((text) => JSON.parse(text));
    const played = play.rows.filter(({ word }) => word.length === 3);
    assert.deepEqual(
      [added.date, added.hard, added.words, added.patterns, more],
      [play.day, play.hard, played.map(({ word }) => word), played.map(({ pattern }) => pattern), []],
    );
    for (const gone of before.record.filter((text) => !after.record.includes(text)).map((text) => JSON.parse(text))) {
      const { replaces } = before.session.mine;
      const wasAskedFor =
        gone.score === replaces?.score && (!gone.words || String(gone.words) === String(replaces.words));
      const goesOn = gone.score === null && added.score === null && String(added.words).startsWith(String(gone.words));
      assert.ok(gone.date === play.day && (wasAskedFor || goesOn || (!gone.words && gone.score === added.score)));
    }
    return true;
  },
  "a game of mine that ends on a free day is saved, unless it looks like another day's"({
    name,
    tab,
    phone,
    before,
    after,
  }) {
    const { mine, visit } = before.session;
    const hasEnded =
      !visit &&
      name !== "undo" &&
      !standing(tab.device(), mine).isFinished &&
      standing(tab.device(), after.session.mine).isFinished;
    if (!hasEnded || !isSaving(phone.store)) return false;
    const { day, rows } = after.session.mine;
    const words = rows.flatMap(({ word }) => (word.length === 3 ? [word] : []));
    const { answer } = standing(tab.device(), after.session.mine);
    const isAlike = (entry) => String(entry.words) === String(words) || entry.answer === answer;
    assert.ok(phone.entries().some((entry) => entry.date === day || isAlike(entry)));
    return true;
  },
  "an edit leaves my finished game as it is"({ name, tab, before, after }) {
    const isEdit = ["type", "tap", "done", "was the answer", "hard", "words", "link", "correct"].includes(name);
    if (!isEdit || !standing(tab.device(), before.session.mine).isFinished) return false;
    assert.ok(isSamePlay(before.session.mine, after.session.mine));
    assert.deepEqual(after.record, before.record);
    return true;
  },
  "every change to the record can be taken back, and made again"({ name, phone, change, before, after }) {
    if (name === "review" || String(before.record) === String(after.record)) return false;
    const copy = copyOf(phone);
    reverse(copy.store, change.id);
    assert.deepEqual(copy.record(), before.record);
    reverse(copy.store, change.id);
    assert.deepEqual(copy.record(), after.record);
    return true;
  },
  "Undo takes back a whole step"({ name, phone, before, after }) {
    if (name === "undo" || NO_STEP.includes(name) || areSamePlays(before.session, after.session)) return false;
    const copy = copyOf(phone);
    const tab = copy.open();
    tab.act(undo);
    assert.ok(areSamePlays(loadSession(tab.device()), before.session));
    assert.deepEqual([copy.record(), Boolean(preference(tab.device(), "hard"))], [before.record, Boolean(before.hard)]);
    return true;
  },
  "once the player has gone on, no number of Undos changes the record"({ name, phone, before, after }) {
    if (name !== "new" || areSamePlays(before.session, after.session)) return false;
    const copy = copyOf(phone);
    const tab = copy.open();
    after.session.past.forEach(() => tab.act(undo));
    assert.deepEqual(copy.record(), after.record);
    return true;
  },
  "a row that is being coloured brings no verdict, no error and no saving"({ name, tab, before, after }) {
    const { game, position, isOver } = tab.standing();
    const open = tab.current().rows.filter((row) => isFull(row, game) && !row.done);
    if (name === "tap") assert.ok(open.length > 0 && String(after.record) === String(before.record));
    if (open.length === 0) return false;
    assert.ok(!isOver && position.problem);
    if (open.some(({ pattern }) => pattern)) assert.equal(position.problem.text, undefined);
    return true;
  },
  "no reload, tab, update or midnight changes a game"({ name, before, after }) {
    if (!NO_STEP.includes(name) || name === "take back") return false;
    assert.ok(areSamePlays(before.session, after.session));
    return true;
  },
  "a new game is mine, for today, and in my own mode"({ name, tab, before }) {
    if (name !== "new") return false;
    const { kind, day, hard, rows } = tab.current();
    assert.deepEqual([kind, day, hard, rows], ["mine", null, before.hard === true, []]);
    return true;
  },
  "only a switch in my own game sets my mode"({ name, tab, before }) {
    if (name === "undo" || (name === "hard" && !before.session.visit)) return false;
    assert.equal(preference(tab.device(), "hard"), before.hard);
    return true;
  },
  "an address opens as the same game"({ tab }) {
    const play = tab.current();
    if (
      play.rows.some(({ word }) => word.length !== 3) ||
      play.rows.some(({ word, anyway }) => word === "zzz" && !anyway)
    )
      return false;
    const [linked, own] = [standing(tab.device(), playAt(data, addressOf(data, play))), tab.standing()];
    assert.deepEqual([linked.position.turns, linked.isOver, linked.game], [own.position.turns, own.isOver, own.game]);
    return true;
  },
  "an update changes no game under way"({ name, tab, phone, before, after }) {
    const [old, play] = [shown(before.session), shown(after.session)];
    const goesOn = !["new", "today", "picture", "link", "bookmark", "back", "undo", "correct", "keep on"].includes(
      name,
    );
    if (!goesOn || !phone.kept.concat(before.kept).includes(old.version) || play.rows.length === 0) return false;
    if (old.rows.length === 0 || standing(tab.device(), old).isFinished) return false;
    assert.deepEqual([play.version, phone.kept[0]], [old.version, old.version]);
    assert.ok(tab.isBusy || tab.running === old.version);
    return phone.kept.length > 1;
  },
  "the next game has the newest version"({ name, tab, phone, before }) {
    const isNext =
      name === "new" ||
      (name === "picture" && tab.current().kind === "mine" && isLeftOver(tab.device(), before.session.mine));
    if (!isNext || tab.isBusy || isLeftOver(tab.device(), tab.current())) return false;
    assert.equal(tab.running, before.kept.at(-1));
    assert.deepEqual(phone.kept, [tab.running]);
    return before.kept.length > 1;
  },
};

/**
 * @param {number} seed
 * @param {Record<string, number>} checked How often each rule had something to check
 */
async function playSequence(seed, checked) {
  const [chance, phone] = [newChance(seed), newPhone(data)];
  const tabs = [phone.open(), phone.open()];
  const state = () => ({
    session: loadSession(tabs[0].device()),
    record: phone.record(),
    kept: phone.kept,
    hard: preference(tabs[0].device(), "hard"),
  });
  const history = [];
  for (let move = 0; move < MOVES; move++) {
    const [name, tab, before] = [chance.pick(NAMES), chance.pick(tabs), state()];
    const isBehind = !isSamePlay(tab.current(), shown(before.session));
    tab.outcome = {};
    if (!["update", "wait", "review"].includes(name)) tab.isBusy = false;
    if (MOVES_BY_NAME[name]({ phone, tab, tabs, chance }) === false) continue;
    history.push(name);
    const { change, follows } = tab.outcome;
    if (follows) assert.deepEqual(state(), before, "a tab that was behind only catches up");
    if (isBehind) tab.catchUp();
    await tab.checkVersion();
    // A phone may freeze a tab, which then misses what the others do.
    for (const other of tabs.filter(() => chance.below(4) > 0)) {
      other.catchUp();
      const running = other.running;
      if (other !== tab) await other.checkVersion({ follows: true });
      assert.ok(isSamePlay(other.current(), tab.current()), "all tabs show the same game");
      assert.ok(!other.isBusy || other.running === running, "a busy tab is not reloaded");
    }
    if (follows) continue;
    const after = state();
    for (const [rule, check] of Object.entries(RULES)) {
      try {
        checked[rule] += Number(check({ name, tab, phone, change, before, after }));
      } catch (cause) {
        throw new Error(`Seed ${seed} breaks “${rule}”: ${history.join(", ")}`, { cause });
      }
    }
  }
}

test("the rules hold over random sequences", async (context) => {
  const checked = Object.fromEntries(Object.keys(RULES).map((rule) => [rule, 0]));
  for (let seed = 0; seed < SEQUENCES; seed++) await playSequence(seed, checked);
  for (const [rule, count] of Object.entries(checked)) {
    context.diagnostic(`${count} times: ${rule}`);
    assert.ok(count >= SEQUENCES / 40, `too few moves tried “${rule}”`);
  }
});
