// The planner's own thread, so that the page never freezes. The first message is the page's data.
// Each later one is a question, {ask, choice, turns, detail}, and gets one reply.

import { heldData, useData } from "../api/trees.js";
import { Boards, Walk } from "../module.js";
import { readChat } from "../record/chat.js";

/** The page reads and spells words by itself, and sends them as one symbol for each tile. */
class PageWalk extends Walk {
  read = (word) => word;
  written = (result) => result;
}

class PageBoards extends Boards {
  read = (word) => word;
  written = (word) => word;
}

/** A word that the list lacks has come so far only because the player insisted. */
function walkOf({ choice, turns }) {
  const rows = turns.map(({ guess, pattern }) => [guess, pattern]);
  return PageWalk.fromRows(rows, { tree: choice.edition, hard: Boolean(choice.hard), anyway: true });
}

function boardsOf({ count, turns }) {
  const boards = new PageBoards(count);
  for (const { guess, patterns } of turns) boards.play(patterns, guess, { anyway: true });
  return boards;
}

const ANSWERERS = {
  hint: (question) => walkOf(question).outlook,
  options: (question) => walkOf(question).options(question.detail),
  outlookOf: (question) => walkOf(question).options(1, question.detail).at(-1),
  recap: (question) => walkOf(question).recap(question.detail),
  boards: (question) => boardsOf(question).guess,
  chat: ({ detail }) => readChat(detail, heldData().sharePatterns), // the page also says why there is no result
};

onmessage = (first) => {
  useData(first.data);
  onmessage = ({ data }) => postMessage(ANSWERERS[data.ask](data));
};
