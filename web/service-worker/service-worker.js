// The service worker. It keeps one whole release, and answers from that alone.
// The build fills in the two constants.
const RELEASE = "RELEASE_NAME";
const ALL_FILES = "RELEASE_FILES".split(" ");

// Of the workers, only the one that boot.js will choose is kept.
const NAMES_A_VECTOR = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);
const UNUSED = WebAssembly.validate(NAMES_A_VECTOR) ? /^(starter|worker)-/ : /^(starter|simd)-/;
// Python is large, and is kept only for someone who has opened the Code tab.
const PYTHON = ALL_FILES.filter((file) => file.startsWith("python/"));
const FILES = ALL_FILES.filter((file) => !UNUSED.test(file) && !PYTHON.includes(file));

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Several copies of the site may share a host.
const prefix = `plyground ${scope} `;

/**
 * Fails unless every file comes, and every page is of this release. The old one then stays.
 * @param {string[]} files
 */
async function keep(files) {
  const fetched = files.map(async (file) => {
    // A file that is named for its content cannot be stale.
    const response = await fetch(file, {
      cache: /-[0-9a-f]{8,}/.test(file) ? "default" : "reload",
    });
    const body = await response.blob();
    const isStale = file.endsWith(".html") && !(await body.text()).includes(RELEASE);
    if (!response.ok || isStale) throw new Error(`${file} is not of release ${RELEASE}`);
    // Some hosts redirect `page.html` to `page`, and a redirected answer cannot serve a navigation.
    return new Response(body, { headers: { "Content-Type": body.type } });
  });
  const responses = await Promise.all(fetched);
  const cache = await caches.open(prefix + RELEASE);
  await Promise.all(files.map((file, index) => cache.put(file, responses[index])));
}

/** Whether some release has been kept with its Python, which has this file in all of them. */
async function hasPython() {
  return !!(await caches.match("python/licences.txt"));
}

async function install() {
  await keep((await hasPython()) ? [...FILES, ...PYTHON] : FILES);
}

async function keepPython() {
  if (!(await hasPython())) await keep(PYTHON);
}

async function activate() {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== prefix + RELEASE,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  const cache = await caches.open(prefix + RELEASE);
  return (await cache.match(address)) ?? (await cache.match(`${address}.html`)) ?? fetch(request);
}

/** The home page asks for this. Any other open page may hold a game. */
async function takeOverIfAlone() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter((page) => page.url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "keep python") event.waitUntil(keepPython());
  else event.waitUntil(event.data === "claim" ? worker.clients.claim() : takeOverIfAlone());
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
