// Prints the rows of module.py's table. Times are CPU time, compiling and collecting included.

import { pathToFileURL } from "node:url";

const OPENERS = ["crane", "adieu", "stare", "audio", "raise", "slate", "arise", "house", "train", "irate"];
const LOOKUP_GAMES = 100_000;
const ROUNDS = 2;
const GAMES_A_ROUND = 1000;

/** @type {(work: string, figure: string) => void} */
const report = (work, figure) => console.log(`| ${work} | ${figure} |  |`);

/** @param {() => unknown} work */
async function milliseconds(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function memory() {
  gc();
  gc(); // buffers are freed a collection later
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return `${(heapUsed / 1e6).toFixed(1)} MB of heap and ${(arrayBuffers / 1e6).toFixed(0)} MB of tables`;
}

/** @type {typeof import("../player/page/api/types.js")} */
let api;
const importing = await milliseconds(async () => (api = await import(pathToFileURL(process.argv[2]).href)));
report(`Importing the module, in Node ${process.versions.node}`, `${importing.toFixed(0)} ms`);
const firstHint = await milliseconds(() => new api.Walk().guess);
report("Its first hint, which unpacks a tree", `${firstHint.toFixed(0)} ms, leaving ${memory()}`);

/** @type {(answer: string, opener?: string) => string[]} The patterns of a game that follows the hints */
function play(answer, opener) {
  const walk = new api.Walk();
  if (opener) walk.play(api.feedback(opener, answer), opener);
  while (!walk.solved) walk.play(api.feedback(walk.guess, answer));
  return walk.turns.map(([, pattern]) => pattern);
}

// Spread over the 4,000 likeliest words, by a step that visits each once.
const likeliest = new api.Walk().candidates().slice(0, 4000);
const answers = likeliest.map((_, place) => likeliest[(place * 1237) % likeliest.length]);

const games = answers.slice(0, GAMES_A_ROUND).map((answer) => play(answer));
let turns = 0;
const looking = await milliseconds(() => {
  const walk = new api.Walk();
  for (let count = 0; count < LOOKUP_GAMES; count++) {
    walk.restart();
    for (const pattern of games[count % games.length]) {
      turns += Number(walk.guess.length > 0);
      walk.play(pattern);
    }
  }
});
report("A turn on the tree: the guess, then its pattern", `${((1000 * looking) / turns).toFixed(2)} µs`);

for (let played = GAMES_A_ROUND; played <= ROUNDS * GAMES_A_ROUND; played += GAMES_A_ROUND) {
  const round = answers.slice(played - GAMES_A_ROUND, played);
  const planning = await milliseconds(() => round.forEach((answer, place) => play(answer, OPENERS[place % OPENERS.length])));
  report(`After ${played} games off the tree`, `${memory()}; ${(planning / GAMES_A_ROUND).toFixed(0)} ms a game`);
}
