// @ts-check
// What chats and share texts look like. It is written once, in player/chats/, and data.py sends it here.

/**
 * @typedef {{heading: string, quotes: string, is_loose: boolean, is_copied: boolean}} Layout
 *
 * @typedef {object} Export
 * @property {string} syntax
 * @property {string[]} messages
 * @property {string[]} name
 * @property {string} text
 * @property {string} writer
 * @property {string} sent
 * @property {string | null} forwarded
 * @property {string[]} listed
 *
 * @typedef {{layouts: Layout[], exports: Export[], refusals: [string, string][]} & Record<string, any>} Patterns
 *
 * @typedef {{player: string | null, line: number, text: string, sent: string}} Message
 *
 * @typedef {object} Share docs/friends.md describes each field
 * @property {string | null} player
 * @property {string | null} game
 * @property {number | null} number
 * @property {string | null} date
 * @property {number | null} score
 * @property {number} attempts
 * @property {boolean} hard
 * @property {string[]} rows
 * @property {number} line
 * @property {string | null} problem
 *
 * @typedef {{share: Share, before: string, isQuoted: boolean}} Found With the text since the share text before it
 */

/** @type {Map<string, RegExp>} */
const known = new Map();

/**
 * Ready to search from the start of a text. By default it finds every match, with ^ and $ at each line.
 * @param {string} pattern
 */
export function compiled(pattern, flags = "gmu") {
  const expression = known.get(flags + pattern) ?? new RegExp(pattern, flags);
  known.set(flags + pattern, expression);
  expression.lastIndex = 0;
  return expression;
}

/** @param {string} text */
export const lineEnds = (text) => text.split("\n").length - 1;
