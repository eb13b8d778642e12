// What any release stored in a browser opens whole, and what is damaged there costs no more than itself.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { readData } from "../../../../player/page/game/data.js";
import {
  changeRecord,
  importLines,
  recentChanges,
  removeEntry,
  reverse,
} from "../../../../player/page/record/changes.js";
import { lineFor } from "../../../../player/page/record/entries.js";
import { keyOf } from "../../../../player/page/record/journal.js";
import { backToMine, correct, keepForDay, newGame } from "../../../../player/page/state/actions.js";
import { isLeftOver } from "../../../../player/page/state/play.js";
import { favouriteOpener } from "../../../../player/page/state/preferences.js";
import { tapTile } from "../../../../player/page/state/rows.js";
import { unreviewed } from "../../../../player/page/state/saving.js";
import { canUndo, undo } from "../../../../player/page/state/session.js";
import { TODAY, newPhone } from "./device.js";
import { ROOT, python } from "./python.js";

const data = readData(python("tests.player.page.data", "page_text", "everyday", "daily"));
const GAME = `wordle-trees game ${data.id}`;

/** @param {string} name */
const fixture = (name) => readFileSync(join(ROOT, "tests/fixtures", name), "utf8");

/** @param {string} date */
const shareText = (date, score = 3) => lineFor({ date, score, game: "wordle", attempts: 6, hard: false });

for (const version of [1, 2]) {
  test(`a game, its Undo, the settings and the record open from version ${version}`, () => {
    const phone = newPhone(data, JSON.parse(fixture(`page/storage-v${version}.json`)));
    const [tab, record] = [phone.open(), phone.record()];
    if (version === 2) {
      assert.deepEqual([tab.current().kind, tab.words()], ["link", "later"]);
      assert.equal(reverse(newPhone(data, phone.storage).store, recentChanges(phone.store)[0].id).day, "2026-10-19");
      tab.act(undo);
    }
    assert.deepEqual([tab.current().kind, tab.place.address], ["mine", "tree=daily/hard/anyway/qwert:BBYYB/shire:?"]);
    for (let steps = 0; steps < 4; steps++) tab.act(undo);
    assert.equal(tab.words(), "crane jumpy");
    tab.act(newGame);
    assert.deepEqual(
      [tab.place.address, favouriteOpener(tab.device(), tab.standing().game)],
      ["tree=daily/hard", "crane"],
    );
    assert.deepEqual([phone.games(), phone.record()], [["2026-10-19 crane jumpy"], record]);
  });
}

test("the mode that only the first stored game knew becomes the player's own", () => {
  const tab = newPhone(data, Object.fromEntries([fixture("page-game-v1.txt").trim().split("\n")])).open();
  assert.equal(tab.words(), "sared lea");
  tab.act(newGame);
  assert.equal(tab.place.address, "hard");
});

test("a finished game of version 1 finds its day and its answer in the record, and is not saved again", () => {
  const line = fixture("journal-v1.jsonl")
    .split("\n")
    .find((text) => text.includes("2026-10-05"));
  const { words, patterns } = JSON.parse(line);
  const rows = words.map((word, index) => ({ word, pattern: patterns[index], coloured: true }));
  const phone = newPhone(data, { "wordle-trees journal 2026-10-05 wordle": line });
  phone.storage[GAME] = JSON.stringify({
    version: 1,
    states: [{ edition: "gone", hard: false, rows, changed: phone.now }],
  });
  const tab = phone.open(rows.map(({ word, pattern }) => `${word}:${pattern}`).join("/"));
  assert.deepEqual([tab.current().kind, tab.current().day, tab.standing().answer], ["mine", "2026-10-05", "wound"]);
  assert.deepEqual(phone.record(), [line]);
});

test("a game of version 1 opens as mine at its own address, and its grey rows needed no tap", () => {
  const row = (word, pattern, coloured) => ({ word, pattern, coloured });
  const rows = [row("crane", "BBBBB", false), row("moist", "YBBBB", true), row("dumpy", "BBBBB", false)];
  const phone = newPhone(data);
  phone.storage[GAME] = JSON.stringify({ version: 1, states: [{ edition: "everyday", rows, changed: phone.now }] });
  const tab = phone.open("crane:BBBBB/moist:YBBBB/dumpy:BBBBB");
  assert.deepEqual(tab.place, { address: "crane:BBBBB/moist:YBBBB/dumpy:?", kind: "mine" });
});

test("a newcomer who had only looked at a link in hard mode does not get that mode", () => {
  const phone = newPhone(data);
  const looked = { hard: true, rows: [{ word: "crane", pattern: "BBBBB", coloured: true }], changed: phone.now };
  phone.storage[GAME] = JSON.stringify({ version: 1, states: [{ hard: false, rows: [] }, looked] });
  const tab = phone.open();
  tab.act(newGame);
  assert.equal(tab.current().hard, false);
});

