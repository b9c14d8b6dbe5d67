// usage: node main.js HANDOUT.zip FOLDER
// Writes the site to that folder. It is run in the handout, once its tools are built for the browser.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import Eleventy from "@11ty/eleventy";
import * as pagefind from "pagefind";
import { filesIn, read, write } from "./files.js";
import { makeKit, writePack, writePacks, zip } from "./packs.js";
import { Pages } from "./pages.js";
import { bundle, licencesOf, writeScripts } from "./scripts.js";
/** @import {Page} from "./pages.js" */

/** @param {Page[]} pages @param {Record<string, string>} scripts @param {string} site */
async function writePages(pages, scripts, site) {
  const layouts = path.relative(".", fileURLToPath(new URL("../pages", import.meta.url)));

  /** @param {any} settings */
  function config(settings) {
    settings.setIncludesDirectory(".");
    settings.setTemplateFormats("11ty.js");
    settings.addFilter("json", (/** @type {unknown} */ data) => JSON.stringify(data).replaceAll("<", "\\u003c"));
    for (const [number, { path: permalink, layout, ...contents }] of pages.entries()) {
      const root = "../".repeat(permalink.split("/").length - 1) || "./";
      const data = { permalink, layout, root, scripts, here: { path: permalink, ...contents } };
      settings.addTemplate(`${number}.11ty.js`, { data, render: () => "" });
    }
  }
  await new Eleventy(layouts, site, { quietMode: true, config, configPath: false }).write();
}

/** @param {string} site */
async function writeSearchIndex(site) {
  const { index, errors } = await pagefind.createIndex({});

  errors.push(...((await index?.addDirectory({ path: site }))?.errors ?? []));
  const found = await index?.getFiles();
  await pagefind.close();
  if (!found || errors.length > 0) throw new Error(`The search index could not be made: ${errors}`);
  for (const file of found.files.filter((each) => !/-ui|highlight/.test(each.path)))
    write(`${site}/pagefind/${file.path}`, file.content);
}

/** @param {string} site */
function writeServiceWorker(site) {
  const pages = filesIn(site).filter((name) => !name.startsWith("packs/"));
  const { path: pack } = writePack(site, "pages", zip(read(pages, site)));

  write(`${site}/offline.js`, bundle("playground/offline.js", { PAGES: JSON.stringify(pack) }).text);
}

/** The old site stays until the new one is whole. @param {string} handout @param {string} target */
async function main(handout, target) {
  const site = "build/new-site";

  fs.rmSync(site, { recursive: true, force: true });
  const kit = makeKit();
  const { paths, packages } = writeScripts(site);
  const pages = new Pages(kit, site, { packs: writePacks(kit, site), worker: paths.worker }).all();
  pages.push({ path: "licences.html", layout: "licences.njk", title: "Licences", licences: licencesOf(packages) });
  await writePages(pages, paths, site);
  await writeSearchIndex(site);
  writeServiceWorker(site);
  fs.copyFileSync(handout, `${site}/${path.basename(handout)}`);
  fs.rmSync(target, { recursive: true, force: true });
  fs.renameSync(site, target);
}

try {
  await main(process.argv[2], process.argv[3]);
  console.log("build/site");
} catch (error) {
  console.error(`make site: ${error instanceof Error ? error.message : error}`);
  process.exit(2);
}
