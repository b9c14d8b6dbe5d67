// Where the tables go: in a row below the objects, or in a column on their right.
import { clipped, intoRows, LINE, widthOf, widthOfRow } from "box.js";
import { holdsOf } from "positions.js";
import { isItsTable } from "drawables.js";
/** @import {Rectangle} from "box.js" */
/** @import {Block} from "layout.js" */
/** @import {Run} from "run.js" */
/** @import {Selection, Position} from "positions.js" */
/** @import {Drawable} from "drawables.js" */

const [HEADROOM, MARGIN, TO_TABLES, TABLE_HEIGHT] = [30, 4, 22, LINE + 4];

/** @typedef {Block & {tables: Map<Drawable, Rectangle>, areTablesBeside: boolean}} Layout */

/** @param {Run} run @param {Selection} selection @param {Position[]} positions
 * @returns {Map<Position, Set<Drawable>>} */
export function tablesByPosition(run, selection, positions) {
  return new Map(
    positions.flatMap((position) => {
      const held = position.occupants.flatMap((owner) =>
        holdsOf(run.drawables, owner, selection)
          .filter(({ field, drawable }) => isItsTable(owner, field, drawable))
          .map(({ drawable }) => drawable),
      );
      return [[position, new Set(held)], ...tablesByPosition(run, selection, position.children)];
    }),
  );
}

/**
 * Each would like to stand at the middle of those who point to it.
 * @param {Block} block @param {Map<Position, Set<Drawable>>} tablesAt @param {"x" | "y"} axis
 */
function wishesOf({ spots }, tablesAt, axis) {
  const tables = new Set(spots.flatMap(({ position }) => [...(tablesAt.get(position) ?? [])]));

  return [...tables]
    .map((table) => {
      const places = spots
        .filter(({ position }) => tablesAt.get(position)?.has(table))
        .map((spot) => spot[axis]);
      const middle = places.reduce((sum, place) => sum + place) / places.length;
      return {
        table,
        middle,
        width: Math.max(widthOf(clipped(table.name), "bold"), Math.min(places.length, 10) * 14) + 8,
      };
    })
    .sort((one, other) => one.middle - other.middle);
}

/** @param {Block} block @param {number} left */
const shifted = ({ spots }, left) =>
  spots.map(({ position, x, y }) => ({ position, x: x + left, y: y + HEADROOM }));

/** @param {Block} block @param {Map<Position, Set<Drawable>>} tablesAt @returns {Layout} */
export function withTablesBelow(block, tablesAt) {
  const rows = intoRows(wishesOf(block, tablesAt, "x"), Math.max(block.width, 600), 2 * MARGIN);
  const width =
    Math.max(block.width, ...rows.map((row) => widthOfRow(row, 2 * MARGIN))) + 2 * MARGIN;
  const [shift, top, pitch] = [
    (width - block.width) / 2,
    HEADROOM + block.height + TO_TABLES,
    TABLE_HEIGHT + MARGIN,
  ];
  const tables = new Map();

  rows.forEach((row, line) =>
    row.reduce((left, wish, at) => {
      const furthest = width - MARGIN - widthOfRow(row.slice(at), 2 * MARGIN);
      const x = Math.max(left, Math.min(shift + wish.middle - wish.width / 2, furthest));
      tables.set(wish.table, { x, y: top + line * pitch, width: wish.width, height: TABLE_HEIGHT });
      return x + wish.width + 2 * MARGIN;
    }, MARGIN),
  );
  return {
    width,
    height: top + rows.length * pitch,
    spots: shifted(block, shift),
    tables,
    areTablesBeside: false,
  };
}

/** @param {Block} block @param {Map<Position, Set<Drawable>>} tablesAt @returns {Layout} */
export function withTablesBeside(block, tablesAt) {
  const wishes = wishesOf(block, tablesAt, "y");
  const [x, width] = [
    block.width + 3 * TO_TABLES,
    Math.max(0, ...wishes.map((wish) => wish.width)),
  ];
  const tables = new Map();
  const bottom = wishes.reduce((top, { table, middle }) => {
    const y = Math.max(top, middle + HEADROOM - TABLE_HEIGHT);
    tables.set(table, { x, y, width, height: TABLE_HEIGHT });
    return y + TABLE_HEIGHT + 2 * MARGIN;
  }, MARGIN);
  const height = Math.max(bottom, HEADROOM + block.height + TO_TABLES);

  return {
    width: x + width + MARGIN,
    height,
    spots: shifted(block, MARGIN),
    tables,
    areTablesBeside: true,
  };
}
