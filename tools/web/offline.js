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

/** Some hosts serve the page only by its own name, and some only by its folder's. */
async function fetchPage() {
  for (const address of [`${PAGE}index.html`, PAGE]) {
    const response = await fetch(address, { cache: "no-cache" });
    const text = await response.text();
    // A browser refuses to open a response that was redirected, so a new one is made.
    if (response.ok && text.includes(RELEASE)) return new Response(text, { headers: { "content-type": "text/html" } });
  }
  throw new Error("the page is of another release");
}

const keptPage = () => caches.match(PAGE, { cacheName: PREFIX + RELEASE });

/** The page goes in last, so with it the cache is whole. */
async function keepRelease() {
  if (await keptPage()) return;
  const page = await fetchPage();
  const cache = await caches.open(PREFIX + RELEASE);
  await cache.addAll(FILES);
  await cache.put(PAGE, page);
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
  return (await keptPage()) ?? fresh;
}

async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepRelease().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === PAGE || address === `${PAGE}index.html`) {
    event.respondWith(page(event.request));
    // Another app on the same site may have deleted the caches.
    event.waitUntil(keepRelease().catch(() => {}));
  } else if (address.startsWith(`${PAGE}release-`)) {
    event.respondWith(file(event.request));
  }
});
