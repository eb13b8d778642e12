// The page gives the very advice, nudges and reviews of the terminal.

import assert from "node:assert/strict";
import { test } from "node:test";

import { nudge } from "../../../../player/page/advice/nudges.js";
import { recap } from "../../../../player/page/advice/recap.js";
import { reviewOf } from "../../../../player/page/advice/review.js";
import { hint, options } from "../../../../player/page/advice/standing.js";
import { why } from "../../../../player/page/advice/why.js";
import { readData } from "../../../../player/page/game/data.js";
import { alike } from "./alike.js";
import { python } from "./python.js";

/**
 * @typedef {{choice: {edition: string, hard: boolean}, turns: {guess: string, pattern: string}[]}} Question
 * @typedef {Question & Record<string, any>} Case
 */

/** @param {string} name A function of advice_cases.py. */
const fromPython = (name) => python("tests.player.page.advice_cases", name);

const DEFAULT_PAGE = fromPython("default_page");

/**
 * Check each case on a page's game. A failure names its position.
 * The page's modules cache by edition, so different trees need different names.
 * @param {{page: string, cases: Case[]}} given
 * @param {(game: any, each: Case) => void} check
 */
function checkEach({ page, cases }, check) {
  assert.ok(cases.length > 0);
  const { gameOf } = readData(page);
  for (const each of cases) {
    try {
      check(gameOf(each.choice), each);
    } catch (cause) {
      throw new Error(JSON.stringify([each.choice, each.turns]), { cause });
    }
  }
}

/** @param {string} name A function of advice_cases.py. */
const onDefaultPage = (name) => ({ page: DEFAULT_PAGE, cases: fromPython(name) });

/**
 * Returns the hint. Here and in a review, the reply is cloned as it is on leaving the worker.
 * @param {any} game
 * @param {Case} expected
 */
function assertSameAdvice(game, expected) {
  /** @type {Record<string, any>[]} */
  const found = structuredClone(options(game, expected.turns, expected.top));
  assert.deepEqual(
    found.map((one) => [one.guess, one.expected, one.risk, one.canWin]),
    expected.options,
  );
  assert.deepEqual([...(found[0].atRisk ?? [])].sort(), [...expected.at_risk].sort());
  return found[0];
}

/**
 * @param {any} game
 * @param {Case} expected
 */
function assertSameReview(game, expected) {
  assert.deepEqual(alike(structuredClone(recap(reviewOf(game, expected.turns, expected.given)))), alike(expected.recap));
}

test("the expected hints in the expected steps", () => {
  checkEach(onDefaultPage("expected_hints"), (game, expected) => {
    assert.equal(assertSameAdvice(game, expected).steps ?? 0, expected.steps);
  });
});

test("the same regard for a promise", () => {
  checkEach(fromPython("promises"), assertSameAdvice);
});

test("the same advice from a tree that weighs only its answers", () => {
  checkEach(fromPython("weighed_answers"), assertSameAdvice);
});

test("the same likely words when a normal tree is played in hard mode", () => {
  checkEach(fromPython("hard_mode_on_a_normal_tree"), assertSameAdvice);
});

test("the same advice on random games of every kind", () => {
  checkEach(fromPython("random_positions"), assertSameAdvice);
});

test("the same advice with words to avoid", () => {
  checkEach(fromPython("avoided_words"), assertSameAdvice);
});

test("the same nudges, and the same reasons for hints", () => {
  checkEach(onDefaultPage("nudges"), (game, { turns, nudges, why: reason }) => {
    const found = [1, 2, 3].map((level) => nudge(game, turns, level));
    assert.deepEqual(found, nudges);
    assert.equal(why(game, turns, hint(game, turns)), reason);
  });
});

test("the same review on the real lists", () => {
  checkEach(onDefaultPage("real_reviews"), assertSameReview);
});

test("the same review of random games", () => {
  checkEach(fromPython("random_reviews"), assertSameReview);
});

test("the same review after an update", () => {
  checkEach(fromPython("reviews_after_an_update"), assertSameReview);
});
