// The messages round the grid: an address or a picture that made no sense, a game left from
// another day, and how fresh the trees are.

import { counted } from "../game/spelling.js";
import { newGame } from "../state/edits.js";
import { current } from "../state/session.js";
import { button, byId, fill, paragraph } from "./dom.js";
import { once } from "./taps.js";

const DAY_MILLISECONDS = 86_400_000;

export function drawNotice(problem) {
  const { rows, changed } = current();
  const day = new Date(changed);
  const isOld = rows.length > 0 && day.toDateString() !== new Date().toDateString();
  byId("notice").classList.toggle("problem", Boolean(problem));
  fill(byId("notice"), [problem, isOld && changed], () => {
    if (problem) return [paragraph(problem)];
    const date = day.toLocaleDateString("en", { weekday: "long", day: "numeric", month: "long" });
    return isOld ? [paragraph(`This game is from ${date}.`), button(once(newGame), "Start today’s")] : [];
  });
}

/** How recent the trees' past answers are. */
export function drawFreshness({ historyUntil }) {
  const [today, until] = [new Date().setHours(0, 0, 0, 0), new Date(`${historyUntil}T00:00`)];
  const days = Math.round((today - until) / DAY_MILLISECONDS);
  const age = days > 1 ? `, ${counted(days, "day")} ago` : "";
  byId("about").textContent = historyUntil ? `Knows the past answers up to ${historyUntil}${age}.` : "";
}
