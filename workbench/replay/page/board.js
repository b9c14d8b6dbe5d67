// The board pane: the queens, the square in question and the line of attack.
import { byId, svg } from "./dom.js";
import { laneOf } from "./words.js";

const SQUARE = 100;
const CROWN = "M-27 18L-35-20L-17-2L-13-29L0-6L13-29L17-2L35-20L27 18ZM-27 23H27V32H-27Z";

/** @param {number} line a row or a column */
const centre = (line) => (line - 0.5) * SQUARE;

/** @param {number} size */
function squaresAndLabels(size) {
  const type = 20 + 3 * size;
  const parts = [];
  for (let row = 1; row <= size; row++) {
    const label = { class: "label", "font-size": type };
    parts.push(svg("text", { ...label, x: -0.7 * type, y: centre(row) }, `${row}`));
    parts.push(svg("text", { ...label, x: centre(row), y: -0.7 * type }, `${row}`));
    for (let column = 1; column <= size; column++) {
      parts.push(svg("rect", {
        class: (row + column) % 2 ? "dark" : "light",
        x: (column - 1) * SQUARE, y: (row - 1) * SQUARE, width: SQUARE, height: SQUARE,
      }));
    }
  }
  return { parts, margin: 1.4 * type };
}

/** @param {import("./run.js").Message} question @param {boolean} answered */
function markQuestion({ row, column, result }, answered) {
  const [x, y] = [centre(column), centre(row)];
  const [state, sign] = !answered ? ["", "?"] : result ? ["attacked", "✕"] : ["safe", "✓"];
  return [
    svg("rect", { class: `question ${state}`, x: x - 46, y: y - 46, width: 92, height: 92 }),
    svg("circle", { class: "badge", cx: x + 29, cy: y - 29, r: 19 }),
    svg("text", { class: "verdict", x: x + 29, y: y - 29 }, sign),
  ];
}

/** A queen who is off the board leaves a note at its edge. @param {number[]} rows @param {number} size */
function markAbsentees(rows, size) {
  return rows.flatMap((row, index) => (row >= 1 && row <= size ? [] : [svg("text",
    { class: "absentee", x: centre(index + 1), y: centre(row < 1 ? 1 : size) },
    `${row < 1 ? "↑" : "↓"}${row}`)]));
}

/** @param {number} size @returns {(step: import("./run.js").Step) => void} */
export function createBoard(size) {
  const board = byId("board");
  const { parts, margin } = squaresAndLabels(size);
  const [below, above] = [svg("g", {}), svg("g", {})];
  const queens = Array.from({ length: size }, () => svg("path", { d: CROWN }));
  const side = size * SQUARE + margin;
  board.setAttribute("viewBox", `${-margin} ${-margin} ${side} ${side}`);
  board.append(...parts, below, ...queens, above);

  return ({ kind, message, rows }) => {
    board.setAttribute("aria-label", `Queens in rows ${rows.join(" ")}`);
    queens.forEach((queen, index) => {
      queen.setAttribute("class", laneOf(message?.to ?? 0) === index + 1 ? "queen running" : "queen");
      queen.style.display = rows[index] >= 1 && rows[index] <= size ? "" : "none";
      queen.style.transform = `translate(${centre(index + 1)}px, ${centre(rows[index] ?? 1)}px)`;
    });
    below.replaceChildren();
    above.replaceChildren(...markAbsentees(rows, size));
    if (message?.selector !== "canAttack") return;
    above.append(...markQuestion(message, kind === "return"));
    const attacker = laneOf(message.attacker ?? 0);
    if (kind === "return" && rows[attacker - 1]) {
      below.append(svg("line", {
        class: "attack",
        x1: centre(attacker), y1: centre(rows[attacker - 1]),
        x2: centre(message.column), y2: centre(message.row),
      }));
    }
  };
}
