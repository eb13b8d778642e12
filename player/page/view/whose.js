// @ts-check
// The strip above the grid: whose game this is and for which day, with the ways to change either.

import { act, device } from "../browser.js";
import { message } from "../game/messages.js";
import { isDate, localDate } from "../record/dates.js";
import { backToMine, keepForDay, keepWhatIf, playForDay } from "../state/actions.js";
import { dayOfPlay } from "../state/play.js";
import { heldFor } from "../state/saving.js";
import { described, fullDay, shortDay, yesterday } from "./days.js";
import { button, byId, element, fill, paragraph } from "./dom.js";
import { once } from "./taps.js";

/** @import { Show, View } from "./types.js" */

/**
 * @param {View} view
 * @param {Show} show
 */
export function drawWhose(view, show) {
  const { play, game, notice, isFinished } = view;
  const day = dayOfPlay(device(), play);
  const isTaken = play.kind === "mine" && !isFinished && Boolean(heldFor(device(), play).rival);
  const isToReplace = play.kind === "mine" && !isFinished && Boolean(play.replaces);
  const [title, aside] = {
    mine: [
      fullDay(day),
      isTaken ? message("whose.inRecord") : isToReplace && message("whose.replaces"),
    ],
    link: [message("whose.link"), message("whose.notSaved")],
    picture: [message("whose.picture"), message("whose.notSaved")],
    "what-if": [message("whose.whatIf"), day === localDate() ? message("whose.notSaved") : message("whose.ofDate", { date: shortDay(day) })],
    correction: [message("whose.correcting"), fullDay(day)],
  }[play.kind];
  const action = (/** @type {string} */ label, /** @type {() => void} */ press) => button(once(press), label);
  const askDay = () => show({ chosenDay: day });
  byId("whose").classList.toggle("unusual", play.kind !== "mine" || day !== localDate() || isTaken || isToReplace);
  fill(byId("whose"), [play.kind, day, title, aside], () => [
    element("p", {}, element("strong", {}, title), aside && element("small", {}, aside)),
    play.kind !== "mine" && action(play.kind === "correction" ? message("whose.cancel") : message("whose.backToMine"), () => act(backToMine)),
    ["link", "picture"].includes(play.kind) && action(message("whose.itIsMine"), askDay),
    play.kind === "what-if" && action(message("whose.keepInstead"), () => act(keepWhatIf)),
    ["mine", "correction"].includes(play.kind) && action(message("whose.changeDay"), askDay),
  ]);
  drawDayForm(view, show);
  fill(byId("notice"), [notice], () => [notice && paragraph(notice)]);
  byId("about").textContent = game.historyUntil ? message("whose.knowsAnswers", { date: shortDay(game.historyUntil) }) : "";
}

/**
 * Nothing happens until its button is pressed, and the button says what will.
 * @param {View} view
 * @param {Show} show
 */
function drawDayForm({ play, isFinished, chosenDay: day }, show) {
  const [form, field, submit] = ["day-form", "day", "day-set"].map(byId);
  form.hidden = day === null;
  if (day === null) return;
  const isDay = isDate(day) && day <= localDate();
  const { rival } = isDay ? heldFor(device(), playForDay(device(), day)) : {};
  const savedDay = play.kind === "mine" ? heldFor(device(), play).saved?.date : play.replaces?.date;
  const taken = rival && message("day.taken", { result: described(rival) });
  byId("day-note").textContent = isDay ? (taken ?? "") : message("day.notFuture");
  if (field.value !== day) field.value = day;
  field.max = localDate();
  field.oninput = () => show({ chosenDay: field.value });
  byId("day-today").onclick = () => show({ chosenDay: localDate() });
  byId("day-before").onclick = () => show({ chosenDay: yesterday() });
  byId("day-cancel").onclick = once(() => show({ chosenDay: null }));
  submit.disabled = !isDay;
  submit.textContent = !isFinished
    ? message("day.set")
    : rival
      ? message("day.replace")
      : savedDay && savedDay !== day
        ? message("day.move")
        : message("dock.save");
  submit.onclick = once(() => act(keepForDay, day));
}
