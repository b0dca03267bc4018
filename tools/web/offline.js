// The service worker, which keeps a whole release for when there is no network.
//
// tools/build-web puts all but the page in a folder named after its contents, and fills in these two lines. So a file
// never changes under its name, and a page only ever meets the files of its own release.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

const PAGE = registration.scope;
// Other copies of the game on the same site share the caches.
const PREFIX = `chainfall ${PAGE} `;
// The milliseconds after which a network counts as absent.
const PATIENCE = 3000;

async function keepRelease() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(RELEASE)) throw new Error("the page is of another release");
  const cache = await caches.open(PREFIX + RELEASE);
  await cache.addAll(FILES);
  await cache.put(PAGE, page);
  await skipWaiting();
}

/** The release before stays, since a tab that is still open may yet ask for its worker or its mixer. */
async function dropOldReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

/** The newest page if the network gives it in time, and otherwise the one that is kept. */
async function page(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh.catch(() => {}), late]);
  if (response && response.status < 400) return response;
  return (await caches.match(PAGE, { cacheName: PREFIX + RELEASE })) ?? fresh;
}

async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === PAGE || address === `${PAGE}index.html`) event.respondWith(page(event.request));
  else if (address.startsWith(`${PAGE}release-`)) event.respondWith(file(event.request));
});
