// Small helpers for the real disk.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

/** Every file in a folder, at any depth, as a path from there. @param {string} folder */
export const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile())
    .sort();

/** Each file's bytes, by its name. @param {string[]} names @param {string} folder */
export const read = (names, folder = ".") =>
  Object.fromEntries(names.map((name) => [name, fs.readFileSync(`${folder}/${name}`)]));

/** @param {string} file */
export const readText = (file) => new TextDecoder().decode(fs.readFileSync(file));

/** @param {string} file @param {Uint8Array | string} contents */
export function write(file, contents) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, contents);
}

/** A short name that changes with the contents. @param {Uint8Array | string} contents */
export const digest = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 12);
