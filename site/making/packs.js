// The large files that the first Run downloads. The current folder is the built handout.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { build } from "../machine/run.js";
import { Tools } from "../machine/tools.js";
import { COMPILER_FILE, SYSTEM_FOLDER, loadCompiler } from "./clang.js";
import { digest, filesIn, read, readText, write } from "./files.js";
/** @import {Kit} from "../machine/tools.js" */

const FOR_C = /^usr\/(include\/(wasm32-wasip1\/|(__)?(std|float|limits|inttypes|iso646|tgmath)\w*\.h)|lib\/.*(crt1-command\.o|\.a)$)/;
const NOT_FOR_C = /c\+\+|profile/;
const FOR_RUNNING = /^(src|workbench\/platform\/wasi\/include)\//;
const FOR_GRADING = /^(grader\/.*\.(py|gz|c|h)$|exercises\/(README\.md$|(?!starters\/)[^/]+\/))/;
const CACHE = "build/cache";

const ours = () => filesIn(".").filter((name) => !name.startsWith("build/"));

/** The watcher for programs is compiled now, by building one, so that no student waits for it.
 * @param {Kit} kit */
function addWatcher(kit) {
  const tools = new Tools(kit);
  const files = [{ name: "main.c", text: "int main(void) { return 0; }\n" }];
  const built = build(tools, { files, size: 0, all: false, arguments: "", input: "" }, "work");

  if (!built.isBuilt || built.messages) throw new Error(`The browser's tools do not work:\n${built.messages}`);
  for (const [path, file] of tools.disk.files) {
    if (path.startsWith(`/${CACHE}/`) && !file.isFolder) kit.files[path.slice(1)] = file.bytes;
  }
}

/** @returns {Kit} all that Run needs */
export function makeKit() {
  const settings = `${readText("build/browser-settings")}XDG_CACHE_HOME=/${CACHE}\nNO_COLOR=1\n`;
  const system = filesIn(SYSTEM_FOLDER).filter((name) => FOR_C.test(name) && !NOT_FOR_C.test(name));
  const kit = {
    compiler: loadCompiler(),
    files: {
      ...read(system, SYSTEM_FOLDER),
      ...read(ours().filter((name) => FOR_RUNNING.test(name))),
      ...read(["build/workbench", ...(settings.match(/build\/\S+\.o\b/g) ?? [])]),
      "build/builder": fs.readFileSync("build/browser-builder"),
      "build/browser-settings": new TextEncoder().encode(settings),
    },
  };

  addWatcher(kit);
  return kit;
}

export function graderFiles() {
  const entry = fs.readFileSync(new URL("../machine/in_browser.py", import.meta.url));

  return { ...read(ours().filter((name) => FOR_GRADING.test(name))), "grader/in_browser.py": entry };
}

function pythonFiles() {
  const names = ["pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

  return read(names, fileURLToPath(new URL(".", import.meta.resolve("pyodide"))));
}

/** This takes a while, so it is kept for the next build. */
function packedCompiler() {
  const bytes = fs.readFileSync(COMPILER_FILE);
  const kept = `build/clang-${digest(bytes)}.gz`;

  if (!fs.existsSync(kept)) {
    write(`${kept}.new`, gzipSync(bytes, { level: 9 }));
    fs.renameSync(`${kept}.new`, kept);
  }
  return fs.readFileSync(kept);
}

/** @param {Kit["files"]} files */
export const zip = (files) => zipSync(files, { level: 9, mtime: "2000-01-01" });

/**
 * Its name changes with its contents, so a browser may keep it for ever. The name does not end in
 * .gz, which some hosts would unpack on the way.
 * @param {string} site the folder to write in @param {string} name @param {Uint8Array} bytes
 */
export function writePack(site, name, bytes) {
  const path = `packs/${name}-${digest(bytes)}.bin`;

  write(`${site}/${path}`, bytes);
  return { path, size: bytes.length };
}

/** @param {Kit} kit @param {string} site */
export const writePacks = (kit, site) => ({
  compiler: writePack(site, "compiler", packedCompiler()),
  tools: writePack(site, "tools", zip(kit.files)),
  grader: writePack(site, "grader", zip(graderFiles())),
  python: writePack(site, "python", zip(pythonFiles())),
});
