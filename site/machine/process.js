// One run of one WebAssembly program. It is the host that workbench/platform/wasi/wasi.h speaks of.
import { OpenFile, TooLarge, nowhere } from "./disk.js";
import { Memory } from "./memory.js";
import { OUT_OF_STACK, trapIn } from "./traps.js";
import { BAD_FILE, ROOT, callsForFiles } from "./wasi_files.js";
/** @import {Machine} from "./machine.js" */

/** A status from here up says why a program was ended, as in wasi.h. */
export const [KILLED, CRASHED, WROTE_TOO_MUCH] = [256, 257, 258];

const NOT_OFFERED = 52;
const [LONG_WAIT, LITTLE_WORK] = [1200, 3]; // milliseconds, as in platform/posix/watchdog.c
const STACK_FOR_A_HANDLER = 1 << 18;

/**
 * @typedef {object} Start
 * @property {OpenFile[]} files by number
 * @property {string[]} settings the environment, as NAME=VALUE
 * @property {string} [root] the folder that the program sees as /
 * @property {number} [deadline] by performance.now(). It is looked at only when the host is called.
 */

/** These two unwind the program's stack. */
class Escape {}
class End {
  /** @param {number} status */
  constructor(status) {
    this.status = status;
  }
}

export class Process {
  /** @type {any} */
  #exports;
  #stackTop = 0;
  #began = performance.now();
  #slept = 0; // a sleep only puts the clock forward
  #wait = { since: 0, length: 0 };
  #hasTrapped = false;

  /** @param {Machine} machine @param {string[]} words @param {Start} start */
  constructor(machine, words, start) {
    this.machine = machine;
    this.disk = machine.disk;
    this.words = words;
    this.start = start;
    this.memory = new Memory(() => this.#exports.memory.buffer);
    this.files = start.files.slice();
    this.files[ROOT] = new OpenFile(this.disk.find(start.root ?? "/"), start.root ?? "/");
  }

  /** @param {OpenFile} open @param {number} lowest @returns its new number */
  add(open, lowest) {
    while (this.files[lowest]) lowest++;
    this.files[lowest] = open;
    return lowest;
  }

  /** @param {WebAssembly.Module} module @returns {number} its status */
  run(module) {
    const imports = { wasi_snapshot_preview1: this.#wasi(module), host: this.#host() };

    this.#exports = new WebAssembly.Instance(module, imports).exports;
    this.#stackTop = this.#exports.__stack_pointer?.value;
    try {
      this.#guard(this.#exports._start);
      return 0;
    } catch (error) {
      if (error instanceof End) return error.status;
      if (error instanceof TooLarge) return WROTE_TOO_MUCH;
      if (trapIn(error) === undefined) throw error;
      return CRASHED;
    }
  }

  /** The program is told of a trap, as it would be of a signal. @param {() => void} action */
  #guard(action) {
    try {
      action();
    } catch (error) {
      const { on_trap: onTrap, __stack_pointer: stack } = this.#exports;
      const trap = trapIn(error);
      if (trap === undefined || !onTrap || this.#hasTrapped) throw error;
      const isFull = stack.value < STACK_FOR_A_HANDLER || stack.value > this.#stackTop;
      if (isFull) stack.value = STACK_FOR_A_HANDLER;
      this.#hasTrapped = true;
      onTrap(isFull ? OUT_OF_STACK : trap);
    }
  }

  /** @param {number} action in the program's table of functions @param {number} context */
  #try(action, context) {
    const { __indirect_function_table: functions, __stack_pointer: stack } = this.#exports;
    const before = stack.value;

    try {
      this.#guard(() => functions.get(action)(context));
    } catch (error) {
      if (!(error instanceof Escape)) throw error;
      stack.value = before;
      this.#hasTrapped = false;
    }
  }

  /** @param {number[]} addresses of its path, words, settings and three files */
  #runChild(...[path, words, settings, numbers]) {
    const { memory } = this;
    const files = this.files.slice();

    for (const at of [0, 1, 2]) files[at] = this.files[memory.get32(numbers + 4 * at)] ?? nowhere();
    const start = { ...this.start, files, settings: memory.strings(settings) };
    return this.machine.start(memory.string(path), memory.strings(words), start) ?? -1;
  }

