// The student's work, in the browser's localStorage. After the prefix, the keys are:
//   work:ID        a project, as project.js describes it. ID is an exercise's name, or play:TIME.
//   old:ID:TIME    an earlier version of it
//   passed:ID      the JSON of the files that last passed
import { siteRoot } from "./dom.js";
import { VERSION, projectIn } from "./project.js";
/** @import {Project, SourceFile} from "../machine/run.js" */

// Two courses on one host keep their work apart.
const PREFIX = `eight-queens:${siteRoot().pathname}:`;

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null; // storage is turned off, which the first save will report
  }
}

/** @param {string} key @param {string} text @returns whether it has been saved */
function write(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** What follows `start` in each key that begins so, in order. @param {string} start */
function keysAfter(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length + start.length)).sort();
  } catch {
    return [];
  }
}

/** @param {string | null} text */
function parse(text) {
  try {
    return projectIn(JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}

/** @param {Project} project */
const textOf = (project) => JSON.stringify({ version: VERSION, ...project });

export const canSave = () => write("trial", "");

export const newPlaygroundId = () => `play:${Date.now()}`;
export const playgroundIds = () => keysAfter("work:play:").map((time) => `play:${time}`);
export const lastPlaygroundId = () => read("last-in-playground");
export const setLastPlaygroundId = (/** @type {string} */ id) => write("last-in-playground", id);

export class SavedWork {
  /** @type {string | null} what this tab last read or wrote */
  #known = null;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.key = `work:${id}`;
  }

  /** What cannot be read is not taken as known, so a save will keep it as an earlier version. */
  load() {
    const text = read(this.key);
    const project = parse(text);

    this.#known = project ? text : null;
    return project;
  }

  /** Has another tab saved it since? */
  get isStale() {
    return read(this.key) !== this.#known;
  }

  /** @param {Project} project @returns whether it has been saved */
  save(project) {
    const theirs = this.isStale ? read(this.key) : null;

    if (theirs !== null && !this.#keepText(theirs)) return false;
    if (!write(this.key, textOf(project))) return false;
    this.#known = textOf(project);
    return true;
  }

  /** Adds an earlier version. @param {Project} project @returns whether it has been saved */
  keep(project) {
    return this.#keepText(textOf(project));
  }

  /** @param {string} text */
  #keepText(text) {
    const times = keysAfter(`old:${this.id}:`);
    const time = Math.max(Date.now(), Number(times.at(-1) ?? 0) + 1);

    return times.some((each) => read(`old:${this.id}:${each}`) === text) || write(`old:${this.id}:${time}`, text);
  }

  /** The latest comes first. */
  earlierVersions() {
    return keysAfter(`old:${this.id}:`)
      .reverse()
      .flatMap((time) => {
        const project = parse(read(`old:${this.id}:${time}`));
        return project ? [{ time: new Date(Number(time)), project }] : [];
      });
  }

  /** Removes it for good, with its earlier versions. */
  remove() {
    for (const time of keysAfter(`old:${this.id}:`)) localStorage.removeItem(`${PREFIX}old:${this.id}:${time}`);
    localStorage.removeItem(PREFIX + this.key);
  }

  /** @param {SourceFile[]} files */
  notePass(files) {
    write(`passed:${this.id}`, JSON.stringify(files));
  }

  /** @returns {"" | "started" | "passed" | "passed, then changed"} */
  get progress() {
    const [passed, project] = [read(`passed:${this.id}`), parse(read(this.key))];

    if (!project) return "";
    if (passed === null) return "started";
    return passed === JSON.stringify(project.files) ? "passed" : "passed, then changed";
  }
}
