// Says in a sentence what a step is.
import { INNER, SENTINEL } from "./recording.js";
import { counted, nameOf } from "./words.js";

/** @param {number} object */
function person(object) {
  return object === SENTINEL ? "the sentinel" : nameOf(object);
}

/** @param {import("./run.js").Message} message */
function describeSend({ selector, from, to, row, column }) {
  const asks = `${person(from)} asks ${from === to ? "herself" : person(to)}`;
  if (selector === "canAttack") return `${asks}: can anyone attack row ${row}, column ${column}?`;
  if (to === SENTINEL && selector === "advance") return `${asks} to advance: is anything left to try?`;
  if (to === SENTINEL && selector === "findSolution") return `${asks} to find a solution.`;
  if (selector === "findSolution") return `${asks} to find a safe square.`;
  if (selector === "advance") return `${asks} to advance to her next safe square.`;
  return `${asks} to print.`;
}

/** @param {import("./run.js").Message} message @param {number[]} rows */
function describeAttack({ to, row, column, attacker }, rows) {
  const square = `row ${row}, column ${column}`;
  if (attacker === null) {
    return to === SENTINEL ? "nobody is there to attack." : `neither she nor anyone on her left attacks ${square}.`;
  }
  if (attacker !== to) return `${person(attacker)} attacks ${square}.`;
  if (to === SENTINEL || to >= INNER) return `${square} is attacked.`;
  const rowsApart = Math.abs(rows[attacker - 1] - row);
  if (rowsApart === 0) return `she attacks ${square} along her row.`;
  if (rowsApart === Math.abs(attacker - column)) return `she attacks ${square} along a diagonal.`;
  return `she attacks ${square} by a rule of her class.`;
}

/** @param {import("./run.js").Message} message @param {number[]} rows */
function describeReturn(message, rows) {
  const { selector, from, to, result, send } = message;
  if (message.hasJumped) return `${person(to)} gives no answer to ${selector}: longjmp has left it.`;
  const isLessons = send.method?.isStudents === false; // only then is the reason known
  if (selector === "print") {
    return `${person(to)} has ${to === SENTINEL && isLessons ? "nothing to print" : "printed"}.`;
  }
  const whom = from === to ? `her own ${selector}` : person(from);
  const answers = `${person(to)} answers ${whom} with ${result}`;
  if (selector === "canAttack") return `${answers}: ${describeAttack(message, rows)}`;
  if (!isLessons || to >= INNER) return `${answers}.`;
  if (to === SENTINEL) return `${answers}: there is nothing to move.`;
  return result ? `${answers}: row ${rows[to - 1]} is safe.` : `${answers}: she has no square left.`;
}

/** @param {import("./run.js").Step} step */
function describeJoin({ object, rows, tables }) {
  if (object === SENTINEL) return "The sentinel waits at the end of the chain. Press Step to begin.";
  return `Q${object}, of class ${tables[object].name}, joins in row ${rows[object - 1]}, ` +
    `next to ${tables[object - 1] ? person(object - 1) : "NULL"}.`;
}

/** @param {import("./run.js").Run} run @param {import("./run.js").Step} step */
function describeStep({ recording, messages }, step) {
  const { kind, message, object, rows, solutions } = step;
  if (message && kind === "send") return describeSend(message);
  if (message && kind === "return") return describeReturn(message, rows);
  if (kind === "move") {
    const row = rows[object - 1];
    return `Q${object} moves to row ${row}${row < 1 || row > recording.size ? ", off the board" : ""}.`;
  }
  if (kind === "solution") return `Solution ${solutions}: rows ${rows.join(" ")}.`;
  if (kind === "join") return describeJoin(step);
  if (kind === "failure") return `The run ends here: ${recording.failure?.text}.`;
  const searching = messages.filter(({ selector }) => selector !== "print").length;
  return `The end: ${solutions > 0 ? counted(solutions, "solution") : "no solution"} after ` +
    `${counted(searching, "message")}${searching < messages.length ? ", not counting print" : ""}.`;
}

/**
 * @param {import("./run.js").Run} run @param {import("./run.js").Step} step
 * @param {boolean} meetsNull whether the running queen has just tested her NULL neighbor
 */
export function captionFor(run, step, meetsNull) {
  const { message } = step;
  if (!meetsNull || !message) return describeStep(run, step).replace(/^the /, "The ");
  const outcome = message.selector === "print" ? "prints" : `answers ${message.result}`;
  return `${person(message.to)} has no neighbor: her guard finds NULL, so she asks nobody, and ${outcome}.`;
}
