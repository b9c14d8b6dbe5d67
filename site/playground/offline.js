// The service worker. The first Run installs it, and it keeps a copy of every page. The network is
// always tried first, so a new version of the site is seen at once. downloads.js keeps the packs.
/* global PAGES */
import { unzipSync } from "fflate";

// @ts-expect-error: site/making/main.js defines it
const pack = /** @type {string} */ (PAGES); // the path of a zip of the pages
const worker = /** @type {any} */ (globalThis);
const FAMILY = `pages ${location.pathname} `;

/** @type {Record<string, string>} */
const TYPES = { html: "text/html", css: "text/css", js: "text/javascript", svg: "image/svg+xml" };

async function keepEverything() {
  const files = unzipSync(new Uint8Array(await (await fetch(pack)).arrayBuffer()));
  const cache = await caches.open(FAMILY + pack);

  for (const [path, bytes] of Object.entries(files)) {
    const headers = { "Content-Type": TYPES[path.split(".").at(-1) ?? ""] ?? "" };
    await cache.put(encodeURI(path), new Response(/** @type {BodyInit} */ (bytes), { headers }));
  }
  await worker.skipWaiting();
}

async function dropOlderVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== FAMILY + pack) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function kept(request) {
  const cache = await caches.open(FAMILY + pack);
  const path = new URL(request.url).pathname.replace(/\/$/, "/index.html");

  return (await cache.match(path)) ?? (await cache.match(`${path}.html`)) ?? Response.error();
}

addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepEverything()));
addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOlderVersions()));
addEventListener("fetch", (/** @type {any} */ event) => {
  if (!event.request.url.endsWith(".bin")) event.respondWith(fetch(event.request).catch(() => kept(event.request)));
});
