// Says in a sentence what a step is.
import { SENTINEL, counted, nameOf } from "./run.js";

/** @param {number} object */
function person(object) {
  return object === SENTINEL ? "the sentinel" : nameOf(object);
}

/** @param {import("./run.js").Message} message */
function describeSend({ selector, from, to, row, column }) {
  const asks = `${person(from)} asks ${from === to ? "herself" : person(to)}`;
  if (selector === "canAttack") return `${asks}: can anyone attack row ${row}, column ${column}?`;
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
  const rowsApart = Math.abs(rows[attacker - 1] - row);
  if (rowsApart === 0) return `she attacks ${square} along her row.`;
  if (rowsApart === Math.abs(attacker - column)) return `she attacks ${square} along a diagonal.`;
  return `she attacks ${square} by a rule of her class.`;
}

/** @param {import("./run.js").Message} message @param {number[]} rows */
function describeReturn(message, rows) {
  const { selector, from, to, result } = message;
  if (selector === "print") {
    return `${person(to)} has ${to === SENTINEL ? "nothing to print" : "printed"}.`;
  }
  const whom = from === to ? `her own ${selector}` : person(from);
  const answers = `${person(to)} answers ${whom} with ${result}:`;
  if (selector === "canAttack") return `${answers} ${describeAttack(message, rows)}`;
  if (to === SENTINEL) return `${answers} there is nothing to move.`;
  return result ? `${answers} row ${rows[to - 1]} is safe.` : `${answers} she has no square left.`;
}

/** @param {import("./run.js").Run} run @param {import("./run.js").Step} step */
function describeStep({ recording, messages }, { kind, message, object, rows, solutions }) {
  if (message && kind === "send") return describeSend(message);
  if (message && kind === "return") return describeReturn(message, rows);
  if (kind === "move") return `Q${object} moves to row ${rows[object - 1]}.`;
  if (kind === "solution") return `Solution ${solutions}: rows ${rows.join(" ")}.`;
  if (kind === "join" && object === SENTINEL) {
    return "The sentinel waits at the end of the chain. Press Step to begin.";
  }
  if (kind === "join") {
    const neighbor = recording.classes[object - 1] ? person(object - 1) : "NULL";
    return `Q${object}, of class ${recording.classes[object]}, joins in row ${rows[object - 1]}. ` +
      `Her neighbor is ${neighbor}.`;
  }
  const searching = messages.filter(({ selector }) => selector !== "print").length;
  return `The end: ${solutions > 0 ? counted(solutions, "solution") : "no solution"} after ` +
    `${counted(searching, "message")}${searching < messages.length ? ", not counting print" : ""}.`;
}

/** @param {import("./run.js").Run} run @param {import("./run.js").Step} step */
export function captionFor(run, step) {
  return describeStep(run, step).replace(/^the /, "The ");
}
