// What Run does: it builds once, and then does as `make replay`, `make trace` and `make run` do.
import { split } from "shlex";
import { File, OpenFile } from "./disk.js";
/** @import {Tools} from "./tools.js" */

/**
 * @typedef {{name: string, text: string}} SourceFile
 *
 * @typedef {object} Project
 * @property {SourceFile[]} files
 * @property {number} size N, for a class
 * @property {boolean} all whether a class goes on to every solution
 * @property {string} arguments for a program, as they would be typed in a shell
 * @property {string} input for a program
 * @property {string} [format] of a class's output, as for --format
 *
 * @typedef {{kind: "built", isBuilt: boolean, text: string}
 *   | {kind: "replay", html: string, text: string, hasFailed: boolean}
 *   | {kind: "trace" | "output", text: string}
 *   | {kind: "ended", status: number, text: string}} RunNews
 *   The text of a replay or of the end is what our tools have said.
 */

const NEWLINE = 10;
const MESSAGES_TRACED = 5000;
const MILLIONS_OF_STATEMENTS = 300;
const MOST_OUTPUT = 1 << 20;
const TOO_MUCH_OUTPUT = "It was stopped at the browser's limit of 1 MB of output.";

/** @param {string} text */
const ourLines = (text) => (text.match(/queens: .*/g) ?? []).slice(-3).join("\n");

/** Files with a main are a program, and any others are a class. @param {SourceFile[]} files */
export function isProgram(files) {
  const notCode = /\/\*[^]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"/g;

  return files.some(
    ({ name, text }) => name.endsWith(".c") && /\bmain\s*\(/.test(text.replace(notCode, " ")),
  );
}

/**
 * Returns the compiler's messages, and a function that runs one of the commands of `queens`.
 * @param {Tools} tools @param {Project} project @param {string} folder for its files
 */
export function build(tools, project, folder) {
  const paths = project.files.map(({ name }) => `${folder}/${name}`).filter((path) => path.endsWith(".c"));
  const subject = isProgram(project.files) ? "program" : "class";
  const named = `${subject.toUpperCase()}=${paths.join(" ")}`;

  for (const { name, text } of project.files) {
    tools.disk.put(`${folder}/${name}`, new File(text));
    tools.disk.put(name, new File(text)); // where the program itself would open it
  }
  const built = tools.run(["build/builder", subject, "checked"], { settings: [named] });
  const path = built.output.trim();

  /** @param {string} command @param {string[]} options @param {Parameters<Tools["run"]>[1]} [more] */
  function queens(command, options, more) {
    if (subject === "class") {
      const words = [path, command.replace("run", "solve"), `${project.size}`, ...options];
      return tools.run(project.all ? [...words, "--all"] : words, { ...more, settings: [named] });
    }
    const limit = command === "run" ? [] : [`--statements=${MILLIONS_OF_STATEMENTS}`];
    return tools.run(
      ["build/workbench", command, ...paths, ...options, ...limit, "--", ...split(project.arguments)],
      { ...more, settings: [named, `QUEENS_BUILT=${path}`], input: project.input },
    );
  }
  return { isBuilt: built.status === 0, messages: built.errors, queens };
}

/** Passes on what is written, some ten times a second. @param {(text: string) => void} show */
function terminal(show) {
  const file = Object.assign(new File(), { isTerminal: true, limit: MOST_OUTPUT });
  const decoder = new TextDecoder();
  let [shown, allowance] = [0, 200];
  let since = performance.now();

  function flush() {
    show(decoder.decode(file.bytes.subarray(shown), { stream: true }));
    shown = file.size;
  }
  // The first lines go at once, since the program may go into a loop and never write again.
  file.onWrite = () => {
    const isDue = performance.now() - since > 100;
    if (!isDue && !(file.room[file.size - 1] === NEWLINE && allowance-- > 0)) return;
    since = performance.now();
    flush();
  };
  return { open: new OpenFile(file), flush };
}

/**
 * The output comes last, since nothing stops a slow program there.
 * @param {Tools} tools @param {Project} project @param {string} folder
 * @param {(news: RunNews) => void} tell
 */
export function run(tools, project, folder, tell) {
  const { isBuilt, messages, queens } = build(tools, project, folder);

  tell({ kind: "built", isBuilt, text: messages.replaceAll(`${folder}/`, "") });
  if (!isBuilt) return;

  const replay = queens("replay", []);
  tell({ kind: "replay", html: replay.output, text: ourLines(replay.errors), hasFailed: replay.status > 1 });

  const both = new OpenFile();
  const trace = queens("trace", [`--limit=${MESSAGES_TRACED}`], { output: both, errors: both });
  tell({ kind: "trace", text: trace.output.slice(0, 4 * MOST_OUTPUT) });

  const format = project.format ? ["--format", project.format] : [];
  const screen = terminal((text) => tell({ kind: "output", text }));
  const { status, output } = queens("run", format, { output: screen.open, errors: screen.open });
  screen.flush();
  tell({ kind: "ended", status, text: screen.open.file.isFull ? TOO_MUCH_OUTPUT : ourLines(output) });
}
