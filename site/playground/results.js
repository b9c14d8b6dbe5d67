// The half of the page that shows what has come of a Run or a verdict.
import { addArrowKeys, button, byId, markTab } from "./dom.js";

// A shared program runs in the same process as the code that writes its page, so that page is not
// trusted. Its frame has no access to this page or its storage, and by this rule none to the network.
const NO_NETWORK =
  '<!DOCTYPE html><meta http-equiv="Content-Security-Policy" content="default-src \'none\'; ' +
  "script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:\">";

const tabs = () => [...byId("result-tabs").querySelectorAll("button")];

/** @param {string} name "task", "verdict", "replay", "output" or "trace" */
export function showPanel(name) {
  for (const tab of tabs()) {
    const isChosen = tab.getAttribute("aria-controls") === name;
    markTab(tab, isChosen);
    byId(tab.getAttribute("aria-controls") ?? "").hidden = !isChosen;
  }
}

/** @param {string} text @param {{isBad?: boolean, retry?: () => void}} [more] */
export function say(text, { isBad = false, retry } = {}) {
  byId("status").replaceChildren(text, ...(retry ? [" ", button("Try again", retry)] : []));
  byId("status").className = isBad ? "bad" : "";
  byId("progress").hidden = true;
}

/** @param {number} done @param {number} total in bytes */
export function showDownload(done, total) {
  const text = `Getting the compiler. It is ${Math.round(total / 1e6)} MB, and is downloaded only once.`;

  if (byId("status").textContent !== text) say(text);
  Object.assign(byId("progress"), { hidden: false, max: total, value: done });
}

/** @typedef {{address: string, place?: {file: string, line: number}}} Step */

export class Replay {
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  /** @type {string | undefined} */
  address;

  /** @param {(step: Step) => void} onStep */
  constructor(onStep) {
    addEventListener("message", ({ source, data }) => {
      if (!this.#frame || source !== this.#frame.contentWindow) return;
      this.address = String(data.address).slice(0, 40);
      onStep(data);
    });
    byId("full-screen").onclick = () => this.#frame?.requestFullscreen();
  }

  /** @param {string} text to stand in its place */
  clear(text) {
    this.#frame = this.address = undefined;
    byId("replay").replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
    byId("full-screen").hidden = true;
  }

  /** @param {string} html @param {string} address */
  show(html, address) {
    const frame = Object.assign(document.createElement("iframe"), { title: "The replay" });

    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = NO_NETWORK + html;
    frame.onload = () => frame.contentWindow?.postMessage(address, "*");
    [this.#frame, this.address] = [frame, address];
    byId("replay").replaceChildren(frame);
    byId("full-screen").hidden = !document.fullscreenEnabled;
  }
}

export function startResults() {
  for (const tab of tabs()) tab.onclick = () => showPanel(tab.getAttribute("aria-controls") ?? "");
  addArrowKeys(byId("result-tabs"));
  tabs()[0].click();
}
