// A project as it is saved and shared: the JSON of a Project, with "version": 1. A later version of
// the site must still open that.
/** @import {Project, SourceFile} from "../machine/run.js" */

export const VERSION = 1;
export const LARGEST_PROJECT = 1_000_000; // characters, in all its files
export const MOST_FILES = 50;

/** Its message is for the user. */
export class Refusal extends Error {}

/** @param {SourceFile[]} files @returns {Project} */
export const newProject = (files) => ({ files, size: 4, all: false, arguments: "", input: "" });

/** @param {SourceFile[]} files */
export function checkFiles(files) {
  const names = files.map(({ name }) => name);

  for (const [index, name] of names.entries()) {
    if (!/^[\p{L}\p{N}_][\p{L}\p{N}_.+-]{0,60}\.\w+$/u.test(name))
      throw new Refusal(`"${name}" cannot be a file's name here. Use a name such as shape.c or shape.h.`);
    if (names.indexOf(name) < index) throw new Refusal(`There is already a file called ${name}.`);
  }
  if (files.length > MOST_FILES) throw new Refusal(`The limit is ${MOST_FILES} files.`);
  if (files.reduce((sum, { text }) => sum + text.length, 0) > LARGEST_PROJECT)
    throw new Refusal("The files are too large: the limit is a million characters in all.");
}

/** @param {any} data from JSON that anyone may have written @returns {Project} */
export function projectIn(data) {
  if (data.version > VERSION)
    throw new Refusal("This was made by a newer version of the site. Reload the page.");
  if (data.version !== VERSION || data.files.length === 0) throw new TypeError("not a project");
  return {
    files: data.files.map((/** @type {any} */ file) => ({ name: `${file.name}`, text: `${file.text}` })),
    size: Number(data.size),
    all: Boolean(data.all),
    arguments: `${data.arguments}`,
    input: `${data.input}`,
  };
}

/** @param {Project} project */
export const titleOf = ({ files }) => files.map(({ name }) => name).join(", ").slice(0, 60);
