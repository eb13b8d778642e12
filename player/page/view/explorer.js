// The tree, branch by branch, with a filter by colours or by word.

import { message } from "../game/messages.js";
import { quoted, typedPattern, typedWord } from "../game/spelling.js";
import { branches, nodeAfter, remaining } from "../game/tree.js";
import { byId, colourName, element, fill, fixedRow } from "./dom.js";

const MOST_OPENED = 3; // more matches than this are left folded

export function drawExplorer({ game, position, hidesWords }) {
  byId("explorer").hidden = !game.root || branches(game.root).length === 0 || hidesWords;
  if (byId("explorer").hidden || !byId("explorer").open) return;
  const here = position.problem ? undefined : nodeAfter(game, position.turns);
  const node = here?.next ? here : game.root;
  const word = quoted(node.guess, game);
  byId("explorer-start").textContent =
    node === game.root ? message("explorer.fromStart", { word }) : message("explorer.fromHere", { word });
  byId("filter").placeholder = message("explorer.filterExample", { colours: "BYBBG".padEnd(game.length, "B").slice(0, game.length) });

  const text = byId("filter").value.trim();
  fill(byId("branches"), [game.id, node === here && position.turns, text, colourName("G")], () => {
    const start = typedWord(text, game);
    const found = branches(node).filter(([pattern, child]) => hasColours(pattern, text) || holds(child, start));
    byId("filter-count").textContent = text ? matchText(found.length, text) : "";
    return items(node, found, game, start);
  });
}

function matchText(count, text) {
  return count ? message("explorer.branches", { count }) : message("explorer.noBranch", { text });
}

/** Whether a pattern starts with the typed colours, of which "?" stands for any. */
function hasColours(pattern, text) {
  const symbols = [...text.replace(/[\s\ufe0e\ufe0f]/g, "")];
  return (
    symbols.length <= pattern.length &&
    symbols.every((symbol, place) => symbol === "?" || typedPattern(symbol) === pattern[place])
  );
}

/** Whether an answer under a node starts with these letters. */
function holds(node, start) {
  return (
    (node.candidate !== false && node.guess.startsWith(start)) ||
    branches(node).some(([, child]) => holds(child, start))
  );
}

/** Largest first. Each opens on demand, since a tree has thousands, or at once on the way to a word. */
function items(node, shown, game, start) {
  const sorted = [...shown].sort(([, one], [, other]) => remaining(other) - remaining(one));
  return sorted.map(([pattern, child]) => {
    const label = [
      fixedRow({ guess: node.guess, pattern }, game),
      element(
        "span",
        { className: "branch" },
        element("span", { className: "word" }, quoted(child.guess, game)),
        child.next && element("small", {}, message("count.words", { count: remaining(child) })),
      ),
    ];
    if (!child.next) return element("li", { className: "leaf" }, ...label);
    const onward = start ? branches(child).filter(([, next]) => holds(next, start)) : [];
    const list = element("ul");
    const ontoggle = () =>
      list.childElementCount || list.append(...items(child, onward.length ? onward : branches(child), game, start));
    const open = onward.length > 0 && shown.length <= MOST_OPENED;
    return element("li", {}, element("details", { ontoggle, open }, element("summary", {}, ...label), list));
  });
}
