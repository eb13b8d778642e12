// The page's side of the worker. The page asks for all that it would like to show, takes what is
// known so far, and is told to draw again as each reply comes in.

import { candidatesAfter } from "../game/candidates.js";
import { DATA_TEXT } from "../game/games.js";
import { treeOutlook } from "./outlook.js";

const OPTIONS_SHOWN = 5;
// Work on a position that is gone may finish within this time. After it, a new worker is quicker.
const GRACE_MILLISECONDS = 150;
// The options wait until the taps have stopped, since each tap would throw their work away.
const SETTLE_MILLISECONDS = 400;

const replies = new Map(); // by the question as JSON; null if the worker failed at it
let wanted = []; // the unanswered questions, most pressing first
let running; // the question that the worker has
let timer; // {question, id}: the one that it will get next
let worker, listener, address;

/** Of the worker's script. It is made when first needed, which is after the first hint is shown. */
export const workerScript = () =>
  (address ??= URL.createObjectURL(new Blob([document.getElementById("worker").textContent], { type: "text/javascript" })));

export function onAdvice(action) {
  listener = action;
}

/**
 * What is known of {candidates, hint, options, tried, review, savedReviews}. A part that is on its way
 * is undefined, and one that failed is null. `opener` is the player's favourite, and `named` the
 * answer that they have given for a lost game, if there are such. `saved` are games that still need their reviews.
 */
export function adviceFor(game, { turns, problem }, { isOver, asksForReview, tried, opener, named, saved }) {
  wanted = [];
  const ask = (ask, detail, about = { choice: game.choice, turns }) => replyTo({ ask, ...about, detail });
  const advice = problem ? {} : { candidates: candidatesAfter(game, turns) };
  const hasRows = !problem && turns.length > game.start.length;
  if (hasRows && (isOver || asksForReview)) advice.review = ask("recap", named);
  if (!problem && !isOver) {
    // A favourite opener is shown at once: with every word left, its risk cannot be worked out anyway.
    const isOwn = opener && turns.length === 0 && opener !== game.root?.guess;
    advice.hint = isOwn ? { guess: opener, risk: null, isFavourite: true } : (treeOutlook(game, turns) ?? ask("hint"));
    advice.options = ask("options", OPTIONS_SHOWN);
    advice.tried = tried.map((guess) => ask("outlookOf", guess));
  }
  advice.savedReviews = saved.map(({ game, turns, named }) => ask("recap", named, { choice: game.choice, turns }));
  work();
  return advice;
}

/** The hint for several boards, in the same way. `position` is {count, turns}, or null while no hint is wanted. */
export function boardsHintFor(game, position) {
  wanted = [];
  const hint = position && ((position.turns.length === 0 && game.boardsOpener) || replyTo({ ask: "boards", ...position }));
  work();
  return hint;
}

function replyTo(asked) {
  const question = JSON.stringify(asked);
  if (!replies.has(question)) wanted.push(question);
  return replies.get(question);
}

/** Bring the worker round to the most pressing question, sooner or later. */
function work() {
  const [next] = wanted;
  if (timer && timer.question === next) return;
  clearTimeout(timer?.id);
  timer = undefined;
  if (running === next) return;
  const grace = running ? GRACE_MILLISECONDS : 0;
  const wait = next && JSON.parse(next).ask === "options" ? SETTLE_MILLISECONDS : grace;
  if (wait) timer = { question: next, id: setTimeout(start, wait, next) };
  else start(next);
}

/** Give up any work in hand. `question` is undefined if nothing more is wanted. */
function start(question) {
  if (running) dismissWorker();
  [running, timer] = [question, undefined];
  if (!question) return;
  try {
    worker ??= newWorker();
    worker.postMessage(JSON.parse(question));
  } catch {
    queueMicrotask(() => finish(null)); // some viewers allow no worker, and the tree needs none
  }
}

function newWorker() {
  const made = new Worker(workerScript());
  made.onmessage = ({ data }) => finish(data);
  made.onerror = () => {
    dismissWorker();
    finish(null);
  };
  made.postMessage(DATA_TEXT);
  return made;
}

function finish(reply) {
  replies.set(running, reply);
  running = undefined;
  listener();
}

function dismissWorker() {
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  worker = undefined;
}
