// Bundles the site's scripts, and gathers the licences of all that is shipped with them.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { digest, filesIn, readText, write } from "./files.js";

const WORK = fileURLToPath(new URL("../..", import.meta.url));
const SCRIPTS = ["every_page", "front", "course", "exercise", "playground", "worker"];

/** @param {string} entry in site/ @param {Record<string, string>} [define] */
export function bundle(entry, define) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: WORK,
    nodePaths: [process.cwd()], // the handout, for the colours of its replay page
    entryPoints: [`site/${entry}`],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: "es2020",
    external: ["node:*", "ws"], // Pyodide asks for these only in Node
    legalComments: "none",
    logLevel: "error",
    define,
  });
  const packages = Object.keys(metafile.inputs).flatMap((input) => /^node_modules\/((@[^/]+\/)?[^/]+)/.exec(input)?.[1] ?? []);

  return { text: outputFiles[0].text, packages };
}

/**
 * A name changes with the contents, so a page never meets a script of another version.
 * @param {string} site @returns {{paths: Record<string, string>, packages: string[]}}
 */
export function writeScripts(site) {
  const entries = [...SCRIPTS.map((name) => `playground/${name}.js`), "pages/style.css"];
  const written = entries.map((entry) => {
    const [{ text, packages }, { name, ext }] = [bundle(entry), path.parse(entry)];
    const target = `scripts/${name}-${digest(text)}${ext}`;
    write(`${site}/${target}`, text);
    return { name, target, packages };
  });

  return {
    paths: Object.fromEntries(written.map(({ name, target }) => [name, target])),
    packages: written.flatMap(({ packages }) => packages),
  };
}

/** @param {string[]} packages @returns {{name: string, text: string}[]} */
export function licencesOf(packages) {
  const kept = `${WORK}/site/licences`; // for what comes with no licence file of its own
  const fromPackages = [...new Set([...packages, "pagefind"])].sort().flatMap((name) => {
    const folder = `${WORK}/node_modules/${name}`;
    const files = filesIn(folder).filter((file) => /^LICEN[CS]E/i.test(file));
    if (files.length === 0 && !fs.existsSync(`${kept}/${name}.txt`)) throw new Error(`${name} has no licence file`);
    return files.map((file) => ({ name, text: readText(`${folder}/${file}`) }));
  });

  return [
    { name: "eight-queens", text: readText("LICENSE") },
    { name: "d3-hierarchy", text: readText("workbench/page/d3-hierarchy/LICENSE") },
    ...fromPackages,
    ...filesIn(kept).map((file) => ({ name: path.parse(file).name, text: readText(`${kept}/${file}`) })),
  ];
}
