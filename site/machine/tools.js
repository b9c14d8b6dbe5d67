// The project's tools, on a machine of their own. Each Run and each verdict gets a fresh one, so
// nothing is left over from the last.
import { Disk, File, OpenFile } from "./disk.js";
import { Machine } from "./machine.js";

/**
 * @typedef {object} Kit
 * @property {WebAssembly.Module} compiler
 * @property {Record<string, Uint8Array>} files by path; site/making/packs.js chooses them
 */

export class Tools {
  /** @param {Kit} kit */
  constructor({ compiler, files }) {
    this.disk = new Disk(files);
    this.machine = new Machine(compiler, this.disk);
    this.settings = (this.disk.find("build/browser-settings")?.text ?? "").trim().split("\n");
  }

  /**
   * @param {string[]} words
   * @param {{settings?: string[], input?: string, output?: OpenFile, errors?: OpenFile}} [more]
   */
  run(words, { settings = [], input = "", output = new OpenFile(), errors = new OpenFile() } = {}) {
    const status = this.machine.run(words, {
      files: [new OpenFile(new File(input)), output, errors],
      settings: [...settings, ...this.settings],
    });

    return { status, output: output.file.text, errors: errors.file.text };
  }
}
