// The site's service worker: it keeps every file, and answers from what it kept.
// `wordle-player web --site` puts FILES and VERSION, a digest of them, above this text.
//
// A guarantee holds only for the trees that gave it. So after an update two versions are kept, and
// the older is served until a page says that no game holds to it: see state/updates.js.
/* global FILES, VERSION */

// Several sites may share a host, and with it a set of caches.
const PREFIX = `wordle-trees site ${registration.scope} `;
const CACHE = PREFIX + VERSION;
const PICTURE_CACHE = `wordle-trees picture ${registration.scope}`;

/** Oldest first. */
const cachesNamed = async (prefix) => (await caches.keys()).filter((name) => name.startsWith(prefix));
const olderVersions = async () => (await cachesNamed(PREFIX)).filter((name) => name !== CACHE);
const drop = (names) => Promise.all(names.map((name) => caches.delete(name)));

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
}

/** Another site on the host may have cleared every cache. */
async function refill() {
  if (!(await caches.match("./", { cacheName: CACHE }))) await keepFiles().catch(() => {}); // offline: next time
}

async function takeOver() {
  await drop((await olderVersions()).slice(1));
  await clients.claim();
}

/** The cache that a page is loaded from: the oldest that has one. */
async function servedCache() {
  for (const cacheName of await cachesNamed(PREFIX)) {
    if (await caches.match("./", { cacheName })) return cacheName;
  }
  return CACHE;
}

/** A page asks for the "versions", or to "renew" them. */
async function answer({ data, ports, source }) {
  // A worker that is about to be replaced must leave its successor's files alone.
  const older = data === "renew" && !registration.installing && !registration.waiting ? await olderVersions() : [];
  await drop(older);
  const versions = { served: (await servedCache()).slice(PREFIX.length), newest: VERSION };
  // An installed page that sends no port reloads only on `hasRenewed`, and would otherwise stay as it is.
  (ports[0] ?? source).postMessage({ ...versions, hasRenewed: older.length > 0 });
}

async function respond(request) {
  // Some hosts redirect index.html to its folder, so the page is kept under the folder's address.
  const address = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: await servedCache() })) ?? fetch(request);
}

/** A picture that is shared to the app comes as a form. It is handed to the page, and never sent on. */
async function takeShared(request) {
  const picture = (await request.formData()).get("picture");
  if (picture) await (await caches.open(PICTURE_CACHE)).put("./", new Response(picture));
  return Response.redirect("./?shared", 303);
}

addEventListener("install", (event) => event.waitUntil(keepFiles().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("message", (event) => event.waitUntil(event.data === "refill" ? refill() : answer(event)));
addEventListener("fetch", (event) => {
  event.respondWith(event.request.method === "POST" ? takeShared(event.request) : respond(event.request));
  if (event.request.mode === "navigate") event.waitUntil(refill());
});
