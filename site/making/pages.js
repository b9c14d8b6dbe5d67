// Decides what pages the site has, and what goes in each. ../pages/ has their layouts.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { EXAMPLES, allExamples, sourceFile } from "./examples.js";
import { filesIn, readText, write } from "./files.js";
import { highlight, linkFrom, pageFor, playgroundLink, render } from "./markdown.js";
import { movesOfEight, writeReplay } from "./replays.js";
/** @import {Kit} from "../machine/tools.js" */

/**
 * @typedef {{path: string, layout: string, title: string} & Record<string, unknown>} Page
 *   `data` is for the page's script, and the rest is for its layout.
 * @typedef {{name: string, edited: string[], given: string[], isClass: boolean, libraries: string[]}} Exercise
 */

/** @returns {Exercise[]} */
function listExercises() {
  const script = fileURLToPath(new URL("exercises.py", import.meta.url));
  const env = { ...process.env, PYTHONPATH: "grader" };

  return JSON.parse(execFileSync("python3", ["-B", script], { env, encoding: "utf8" }));
}

export class Pages {
  /** @type {Set<string>} the files and folders that need a page. It grows as links are found. */
  #wanted = new Set(["README.md", "src", ...fs.readdirSync(EXAMPLES).map((name) => `${EXAMPLES}/${name}`)]);
  #exercises = listExercises();

  /** @param {Kit} kit @param {string} site @param {object} forJobs what jobs.js needs */
  constructor(kit, site, forJobs) {
    this.kit = kit;
    this.site = site;
    this.forJobs = forJobs;
  }

  /** @param {string} source @param {string} page */
  #render(source, page, text = readText(source)) {
    return render(text, {
      source,
      page,
      noteLink: (place) => this.#wanted.add(place),
      replayFor: (settings) => writeReplay(this.kit, this.site, settings),
    });
  }

  /** The page has buttons in the place of the commands and links at the end of a task.
   * @param {Exercise} exercise @param {number} at its place in the course @returns {Page} */
  #exercise({ name, edited, given, isClass, libraries }, at) {
    const [folder, path] = [`exercises/${name}`, `exercises/${name}/index.html`];
    const files = (/** @type {string[]} */ names) => names.map((each) => sourceFile(`${folder}/${each}`));
    const hints = fs.readdirSync(folder).filter((each) => /^hint.*\.md$/.test(each)).sort();
    const task = fs.existsSync(`${folder}/README.md`) ? readText(`${folder}/README.md`) : "";
    const forHere = task
      .replace(/^Hints, one at a time.*/m, "")
      .replace(/then run\s+`make grade EX=\S+`/, (all) => (libraries.length > 0 ? all : "then press **Grade**"));
    const { title, html } = this.#render(`${folder}/README.md`, path, forHere);

    return {
      path,
      layout: "desk.njk",
      title: title || name,
      script: "exercise",
      task: html,
      hints: hints.map((hint) => {
        const text = readText(`${folder}/${hint}`).split("\nStill stuck?")[0];
        return this.#render(`${folder}/${hint}`, path, text).html;
      }),
      isExercise: true,
      libraries,
      next: this.#exercises[at + 1]?.name,
      data: {
        ...this.forJobs,
        name,
        starter: files(edited),
        given: files(given),
        toRead: isClass ? [sourceFile("src/queen.h")] : [],
      },
    };
  }

  /** @returns {Page} */
  #course() {
    const path = "exercises/index.html";
    const { html } = this.#render("exercises/README.md", path, readText("exercises/README.md").replace(/^#.*/, ""));
    const exercises = this.#exercises.map(({ name }, at) => {
      const { title } = this.#exercise(this.#exercises[at], at);
      return { name, idea: title.replace(/^[^:]*: /, "") };
    });

    return { path, layout: "course.njk", title: "Exercises", script: "course", exercises, html: html.replace(/<table.*<\/table>/s, "").replace("This table is", "The table above is") };
  }

  /** @param {string} place a text file, or a folder of them @returns {Page} */
  #source(place) {
    const path = pageFor(place);
    const names = fs.statSync(place).isDirectory() ? filesIn(place).map((name) => `${place}/${name}`) : [place];
    const listings = names.map((name) => ({ name, html: highlight(readText(name), /\.[ch]$/.test(name) ? "c" : "") }));

    return { path, layout: "source.njk", title: place, listings, toPlayground: playgroundLink(path, place) };
  }

  /** @param {string} place @returns {Page[]} */
  #pagesAt(place) {
    const path = pageFor(place);

    if (place.endsWith(".md")) return [{ path, layout: "text.njk", ...this.#render(place, path) }];
    if (path.startsWith("source/")) return [this.#source(place)];
    write(`${this.site}/${path}`, fs.readFileSync(place));
    return [];
  }

  /** @returns {Page[]} */
  all() {
    const examples = fs.readdirSync(EXAMPLES).map((name) => ({
      name,
      link: linkFrom("examples.html", pageFor(`${EXAMPLES}/${name}`)),
      toPlayground: playgroundLink("examples.html", `${EXAMPLES}/${name}`),
    }));
    /** @type {Page[]} */
    const pages = [
      { path: "index.html", layout: "front.njk", title: "Object-oriented programming in C", script: "front", data: { moves: movesOfEight(this.kit) } },
      { path: "playground.html", layout: "desk.njk", title: "Playground", script: "playground", data: { ...this.forJobs, examples: allExamples() } },
      { path: "examples.html", layout: "examples.njk", title: "Examples", examples },
      this.#course(),
      ...this.#exercises.map((exercise, at) => this.#exercise(exercise, at)),
    ];

    for (const name of filesIn("docs").filter((each) => each.endsWith(".md"))) this.#wanted.add(`docs/${name}`);
    for (const place of this.#wanted) {
      if (!pages.some(({ path }) => path === pageFor(place))) pages.push(...this.#pagesAt(place));
    }
    return pages;
  }
}
