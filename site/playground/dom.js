// Small helpers for the page. Text always goes in as text.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id of an input, a select or a textarea */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} text @param {() => void} action */
export function button(text, action) {
  return Object.assign(document.createElement("button"), { textContent: text, onclick: action });
}

/** Where the site's own index.html is. */
export const siteRoot = () => new URL(document.documentElement.dataset.root ?? "", location.href);

/** What this page was built with; site/making/pages.js writes it. */
export const pageData = () => JSON.parse(byId("page-data").textContent ?? "");

/** @param {string} name @param {Uint8Array | string} contents */
export function download(name, contents) {
  const blob = new Blob([/** @type {BlobPart} */ (contents)], { type: "application/octet-stream" });
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob) });

  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** In a list of tabs, the arrow keys choose a tab. @param {HTMLElement} list */
export function addArrowKeys(list) {
  list.addEventListener("keydown", ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const tabs = [...list.querySelectorAll("button")].filter(({ hidden }) => !hidden);
    const at = tabs.findIndex((tab) => tab === document.activeElement);

    if (!step) return;
    tabs[(at + step + tabs.length) % tabs.length].click();
    /** @type {HTMLElement} */ (list.querySelector("[aria-selected=true]")).focus();
  });
}

/** @param {HTMLElement} tab @param {boolean} isSelected */
export function markTab(tab, isSelected) {
  tab.setAttribute("role", "tab");
  tab.setAttribute("aria-selected", `${isSelected}`);
  tab.tabIndex = isSelected ? 0 : -1;
}
