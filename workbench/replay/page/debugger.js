// The line of commands that reaches the same moment in gdb or lldb.
import { byId } from "./dom.js";
/** @import {Run, Step} from "./run.js" */

/** @param {string} word */
function shellQuoted(word) {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** @param {NonNullable<Run["recording"]["chain"]>} chain */
function debugCommand({ size, engine, all, classFiles }) {
  const options = [engine === "null" && !classFiles && "--null", all && "--all"]
    .filter(Boolean)
    .join(" ");
  return [
    `make debug N=${size}`,
    classFiles && `CLASS=${shellQuoted(classFiles)}`,
    options && `ARGS=${shellQuoted(options)}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Step} step @returns {[number, string, string]} */
function wayTo({ kind, message, sent }) {
  if (message?.part === 0 && kind === "send") return [message.id, "", ""];
  if (message?.part === 0 && kind === "return") return [message.id, "finish", ""];
  if (sent === 0) return [1, "", " (stops later, at that send)"];
  return [sent, "", " (stops earlier, at that send)"];
}

/** @param {Run} run @returns {(index: number) => void} */
export function createDebugLine({ recording: { chain }, steps }) {
  byId("gdb-start").textContent = chain ? debugCommand(chain) : "";
  return (index) => {
    const [id, command, remark] = wayTo(steps[index]);
    byId("gdb-goto").textContent = `goto-message ${id}`;
    byId("gdb-then").textContent = command ? " then " : remark;
    byId("gdb-more").textContent = command;
  };
}
