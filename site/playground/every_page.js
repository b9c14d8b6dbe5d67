// Light or dark, and the search. This runs before the page is drawn, so the colours never flash.
import { byId, field, siteRoot } from "./dom.js";

const THEME = "eight-queens:theme";
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const { classList } = document.documentElement;

function showTheme() {
  let chosen = null;
  try {
    chosen = localStorage.getItem(THEME);
  } catch {
    // With storage turned off, the system chooses.
  }
  classList.toggle("dark", chosen ? chosen === "dark" : prefersDark.matches);
}

function switchTheme() {
  const isDark = classList.toggle("dark");
  try {
    localStorage.setItem(THEME, isDark ? "dark" : "light");
  } catch {
    // The choice then lasts for this page only.
  }
}

/** @param {{url: string, meta: {title: string}, excerpt: string}} page as Pagefind gives it */
function resultFor({ url, meta, excerpt }) {
  const [item, link, words] = ["li", "a", "p"].map((name) => document.createElement(name));

  Object.assign(link, { href: url, textContent: meta.title });
  words.textContent = new DOMParser().parseFromString(excerpt, "text/html").body.textContent;
  item.append(link, words);
  return item;
}

async function search() {
  const wanted = field("search").value;
  const pagefind = await import(new URL("pagefind/pagefind.js", siteRoot()).href);

  await pagefind.options({ baseUrl: siteRoot().pathname });
  const found = wanted ? (await pagefind.search(wanted)).results.slice(0, 8) : [];
  const pages = await Promise.all(found.map((/** @type {any} */ result) => result.data()));
  if (wanted !== field("search").value) return;
  byId("found").replaceChildren(...(pages.length > 0 ? pages.map(resultFor) : ["Nothing was found."]));
  byId("found").hidden = !wanted;
}

showTheme();
prefersDark.addEventListener("change", showTheme);
addEventListener("DOMContentLoaded", () => {
  byId("theme").onclick = switchTheme;
  byId("search").oninput = search;
  addEventListener("keydown", ({ key }) => key === "Escape" && (byId("found").hidden = true));
  addEventListener("click", ({ target }) => target !== byId("search") && (byId("found").hidden = true));
  if (matchMedia("(min-width: 60rem)").matches) byId("contents")?.setAttribute("open", "");
});
