// Part of the service worker. Its offline copy holds English, and this adds each language that the player has chosen.
// build/offline.ts puts `FILES` before it: the paths of each other language's files, by its tag.
/* global FILES */

const { scope } = self.registration;
const PREFIX = `sundown-language ${scope} `;

const addressesOf = (tag) => (FILES[tag] ?? []).map((path) => new URL(path, scope).href);
const ADDRESSES = new Set(Object.keys(FILES).flatMap(addressesOf));

const keptTags = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX)).map((name) => name.slice(PREFIX.length));

async function keep(tag) {
  const cache = await caches.open(PREFIX + tag);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  await cache.addAll(addressesOf(tag).filter((address) => !held.has(address)));
}

async function dropOldFiles(tag) {
  const cache = await caches.open(PREFIX + tag);
  for (const { url } of await cache.keys()) if (!ADDRESSES.has(url)) await cache.delete(url);
}

const forEachKept = async (task) => Promise.all((await keptTags()).map(task));

self.addEventListener('message', (event) => {
  // Without a network it fails, and the page asks again at its next start.
  if (Object.hasOwn(FILES, event.data?.keepLanguage)) event.waitUntil(keep(event.data.keepLanguage).catch(() => {}));
});
// A new build is not ready until it has the kept languages too.
self.addEventListener('install', (event) => event.waitUntil(forEachKept(keep)));
self.addEventListener('activate', (event) => event.waitUntil(forEachKept(dropOldFiles)));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (ADDRESSES.has(request.url))
    event.respondWith(caches.match(request, { ignoreVary: true }).then((held) => held ?? fetch(request)));
});
