// How the page looks, and whether it keeps its hints back.

import { store } from "../browser.js";
import { byId } from "./dom.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersContrast = matchMedia("(prefers-contrast: more)");

export const wantsNoSpoilers = () => byId("discreet").checked;

export function listenToSettings(redraw) {
  const refresh = () => {
    apply();
    redraw();
  };
  // Only what was changed is written, so that the choices made in another tab stay.
  const choose = (choice) => {
    store.set("appearance", { ...store.get("appearance"), ...choice });
    refresh();
  };
  byId("theme").onchange = ({ target }) => choose({ theme: target.value });
  byId("discreet").onchange = ({ target }) => choose({ discreet: target.checked });
  byId("contrast").onchange = ({ target: { checked } }) =>
    choose({ contrast: checked && !prefersContrast.matches, refusesContrast: !checked && prefersContrast.matches });
  prefersDark.onchange = prefersContrast.onchange = refresh;
  addEventListener("storage", ({ key }) => key?.endsWith("appearance") !== false && refresh());
  apply();
}

/** Contrast follows the system, unless the player has set it against the system. */
function apply() {
  const saved = store.get("appearance");
  const theme = ["light", "dark"].includes(saved?.theme) ? saved.theme : "";
  const contrast = Boolean(saved?.contrast || (prefersContrast.matches && !saved?.refusesContrast));
  byId("theme").value = theme;
  byId("contrast").checked = contrast;
  byId("discreet").checked = Boolean(saved?.discreet);
  const root = document.documentElement;
  root.classList.toggle("dark", theme ? theme === "dark" : prefersDark.matches);
  root.classList.toggle("contrast", contrast);
  document.querySelector("meta[name=theme-color]").content = getComputedStyle(root).getPropertyValue("--paper");
}
