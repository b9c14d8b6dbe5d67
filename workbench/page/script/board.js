// The board pane: the queens, the square in question and the line of attack.
import { byId, svg } from "dom.js";
import { attackerFor, INNER, laneOf, lineBetween, queensAt, SENTINEL, squareOf } from "queens.js";
/** @import {Square} from "queens.js" */
/** @import {Message, Run} from "run.js" */

const SQUARE = 100;
const CROWN = "M-27 18L-35-20L-17-2L-13-29L0-6L13-29L17-2L35-20L27 18ZM-27 23H27V32H-27Z";

/** @param {number} line a row or a column */
const centre = (line) => (line - 0.5) * SQUARE;

/** @param {number} size */
function squaresAndLabels(size) {
  const every = size > 14 ? 2 : 1; // two digits must fit above their column, with a gap
  const type = Math.min(16 + 5 * size, size > 9 ? 62 * every : Infinity);
  const parts = [];
  for (let row = 1; row <= size; row++) {
    const label = { class: "label", "font-size": type };
    if (row % every === 0)
      parts.push(
        svg("text", { ...label, x: -0.7 * type, y: centre(row) }, `${row}`),
        svg("text", { ...label, x: centre(row), y: -0.7 * type }, `${row}`),
      );
    for (let column = 1; column <= size; column++) {
      parts.push(
        svg("rect", {
          class: (row + column) % 2 ? "dark" : "light",
          x: (column - 1) * SQUARE,
          y: (row - 1) * SQUARE,
          width: SQUARE,
          height: SQUARE,
        }),
      );
    }
  }
  return { parts, margin: 1.4 * type };
}

/**
 * @param {Square} square @param {boolean | undefined} isAttacked undefined until it is answered
 * @param {number} size on a larger board, the sign is larger, and stands further off
 */
function markQuestion({ row, column }, isAttacked, size) {
  const [x, y, r] = [centre(column), centre(row), Math.min(8 + 3.6 * size, 46)];
  const off = Math.max(34, 26 + 0.8 * r);
  const [left, top] = [x + (column < size ? off : -off), y + (row > 1 ? -off : off)];
  const [state, sign] =
    isAttacked === undefined ? ["", "?"] : isAttacked ? ["attacked", "✕"] : ["safe", "✓"];
  return [
    svg("rect", { class: `question ${state}`, x: x - 46, y: y - 46, width: 92, height: 92 }),
    svg("circle", { class: `badge ${state}`, cx: left, cy: top, r }),
    svg("text", { class: "verdict", x: left, y: top, "font-size": 1.7 * r }, sign),
  ];
}

/**
 * It is dotted where no real queen would attack.
 * @param {Run} run @param {Message} question @param {Square} square
 */
function markAttack(run, question, square) {
  const attacker = attackerFor(run, question);
  if (!attacker?.column) return [];
  const from = squareOf(attacker, question.answeredAt);

  return [
    svg("line", {
      class: lineBetween(from, square) ? "attack" : "attack unusual",
      x1: centre(from.column),
      y1: centre(from.row || 0),
      x2: centre(square.column),
      y2: centre(square.row),
    }),
  ];
}

/** @param {Square} square */
const placeOn = ({ row, column }) => `translate(${centre(column)}px, ${centre(row || 1)}px)`;

/**
 * A queen who is off the board leaves a note at its edge.
 * @param {number[]} rows @param {number} size
 */
function markAbsentees(rows, size) {
  return rows.flatMap((row, index) =>
    row >= 1 && row <= size
      ? []
      : [
          svg(
            "text",
            { class: "absentee", x: centre(index + 1), y: centre(row < 1 ? 1 : size) },
            `${row < 1 ? "↑" : "↓"}${row}`,
          ),
        ],
  );
}

/** @param {Run} run @param {number} size @returns {(index: number) => void} */
export function createBoard(run, size) {
  const board = byId("board");
  const { parts, margin } = squaresAndLabels(size);
  const [below, above] = [svg("g", {}), svg("g", {})];
  const crowns = Array.from({ length: size }, () => svg("path", { d: CROWN }));
  const side = size * SQUARE + margin;
  board.setAttribute("viewBox", `${-margin} ${-margin} ${side} ${side}`);
  board.append(...parts, below, ...crowns, above);

  return (index) => {
    const { kind, event, message } = run.steps[index];
    const rows = queensAt(run, index).map((queen) => squareOf(queen, index).row);
    const square = message?.send.square;
    const apart = [...run.inner.values()]
      .filter(({ bornAt, number }) => bornAt <= index && index < run.drawables[number].goneAt)
      .map((queen) => squareOf(queen, index))
      .filter(({ row, column }) => row >= 1 && row !== rows[column - 1]);
    const running = message?.send.column ?? SENTINEL;
    const isInnerLit = running >= INNER && apart.some(({ column }) => column === laneOf(running));

    board.setAttribute("aria-label", `Queens in rows ${rows.join(" ")}`);
    crowns.forEach((crown, at) => {
      const isLit = laneOf(running) === at + 1 && !isInnerLit;
      crown.setAttribute("class", isLit ? "queen running" : "queen");
      crown.style.display = rows[at] >= 1 && rows[at] <= size ? "" : "none";
      crown.style.transform = placeOn({ row: rows[at], column: at + 1 });
    });
    below.replaceChildren(
      ...apart.map((at) =>
        svg("path", {
          class: isInnerLit && at.column === laneOf(running) ? "inner running" : "inner",
          d: CROWN,
          style: `transform: ${placeOn(at)}`,
        }),
      ),
    );
    above.replaceChildren(...markAbsentees(rows, size));
    if (!message || !square) return;
    const isAnswered = kind === "return" && !event.hasJumped;
    above.append(...markQuestion(square, isAnswered ? event.isTrue === true : undefined, size));
    if (isAnswered) below.append(...markAttack(run, message, square));
  };
}
