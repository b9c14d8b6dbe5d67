// The line of commands that reaches the same moment in gdb or lldb.
import { byId } from "dom.js";
/** @import {Message, Run, Step} from "run.js" */

/** @param {string} word */
function shellQuoted(word) {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** @param {NonNullable<Run["recording"]["chain"]>} chain */
function chainCommand({ size, engine, all, classFiles }) {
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

/** @param {NonNullable<Run["recording"]["program"]>} program */
function programCommand({ named, flags, arguments: words }) {
  const rest = [flags, ...(words.length ? ["--"] : []), ...words.map(shellQuoted)].join(" ").trim();
  const setting = rest && ` ARGS=${shellQuoted(rest.replaceAll("$", () => "$$"))}`;
  return `make debug PROGRAM=${shellQuoted(named.join(" "))}${setting}`;
}

/** @param {Message} message */
const numberFor = ({ id, part }) => (part ? `${id}.${part}` : `${id}`);

/** @param {Step[]} steps @param {number} index @returns {[string, string, string]} */
function wayTo(steps, index) {
  const { kind, message } = steps[index];
  let earlier = index;

  if (message && (kind === "send" || kind === "return"))
    return [numberFor(message), kind === "return" ? "finish" : "", ""];
  while (earlier >= 0 && steps[earlier].kind !== "send") earlier--;
  const latest = steps[earlier]?.message;
  if (!latest) return ["1", "", " (stops later, at that send)"];
  return [numberFor(latest), "", " (stops earlier, at that send)"];
}

/** @param {Run} run @returns {(index: number) => void} */
export function createDebugLine({ recording: { chain, program }, steps }) {
  byId("gdb").hidden = !steps.some(({ kind }) => kind === "send");
  if (chain) byId("gdb-start").textContent = chainCommand(chain);
  if (program) byId("gdb-start").textContent = programCommand(program);
  return (index) => {
    const [id, command, remark] = wayTo(steps, index);
    byId("gdb-goto").textContent = `goto-message ${id}`;
    byId("gdb-then").textContent = command ? " then " : remark;
    byId("gdb-more").textContent = command;
  };
}
