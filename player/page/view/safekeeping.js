// @ts-check
// Keeping the record alive: asking the browser to, offering a way out where it will not, and exporting.

import { device, store } from "../browser.js";
import { EDITIONS, gameOf } from "../game/games.js";
import { message } from "../game/messages.js";
import { localDate } from "../record/dates.js";
import { journalText } from "../record/entries.js";
import { journalLines } from "../record/journal.js";
import { isTimeToOffer, wayOut } from "../record/safekeeping.js";
import { heldFor } from "../state/saving.js";
import { button, byId, element, fill, labelled, paragraph } from "./dom.js";
import { importRecord } from "./record.js";
import { openScreen } from "./screens.js";
import { once } from "./taps.js";

/** @import { View } from "./types.js" */

const ASKED = "asked to persist";
const ANSWERED = "safekeeping answered";
const OFFERS = {
  install: message("safekeeping.offerInstall"),
  bring: message("safekeeping.offerBring"),
  copy: message("safekeeping.offerCopy"),
};

const isApple = "standalone" in navigator || navigator.vendor === "Apple Computer, Inc.";
const isInstalled = matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;
const canBeInstalled = Boolean(document.querySelector("link[rel=manifest]"));
const browser = {
  isSafariTab: isApple && !isInstalled && canBeInstalled,
  isAppleApp: isApple && isInstalled,
  isPersistent: false,
};

let redraw = () => {};

/** @param {() => void} draw */
export function listenToSafekeeping(draw) {
  redraw = draw;
  byId("export").onclick = once(() => exportRecord().then(tell));
  navigator.storage?.persisted?.().then(setPersistent, () => {});
}

/** @param {boolean} isPersistent */
function setPersistent(isPersistent) {
  if (browser.isPersistent === isPersistent) return;
  browser.isPersistent = isPersistent;
  redraw();
}

/** Call it after each change to the record. Firefox puts the question to the player, so there it is asked only once. */
export function askToPersist() {
  if (browser.isPersistent || (store.get(ASKED) && navigator.userAgent.includes("Firefox"))) return;
  store.set(ASKED, true);
  navigator.storage?.persist?.().then(setPersistent, () => {});
}

/**
 * The dock's button for a record that is at risk, when it is time for one.
 * @param {View} view
 * @returns {[string, () => void] | null}
 */
export function safekeepingOffer({ play, isFinished }) {
  const showsSavedGame = play.kind === "mine" && isFinished && Boolean(heldFor(device(), play).saved);
  if (!showsSavedGame && !(browser.isAppleApp && play.rows.length === 0)) return null;
  const games = journalLines(store).length;
  const way = wayOut(browser, games);
  if (!way || !isTimeToOffer(way, { games, answeredAt: store.get(ANSWERED), showsSavedGame })) return null;
  const open = () => {
    store.set(ANSWERED, games);
    openScreen("record");
    byId("safekeeping").scrollIntoView();
  };
  return [OFFERS[way], open];
}

/** @param {View} view */
export function drawSafekeeping({ screen }) {
  if (screen !== "record") return;
  const way = wayOut(browser, journalLines(store).length);
  fill(byId("way-out"), [way], () => stepsFor(way));
}

/** @param {string} text */
function tell(text) {
  byId("record-notice").textContent = text;
}

/**
 * @param {string} label
 * @param {() => Promise<string>} work It gives what there is to say afterwards
 */
function taskButton(label, work) {
  return Object.assign(
    button(
      once(() => work().then(tell)),
      label,
    ),
    { className: "main more" },
  );
}

/** @param {ReturnType<typeof wayOut>} way */
function stepsFor(way) {
  if (way === null) return [paragraph(message("safekeeping.onThisDevice"))];
  if (way === "copy")
    return [paragraph(message("safekeeping.mayBeCleared"))];
  if (way === "bring") {
    const steps = paragraph(message("safekeeping.playedBefore"));
    return [steps, taskButton(message("safekeeping.paste"), pasteRecord)];
  }
  const add = matchMedia("(pointer: coarse)").matches
    ? message("safekeeping.stepAddOnPhone")
    : message("safekeeping.stepAddOnMac");
  const steps = [message("safekeeping.stepCopy"), add, message("safekeeping.stepPaste")];
  return [
    paragraph(message("safekeeping.safariErases"), "headline"),
    element("ol", { className: "steps" }, ...steps.map((step) => element("li", {}, step))),
    taskButton(message("safekeeping.copy"), copyRecord),
  ];
}

const recordText = () => journalText(journalLines(store));

async function copyRecord() {
  try {
    await navigator.clipboard.writeText(recordText());
    return message("safekeeping.copied");
  } catch {
    return message("safekeeping.notCopied");
  }
}

/** If the browser will not hand over the clipboard, the player can still paste into a field. */
async function pasteRecord() {
  const text = await navigator.clipboard.readText().catch(() => null);
  if (text !== null) return importRecord(text);
  const field = labelled(element("textarea", { rows: 2, placeholder: message("safekeeping.pasteHere") }), message("safekeeping.pasteField"));
  field.oninput = () => tell(importRecord(field.value));
  if (!byId("way-out").querySelector("textarea")) byId("way-out").append(field);
  return "";
}

/** In an installed iPhone app a download saves nothing, or traps the app in a preview. Returns what there is to say. */
async function exportRecord() {
  const { isWordle } = gameOf({ edition: EDITIONS[0].name, hard: false });
  const file = new File([recordText()], `${isWordle ? "wordle-" : ""}journal-${localDate()}.txt`, { type: "text/plain" });
  if (!browser.isAppleApp) {
    element("a", { href: URL.createObjectURL(file), download: file.name }).click();
    store.set(ANSWERED, journalLines(store).length);
    return "";
  }
  try {
    await navigator.share({ files: [file] });
    return "";
  } catch (error) {
    return error instanceof Error && error.name === "AbortError" ? "" : copyRecord();
  }
}
