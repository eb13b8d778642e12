// @ts-check
// The screens, and the bar that chooses one. The style sheet shows the one that the body names.

import { byId } from "./dom.js";

let onOpen = () => {};

/** @type {() => HTMLElement[]} */
const tabs = () => [...byId("screens").children];

export const currentScreen = () => document.body.dataset.screen;

/** @param {() => void} action It is called whenever another screen is opened */
export function listenToScreens(action) {
  onOpen = action;
  for (const tab of tabs()) {
    tab.onclick = () => {
      openScreen(String(tab.dataset.screen));
      scrollTo(0, 0);
    };
  }
}

/** @param {string} name */
export function openScreen(name) {
  if (name === currentScreen()) return;
  document.body.dataset.screen = name;
  for (const tab of tabs()) tab.setAttribute("aria-current", String(tab.dataset.screen === name));
  onOpen();
  scrollTo(0, 0);
}
