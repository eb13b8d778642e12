// The page's side of a site's service worker, offline.js: new versions, and pictures that are shared to the app.

import { device, tabStore } from "../browser.js";
import { settleVersion } from "../state/updates.js";

const RUNNING = document.querySelector("meta[name=version]").content;
const RELOADED_FOR = "reloaded for";

const isInSite = Boolean(document.querySelector("link[rel=manifest]") && navigator.serviceWorker);

const reloadedFor = tabStore.get(RELOADED_FOR);

let page; // {isBusy(), onReload()}

/** `isBusy()` says whether a reload would cut something short, and `onReload()` is called just before one. */
export function keepSiteFresh(isBusy, onReload) {
  page = { isBusy, onReload };
  checkVersion();
  if (!isInSite) return;
  const workers = navigator.serviceWorker;
  workers.addEventListener("controllerchange", () => checkVersion());
  // An update may have been waiting for a picker or a field.
  for (const end of ["cancel", "focusout"]) document.addEventListener(end, () => checkVersion({ follows: true }), true);
  // A phone resumes an installed page for weeks without loading it, or looking for a newer one.
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden) return;
    workers.controller?.postMessage("refill");
    checkVersion();
    (await workers.ready).update().catch(() => {}); // offline: the next time will do
  });
  workers.register("offline.js").catch(() => {}); // the page works without it, while online
}

/** Call it whenever the game changes, and say if this tab only `follows` another. */
export async function checkVersion({ follows = false } = {}) {
  const wanted = page && (await settleVersion({ device, ask: askWorker, isBusy: page.isBusy, follows }));
  if (!wanted) return;
  tabStore.set(RELOADED_FOR, wanted);
  page.onReload();
  location.reload();
}

async function askWorker(question) {
  if (!isInSite || !navigator.serviceWorker.controller) return { running: RUNNING, served: RUNNING, newest: RUNNING };
  const { port1, port2 } = new MessageChannel();
  navigator.serviceWorker.controller.postMessage(question, [port2]);
  const { data } = await new Promise((done) => (port1.onmessage = done));
  port1.close();
  // A host may serve a worker and a page of different versions for a while. Reloading again would not mend that.
  const asRunning = (version) => (version === reloadedFor ? RUNNING : version);
  return { running: RUNNING, served: asRunning(data.served), newest: asRunning(data.newest) };
}

/** The picture that the page was opened to read, or null. It is kept no longer than that. */
export async function sharedPicture() {
  if (!isInSite || location.search !== "?shared") return null;
  history.replaceState(history.state, "", location.pathname + location.hash);
  const name = `wordle-trees picture ${new URL("./", location.href)}`;
  const picture = await (await caches.match("./", { cacheName: name }))?.blob();
  await caches.delete(name);
  return picture ?? null;
}