  /** @returns {Record<string, (...values: number[]) => unknown>} */
  #host() {
    const { files, memory } = this;

    return {
      copy_file: (number, lowest) => (files[number] ? this.add(files[number], lowest) : -1),
      replace_file: (number, old) => (files[number] ? ((files[old] = files[number]), old) : -1),
      make_pipe: (ends) => {
        const reader = new OpenFile();
        memory.set32(ends, this.add(reader, 0));
        memory.set32(ends + 4, this.add(new OpenFile(reader.file), 0));
        return 0;
      },
      run: (...addresses) => this.#runChild(...addresses),
      end: (status) => this.#end(status),
      try: (action, context) => this.#try(action, context),
      escape: () => {
        throw new Escape();
      },
    };
  }

  /** @param {number} status @returns {never} */
  #end(status) {
    throw new End(status);
  }

  /** @param {number} milliseconds */
  #sleep(milliseconds) {
    const now = performance.now();

    if (now - this.#wait.since > LITTLE_WORK) this.#wait = { since: now, length: 0 };
    this.#slept += milliseconds;
    this.#wait.length += milliseconds;
    if (this.#wait.length > LONG_WAIT) this.#exports.on_long_wait?.();
  }

  /** @param {string} name "args" or "environ" @param {string[]} texts */
  #callsForList(name, texts) {
    const { memory } = this;
    const items = texts.map((text) => new TextEncoder().encode(`${text}\0`));

    return {
      [`${name}_sizes_get`]: (/** @type {number[]} */ ...[count, size]) => {
        memory.set32(count, items.length);
        memory.set32(size, items.reduce((sum, item) => sum + item.length, 0));
      },
      [`${name}_get`]: (/** @type {number[]} */ ...[list, room]) =>
        items.forEach((item, index) => {
          memory.set32(list + 4 * index, room);
          memory.at(room, item.length).set(item);
          room += item.length;
        }),
    };
  }

  /**
   * Each program on one machine starts at the same time of day, and gets the same random bytes. So
   * a program that is run for its output and again for its replay does the same thing twice.
   * @returns {Record<string, (...values: any[]) => number | void>}
   */
  #otherCalls() {
    const { memory, machine } = this;
    let random = machine.time | 1;

    return {
      ...this.#callsForList("args", this.words),
      ...this.#callsForList("environ", this.start.settings),
      proc_exit: (status) => this.#end(status & 0xff),
      sched_yield() {},
      clock_time_get: (clock, _, result) => {
        const elapsed = performance.now() - this.#began + this.#slept;
        memory.set64(result, 1e6 * (elapsed + (clock === 0 ? machine.time : 0)));
      },
      random_get(address, size) {
        const bytes = memory.at(address, size);
        for (let at = 0; at < size; at++) bytes[at] = (random = Math.imul(random, 48271)) >>> 24;
      },
      poll_oneoff: (wish, event, _, count) => {
        const isForTheClock = memory.at(wish + 8, 1)[0] === 0;
        if (isForTheClock) this.#sleep(memory.get64(wish + 24) / 1e6);
        memory.at(event, 32).fill(0).set(memory.at(wish, 8));
        memory.at(event + 10, 1).set(memory.at(wish + 8, 1));
        memory.set32(count, 1);
      },
    };
  }

  /** @param {WebAssembly.Module} module */
  #wasi(module) {
    const forFiles = callsForFiles(this);
    const calls = { ...forFiles, ...this.#otherCalls() };
    const deadline = this.start.deadline ?? Infinity;
    let count = 0;

    /** @param {string} name @returns {(...values: any[]) => number} */
    const checked = (name) => {
      const [call, takesAFile] = [calls[name], name in forFiles];
      return (...values) => {
        if (++count % 1024 === 0 && performance.now() > deadline) this.#end(KILLED);
        if (!call) return NOT_OFFERED;
        return takesAFile && !this.files[values[0]] ? BAD_FILE : (call(...values) ?? 0);
      };
    };
    return Object.fromEntries(
      WebAssembly.Module.imports(module).map(({ name }) => [name, checked(name)]),
    );
  }
}
