// The rules of the page's games of several boards, held over seeded random sequences. FUZZ=N runs N of them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { heldData, useData } from "../../../../player/page/api/trees.js";
import { COUNTS, addressOf, playAt } from "../../../../player/page/boards/address.js";
import * as edits from "../../../../player/page/boards/edits.js";
import { finalPattern, likelyPatterns, readBoards, turnsOf } from "../../../../player/page/boards/reading.js";
import { backToMine, editBoards, keepAsMine, load, shownBoards, undoBoards } from "../../../../player/page/boards/session.js";
import { newBoardsTab } from "../../../../player/page/boards/tab.js";
import { feedback, fitting } from "../../../../player/page/game/rules.js";
import { Boards } from "../../../../player/page/module.js";
import { AddressError } from "../../../../player/page/state/address.js";
import { newStore } from "../../../../player/page/state/storage.js";
import { seeded } from "./chance.js";
import { newPhone } from "./device.js";
import { ROOT, python } from "./python.js";

const SEQUENCES = Number(process.env.FUZZ ?? 150);

useData(python("tests.player.page.boards_cases", "small_page"));
const data = heldData();
const game = data.boardsGame();
const KEY = `wordle-trees boards ${data.id}`;

function openTab(phone, place = { address: "" }) {
  const store = newStore(() => phone.storage);
  const addressBar = { read: () => tab.place, write: (written) => (tab.place = written) };
  const tab = { place, ...newBoardsTab(() => ({ data, store }), addressBar, (problem) => (tab.problem = problem)) };
  tab.followAddress({ isOpening: true });
  return tab;
}

/** As the page's worker asks for it. */
function hintFor(play) {
  const boards = new Boards(play.count);
  for (const { guess, patterns } of turnsOf(play, readBoards(game, play).boards)) boards.play(patterns, guess, { anyway: true });
  return boards.guess;
}

/** Tap each tile of the open cell until it is right, and end the cell. */
function coloured(play, pattern) {
  const { row, board } = readBoards(game, play).open;
  for (const [place, colour] of [...pattern].entries()) {
    while (finalPattern(readBoards(game, play).boards[board].cells[row])[place] !== colour) play = edits.tapTile(place)(play, game);
  }
  return edits.finishCell()(play, game);
}

function eachSeed(check) {
  for (let seed = 0; seed < SEQUENCES; seed++) {
    try {
      check(seeded(seed));
    } catch (cause) {
      throw new Error(`seed ${seed}`, { cause });
    }
  }
}

test("a player who gives what is asked for, and mends any slip, ends with the game's own colours", () => {
  let [asked, followed, mended] = [0, 0, 0];
  eachSeed(({ below, pick }) => {
    let play = { count: pick(COUNTS), isSequence: below(3) === 0, rows: [] };
    const answers = Array.from({ length: play.count }, () => pick(game.words)); // some are off the list
    const truth = (row, board) => feedback(play.rows[row].word, answers[board]);
    let slip = null;
    for (let moves = 0; slip || !readBoards(game, play).isWon; moves++) {
      assert.ok(moves < 400);
      const { open } = readBoards(game, play);
      if (open && !slip && below(20) === 0) {
        slip = open;
        play = coloured(play, feedback(pick(game.words), pick(game.words)));
      } else if (open) {
        play = coloured(play, truth(open.row, open.board));
        asked++;
      } else if (slip && (below(3) === 0 || readBoards(game, play).slip || readBoards(game, play).isWon)) {
        const named = readBoards(game, play).slip;
        assert.equal(named?.board ?? slip.board, slip.board);
        play = coloured(edits.chooseCell(slip.row, slip.board)(play, game), truth(slip.row, slip.board));
        [slip, mended] = [null, mended + 1];
      } else play = edits.addRow(below(4) === 0 ? pick(game.words) : hintFor(play))(play, game);
    }
    readBoards(game, play).boards.forEach(({ cells }, board) => {
      assert.deepEqual(cells.map(({ pattern }) => pattern), cells.map((_, row) => truth(row, board)));
      assert.equal(cells.length - 1, play.rows.findIndex(({ word }) => word === answers[board]));
      followed += cells.filter(({ state }) => state === "follows").length;
    });
  });
  assert.ok(mended > SEQUENCES / 10 && followed > asked / 10, `${mended} slips, and ${followed} cells followed to ${asked}`);
});

/** What must hold of any play, however it came about. */
function assertSound(play) {
  const { boards, open, slip, isWon } = readBoards(game, play);
  boards.forEach(({ cells, isHidden }) => {
    assert.ok(!isHidden || play.isSequence);
    const given = cells.flatMap(({ state, pattern }, row) => (state === "done" ? [{ guess: play.rows[row].word, pattern }] : []));
    const listed = fitting([...game.listed.weights.keys()], given);
    cells.forEach(({ state, pattern }, row) => {
      if (state === "waiting") assert.ok(open);
      if (state === "follows") for (const word of listed) assert.equal(feedback(play.rows[row].word, word), pattern);
    });
  });
  if (open) return assert.ok(!slip && !isWon);
  for (const mend of slip?.mends ?? []) {
    const mended = edits.mendTile(slip.board, mend)(play);
    const soFar = { ...mended, isSequence: false, rows: mended.rows.slice(0, mend.row + 1) }; // a later row may have a slip too
    assert.notDeepEqual(mended, play);
    assert.ok(readBoards(game, soFar).boards[slip.board].candidates.length > 0);
  }
  if (slip) return;
  const address = addressOf(game, play);
  assert.equal(addressOf(game, playAt(game, address)), address);
  assert.ok(isWon || game.allowed.has(hintFor(play)));
}

