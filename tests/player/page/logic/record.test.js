// The page reads share texts and sums up a journal just as the terminal does.

import assert from "node:assert/strict";
import { test } from "node:test";

import { readData } from "../../../../player/page/game/data.js";
import { readChat } from "../../../../player/page/record/chat.js";
import { journalFigures } from "../../../../player/page/record/figures.js";
import { besidePeople, habits } from "../../../../player/page/record/habits.js";
import { alike } from "./alike.js";
import { python } from "./python.js";

const CASES = "tests.player.page.record_cases";

test("the same share texts", () => {
  const { page, cases } = python(CASES, "share_texts");
  const { sharePatterns } = readData(page);
  assert.ok(cases.length > 0);
  for (const expected of cases) {
    const { text } = expected;
    assert.deepEqual({ text, ...readChat(text, sharePatterns) }, expected);
  }
});

test("the same figures, by the month and by the week", () => {
  const [monthly, weekly] = python(CASES, "journals");
  for (const { games, today, figures } of [monthly, weekly]) {
    assert.deepEqual(alike(journalFigures(games, today)), alike(figures));
  }
});

test("the same habits, and the same standing beside other people", () => {
  for (const { games, found } of python(CASES, "records")) {
    assert.deepEqual(alike([habits(games, (word) => word), besidePeople(games)]), alike(found));
  }
});
