// The line of commands that reaches the same moment in gdb or lldb.
import { byId } from "./dom.js";

/** @param {string} word */
function shellQuoted(word) {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** @param {import("./recording.js").Recording} recording */
export function showDebugStart({ size, engine, all, classFiles }) {
  const options = [engine === "null" && !classFiles && "--null", all && "--all"].filter(Boolean).join(" ");
  byId("gdb-start").textContent = [
    `make debug N=${size}`,
    classFiles && `CLASS=${shellQuoted(classFiles)}`,
    options && `ARGS=${shellQuoted(options)}`,
  ].filter(Boolean).join(" ");
}

/** @param {import("./run.js").Step} step @returns {[number, string, string]} */
function wayTo({ kind, message, sent }) {
  if (message && kind === "send") return [message.id, "", ""];
  if (message && kind === "return") return [message.id, "finish", ""];
  if (sent === 0) return [1, "", " (stops later, at that send)"];
  return [sent, "", " (stops earlier, at that send)"];
}

/** @param {import("./run.js").Step} step */
export function showDebugWay(step) {
  const [id, command, remark] = wayTo(step);
  byId("gdb-goto").textContent = `goto-message ${id}`;
  byId("gdb-then").textContent = command ? " then " : remark;
  byId("gdb-more").textContent = command;
}