function someEdit({ below, pick }, play) {
  const { open, slip, isWon, boards } = readBoards(game, play);
  const word = below(10) === 0 ? "zzz" : pick(game.words);
  const moves = [edits.chooseCell(below(4), below(play.count))];
  if (below(8) === 0) moves.push(edits.newBoards(pick(COUNTS)), edits.setSequence(!play.isSequence));
  if (open) {
    const guess = play.rows[open.row].word;
    const patterns = [...likelyPatterns(guess, boards[open.board]), feedback(guess, word)];
    moves.push(edits.tapTile(below(3)), edits.typeColour(pick("BYG")), edits.setWord(open.row, word), edits.finishCell());
    moves.push(...patterns.map(edits.finishCell));
  } else if (slip) moves.push(...slip.mends.map((mend) => edits.mendTile(slip.board, mend)));
  else if (!isWon) moves.push(edits.addRow(word), edits.addRow(hintFor(play)));
  return pick(moves);
}

test("taps, links, tabs, reloads and Undo, in any order", () => {
  const links = ["boards=2", "boards=8/sequence", "boards=3", "boards=2/anyway/zzz:BBB,?", `boards=4/${game.words[0]}:?`];
  eachSeed((chance) => {
    const { below, pick } = chance;
    const phone = newPhone(data);
    const tabs = [openTab(phone), openTab(phone)];
    const stored = () => load({ data, store: phone.store });
    for (let move = 0; move < 40; move++) {
      const [number, kind, before] = [below(2), below(12), stored()];
      const tab = tabs[number];
      if (kind === 0) {
        tabs[number] = openTab(phone, tab.place);
        assert.deepEqual(stored(), before);
      } else if (kind === 1) {
        tab.place = { address: pick([...links, tab.place.address]) };
        tab.followAddress({ isOpening: below(2) === 0 });
        if (before.mine.rows.length > 0) assert.deepEqual(stored().mine, before.mine);
      } else if (tab.catchUp()) assert.deepEqual(stored(), before);
      else if (kind === 2) tab.act(pick([backToMine, keepAsMine]));
      else tab.act(editBoards, someEdit(chance, shownBoards(before)));

      const after = stored();
      assert.deepEqual(shownBoards(tabs[number].current()), shownBoards(after));
      assertSound(shownBoards(after));
      if (before.visit && kind > 2) assert.deepEqual(after.mine, before.mine);
      if (after.past.length > before.past.length && below(6) === 0) {
        tabs[number].act(undoBoards);
        assert.deepEqual(stored(), before);
      }
    }
    assert.deepEqual(Object.keys(phone.storage), [KEY]);
  });
});

test("a tap that was aimed at a game which another tab has changed does nothing", () => {
  const phone = newPhone(data);
  const [one, other] = [openTab(phone), openTab(phone)];
  one.act(editBoards, edits.addRow(game.words[0]));
  other.act(editBoards, edits.addRow(game.words[1]));
  assert.equal(other.place.address, `boards=4/${game.words[0]}:,,,`);
});

test("without storage, the address brings the game back", () => {
  const phone = newPhone(data);
  phone.hasRoom = () => false;
  const tab = openTab(phone);
  tab.act(editBoards, edits.addRow(game.words[0]));
  assert.equal(openTab(phone, tab.place).place.address, tab.place.address);
});

test("an address takes the terminal's rows, and says what is wrong with others", () => {
  const [first, second] = game.words;
  const [left, right] = [feedback(first, second), feedback(second, second)];
  const whole = `boards=2/${first}:GGG,${left}/${second}:,${right}`;
  assert.equal(addressOf(game, playAt(game, `boards=2/${first}:222,${left}/${second}:${right}`)), whole);
  assert.ok(playAt(game, `boards=2/${first}:${left},?`).isSequence);
  for (const [address, message] of [
    ["boards=3", /boards=2, boards=4 or boards=8/],
    [`boards=4/${first}:BBB,BBB`, /each of the 4 boards/],
    [`boards=2/${first}:BBB,BB`, /needs 3 colours/],
    ["boards=2/zzz:BBB,BBB", /not in the word list/],
    [`boards=2/${first}`, /is not a row/],
  ]) {
    assert.throws(() => playAt(game, address), (error) => error instanceof AddressError && message.test(error.message));
  }
});

test("version 1 of the stored games opens whole, and what is damaged is left out", () => {
  const text = readFileSync(`${ROOT}tests/fixtures/page/boards-v1.json`, "utf8");
  const opened = (stored) => {
    const { store } = newPhone(data, { [KEY]: stored });
    return load({ data: { ...data, boardsGame: () => ({ length: 5 }) }, store });
  };
  assert.deepEqual({ version: 1, ...opened(text) }, JSON.parse(text));
  assert.equal(opened(text.replace('"count": 4', '"count": 5')).mine.rows.length, 2);
  for (const damaged of [text.slice(9), text.replace("BBYBG", "BB"), text.replace("[true, true]", "7")]) {
    assert.deepEqual(opened(damaged).mine.rows, []);
  }
});
