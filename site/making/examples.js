// The examples in docs/examples, as projects for the playground.
import fs from "node:fs";
import path from "node:path";
import { newProject } from "../playground/project.js";
import { filesIn, readText } from "./files.js";

export const EXAMPLES = "docs/examples";

/** @param {string} file */
export const sourceFile = (file) => ({ name: path.basename(file), text: readText(file) });

/** @param {string} place a C file, or a folder of them */
export function projectAt(place) {
  const files = fs.statSync(place).isDirectory() ? filesIn(place).map((name) => `${place}/${name}`) : [place];

  return newProject(files.filter((file) => /\.[ch]$/.test(file)).map(sourceFile));
}

export const allExamples = () =>
  Object.fromEntries(fs.readdirSync(EXAMPLES).map((name) => [name, projectAt(`${EXAMPLES}/${name}`)]));

/** The example that a file or a folder belongs to. @param {string} place */
export function exampleAt(place) {
  const name = place.startsWith(`${EXAMPLES}/`) && place.split("/")[2];

  return name ? projectAt(`${EXAMPLES}/${name}`) : undefined;
}
