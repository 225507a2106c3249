// The service worker, which keeps one version of the site for use offline. The site's maker puts its files in front of this.

/** @type {any} */
const scope = self;
/** @type {{folder: string, files: string[]}} */
const site = scope.site;
/** Other sites on this host have caches too. */
const OURS = `baccarat ${scope.registration.scope} `;
const CACHE = OURS + site.folder;
const PAGE = new URL("index.html", scope.registration.scope).href;

/** It fails unless all of one version is there, as in the middle of an upload, and is then tried at the next visit. */
async function keep() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const markup = await page.text();
  if (!page.ok || !markup.includes(site.folder)) throw new Error("The host has another version.");
  const cache = await caches.open(CACHE);
  // What is in the version's folder never changes, so the browser's copy will do.
  await cache.addAll(
    site.files.map((file) => new Request(file, { cache: file.startsWith(site.folder) ? "force-cache" : "no-cache" })),
  );
  // It is made anew, since a reply that a host has redirected cannot open a page.
  await cache.put(PAGE, new Response(markup, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** @param {Request} request */
async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const isPage = address === PAGE || address === scope.registration.scope;
  // A window of an earlier version finds its files in that version's cache.
  const own = caches.match(isPage ? PAGE : address, { cacheName: CACHE, ignoreVary: true });
  const kept = own.then((found) => found ?? (isPage ? undefined : caches.match(address, { ignoreVary: true })));
  return (await kept.catch(() => {})) ?? fetch(request);
}

/** A window of this version asks for it, so if that is the only one, no other version is in use. */
async function dropOtherVersions() {
  const windows = await scope.clients.matchAll({ type: "window" });
  if (windows.length > 1 || scope.registration.installing || scope.registration.waiting) return;
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(keep());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(scope.clients.claim());
scope.onfetch = (/** @type {any} */ event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope.registration.scope))
    event.respondWith(answer(event.request));
};
scope.onmessage = (/** @type {any} */ event) => {
  if (event.data === "take over") scope.skipWaiting();
  else if (event.data.includes(`/${site.folder}/`)) event.waitUntil(dropOtherVersions());
};
