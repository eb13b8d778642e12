// Careless but ordinary play, after which each game is still in the record once, whole, and on its own day.

import assert from "node:assert/strict";
import { test } from "node:test";

import { readData } from "../../../../player/page/game/data.js";
import { feedback } from "../../../../player/page/game/rules.js";
import * as actions from "../../../../player/page/state/actions.js";
import { takeReading } from "../../../../player/page/state/arrivals.js";
import { isLeftOver } from "../../../../player/page/state/play.js";
import { dropRow, setTurn, setWord } from "../../../../player/page/state/rows.js";
import { undo } from "../../../../player/page/state/session.js";
import { DAY, HOUR, TODAY, newPhone } from "./device.js";
import { python } from "./python.js";

const data = readData(python("tests.player.page.data", "page_text", "optimal"));
const [YESTERDAY, TOMORROW] = ["2026-10-19", "2026-10-21"];

/** @param {string} words The last is the answer */
const rowsFor = (words) => words.split(" ").map((word, _, all) => ({ word, pattern: feedback(word, all.at(-1)) }));

function start() {
  const phone = newPhone(data);
  return { phone, tab: phone.open() };
}

test("a row that is emptied to be typed again ends no game", () => {
  const { phone, tab } = start();
  tab.win("crane moisr dumpy jumpy");
  tab.edit(setWord(1, ""));
  assert.deepEqual([tab.standing().position.problem.kind, phone.games()], ["empty", []]);
  tab.type(1, "moist");
  assert.deepEqual(phone.games(), [`${TODAY} crane moist dumpy jumpy`]);
  tab.edit(setWord(1, ""));
  tab.edit(dropRow(1));
  assert.deepEqual([tab.current().kind, tab.words()], ["what-if", "crane dumpy jumpy"]);
});

test("a switch does not bring yesterday's game back to life", () => {
  const { phone, tab } = start();
  tab.edit(setTurn(0, "crane", "BBBBB"));
  phone.now += DAY;
  tab.act(actions.setHard, true);
  assert.ok(isLeftOver(tab.device(), tab.current()));
  tab.act(takeReading, rowsFor("crane shire"));
  assert.deepEqual([phone.games(), phone.entries()[0].hard], [[`${TOMORROW} crane shire`], true]);
});

for (const [words, games] of [
  ["crane jumpy", [`${TODAY} crane jumpy`]],
  ["crane shire", []],
]) {
  test(`just after midnight, a picture of ${words} is saved only if it goes on from my game`, () => {
    const { phone, tab } = start();
    phone.now += 14.75 * HOUR;
    tab.edit(setTurn(0, "crane", "BBBBB"));
    phone.now += HOUR / 2;
    tab.act(takeReading, rowsFor(words));
    assert.deepEqual(phone.games(), games);
  });
}

test("a friend's picture leaves my game under way", () => {
  const { phone, tab } = start();
  tab.edit(setTurn(0, "later", "BBBBB"));
  tab.act(takeReading, rowsFor("audio dimly"));
  assert.deepEqual([tab.current().kind, phone.games()], ["picture", []]);
  tab.act(actions.backToMine);
  assert.equal(tab.words(), "later");
});

test("after one archive game, the next picture waits for its day", () => {
  const { phone, tab } = start();
  tab.act(actions.keepForDay, "2026-10-13");
  tab.act(takeReading, rowsFor("crane jumpy"));
  tab.act(takeReading, rowsFor("crane shire"));
  tab.act(actions.keepForDay, "2026-10-14");
  assert.deepEqual(phone.games(), ["2026-10-13 crane jumpy", "2026-10-14 crane shire"]);
});

test("yesterday's picture, read again, is not today's game", () => {
  const { phone, tab } = start();
  tab.act(takeReading, rowsFor("crane jumpy"));
  phone.now += DAY;
  tab.act(actions.startToday);
  tab.act(takeReading, rowsFor("crane jumpy"));
  assert.deepEqual(phone.games(), [`${TODAY} crane jumpy`]);
});

