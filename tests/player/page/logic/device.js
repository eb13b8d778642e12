// A phone without a browser: its storage, its clock, its tabs, and a site's worker that keeps versions.

import { journalLines } from "../../../../player/page/record/journal.js";
import { editRows } from "../../../../player/page/state/actions.js";
import { standing } from "../../../../player/page/state/play.js";
import { colourByAnswer, setWord } from "../../../../player/page/state/rows.js";
import { newStore } from "../../../../player/page/state/storage.js";
import { newTab } from "../../../../player/page/state/tab.js";
import { settleVersion } from "../../../../player/page/state/updates.js";

/** @import { Data } from "../../../../player/page/state/types.js" */

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
export const TODAY = "2026-10-20";

/**
 * Like a browser's, it has its items as its own properties. `hasRoom(key)` may refuse a write.
 * @param {Record<string, string>} items
 * @param {(key: string) => boolean} hasRoom
 */
function storageWith(items, hasRoom) {
  return Object.setPrototypeOf(items, {
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      if (!hasRoom(key)) throw new Error("full");
      items[key] = text;
    },
  });
}

/**
 * @param {Data} data
 * @param {Record<string, string>} [items] What its storage starts with
 */
export function newPhone(data, items = {}) {
  const storage = storageWith({ ...items }, (key) => phone.hasRoom(key));
  const phone = {
    data,
    storage,
    store: newStore(() => storage),
    hasRoom: () => true,
    now: new Date(`${TODAY}T09:00`).getTime(),
    kept: ["v1"], // the worker's versions, of which it serves the first
    publish: () => (phone.kept = [phone.kept[0], `v${Number(phone.kept.at(-1).slice(1)) + 1}`]),
    /** Each line's text. */
    record: () => journalLines(phone.store).map(({ text }) => text),
    entries: () => journalLines(phone.store).map(({ entry }) => entry),
    /** As in "2026-10-20 crane moist". */
    games: () => phone.entries().map(({ date, words = [] }) => [date, ...words].join(" ")),
    open: (address = "") => openTab(phone, address),
  };
  return phone;
}

/**
 * @param {ReturnType<typeof newPhone>} phone
 * @param {string} address
 */
function openTab(phone, address) {
  let store, inner;
  const device = () => ({ data: phone.data, store, now: phone.now });
  const addressBar = { read: () => tab.place, write: (place) => (tab.place = place) };
  const ask = async (question) => {
    if (question === "renew") phone.kept = phone.kept.slice(-1);
    return { running: tab.running, served: phone.kept[0], newest: phone.kept.at(-1) };
  };
  const tab = {
    place: { address },
    outcome: {},
    running: "",
    isBusy: false,
    device,
    current: () => inner.current(),
    standing: () => standing(device(), tab.current()),
    words: () =>
      tab
        .current()
        .rows.map(({ word }) => word)
        .join(" "),
    act: (action, ...values) => inner.act(action, ...values),
    actAnyway: (action, ...values) => inner.actAnyway(action, ...values),
    edit: (edit, typing) => tab.act(editRows, edit, typing),
    catchUp: () => inner.catchUp(),
    reload() {
      store = newStore(() => phone.storage);
      tab.running = phone.kept[0];
      inner = newTab(device, addressBar, (outcome) => (tab.outcome = outcome));
      inner.followAddress({ isOpening: true });
    },
    /** Follow a link, or go Back to an address that the page wrote for a `kind` of play. */
    go(address, kind) {
      tab.place = { address, kind };
      inner.followAddress({ isOpening: false });
    },
    /** As the page does after every change. */
    async checkVersion({ follows = false } = {}) {
      if (!(await settleVersion({ device, ask, isBusy: () => tab.isBusy, follows }))) return;
      tab.reload();
      await tab.checkVersion();
    },
    /** Letter by letter. */
    type(index, word) {
      for (let end = 1; end <= word.length; end++) tab.edit(setWord(index, word.slice(0, end)), index);
    },
    /** Type the words, and say that the last was the answer. */
    win(words) {
      words.split(" ").forEach((word, index) => tab.type(index, word));
      tab.edit(colourByAnswer(words.split(" ").length - 1));
    },
  };
  tab.reload();
  return tab;
}
