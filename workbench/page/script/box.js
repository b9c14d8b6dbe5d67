// The inside of a drawable's box: its name, its table's tag, its plain fields, and along the bottom a
// port for each pointer. Each cell is wide enough for the whole run, so nothing shifts.
import { SENTINEL } from "queens.js";
import { classOf, isTable, targetOf } from "drawables.js";
import { textOf } from "words.js";
/** @import {Value} from "recording.js" */
/** @import {Run} from "run.js" */
/** @import {Drawable} from "drawables.js" */

export const [TYPE_SIZE, LINE] = [14, 18];
const [PADDING, LONGEST_TEXT, MOST_ITEMS] = [8, 22, 16];

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Rectangle
 * @typedef {Rectangle & {kind: "name" | "tag" | "plain" | "port", field: number, label: string}} Cell
 * @typedef {{width: number, height: number, cells: Cell[]}} Box
 * @typedef {{widest: number, mostFields: number}} BoxStyle
 */

/** @type {CanvasRenderingContext2D | null} */
let ruler = null;

/** @param {string} text */
export function widthOf(text, weight = "") {
  ruler ??= /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  ruler.font = `${weight} ${TYPE_SIZE}px system-ui, sans-serif`;
  return Math.ceil(ruler.measureText(text).width) + PADDING;
}

/** @param {string} text */
export const clipped = (text) =>
  [...text].length > LONGEST_TEXT ? `${[...text].slice(0, LONGEST_TEXT - 1).join("")}…` : text;

/**
 * What a cell says after its label.
 * @param {Run} run @param {Cell["kind"]} kind @param {Value} value @param {number} step
 */
export function cellText(run, kind, value, step) {
  const target = targetOf(run.drawables, value);

  if (kind === "port" && target) return "";
  return clipped(
    kind === "tag" && target && isTable(target) ? classOf(target, step) : textOf(run, value),
  );
}

/** @param {Run} run @param {Drawable} drawable @param {number} field @returns {Cell["kind"]} */
function kindOfCell({ drawables }, { shape, histories }, field) {
  const { kind } = shape.fields[field];
  const history = histories[field] ?? [];

  if (kind !== "pointer") return "plain";
  if (history.some(({ value }) => isTable(targetOf(drawables, value)))) return "tag";
  return "port";
}

/**
 * An array's unused pointers are left out. So are a queen's column and size, which the board shows.
 * @param {Drawable} drawable @param {number} field
 */
function isWorthACell({ column, shape, histories }, field) {
  const { path, kind } = shape.fields[field];
  const isSpareItem = kind === "pointer" && /\[[1-9]\d*\]$/.test(path);
  if (isSpareItem) return histories[field]?.some(({ value }) => value.to);
  const unused = column === SENTINEL ? ["row", "column", "size", "neighbor"] : ["column", "size"];

  return column === undefined || !unused.includes(path) || histories[field]?.length > 1;
}

/**
 * Of an array's items, only the first repeats its name.
 * @param {Drawable} drawable @param {number} field @param {boolean} isPort
 */
function labelOf({ shape }, field, isPort) {
  const { path } = shape.fields[field];
  const [, name = path, item = ""] = /^(.*)(\[\d+\])$/.exec(path) ?? [];
  const follows = item && shape.fields[field - 1]?.path.startsWith(`${name}[`);

  if (isPort) return clipped(follows ? item : path);
  return follows ? "" : clipped(name);
}

/** @param {Cell["kind"]} kind @param {string} label @param {number} width @returns {Cell} */
const newCell = (kind, label, width, field = -1) => ({
  kind,
  label,
  field,
  x: 0,
  y: 0,
  width,
  height: LINE,
});

/** @param {Run} run @param {Drawable} drawable @param {number} field */
function cellFor(run, drawable, field) {
  const kind = kindOfCell(run, drawable, field);
  const label = kind === "tag" ? "" : labelOf(drawable, field, kind === "port");
  const longest = (drawable.histories[field] ?? []).reduce(
    (best, { step, value }) => {
      const text = cellText(run, kind, value, step);
      return text.length > best.length ? text : best;
    },
    kind === "port" ? "" : "?",
  );

  return newCell(
    kind,
    label,
    widthOf(`${label} ${longest}`.trim(), kind === "plain" ? "bold" : ""),
    field,
  );
}

/**
 * If some must go, those that change stay.
 * @param {Drawable} drawable @param {Cell[]} plain @param {BoxStyle} style
 */
function fewOf({ shape, histories }, plain, { mostFields }) {
  const changes = (/** @type {Cell} */ { field }) => Math.min(histories[field]?.length ?? 0, 3);
  const most = shape.struct ? mostFields : MOST_ITEMS;
  const kept = new Set(
    [...plain].sort((one, other) => changes(other) - changes(one)).slice(0, most),
  );
  const isCut = plain.length > most || shape.fields.some((field) => field.isCut);

  return [
    ...plain.filter((cell) => kept.has(cell)),
    ...(isCut ? [newCell("plain", "…", widthOf("…"))] : []),
  ];
}

/** @template {{width: number}} T @param {T[]} items @param {number} gap */
export const widthOfRow = (items, gap = 0) =>
  items.reduce((sum, { width }) => sum + width + gap, -gap);

/** @template {{width: number}} T @param {T[]} items @param {number} widest @returns {T[][]} */
export function intoRows(items, widest, gap = 0) {
  /** @type {T[][]} */
  const rows = [];
  for (const item of items) {
    const last = rows[rows.length - 1];
    if (last && widthOfRow([...last, item], gap) <= widest) last.push(item);
    else rows.push([item]);
  }
  return rows;
}

/** @type {Map<Drawable, Cell[]>} */
const measured = new Map();

/** @param {Run} run @param {Drawable} drawable @param {BoxStyle} style @returns {Box} */
export function boxFor(run, drawable, style) {
  const cells =
    measured.get(drawable) ??
    [...drawable.shape.fields.keys()]
      .filter((field) => isWorthACell(drawable, field))
      .map((field) => cellFor(run, drawable, field));
  measured.set(drawable, cells);
  const only = (/** @type {string} */ wanted) =>
    cells.filter(({ kind }) => kind === wanted).map((cell) => ({ ...cell }));
  const title =
    clipped(drawable.name) + (drawable.home.item === undefined ? "" : ` [${drawable.home.item}]`);
  const name = newCell("name", title, widthOf(title, "bold"));
  const widest = Math.max(
    style.widest,
    widthOfRow(only("port")),
    ...only("tag").map(({ width }) => width),
  );
  const rows = [
    ...intoRows([name, ...only("tag")], widest),
    ...intoRows(fewOf(drawable, only("plain"), style), widest),
    only("port"),
  ].filter((row) => row.length > 0);
  const width = Math.max(...rows.map((row) => widthOfRow(row)));

  rows.forEach((row, line) => {
    const spare = (width - widthOfRow(row)) / row.length;
    row.forEach((cell) => (cell.width += spare));
    row.forEach((cell, at) =>
      Object.assign(cell, { x: widthOfRow(row.slice(0, at)), y: line * LINE }),
    );
  });
  return { width, height: rows.length * LINE, cells: rows.flat() };
}
