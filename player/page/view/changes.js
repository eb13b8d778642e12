// @ts-check
// Changes to the record in words, each with its way back: the latest in a toast, and all under the record.

import { actAnyway, store } from "../browser.js";
import { message } from "../game/messages.js";
import { recentChanges, reversal } from "../record/changes.js";
import { parseLine } from "../record/entries.js";
import { reverseChange } from "../state/actions.js";
import { described, gameOfDay, shortDay } from "./days.js";
import { button, byId, element, fill, labelled, paragraph } from "./dom.js";
import { once } from "./taps.js";

/** @import { Change } from "../state/types.js" */
/** @import { Show, View } from "./types.js" */

// For each kind of change, the message once it is made, and once it is taken back.
const MESSAGES = {
  save: ["changes.saved", "changes.savedBack"],
  replace: ["changes.replaced", "changes.replacedBack"],
  move: ["changes.moved", "changes.movedBack"],
  correct: ["changes.corrected", "changes.correctedBack"],
  answer: ["changes.answered", "changes.answeredBack"],
  remove: ["changes.removed", "changes.removedBack"],
  import: ["changes.imported", "changes.importedBack"],
  tidy: ["changes.tidied", "changes.tidiedBack"],
};

/** @param {Change} change */
function sentenceFor({ what, day, swaps, isTakenBack }) {
  const [done, undone] = MESSAGES[what];
  const count = swaps.filter(({ after }) => after && parseLine(after).entry).length;
  return message(isTakenBack ? undone : done, { count, game: day ? gameOfDay(day) : "", day: day ? shortDay(day) : "" });
}

/**
 * The game that a change put in the record, or else the one that it took out.
 * @param {Change} change
 */
function gameIn({ day, swaps: [{ before, after }] }) {
  const entry = day && parseLine(after ?? before ?? "").entry;
  return entry ? described(entry) : "";
}

/** @param {Change} change */
function reverseButton({ id, isTakenBack }) {
  return button(
    once(() => actAnyway(reverseChange, id)),
    isTakenBack ? message("changes.redo") : message("changes.takeBack"),
  );
}

/**
 * @param {View} view
 * @param {Show} show
 */
export function drawToast({ play, change, notice, screen }, show) {
  // The dock already says that a game was saved, and a problem has its place above the grid.
  const isInDock = change?.what === "save" && !change.isTakenBack && change.day === play.day && screen === "game";
  const news = isInDock ? null : change;
  const problem = screen !== "game" && notice;
  const close = labelled(
    button(
      once(() => show({ change: null, notice: null })),
      "×",
    ),
    message("changes.close"),
  );
  fill(byId("toast"), [news?.id, news?.isTakenBack, problem], () => {
    if (problem) return [paragraph(problem), close];
    return news ? [paragraph(sentenceFor(news)), reverseButton(news), close] : [];
  });
}

export function drawRecentChanges() {
  const changes = recentChanges(store).reverse();
  byId("changes").hidden = changes.length === 0;
  if (!byId("changes").open) return;
  const items = changes.map((change) => ({
    change,
    text: sentenceFor(change),
    canReverse: reversal(store, change).length > 0,
  }));
  const source = items.map(({ change, text, canReverse }) => [change.id, text, canReverse]);
  fill(byId("change-list"), source, () =>
    items.map(({ change, text, canReverse }) =>
      element(
        "li",
        {},
        element("p", {}, text, element("small", {}, gameIn(change))),
        canReverse ? reverseButton(change) : element("small", {}, message("changes.changedSince")),
      ),
    ),
  );
}