test("where storage is full, a reload still has the rows", () => {
  const phone = newPhone(data);
  const tab = phone.open();
  tab.type(0, "crane");
  phone.hasRoom = () => false;
  tab.type(1, "moist");
  tab.reload();
  assert.equal(tab.words(), "crane moist");
});

test("a game that another page on the host saved is left for that page to review", () => {
  const phone = newPhone(data);
  const tab = phone.open();
  const entry = { ...shareText(TODAY, 1).entry, game: "tiny", words: ["cat"], patterns: ["GGG"], answer: "cat" };
  changeRecord(tab.device(), { what: "save", day: TODAY, edition: "daily" }, [[keyOf(entry), lineFor(entry).text]]);
  assert.deepEqual(unreviewed(tab.device()), []);
});

test("no damage to any stored value stops the page or touches the record", () => {
  const sound = JSON.parse(fixture("page/storage-v2.json"));
  const paths = (value) =>
    Object.entries(value && typeof value === "object" ? value : {}).flatMap(([name, part]) => [
      [name],
      ...paths(part).map((path) => [name, ...path]),
    ]);
  const damaged = (value, [name, ...rest], junk) =>
    Object.assign(structuredClone(value), { [name]: rest.length > 0 ? damaged(value[name], rest, junk) : junk });
  for (const key of [GAME, "wordle-trees changes"]) {
    const value = JSON.parse(sound[key]);
    if (key === GAME) Object.assign(Object.assign(value.mine, { answer: "shire" }).rows[0], { doubts: [], others: [] });
    for (const path of paths(value)) {
      for (const junk of [null, 7, 1e300, "<>", [null], {}]) {
        const phone = newPhone(data, { ...sound, [key]: JSON.stringify(damaged(value, path, junk)) });
        const tab = phone.open();
        tab.act(backToMine);
        if (tab.current().rows.length > 0) tab.edit(tapTile(0, 0));
        isLeftOver(tab.device(), tab.current());
        assert.deepEqual(unreviewed(tab.device()), []);
        while (canUndo(tab.device()) && tab.standing()) tab.act(undo);
        tab.actAnyway((device) => importLines(device, [shareText(TODAY)]).change);
        assert.deepEqual(phone.games(), ["2026-10-19 crane jumpy", TODAY], `${path} as ${JSON.stringify(junk)}`);
      }
    }
  }
});

test("a correction keeps the fields that the page does not know", () => {
  const phone = newPhone(data);
  const tab = phone.open();
  const entry = {
    ...shareText(TODAY, 2).entry,
    words: ["crane", "jumpy"],
    patterns: ["BBBBB", "GGGGG"],
    note: "on the bus",
  };
  tab.actAnyway((device) => importLines(device, [lineFor(entry)]).change);
  tab.actAnyway(correct, entry);
  tab.type(0, "slate");
  tab.act(keepForDay, TODAY);
  assert.deepEqual(phone.entries(), [{ ...entry, words: ["slate", "jumpy"], answer: "jumpy" }]);
});

test("a damaged line under a day's key is set aside, and comes back if the save is taken back", () => {
  const phone = newPhone(data, { [`wordle-trees journal ${TODAY} wordle`]: '{"date":"2026-1' });
  const tab = phone.open();
  tab.win("crane");
  assert.deepEqual([phone.record()[0], phone.entries()[1].score], ['{"date":"2026-1', 1]);
  tab.act(undo);
  assert.deepEqual(phone.record(), ['{"date":"2026-1']);
});

test("an import that runs out of room adds nothing", () => {
  const phone = newPhone(data);
  const tab = phone.open();
  phone.hasRoom = (key) => !key.includes("2026-10-03");
  tab.actAnyway(
    (device) =>
      importLines(
        device,
        ["2026-10-01", "2026-10-02", "2026-10-03"].map((date) => shareText(date)),
      ).change,
  );
  assert.deepEqual([phone.record(), tab.outcome.problem?.slice(0, 9)], [[], "Not saved"]);
});

test("taking back an import leaves the days that have changed since", () => {
  const phone = newPhone(data);
  const tab = phone.open();
  tab.actAnyway((device) => importLines(device, [shareText("2026-10-01"), shareText(TODAY)]).change);
  const { id } = tab.outcome.change;
  tab.actAnyway(removeEntry, shareText(TODAY).entry);
  tab.win("crane");
  reverse(phone.store, id);
  assert.deepEqual(phone.games(), [`${TODAY} crane`]);
});
