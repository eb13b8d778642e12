// Each person's games in a chat: the twin of player/record/people.py.

import { message } from "../game/messages.js";
import { dateOf, localDate, numberOf } from "./dates.js";

/**
 * Returns {players, faults}: each name's share texts in order, and those that cannot be right.
 * Those without a name are the `owner`'s, and `unit` is what their `line` counts.
 * A puzzle counts once for each player: as it was first posted, with its grid if possible.
 */
export function byPlayer(shares, unit, owner) {
  const tomorrow = dateOf(numberOf(localDate()) + 1); // which it already is, somewhere
  const inOrder = (one, other) => one.number - other.number || !one.rows.length - !other.rows.length;
  const [players, faults] = [new Map(), []];
  for (const share of [...shares].sort(inOrder)) {
    const name = share.player ?? owner;
    const last = players.get(name)?.at(-1);
    const isRepeat = share.number !== null && share.number === last?.number;
    const problem = share.date > tomorrow ? message("shareText.toCome") : share.problem;
    if (problem) faults.push({ ...share, problem });
    else if (!last) players.set(name, [share]);
    else if (!isRepeat) players.get(name).push(share);
    else if (last.score !== share.score || (share.rows.length > 0 && String(last.rows) !== String(share.rows))) {
      const clash = unit === "line" ? "shareText.otherInLine" : "shareText.otherInMessage";
      faults.push({ ...share, problem: message(clash, { place: `${last.line}` }) });
    }
  }
  return { players, faults };
}
