// What follows from a guess if the hints are followed after it. An outlook has
//   guess, and canWin: whether it can be the answer;
//   expected: the guesses from this one on;
//   risk: the chance of going over the limit, and atRisk: the words behind it. Both are null if
//     they are not yet worked out;
//   steps, for a planned hint: how many its planning took.

import { depths, isWhole, nodeAfter } from "../game/tree.js";

/** The hint's outlook, with the `height` of its subtree, while the tree holds the game; else null. */
export function treeOutlook(game, turns) {
  const node = nodeAfter(game, turns);
  if (!node || !isWhole(node)) return null;
  const taken = depths(node);
  const atRisk = [];
  let [whole, total, late, height] = [0, 0, 0, 0];
  for (const [word, depth] of taken) {
    const weight = game.listed.weights.get(word) ?? 1;
    [whole, total, height] = [whole + weight, total + weight * depth, Math.max(height, depth)];
    if (turns.length + depth <= game.attempts) continue;
    atRisk.push(word);
    late += weight;
  }
  return {
    guess: node.guess,
    expected: total / whole,
    risk: late / whole,
    canWin: node.candidate !== false,
    atRisk,
    height,
  };
}
