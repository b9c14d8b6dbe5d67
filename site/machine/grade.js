// Runs the project's own grader in Pyodide. Python has files of its own, so before each job the
// machine is given what Python has written, and afterwards Python is given what the job has.
import { File, OpenFile } from "./disk.js";
import { CRASHED, KILLED } from "./process.js";
import { Tools } from "./tools.js";
/** @import {PyodideAPI} from "pyodide" */
/** @import {SourceFile} from "./run.js" */
/** @import {Kit} from "./tools.js" */

/**
 * @typedef {object} Job as in_browser.py describes it
 * @property {string[]} command
 * @property {string[]} settings
 * @property {string} scratch
 * @property {boolean} isTool
 * @property {string} typed
 * @property {number} seconds
 * @property {number[]} files Python's numbers for those that it inherits
 * @property {number | null} errors
 *
 * @typedef {object} Verdict
 * @property {boolean} hasPassed
 * @property {string} text
 * @property {{size?: number, all?: boolean, arguments?: string, message: number} | null} look
 *   the run that shows the mistake
 */

const SHARED = "/build/grade";
const [SEGMENTATION_FAULT, FILE_TOO_LARGE] = [-11, -25];

export class Grader {
  /** @type {Map<string, string>} the time and size that each shared file had when it was copied */
  #stamps = new Map();

  /** @param {PyodideAPI} python @param {Kit} kit */
  constructor(python, kit) {
    this.kit = kit;
    /** @type {any} */
    this.disk = python.FS;
    this.tools = new Tools(kit);
    for (const [path, bytes] of Object.entries(kit.files)) {
      if (/^(grader|exercises|src)\//.test(path)) this.#write(`/${path}`, bytes);
    }
    this.disk.mkdirTree(SHARED);
    this.disk.chdir("/");
    python.registerJsModule("host", {
      run: (/** @type {string} */ job) => JSON.stringify(this.#run(JSON.parse(job))),
    });
    python.runPython("import sys; sys.path.insert(0, '/grader')");
    this.script = python.pyimport("in_browser");
    const flags = this.tools.run(["build/builder", "flags", "grader"]).output;
    this.script.prepare([...this.tools.settings, `GRADER_FLAGS=${flags}`].join("\0"), SHARED);
  }

  /** @param {string} exercise @param {SourceFile[]} files @returns {Verdict} */
  grade(exercise, files) {
    const pathOf = (/** @type {string} */ name) => `exercises/${exercise}/${name}`;

    this.tools = new Tools(this.kit);
    this.#stamps.clear();
    for (const { name, text } of files) {
      this.tools.disk.put(pathOf(name), new File(text));
      this.#write(pathOf(name), text);
    }
    try {
      return JSON.parse(this.script.grade(exercise));
    } finally {
      for (const path of files.map(({ name }) => pathOf(name))) {
        if (path in this.kit.files) this.#write(path, this.kit.files[path]);
        else this.disk.unlink(path);
      }
    }
  }

  /** @param {string} path @param {Uint8Array | string} contents */
  #write(path, contents) {
    this.disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.disk.writeFile(path, contents);
  }

  /** @param {string} path */
  #stampOf(path) {
    const { mtime, size } = this.disk.stat(path);
    return `${Number(mtime)} ${size}`;
  }

  /** @param {string} path */
  #copyFromPython(path) {
    if (this.disk.isDir(this.disk.stat(path).mode)) {
      this.tools.disk.makeFolder(path);
      for (const name of this.disk.readdir(path)) {
        if (name !== "." && name !== "..") this.#copyFromPython(`${path}/${name}`);
      }
    } else if (this.#stamps.get(path) !== this.#stampOf(path)) {
      this.tools.disk.put(path, new File(this.disk.readFile(path)));
      this.#stamps.set(path, this.#stampOf(path));
    }
  }

  #copyToPython() {
    for (const [path, file] of this.tools.disk.files) {
      if (!file.isChanged || !path.startsWith(SHARED)) continue;
      this.#write(path, file.bytes);
      this.#stamps.set(path, this.#stampOf(path));
      file.isChanged = false;
    }
  }

  /** A student's program sees only its scratch folder. @param {Job} job */
  #run({ command, settings, scratch, isTool, typed, seconds, files: numbers, errors }) {
    const output = new OpenFile();
    const files = [new OpenFile(new File(typed)), output, errors === null ? output : new OpenFile()];

    for (const number of numbers) files[number] = new OpenFile();
    this.#copyFromPython(SHARED);
    const status = this.tools.machine.run(command, {
      files,
      settings: [...settings, `TMPDIR=${isTool ? scratch : "/"}`],
      root: isTool ? "/" : scratch,
      deadline: performance.now() + 1000 * seconds,
    });
    this.#copyToPython();
    for (const number of errors === null ? numbers : [...numbers, errors]) {
      const { bytes } = files[number === errors ? 2 : number].file;
      this.disk.write(this.disk.getStream(number), bytes, 0, bytes.length);
    }
    const signal = status === CRASHED ? SEGMENTATION_FAULT : FILE_TOO_LARGE;
    output.file.size = Math.min(output.file.size, 1e6);
    return [status < KILLED ? status : status === KILLED ? null : signal, output.file.text];
  }
}
