// The settings that are not part of a game, and sharing one.

import { store, stored } from "../state/storage.js";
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
    store("appearance", { ...stored("appearance"), ...choice });
    refresh();
  };
  byId("theme").onchange = ({ target }) => choose({ theme: target.value });
  byId("discreet").onchange = ({ target }) => choose({ discreet: target.checked });
  byId("contrast").onchange = ({ target: { checked } }) =>
    choose({ contrast: checked && !prefersContrast.matches, refusesContrast: !checked && prefersContrast.matches });
  prefersDark.onchange = prefersContrast.onchange = window.onstorage = refresh;
  byId("share").onclick = share;
  apply();
}

/** Contrast follows the system, unless the player has set it against the system. */
function apply() {
  const saved = stored("appearance");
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

/** An installed page has no address bar to copy from. A file's address means nothing on another device. */
async function share() {
  const url = location.href;
  const isHosted = location.protocol.startsWith("http");
  try {
    if (isHosted && navigator.share) return await navigator.share({ url });
    await navigator.clipboard.writeText(url);
    byId("shared").textContent = isHosted ? "Link copied." : "Link copied. It opens on this device only.";
  } catch (error) {
    if (error.name !== "AbortError") byId("shared").textContent = url;
  }
}
