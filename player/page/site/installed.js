// The page's side of a site's service worker, offline.js: new trees, and pictures that are shared to the app.

const isInSite = Boolean(document.querySelector("link[rel=manifest]") && navigator.serviceWorker);

let mayRenew = () => false;
let isOutdated = false; // whether a newer version of the site than this page is kept

/** `isFree()` says whether the page may be replaced now, with no game under way. */
export function keepSiteFresh(isFree) {
  if (!isInSite) return;
  const workers = navigator.serviceWorker;
  let hadWorker = Boolean(workers.controller);
  mayRenew = isFree;
  workers.addEventListener("controllerchange", () => {
    isOutdated ||= hadWorker;
    hadWorker = true;
    renewIfFree();
  });
  workers.addEventListener("message", ({ data }) => {
    isOutdated ||= data.hasRenewed;
    if (isOutdated && mayRenew()) location.reload();
  });
  // A phone resumes an installed page for weeks without loading it, or looking for a newer one.
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden) return;
    workers.controller?.postMessage("refill");
    renewIfFree();
    (await workers.ready).update().catch(() => {}); // offline: the next time will do
  });
  workers.register("offline.js").catch(() => {}); // the page works without it, while online
  renewIfFree();
}

/** The worker goes on serving the version that a game began with, until it is told that the game is over. */
export function renewIfFree() {
  if (mayRenew()) navigator.serviceWorker.controller?.postMessage("renew");
}

/** The picture that the page was opened to read, or null. It is kept no longer than that. */
export async function sharedPicture() {
  if (!isInSite || location.search !== "?shared") return null;
  history.replaceState(null, "", location.pathname + location.hash);
  const name = `wordle-trees picture ${new URL("./", location.href)}`;
  const picture = await (await caches.match("./", { cacheName: name }))?.blob();
  await caches.delete(name);
  return picture ?? null;
}
