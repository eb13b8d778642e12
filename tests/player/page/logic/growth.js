// For module.test.js: prints the bytes that a module's heap gains over thousands of games off the tree.
// It has a process of its own, run with --expose-gc, so that no other test's leavings count.
// Boards is left out: its caches have limits too, but take many more games to fill.

const { Walk } = await import(process.argv[2]);
const words = new Walk().candidates();
let played = 0;

function playOne() {
  const walk = new Walk();
  const { feedback } = walk.tree;
  const [opener, answer] = [words[played % words.length], words[Math.floor(played / 7) % words.length]];
  for (const guess of [opener, words[played % 97]]) if (!walk.solved) walk.play(feedback(guess, answer), guess);
  while (!walk.solved) walk.play(feedback(walk.guess, answer));
  if (played % 10 > 0) return;
  const begun = Walk.fromRows(walk.turns.slice(0, -1));
  return [begun.why, begun.nudge(3), walk.recap()];
}

function heapAfter(games) {
  for (const end = played + games; played < end; played++) playOne();
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

const warm = heapAfter(1000);
console.log(heapAfter(3000) - warm);
