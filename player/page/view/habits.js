// @ts-check
// The record's habits and the player beside other people, with the offer to review older games for them.

import { CONSTANTS } from "../advice/constants.js";
import { device } from "../browser.js";
import { message } from "../game/messages.js";
import { isolated, upperCase } from "../game/spelling.js";
import { besidePeople, habits, recentGames } from "../record/habits.js";
import { lackingCosts } from "../state/saving.js";
import { button, element, fill, paragraph } from "./dom.js";
import { once } from "./taps.js";

/** @import { Entry, Game } from "../state/types.js" */
/** @import { View } from "./types.js" */

// It is drawn apart from the rest of the record, whose buttons must stay put while reviews come in.
export const habitsBox = element("div", { id: "habits" });

let isAsked = false;

/** @param {Game} game */
export const olderGamesToReview = (game) => (isAsked ? lackingCosts(device(), game) : []);

/** @type {(view: View, entries: Entry[], redraw: () => void) => void} */
export function drawHabits({ game, advice }, entries, redraw) {
  const isWorking = advice.savedReviews.includes(undefined);
  // Unasked, the work is a new game's review, which needs no offer. Once asked, what is left over cannot be reviewed.
  const showsCount = isAsked ? isWorking : !isWorking;
  const count = showsCount ? lackingCosts(device(), game).length : 0;
  const ask = () => {
    isAsked = true;
    redraw();
  };
  fill(habitsBox, [entries, count, isAsked], () => {
    const found = habits(entries, (word) => isolated(upperCase(word, game), game));
    const played = recentGames(entries).length;
    const toGo = played > 0 ? CONSTANTS.FEWEST_GAMES - played : 0;
    const offer = isAsked
      ? [paragraph(message("habits.reviewing", { count }), "aside")]
      : [paragraph(message("habits.unreviewed", { count }), "aside"), button(once(ask), message("habits.review"))];
    const parts = [
      ...found.map(({ text }) => paragraph(text)),
      ...(toGo > 0 ? [paragraph(message("habits.tooFew", { count: toGo }), "aside")] : count > 0 ? offer : []),
    ];
    const people = game.isWordle && besidePeople(entries);
    return [
      ...(parts.length > 0 ? [element("h3", {}, message("habits.title")), ...parts] : []),
      ...(people ? [element("h3", {}, message("others.title")), paragraph(people.text)] : []),
    ];
  });
}
