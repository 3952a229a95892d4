// Keeps one whole release on the device, so that the page opens with no signal.
"use strict";

/** A release build fills this in. Each of `built` has a digest, and the page names those in `named`.
 * Those in `languages` are kept only for a reader of that language.
 * @type {{ hash: string, built: string[], digests: string[], named: string[], copied: string[], languages: Record<string, string[]> }} */
const RELEASE = { hash: "", built: [], digests: [], named: [], copied: [], languages: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = new URL(worker.registration.scope).pathname;
// Copies in other folders of this host share its caches.
const family = `tilepeg:${folder}:`;
const cacheName = family + RELEASE.hash;

/** A response that was redirected cannot answer a navigation, so what is kept is a copy.
 * @param {string} address */
const fetchCopy = async (address) => {
  const response = await fetch(address, { cache: "no-cache" });
  return new Response(await response.blob(), response);
};

/** Some hosts serve the page only as the folder, and some only as index.html. */
const fetchPage = async () => {
  for (const address of ["./", "index.html"]) {
    const page = await fetchCopy(address);
    const text = await page.clone().text();
    if (page.ok && RELEASE.named.every((file) => text.includes(file))) return page;
  }
  throw new Error("The page is missing, or belongs to another release.");
};

/** The browser's language, and any that an earlier release has kept. */
const languagesRead = async () => {
  const tags = navigator.languages.map((tag) => tag.split("-")[0]);
  const read = [tags.find((tag) => tag in RELEASE.languages) ?? "en"];
  for (const name of (await caches.keys()).filter((name) => name.startsWith(family))) {
    const kept = await (await caches.open(name)).keys();
    read.push(...kept.flatMap(({ url }) => url.match(/\/split_language_(\w+)-/)?.[1] ?? []));
  }
  return read;
};

/** @param {string} file */
const checked = (file) => new Request(file, { integrity: RELEASE.digests[RELEASE.built.indexOf(file)], cache: "no-cache" });

/** Another language is kept once it is asked for.
 * @param {string} file @param {Request} request */
const fetchAndKeep = async (file, request) => {
  const response = await fetch(request);
  if (Object.values(RELEASE.languages).flat().includes(file)) {
    caches.open(cacheName).then((cache) => cache.add(checked(file))).catch(() => {});
  }
  return response;
};

const install = async () => {
  // A debug build keeps nothing, and ends any release that was served here before it.
  if (!RELEASE.hash) return void (await worker.registration.unregister());

  // Half-way through an upload, a file may be cut short or belong to another release. The browser tries again later.
  const page = await fetchPage();
  const copied = await Promise.all(RELEASE.copied.map(fetchCopy));
  if (!copied.every((response) => response.ok)) throw new Error("A file of the release is missing.");
  const read = await languagesRead();
  const unread = Object.entries(RELEASE.languages).flatMap(([tag, files]) => (read.includes(tag) ? [] : files));
  const built = RELEASE.built.filter((file) => !unread.includes(file)).map(checked);

  const cache = await caches.open(cacheName);
  await cache.addAll(built);
  await Promise.all(RELEASE.copied.map((file, index) => cache.put(file, copied[index])));
  await cache.put("./", page);
};

const dropOlderReleases = async () => {
  // One of the other caches may belong to a still newer release, which will clear up in its turn.
  if (worker.registration.installing || worker.registration.waiting) return;
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
};

worker.addEventListener("install", (event) => event.waitUntil(install()));
// Without the claim, a first visit would need a reload before it could do without the signal.
worker.addEventListener("activate", (event) => event.waitUntil(Promise.all([worker.clients.claim(), dropOlderReleases()])));
// The page sends a message only when the player accepts a new release.
worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = pathname.slice(folder.length);
  const isPage = file === "" || file === "index.html";
  const isOurs = origin === location.origin && pathname.startsWith(folder) && event.request.method === "GET";
  if (isOurs && (isPage || RELEASE.built.includes(file) || RELEASE.copied.includes(file))) {
    const kept = caches.match(isPage ? "./" : file, { cacheName, ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetchAndKeep(file, event.request)));
  }
});
