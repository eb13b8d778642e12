// The module's Boards, which the page asks too, gives the very hints of Python's.

import assert from "node:assert/strict";
import { test } from "node:test";

import { useData } from "../../../../player/page/api/trees.js";
import { Boards, InputError, NoSolutionError } from "../../../../player/page/module.js";
import { python } from "./python.js";

const GAMES_OF_EACH_KIND = process.env.FUZZ ? 30 : 3;

function assertSameGames(games, options) {
  assert.ok(games.length > 0);
  for (const { count, steps } of games) {
    const boards = new Boards(count, options);
    for (const { call, ...expected } of steps) {
      boards[call[0]](...call.slice(1));
      const hint = boards.unseenRow() ? null : [boards.guess, boards.why];
      assert.deepEqual({ hint, remaining: boards.remaining }, expected, JSON.stringify(boards.turns));
    }
  }
}

test("the same games on a tree with weights", () => {
  const { page, familiar, fewest } = python("tests.player.page.boards_cases", "weighted_page", GAMES_OF_EACH_KIND);
  useData(page);
  assertSameGames(familiar, {});
  assertSameGames(fewest, { tree: "skewed" });
});

test("the default page has the original lists", async (context) => {
  const { page, familiar, fewest } = python("tests.player.page.boards_cases", "default_page", GAMES_OF_EACH_KIND);
  useData(page);

  await context.test("the same games", () => {
    assertSameGames(familiar, {});
    assertSameGames(fewest, { familiar: false });
  });

  await context.test("an error names its board, and changes nothing", () => {
    const boards = new Boards(2);
    boards.play("GGGGG,BBBBB");
    const state = () => [boards.guess, boards.turns, boards.candidates()];
    const before = state();
    for (const [patterns, kind, message] of [
      [[null, "BBB"], InputError, /^board 2: .* needs 5 colours/],
      [[null, 7], InputError, /^board 2: a pattern must be a string/],
      [[null, null], InputError, /^board 2: its colours are missing/],
      [["YYYYY", "BBBBB"], InputError, /^board 1: it is already solved with crane/],
      [["GGGGY"], NoSolutionError, /^board 2: No word .* row 2/],
      [["BBBBB", "BBBBB", "BBBBB"], InputError, /each unsolved board: 1, not 3/],
    ]) {
      assert.throws(() => boards.play(patterns), { name: kind.name, message });
      assert.deepEqual(state(), before);
    }
    assert.throws(() => boards.play(["BBBBB"], "qwert"), /not in the word list/);
    assert.throws(() => boards.reveal(1, 0, "BBBBB"), /nothing is hidden/);
    boards.undo();
    assert.deepEqual(boards.remaining, [2315, 2315]);
    assert.throws(() => boards.undo(), InputError);
    assert.throws(() => new Boards(0), InputError);
  });
});
