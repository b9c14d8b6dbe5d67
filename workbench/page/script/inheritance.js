// Says whether a slot is inherited or overridden. C does not record who a class's parent is, so
// this is said only where the tables themselves show it.
import { SELECTORS } from "queens.js";
import { isTable, slotIn, targetOf, valueAt } from "drawables.js";
/** @import {Run} from "run.js" */
/** @import {Drawable} from "drawables.js" */

/**
 * The table that a field such as `parent` points to.
 * @param {Run} run @param {Drawable} table @param {number} step
 */
function parentOf({ drawables }, table, step) {
  const field = table.shape.fields.findIndex(
    ({ kind, path }) => kind !== "slot" && /parent|super|base/i.test(path.split(".").at(-1) ?? ""),
  );
  const parent = targetOf(drawables, valueAt(table, field, step));
  return parent !== table && isTable(parent) ? parent : undefined;
}

/** @param {Run} run @param {Drawable} table @param {number} field @param {number} step */
const routineIn = ({ functions }, table, field, step) =>
  functions[valueAt(table, field, step).function ?? -1];

/**
 * A class in a chain is derived from Queen. But a function that two of its tables share may come
 * from a class between, which has no table.
 * @param {Run} run @param {Drawable[]} tables @param {Drawable} table @param {number} field
 * @param {number} step
 */
function originInChain(run, tables, table, field, step) {
  const routine = routineIn(run, table, field, step);
  const { path } = table.shape.fields[field];
  const isStudents = table.shape.fields.some(
    ({ kind }, at) => kind === "slot" && routineIn(run, table, at, step)?.isStudents !== false,
  );
  const isShared = tables.some(
    (other) => other !== table && routineIn(run, other, slotIn(other, path), Infinity) === routine,
  );

  if (!isStudents || !SELECTORS.includes(path)) return "";
  if (!routine.isStudents) return "inherited";
  return isShared ? "" : "overridden";
}

/**
 * "empty", "inherited", "overridden", "added" or "".
 * @param {Run} run @param {Drawable[]} tables @param {Drawable} table @param {number} field
 * @param {number} step
 */
export function originOf(run, tables, table, field, step) {
  const [routine, parent] = [routineIn(run, table, field, step), parentOf(run, table, step)];

  if (valueAt(table, field, step).value === "NULL") return "empty";
  if (!routine) return "";
  if (!parent) return run.recording.chain ? originInChain(run, tables, table, field, step) : "";
  const same = slotIn(parent, table.shape.fields[field].path.split(".").at(-1));
  if (same < 0) return "added";
  return routineIn(run, parent, same, step) === routine ? "inherited" : "overridden";
}
