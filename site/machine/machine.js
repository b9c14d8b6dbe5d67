// All that the project's tools need of a computer: a disk, a compiler, and a way to start programs.
import { split } from "shlex";
import { cc, nm } from "./compiler.js";
import { Process } from "./process.js";
/** @import {Disk} from "./disk.js" */
/** @import {Start} from "./process.js" */

/** @type {WeakMap<Uint8Array, WebAssembly.Module>} a program gets quicker as it runs, so it is kept */
const modules = new WeakMap();

export class Machine {
  time = Date.now();

  /** @param {WebAssembly.Module} compiler @param {Disk} disk */
  constructor(compiler, disk) {
    this.compiler = compiler;
    this.disk = disk;
  }

  /**
   * Runs a program to its end. The shell here takes just one program and its words.
   * @param {string} path @param {string[]} words with the program's name first @param {Start} start
   * @returns {number | undefined} its status, if there is such a program
   */
  start(path, words, start) {
    if (path === "/bin/sh") return this.run(split(words[2]), start);
    if (path === "cc") return cc(this, words.slice(1), start);
    if (path === "nm") return nm(this, words.slice(1), start);
    const file = this.disk.find(path);
    if (!file) return undefined;
    const module = modules.get(file.room) ?? new WebAssembly.Module(file.bytes.slice());

    modules.set(file.room, module);
    return new Process(this, words, start).run(module);
  }

  /** @param {string[]} words @param {Start} start @returns {number} its status */
  run(words, start) {
    return this.start(words[0], words, start) ?? 127;
  }
}
