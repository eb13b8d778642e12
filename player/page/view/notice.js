// The message above the grid: an address that made no sense, or a game left from another day.

import { newGame } from "../state/edits.js";
import { current } from "../state/session.js";
import { button, byId, fill, paragraph } from "./dom.js";
import { once } from "./taps.js";

export function drawNotice(addressProblem) {
  const { rows, changed } = current();
  const day = new Date(changed);
  const isOld = rows.length > 0 && day.toDateString() !== new Date().toDateString();
  byId("notice").classList.toggle("problem", Boolean(addressProblem));
  fill(byId("notice"), [addressProblem, isOld && changed], () => {
    if (addressProblem) return [paragraph(`The address is not a game: ${addressProblem}.`)];
    const date = day.toLocaleDateString("en", { weekday: "long", day: "numeric", month: "long" });
    return isOld ? [paragraph(`This game is from ${date}.`), button(once(newGame), "Start today’s")] : [];
  });
}
