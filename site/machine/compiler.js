// `cc` and `nm`, made to act as they do on a real machine. One WebAssembly program holds clang, the
// linker and nm, and its first argument chooses among them.
import { split } from "shlex";
import { OpenFile } from "./disk.js";
import { CRASHED, Process } from "./process.js";
/** @import {Machine} from "./machine.js" */
/** @import {Start} from "./process.js" */

const DOES_NOT_LINK = ["-c", "-E", "-S", "-fsyntax-only", "--version", "-dumpmachine"];

// clang gives main one of these names, by its parameters.
const MAINS = ["__main_void", "__main_argc_argv"];

/** @param {Machine} machine @param {string[]} words @param {Start} start */
function runTool(machine, words, start) {
  const status = new Process(machine, ["llvm", ...words], start).run(machine.compiler);

  if (status === CRASHED)
    start.files[2].write(
      "error: the compiler has reached the browser's limit on its stack or its memory\n",
    );
  return status;
}

/** @param {Machine} machine @param {string[]} words @param {Start} start */
function hearTool(machine, words, start) {
  const said = new OpenFile();
  const status = runTool(machine, words, { ...start, files: [start.files[0], said, said] });

  return { status, lines: said.file.text.split(/(?<=\n)/) };
}

/**
 * This linker accepts a program with no main, or with two of different types.
 * @param {Machine} machine @param {string[]} words @param {Start} start
 */
function link(machine, words, start) {
  const asked = [...words, ...MAINS.map((name) => `--trace-symbol=${name}`)];
  const { status, lines } = hearTool(machine, asked, start);
  const isAboutMain = (/** @type {string} */ line) => /(definition of|reference to) __main_/.test(line);
  const mains = lines.filter((line) => /\.o: definition of __main_/.test(line)).length;
  const messages = lines.filter((line) => !isAboutMain(line));

  if (mains !== 1)
    messages.unshift(`wasm-ld: error: ${mains === 0 ? "undefined" : "duplicate"} symbol: main\n`);
  start.files[2].write(messages.join(""));
  return status || Number(mains !== 1);
}

/**
 * clang cannot start the linker here, so it is asked what it would start.
 * @param {Machine} machine @param {string[]} given @param {Start} start
 */
export function cc(machine, given, start) {
  const words = ["clang", ...given.filter((word) => word !== "-pthread")];
  if (words.some((word) => DOES_NOT_LINK.includes(word))) return runTool(machine, words, start);
  const plan = hearTool(machine, [...words, "-###"], start);
  let { status } = plan;

  if (status !== 0) start.files[2].write(plan.lines.join(""));
  for (const line of plan.lines.filter((each) => each.startsWith(' "'))) {
    const step = split(line.replace(/^ ""/, ""));
    status ||= (step[0].endsWith("wasm-ld") ? link : runTool)(machine, step, start);
  }
  return status;
}

/**
 * This nm gives constants the letter of variables. Their part of the file is called .rodata.NAME.
 * @param {Machine} machine @param {string[]} words @param {Start} start
 */
export function nm(machine, words, start) {
  const { status, lines } = hearTool(machine, ["nm", ...words], start);
  const object = machine.disk.find(words[0])?.text ?? "";
  const isConstant = (/** @type {string} */ name) =>
    object.includes(`${String.fromCharCode(`.rodata.${name}`.length)}.rodata.${name}`);

  for (const line of lines)
    start.files[1].write(line.replace(/ [dD] (\S+)/, (all, name) => (isConstant(name) ? ` r ${name}` : all)));
  return status;
}
