// The service worker, which keeps one version of the site for use offline. The site's maker puts its files in front of this.

/** @type {any} */
const scope = self;
/** It has the hash of each file. @type {{folder: string, files: Record<string, string>}} */
const site = scope.site;
/** Other sites on this host have caches too. */
const OURS = `baccarat ${scope.registration.scope} `;
const CACHE = OURS + site.folder;
const PAGE = new URL("index.html", scope.registration.scope).href;

const isLanguage = (/** @type {string} */ file) => /\/phrases\/(?!languages)/.test(file);

/** Keeps all of some files, or none. The browser's own copies will do, unless one was cut short. @param {string[]} files */
async function keepFiles(files) {
  const cache = await caches.open(CACHE);
  /** @param {RequestCache} source */
  const add = (source) =>
    cache.addAll(files.map((file) => new Request(file, { cache: source, integrity: site.files[file] })));
  await add("force-cache").catch(() => add("reload"));
}

/** Only the languages that a window has used are kept. @param {string} tag */
async function keepLanguage(tag) {
  const file = `${site.folder}/phrases/${tag}.json`;
  if (file in site.files && !(await caches.match(file, { cacheName: CACHE }))) await keepFiles([file]);
}

async function languagesKept() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(OURS));
  const kept = await Promise.all(ours.map(async (name) => (await caches.open(name)).keys()));
  return new Set(kept.flat().flatMap(({ url }) => (isLanguage(url) ? url.replace(/.*\/|\.json$/g, "") : [])));
}

/** It fails unless all of one version is there, as in the middle of an upload, and is then tried at the next visit. */
async function keep() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const markup = await page.text();
  if (!page.ok || !markup.includes(site.folder) || !markup.includes("</html>"))
    throw new Error("The host has another version.");
  await keepFiles(Object.keys(site.files).filter((file) => !isLanguage(file)));
  await Promise.all([...(await languagesKept())].map(keepLanguage));
  const cache = await caches.open(CACHE);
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
  else if (event.data.language) event.waitUntil(keepLanguage(event.data.language).catch(() => {}));
  else if (event.data.includes(`/${site.folder}/`)) event.waitUntil(dropOtherVersions());
};
