// @ts-check
// A whole chat, and each result with its player: the twin of player/chats/chat.py, which explains the rules.

import { tally } from "../game/figures.js";
import { message } from "../game/messages.js";
import { WORDLE } from "../game/rules.js";
import { exportedMessages } from "./exports.js";
import { likelyLayouts, messagesIn } from "./messages.js";
import { compiled } from "./patterns.js";
import { plain, sharesIn } from "./shares.js";
import { appResults } from "./wordleapp.js";

/** @import { Found, Layout, Message, Patterns, Share } from "./patterns.js" */

/**
 * @typedef {object} Chat
 * @property {Share[]} shares
 * @property {string} unit What a share's `line` counts: "line", or in JSON and CSV "message"
 * @property {string | null} lack Why it has no result to count
 * @property {boolean} isUnclear It has several results of one game, which may or may not be one player's
 */

/** @type {(text: string, patterns: Patterns) => Chat} */
export function readChat(text, patterns) {
  text = text.replace(/^\ufeff/, "");
  const refusal = refusalOf(text, patterns);
  if (refusal) return refused(refusal);
  let messages;
  try {
    messages = exportedMessages(text, patterns);
  } catch {
    return refused(message("chat.faulty"));
  }
  if (!messages) {
    text = plain(text, patterns);
    return chatOf(laidOut(text, patterns), "line", text, patterns);
  }
  const shares = messages.flatMap((one) => unquoted(sharesIn(one, patterns)).map((share) => ({ ...share, line: one.line })));
  const said = messages.map(({ text }) => text).join("\n");
  return chatOf([...shares, ...appResults(messages, false, patterns)], "message", said, patterns);
}

/**
 * One message, whose writer or day is known.
 * @type {(text: string, about: {player: string | null, sent: string}, patterns: Patterns) => Chat}
 */
export function readMessage(text, about, patterns) {
  const message = { ...about, line: 1, text: plain(text, patterns) };
  return chatOf(unchecked(message, patterns), "line", message.text, patterns);
}

/** @type {(text: string, patterns: Patterns) => string | undefined} Why it cannot be read, if it is known by sight */
export function refusalOf(text, { refusals }) {
  const key = refusals.find(([sign]) => compiled(sign, "u").test(text))?.[1];
  return key && message(key);
}

/** @type {(lack: string) => Chat} */
const refused = (lack) => ({ shares: [], unit: "line", lack, isUnclear: false });

/** @type {(shares: Share[], unit: string, text: string, patterns: Patterns) => Chat} */
function chatOf(shares, unit, text, { otherGame }) {
  const [hasNames, hasDates] = [shares.some(({ player }) => player), shares.some(({ date }) => date)];
  for (const share of shares) {
    const isApps = share.player?.split("#")[0].toLowerCase() === WORDLE; // posted for someone
    if (share.game && hasNames && (isApps || !share.player)) share.problem ??= message("shareText.nameless");
    if (hasDates && share.game === WORDLE && share.number === null && share.rows.length === 0) {
      share.problem ??= message("shareText.undated");
    }
  }
  shares.sort((one, other) => one.line - other.line);
  const games = gamesOf(shares);
  const isUnclear = !hasNames && [...games.values()].some((count) => count > 1);
  if (games.size > 0) return { shares, unit, lack: null, isUnclear };
  const other = compiled(otherGame).exec(text);
  const lack = other ? message("chat.otherGame", { title: other[0] }) : message(shares[0] ? "chat.bareGrid" : "chat.nothing");
  return { shares, unit, lack, isUnclear };
}

/**
 * How many results each game has.
 * @param {Share[]} shares
 */
export const gamesOf = (shares) => tally(shares.flatMap(({ game }) => game ?? []));

/** @type {(found: Found[]) => Share[]} */
const sharesOf = (found) => found.map(({ share }) => share);

/** @type {(found: Found[]) => Share[]} */
const unquoted = (found) => sharesOf(found.filter(({ isQuoted }) => !isQuoted));

/** @type {(text: string, patterns: Patterns) => Share[]} */
function laidOut(text, patterns) {
  for (const layout of likelyLayouts(text, patterns)) {
    const messages = messagesIn(text, layout);
    const found = messages.map((message) => disowned(sharesIn(message, patterns), layout, patterns));
    const summedUp = appResults(messages, true, patterns);
    const isSure = layout.is_loose ? isOrderly(messages, found) : fits(messages, found, summedUp);
    if (isSure) return [...unquoted(found.flat()), ...summedUp];
  }
  return unchecked({ player: null, line: 1, text, sent: "" }, patterns);
}

/** @type {(message: Message, patterns: Patterns) => Share[]} */
const unchecked = (message, patterns) => [...unquoted(sharesIn(message, patterns)), ...appResults([message], true, patterns)];

/**
 * From where someone else may have begun to speak, a message's results are not its writer's.
 * @type {(found: Found[], layout: Layout, patterns: Patterns) => Found[]}
 */
function disowned(found, { is_copied: isCopied }, { stamp, mayBeHeading }) {
  const games = new Set();
  let isBroken = false;
  const start = found.findIndex(({ share, before }, place) => {
    const words = before.replace(compiled(stamp), "");
    isBroken ||= place > 0 && Boolean(words.trim());
    const isAnother = isCopied && isBroken && games.has(share.game);
    if (share.game) games.add(share.game);
    return isAnother || ((place > 0 || isCopied) && compiled(mayBeHeading).test(words));
  });
  if (start >= 0) for (const { share } of found.slice(start)) share.player = null;
  return found;
}

/**
 * Where one message has several results of a game, the words among them may be others' names.
 * @param {Found[]} message
 */
function countDoubtful(message) {
  const games = gamesOf(sharesOf(message));
  let isBroken = false;
  return message.filter(({ share, before }, place) => {
    const hasWords = Boolean(before.trim());
    isBroken ||= hasWords && place > 0;
    return (games.get(share.game ?? "") ?? 0) > 1 && (hasWords || isBroken);
  }).length;
}

/** @param {Found} found */
const isBelowWords = ({ share, before }) => share.game && before.trimStart().includes("\n");

/**
 * Whether the headings really name the results.
 * @type {(messages: Message[], found: Found[][], summedUp: Share[]) => boolean}
 */
function fits(messages, found, summedUp) {
  const results = found.flat().filter(({ share }) => share.game);
  const all = [...sharesOf(results), ...summedUp];
  let doubtful = found.reduce((sum, message) => sum + countDoubtful(message), 0);
  if (new Set(all.flatMap(({ player }) => player ?? [])).size === 1 && all.length > 1) {
    doubtful = Math.max(doubtful, results.filter(isBelowWords).length); // the one name may be a label
  }
  const areNamesBelow = found[0].length > 0 && !messages[messages.length - 1].text.trim();
  const nameless = results.filter(({ share }) => !share.player).length;
  return all.length === 0 || (2 * nameless < all.length && 2 * doubtful <= all.length && !areNamesBelow);
}

/**
 * A loose layout must explain all: each result opens a message, and only those with results speak.
 * @type {(messages: Message[], found: Found[][]) => boolean}
 */
function isOrderly(messages, found) {
  const players = new Set(found.flat().map(({ share }) => share.player));
  return (
    !players.has(null) &&
    messages.every(({ player, text }) => players.has(player) || !text.trim()) &&
    !found.flat().some(isBelowWords) &&
    !found.some(countDoubtful)
  );
}
