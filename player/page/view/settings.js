// The settings that are not part of a game, and sharing one.

import { store, stored } from "../state/storage.js";
import { byId } from "./dom.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export const wantsNoSpoilers = () => byId("discreet").checked;

export function listenToSettings(redraw) {
  const saved = stored("appearance");
  byId("theme").value = ["light", "dark"].includes(saved?.theme) ? saved.theme : "";
  byId("contrast").checked = saved?.contrast ?? matchMedia("(prefers-contrast: more)").matches;
  byId("discreet").checked = saved?.discreet ?? false;
  byId("theme").onchange = byId("contrast").onchange = prefersDark.onchange = apply;
  byId("discreet").onchange = () => {
    apply();
    redraw();
  };
  byId("share").onclick = share;
  apply();
}

function apply() {
  const theme = byId("theme").value;
  const contrast = byId("contrast").checked;
  const root = document.documentElement;
  root.classList.toggle("dark", theme ? theme === "dark" : prefersDark.matches);
  root.classList.toggle("contrast", contrast);
  document.querySelector("meta[name=theme-color]").content = getComputedStyle(root).getPropertyValue("--paper");
  store("appearance", { theme, contrast, discreet: wantsNoSpoilers() });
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
