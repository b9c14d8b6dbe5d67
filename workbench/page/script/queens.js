// What only a chain has: columns, rows, and who attacks whom.
import { fieldCalled, valueAt } from "drawables.js";
/** @import {Message, Run} from "run.js" */
/** @import {Drawable} from "drawables.js" */
/** @typedef {{row: number, column: number}} Square */

// Columns, as in queens/tracer/event.h. A queen inside another has INNER plus her own column.
export const [SENTINEL, INNER] = [0, 100];
export const SELECTORS = ["findSolution", "advance", "canAttack", "print"];

/** @param {number} column */
export const laneOf = (column) => column % INNER;

/** @param {number} column */
export function nameInChain(column) {
  return column === SENTINEL ? "sentinel" : `Q${laneOf(column)}${column >= INNER ? "'" : ""}`;
}

/** @param {Drawable} queen @param {number} step @returns {Square} */
export function squareOf(queen, step) {
  const { value } = valueAt(queen, fieldCalled(queen, "row"), step);
  return { row: Number(value), column: laneOf(queen.column ?? SENTINEL) };
}

/** @param {Drawable} queen @param {number} step */
export const neighborOf = (queen, step) => valueAt(queen, fieldCalled(queen, "neighbor"), step);

/**
 * The inner queen whose row this store changes.
 * @param {Run} run @param {import("recording.js").Event} event
 */
export function innerMover({ inner, drawables }, { drawable, values }) {
  const changed = values.map(({ at }) => drawables[drawable].histories[at]);
  return [...inner.values()].find((queen) =>
    changed.includes(queen.histories[fieldCalled(queen, "row")]),
  );
}

/** The queens who have joined, from column 1. @param {Run} run @param {number} step */
export function queensAt({ members, joins }, step) {
  return members.filter((_, column) => column !== SENTINEL && joins[column] <= step);
}

/**
 * How a real queen on one square attacks the other; "" if she does not.
 * @param {Square} one @param {Square} other
 */
export function lineBetween(one, other) {
  if (one.row === other.row) return "row";
  return Math.abs(one.row - other.row) === Math.abs(one.column - other.column) ? "diagonal" : "";
}

/**
 * Would a real queen in one of the first columns attack this square?
 * @param {Run} run @param {number} step @param {number} columns how many @param {Square} square
 */
export function isInLine(run, step, columns, square) {
  return queensAt(run, step)
    .slice(0, columns)
    .some((queen) => lineBetween(squareOf(queen, step), square));
}

/** The first two queens who share a row or a diagonal. @param {Run} run @param {number} step */
export function clashAt(run, step) {
  const squares = queensAt(run, step).map((queen) => squareOf(queen, step));

  for (const right of squares) {
    const left = squares.slice(0, right.column - 1).find((each) => lineBetween(each, right));
    if (left) return { left: left.column, right: right.column, line: lineBetween(left, right) };
  }
  return undefined;
}

/**
 * The answers to a question and to its passing on, innermost first.
 * @param {Run} run @param {Message} question
 */
export function answersTo({ steps }, { send: { square }, sentAt, answeredAt }) {
  return steps.slice(sentAt, answeredAt + 1).flatMap(({ kind, event, message }) => {
    const asked = message?.send.square;
    const isSameSquare = asked?.row === square?.row && asked?.column === square?.column;
    const isAnswer = kind === "return" && isSameSquare && message?.addressee;
    return isAnswer ? [{ queen: isAnswer, isTrue: event.isTrue === true }] : [];
  });
}

/**
 * Who first gave the true that has come back to this question.
 * @param {Run} run @param {Message} question
 */
export function attackerFor(run, question) {
  const answers = answersTo(run, question);
  return answers[answers.findLastIndex(({ isTrue }) => !isTrue) + 1]?.queen;
}

/**
 * The line on which the queen who answers has found that she has no neighbor.
 * @param {Run} run @param {number} index of a step
 */
export function guardLine({ steps, recording }, index) {
  const {
    event: { nullTest },
    message,
  } = steps[index];
  const queen = recording.chain && nullTest?.struct === "Queen" ? message?.addressee : undefined;
  return queen && neighborOf(queen, index).value === "NULL" ? nullTest?.line : undefined;
}
