// Fetches the compiler and the other packs, once, and keeps them so that the site works offline.
import { unzipSync } from "fflate";
import { siteRoot } from "./dom.js";
import { Refusal } from "./project.js";

/**
 * @typedef {{path: string, size: number}} Pack
 * @typedef {Record<"compiler" | "tools" | "grader" | "python", Pack>} Packs
 * @typedef {import("../machine/tools.js").Kit & {grader: Uint8Array, python: Uint8Array}} Supplies
 */

const TOO_OLD =
  "This browser is too old to run the compiler, or has WebAssembly turned off. Try an up-to-date " +
  "Chrome, Edge, Firefox or Safari. Download gives you your files.";

/** Undefined where the browser keeps nothing, as on plain http. */
const openCache = async () =>
  globalThis.caches?.open(`packs ${siteRoot().pathname}`).catch(() => undefined);

/** @param {Pack} pack @param {AbortSignal} signal @param {(bytes: number) => void} count */
async function fetchWhole({ path, size }, signal, count) {
  const response = await fetch(new URL(path, siteRoot()), { signal });
  if (response.status === 404)
    throw new Refusal("The site has changed since this page was opened. Reload the page.");
  const [reader, bytes] = [response.ok ? response.body?.getReader() : undefined, new Uint8Array(size)];
  let filled = 0;

  for (let piece; (piece = (await reader?.read())?.value); filled += piece.length) {
    bytes.set(piece, filled);
    count(piece.length);
  }
  if (filled !== size) throw new Error(`${filled} of ${size} bytes`);
  return bytes;
}

/** @param {Pack} pack @param {AbortSignal} signal @param {(bytes: number) => void} count */
async function getPack(pack, signal, count) {
  const [cache, url] = [await openCache(), new URL(pack.path, siteRoot())];
  const kept = await (await cache?.match(url))?.arrayBuffer();

  if (kept?.byteLength === pack.size) return (count(pack.size), new Uint8Array(kept));
  const bytes = await fetchWhole(pack, signal, count).catch((error) => {
    if (error instanceof Refusal || signal.aborted) throw error;
    throw new Refusal("The compiler could not be downloaded. Check your connection, and try again.");
  });
  await cache?.put(url, new Response(bytes)).catch(() => {}); // a full disk only costs a download
  return bytes;
}

/** @param {Packs} packs */
async function prepareForOffline(packs) {
  const cache = await openCache();
  const wanted = Object.values(packs).map(({ path }) => new URL(path, siteRoot()).href);

  for (const request of (await cache?.keys()) ?? []) {
    if (!wanted.includes(request.url)) await cache?.delete(request);
  }
  await navigator.serviceWorker?.register(new URL("offline.js", siteRoot()));
}

/** @param {Uint8Array<ArrayBuffer>} packed */
async function compile(packed) {
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));

  return WebAssembly.compile(await new Response(stream).arrayBuffer()).catch((error) => {
    throw error instanceof WebAssembly.CompileError ? new Refusal(TOO_OLD) : error;
  });
}

/**
 * @param {Packs} packs @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} showProgress in bytes
 * @returns {Promise<Supplies>}
 */
export async function getSupplies(packs, signal, showProgress) {
  if (!("WebAssembly" in globalThis && "DecompressionStream" in globalThis)) throw new Refusal(TOO_OLD);
  const total = Object.values(packs).reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const get = (/** @type {Pack} */ pack) =>
    getPack(pack, signal, (bytes) => signal.aborted || showProgress((done += bytes), total));
  const [compiler, tools, grader, python] = await Promise.all([
    get(packs.compiler).then(compile),
    get(packs.tools),
    get(packs.grader),
    get(packs.python),
  ]);

  prepareForOffline(packs).catch(() => {}); // the site still works while there is a connection
  return { compiler, files: unzipSync(tools), grader, python };
}