test("a friend's picture of yesterday's puzzle is not today's game, and the right picture after it is", () => {
  const { phone, tab } = start();
  tab.act(takeReading, rowsFor("crane spied shelf"));
  phone.now += DAY;
  tab.act(takeReading, rowsFor("audio spied shelf"));
  assert.deepEqual(phone.games(), [`${TODAY} crane spied shelf`]);
  tab.act(takeReading, rowsFor("crane light"));
  assert.deepEqual(phone.games(), [`${TODAY} crane spied shelf`, `${TOMORROW} crane light`]);
});

test("an answer that comes round again months later is saved", () => {
  const { phone, tab } = start();
  tab.win("crane shelf");
  phone.now += 90 * DAY;
  tab.act(actions.startToday);
  tab.win("crane shelf");
  assert.equal(phone.games().length, 2);
});

test("a picture that ends the game left from yesterday waits for its day, and suggests that one", () => {
  const { phone, tab } = start();
  tab.act(takeReading, rowsFor("crane spied shelf").slice(0, 2));
  phone.now += DAY;
  tab.act(takeReading, rowsFor("crane spied shelf"));
  assert.deepEqual([tab.current().kind, phone.games()], ["picture", []]);
  tab.act(actions.keepForDay, tab.current().day);
  assert.deepEqual([tab.current().kind, phone.games()], ["mine", [`${TODAY} crane spied shelf`]]);
});

test("today's picture, saved after catching up on yesterday, is the game that is shown", () => {
  const { tab } = start();
  tab.act(actions.keepForDay, YESTERDAY);
  tab.win("crane jumpy");
  tab.act(takeReading, rowsFor("crane shire"));
  tab.act(actions.keepForDay, tab.current().day);
  assert.deepEqual([tab.current().day, tab.words()], [TODAY, "crane shire"]);
});

test("a picture is not for a correction that was left hours ago", () => {
  const { phone, tab } = start();
  tab.win("crane jumpy");
  tab.act(actions.keepForDay, YESTERDAY);
  tab.act(actions.correct, phone.entries()[0]);
  phone.now += 10 * HOUR;
  tab.act(takeReading, rowsFor("crane shire"));
  assert.deepEqual(phone.games(), [`${YESTERDAY} crane jumpy`, `${TODAY} crane shire`]);
});

test("when a move is taken back, the game goes back with its entry", () => {
  const { phone, tab } = start();
  tab.win("crane jumpy");
  tab.act(actions.keepForDay, YESTERDAY);
  tab.act(actions.reverseChange, tab.outcome.change.id);
  assert.deepEqual([tab.current().day, phone.games()], [TODAY, [`${TODAY} crane jumpy`]]);
});

test("a link that is saved for another day leaves today's game under way", () => {
  const { phone, tab } = start();
  tab.type(0, "slate");
  tab.go("crane:BBBBB/jumpy:GGGGG");
  tab.act(actions.keepForDay, YESTERDAY);
  assert.deepEqual([tab.words(), phone.games()], ["slate", [`${YESTERDAY} crane jumpy`]]);
});

test("more guesses add to a loss, and never turn it into a win", () => {
  const { phone, tab } = start();
  const lost = "crane bound found hound mound pound";
  rowsFor(`${lost} wound`)
    .slice(0, 6)
    .forEach(({ word, pattern }, index) => tab.edit(setTurn(index, word, pattern)));
  tab.act(actions.setGoesOn, true);
  tab.edit(setTurn(5, "wound", "GGGGG"));
  assert.deepEqual(phone.games(), [`${TODAY} ${lost}`]);
  tab.act(undo);
  tab.edit(setTurn(6, "wound", "GGGGG"));
  assert.deepEqual([phone.games(), phone.entries()[0].score], [[`${TODAY} ${lost} wound`], null]);
});

test("a game that was given up long ago does not hold a link to an old version", async () => {
  const { phone, tab } = start();
  tab.type(0, "slate");
  await tab.checkVersion();
  phone.publish();
  phone.now += 30 * DAY;
  await tab.checkVersion();
  assert.equal(tab.running, "v1");
  tab.go("crane:BBBBB");
  await tab.checkVersion();
  assert.equal(tab.running, "v2");
});
