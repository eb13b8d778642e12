// @ts-check
// Cutting a chat of plain text into its messages: the twin of player/chats/messages.py.

import { compiled, lineEnds } from "./patterns.js";

/** @import { Layout, Message, Patterns } from "./patterns.js" */

/**
 * Those that find a name in it. The loose ones come last, and otherwise the most names first.
 * @type {(text: string, patterns: Patterns) => Layout[]}
 */
export function likelyLayouts(text, { layouts, sample }) {
  return layouts
    .map((layout) => ({ layout, names: countNames(text.slice(0, sample), layout) }))
    .filter(({ names }) => names > 0)
    .sort((one, other) => Number(one.layout.is_loose) - Number(other.layout.is_loose) || other.names - one.names)
    .map(({ layout }) => layout);
}

/** @type {(text: string, layout: Layout) => Message[]} */
export function messagesIn(text, layout) {
  const messages = [...cut(text, layout)];
  if (!layout.quotes) return messages;
  const writers = new Set(messages.map(({ player }) => player));
  /** @type {(quote: string, ...rest: any[]) => string} */
  const blanked = (quote, ...rest) => {
    const { name } = rest.at(-1);
    return name && !writers.has(name.trim()) ? quote : "\n".repeat(lineEnds(quote));
  };
  return messages.map((message) => ({ ...message, text: message.text.replace(compiled(layout.quotes), blanked) }));
}

/** @type {(text: string, layout: Layout) => number} */
const countNames = (text, { heading }) => [...text.matchAll(compiled(heading))].filter(({ groups }) => groups?.name).length;

/**
 * @param {string} text
 * @param {Layout} layout
 * @returns {Generator<Message>}
 */
function* cut(text, layout) {
  /** @type {string | null} */
  let player = null;
  let [start, line, sent] = [0, 1, ""];
  for (const heading of text.matchAll(compiled(layout.heading))) {
    yield { player, line, text: text.slice(start, heading.index), sent };
    const end = heading.index + heading[0].length;
    line += lineEnds(text.slice(start, end));
    [player, start, sent] = [heading.groups?.name?.trim() || null, end, heading[0]];
  }
  yield { player, line, text: text.slice(start), sent };
}
