// The inside of a drawable's box: its name, its table's tag, its plain fields, and along the bottom a
// port for each pointer. Each cell is wide enough for the whole run, so nothing shifts.
import { SENTINEL } from "queens.js";
import { classOf, isItsTable, isTable, liesIn, targetOf, valueAt } from "drawables.js";
import { textOf } from "words.js";
/** @import {Value} from "recording.js" */
/** @import {Run} from "run.js" */
/** @import {Drawable} from "drawables.js" */

export const [TYPE_SIZE, LINE] = [14, 18];
const [PADDING, LONGEST_TEXT, MOST_ITEMS, MOST_MEMBERS] = [8, 22, 16, 6];

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Rectangle
 * @typedef {Rectangle & {kind: "name" | "member" | "tag" | "plain" | "port", field: number,
 *   label: string, member?: string}} Cell
 * @typedef {{width: number, height: number, cells: Cell[]}} Box
 * @typedef {{widest: number, mostFields: number, mostPorts: number}} BoxStyle in pixels, but for the fields
 */

/** @param {string} kind */
const isPointer = (kind) => kind === "pointer" || kind === "link";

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

  if (kind === "port" && target) return value.part ? clipped(`→ ${value.part}`) : "";
  return clipped(
    kind === "tag" && target && isTable(target) ? classOf(target, step) : textOf(run, value),
  );
}

/** @param {Run} run @param {Drawable} drawable @param {number} field @returns {Cell["kind"]} */
function kindOfCell({ drawables }, drawable, field) {
  const { kind } = drawable.shape.fields[field];
  const history = drawable.histories[field] ?? [];

  if (history.some(({ value }) => isItsTable(drawable, field, targetOf(drawables, value))))
    return "tag";
  return isPointer(kind) || history.some(({ value }) => value.to) ? "port" : "plain";
}

/** A pointer in an array, other than the first, that never leads anywhere.
 * @param {Drawable} drawable @param {number} field */
const isSpareItem = ({ shape: { fields }, histories }, field) =>
  isPointer(fields[field].kind) &&
  /\[[1-9]\d*\]$/.test(fields[field].path) &&
  !histories[field]?.some(({ value }) => value.to || value.value?.startsWith('"'));

/**
 * An array's unused pointers are left out. So are a queen's column and size, which the board shows.
 * @param {Drawable} drawable @param {number} field
 */
function isWorthACell(drawable, field) {
  const { column, shape, histories } = drawable;
  const { path } = shape.fields[field];
  if (isSpareItem(drawable, field)) return false;
  if (histories[field]?.every(({ value }) => value.isAbsent)) return false;
  const unused = column === SENTINEL ? ["row", "column", "size", "neighbor"] : ["column", "size"];

  return column === undefined || !unused.includes(path) || histories[field]?.length > 1;
}

/**
 * Of an array's items, only the first repeats its name.
 * @param {Drawable} drawable @param {number} field @param {boolean} isPort @param {string} [member]
 */
