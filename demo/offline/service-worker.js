// Serves the site from one cache for each build. The build puts `BUILD` and `FILES` before this: see demo/offline/build.js.
// A tab keeps the build that it was opened with, since it may yet ask for any of that build's chunks.

const { scope } = self.registration;
const PREFIX = `crossways ${scope} `;
const OWN_CACHE = PREFIX + BUILD;
/** The one entry of a cache of that name: which build's cache is active, and which serves each older tab. */
const LEDGER = `${scope}crossways-builds`;

const readLedger = async () => (await caches.match(LEDGER, { cacheName: LEDGER }))?.json() ?? { tabs: {} };

/** Fails on a file of another build, as while an upload is half done. The browser tries again at a later visit. */
async function fetchFile(path, integrity) {
  const response = await fetch(scope + path, { cache: 'no-cache', integrity });
  const body = await response.blob();
  // Hosts add things to pages, so those are known by their stamp and not by a hash.
  const isRight = response.ok && (!path.endsWith('.html') || (await body.text()).includes(BUILD));
  if (!isRight) throw new Error(`${path} is missing, or of another build.`);
  // A new response, since one that was redirected may not answer a navigation.
  return new Response(body, { headers: response.headers });
}

async function install() {
  const cache = await caches.open(OWN_CACHE);
  const store = async ([path, integrity]) => cache.put(scope + path, await fetchFile(path, integrity));
  await Promise.all(Object.entries(FILES).map(store));
}

async function activate() {
  const before = await readLedger();
  const open = await self.clients.matchAll({ includeUncontrolled: true });
  const tabs = Object.fromEntries(open.map(({ id }) => [id, before.tabs[id] ?? before.active ?? OWN_CACHE]));
  await (await caches.open(LEDGER)).put(LEDGER, Response.json({ active: OWN_CACHE, tabs }));

  // A cache that was made later may belong to a build that is being installed.
  const names = await caches.keys();
  const earlier = names.slice(0, names.indexOf(OWN_CACHE)).filter((name) => name.startsWith(PREFIX));
  await Promise.all(earlier.filter((name) => !Object.values(tabs).includes(name)).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer({ request, clientId }, address) {
  const older = request.mode === 'navigate' ? undefined : (await readLedger()).tabs[clientId];
  return (await caches.match(address, { cacheName: older ?? OWN_CACHE })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', ({ data }) => data === 'update' && self.skipWaiting());
self.addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  const path = address.slice(scope.length);
  // Whatever else lies under the site's folder is none of its business. An older tab's files have other names.
  const isOwn = address.startsWith(scope) && (Object.hasOwn(FILES, path) || /^(assets|lazy)\//.test(path));
  if (isOwn && event.request.method === 'GET') event.respondWith(answer(event, address));
});
