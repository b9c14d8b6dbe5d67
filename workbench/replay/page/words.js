// The names and phrases that the panes share.
import { INNER, MAIN, NULL, SENTINEL, UNKNOWN } from "./recording.js";

/** The chain's object in the same column. @param {number} object */
export function laneOf(object) {
  return object >= INNER ? object - INNER : object;
}

/** @param {number} object */
export function nameOf(object) {
  const special = { [UNKNOWN]: "other", [NULL]: "NULL", [MAIN]: "main", [SENTINEL]: "sentinel" };
  return special[object] ?? `Q${laneOf(object)}${object >= INNER ? "'" : ""}`;
}

/** @param {import("./run.js").Message} message */
export function wordsOf({ selector, row, column }) {
  return selector === "canAttack" ? `${selector}(${row}, ${column})` : selector;
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