function labelOf({ shape }, field, isPort, member) {
  const path = shape.fields[field].path.slice(member ? member.length + 1 : 0);
  const [, name = path, item = ""] = /^(.*)(\[\d+\])$/.exec(path) ?? [];
  const follows =
    item &&
    shape.fields[field - 1]?.path.startsWith(shape.fields[field].path.slice(0, 1 - item.length));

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

/** Each struct inside it that gets messages has rows of its own. @param {Drawable} drawable */
const membersOf = ({ members }) =>
  [...members.keys()].slice(0, MOST_MEMBERS).sort((one, other) => one.localeCompare(other));

/** @param {Run} run @param {Drawable} drawable @param {number} field */
function cellFor(run, drawable, field) {
  const kind = kindOfCell(run, drawable, field);
  const member = membersOf(drawable).findLast(
    (path) => kind !== "port" && liesIn(drawable.shape.fields[field], path),
  );
  const label = kind === "tag" ? "" : labelOf(drawable, field, kind === "port", member);
  const longest = (drawable.histories[field] ?? []).reduce(
    (best, { step, value }) => {
      const text = cellText(run, kind, value, step);
      return text.length > best.length ? text : best;
    },
    kind === "port" ? "" : "?",
  );

  const width = widthOf(`${label} ${longest}`.trim(), kind === "plain" ? "bold" : "");
  return { ...newCell(kind, label, width, field), member };
}

/** @param {string} path */
const arrayOf = (path) => /^(.*)\[\d+\]$/.exec(path)?.[1];

/**
 * An item's short label is enough only where the item before it is shown too.
 * @param {Drawable} drawable @param {Cell[]} cells
 */
function withGapsLabelled({ shape: { fields } }, cells) {
  return cells.map((cell, at) => {
    const [{ path }, before] = [fields[cell.field], cells[at - 1]];
    const array = arrayOf(path);
    if (array === undefined || path.endsWith("[0]") || before?.field === cell.field - 1)
      return cell;
    const isSameArray = before && arrayOf(fields[before.field].path) === array;
    const label = clipped(isSameArray ? path.slice(array.length) : path);
    return { ...cell, label, width: cell.width + widthOf(label) - widthOf(cell.label) };
  });
}

/**
 * If some must go, those that change stay.
 * @param {Drawable} drawable @param {Cell[]} plain @param {BoxStyle} style @param {boolean} isWhole
 */
function fewOf(drawable, plain, { mostFields }, isWhole) {
  const { shape, histories } = drawable;
  const changes = (/** @type {Cell} */ { field }) => Math.min(histories[field]?.length ?? 0, 3);
  const most = shape.struct ? mostFields : MOST_ITEMS;
  const kept = new Set(
    [...plain].sort((one, other) => changes(other) - changes(one)).slice(0, most),
  );
  const isCut = plain.length > most || (isWhole && shape.fields.some((field) => field.isCut));

  return [
    ...withGapsLabelled(
      drawable,
      plain.filter((cell) => kept.has(cell)),
    ),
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

/**
 * In a list, the pointer back is on the left and the one forwards on the right. If they do not all
 * fit, those that lead to a box which some step is about stay.
 * @param {Run} run @param {Drawable} drawable @param {Cell[]} ports @param {BoxStyle} style
 */
function rowOfPorts({ drawables }, drawable, ports, { mostPorts }) {
  const side = (/** @type {Cell} */ { label }) =>
    Number(/^next/i.test(label)) - Number(/^(prev|back)/i.test(label));
  const useOf = (/** @type {Cell} */ { field }) =>
    Math.max(
      0,
      ...(drawable.histories[field] ?? [])
        .slice(-9)
        .map(({ value }) => targetOf(drawables, value)?.usedAt ?? 0),
    );
  const byUse = [...ports].sort((one, other) => useOf(other) - useOf(one));
  const kept = new Set(intoRows(byUse, mostPorts)[0]);
  const isCut =
    kept.size < ports.length || drawable.shape.fields.some((_, at) => isSpareItem(drawable, at));

  return [
    ...withGapsLabelled(
      drawable,
      ports.filter((port) => kept.has(port)),
    ).sort((one, other) => side(one) - side(other)),
    ...(isCut ? [newCell("plain", "…", widthOf("…"))] : []),
  ];
}

/**
 * With no step, it has every cell that it ever has.
 * @param {Run} run @param {Drawable} drawable @param {BoxStyle} style @param {number} [step]
 * @returns {Box}
 */
export function boxFor(run, drawable, style, step) {
  const cells =
    measured.get(drawable) ??
    [...drawable.shape.fields.keys()]
      .filter((field) => isWorthACell(drawable, field))
      .map((field) => cellFor(run, drawable, field));
  measured.set(drawable, cells);
  const there = cells.filter(
    ({ field }) => step === undefined || !valueAt(drawable, field, step).isAbsent,
  );
  const only = (/** @type {string} */ wanted, /** @type {string | undefined} */ member) =>
    there
      .filter((cell) => cell.kind === wanted && cell.member === member)
      .map((cell) => ({ ...cell }));
  const title =
    clipped(drawable.name) + (drawable.home.item === undefined ? "" : ` [${drawable.home.item}]`);
  const ports = rowOfPorts(run, drawable, only("port", undefined), style);
  const widest = Math.max(
    style.widest,
    widthOfRow(ports),
    ...only("tag", undefined).map(({ width }) => width),
  );
  const rows = [undefined, ...membersOf(drawable)]
    .flatMap((member) => {
      const text = member ? clipped(drawable.members.get(member) ?? "") : title;
      const name = { ...newCell(member ? "member" : "name", text, widthOf(text, "bold")), member };
      return [
        ...intoRows([name, ...only("tag", member)], widest),
        ...intoRows(fewOf(drawable, only("plain", member), style, !member), widest),
      ];
    })
    .concat(ports.length > 0 ? [ports] : []);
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
