// It keeps one whole version of the site. The build puts VERSION, FILES and ON_DEMAND above this line.
// Only the front page changes under one name. Every other file has its content's hash in its address.

/* global VERSION, FILES, ON_DEMAND */

const SITE = self.registration.scope;
const CACHE = `${SITE} ${VERSION}`;

async function install() {
  const front = await fetch(SITE, { cache: "reload" });
  if (!(await front.clone().text()).includes(VERSION)) throw new Error("The host is between two versions.");
  const cache = await caches.open(CACHE);
  for (const file of [...FILES, ...ON_DEMAND]) {
    const kept = await caches.match(file);
    if (kept) await cache.put(file, kept);
    else if (FILES.includes(file)) await cache.add(file);
  }
  await cache.put(SITE, front);
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${SITE} `) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request) {
  const cache = await caches.open(CACHE);
  const file = new URL(request.url).pathname.slice(new URL(SITE).pathname.length);
  const kept = await cache.match(file === "" || file === "index.html" ? SITE : file);
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && ON_DEMAND.includes(file)) await cache.put(file, response.clone()).catch(() => {});
  return response;
}

/** Another tab may be in a game, and still need the old version's files. */
async function takeOver() {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(SITE)).length === 1) await self.skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(SITE)) event.respondWith(respond(event.request));
});
