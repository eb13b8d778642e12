// Reading a tree's nodes, which docs/format.md describes.

export const branches = (node) => Object.entries(node.next ?? {});
export const remaining = (node) => node.remaining ?? 1;

/** The root of a tree that `_node_cells` in data.py has packed. */
export function unpacked(text) {
  const cells = text.split(" ");
  let at = 0;
  function readNode() {
    const [guess, figures] = [cells[at++], cells[at++]];
    if (figures === "0") return { guess };
    const [count, remaining, canWin] = figures.split(",").map(Number);
    const next = {};
    for (let branch = 0; branch < count; branch++) next[cells[at++]] = readNode();
    return { guess, remaining, candidate: Boolean(canWin), next };
  }
  return readNode();
}

/** A root may have lost the branches that suggest an avoided word. Its guess still stands. */
export function isWhole(node) {
  const below = branches(node).reduce((sum, [, child]) => sum + remaining(child), 0);
  return remaining(node) === below + (node.candidate === false ? 0 : 1);
}

/** The node that the turns lead to, or undefined once the game has left the tree. */
export function nodeAfter(game, turns) {
  const step = (node, { guess, pattern }) => (node?.guess === guess ? node.next?.[pattern] : undefined);
  const node = turns.slice(game.start.length).reduce(step, game.root);
  return node && remaining(node) > game.plannedUpTo ? node : undefined;
}

/** Every answer under a node, as [answer, the guesses that it takes from there]. */
export function depths(node, depth = 1, found = []) {
  if (node.candidate !== false) found.push([node.guess, depth]);
  for (const pattern in node.next) depths(node.next[pattern], depth + 1, found);
  return found;
}
