// Where the seats go. A chain stands in one row, a list is folded into rows, and d3-hierarchy lays
// out the trees. The tables stand below them all.
/* global d3 */
import { boxFor, clipped, intoRows, LINE, widthOf, widthOfRow } from "./box.js";
import { holdsOf, isMember } from "./seats.js";
import { isTable } from "./things.js";
/** @import {Rectangle} from "./box.js" */
/** @import {Run} from "./run.js" */
/** @import {Cast, Seat} from "./seats.js" */
/** @import {Thing} from "./things.js" */

const [BESIDE, IN_A_LIST, BELOW, HEADROOM, MARGIN] = [10, 24, 24, 32, 6];
const MEASURED_OCCUPANTS = 50;

/**
 * @typedef {{width: number, height: number, spots: {seat: Seat, x: number, y: number}[]}} Block
 *   A spot is the middle of a seat's top edge.
 * @typedef {{block: Block, children: Branch[]}} Branch
 * @typedef {{widest: number, blocks: Map<Seat, Block>}} Limits and each seat by itself
 * @typedef {Block & {tables: Map<Thing, Rectangle>}} Layout
 */

/** @param {{block: Block, x: number, y: number}[]} parts each with its top left corner @returns {Block} */
function joined(parts) {
  const left = Math.min(...parts.map(({ x }) => x));
  return {
    width: Math.max(0, ...parts.map(({ block, x }) => x + block.width - left)),
    height: Math.max(0, ...parts.map(({ block, y }) => y + block.height)),
    spots: parts.flatMap(({ block, x, y }) =>
      block.spots.map((spot) => ({ seat: spot.seat, x: spot.x + x - left, y: spot.y + y }))),
  };
}

/** In a list, every other row runs backwards, so that each arrow is short.
 * @param {Block[]} blocks @param {number} widest @param {boolean} isList */
function inRows(blocks, widest, isList) {
  let [y, turn] = [0, 0];

  return joined(intoRows(blocks, widest, IN_A_LIST).flatMap((row, line) => {
    const runsBack = isList && line % 2 === 1;
    const length = widthOfRow(row, IN_A_LIST);
    const left = !isList ? -length / 2 : runsBack ? turn - length : turn;
    const parts = (runsBack ? row.reverse() : row)
      .map((block, at) => ({ block, x: left + widthOfRow(row.slice(0, at), IN_A_LIST) + IN_A_LIST, y }));
    y += Math.max(...row.map(({ height }) => height)) + BELOW;
    turn = runsBack ? left : left + length;
    return parts;
  }));
}

/** @param {Branch} branch */
function asTree(branch) {
  const tidy = /** @type {d3.Tree<Branch>} */ (d3.tree()).nodeSize([1, 1])
    .separation((one, other) => (one.data.block.width + other.data.block.width) / 2 + BESIDE);
  const nodes = tidy(d3.hierarchy(branch)).descendants();
  const tops = [0];

  for (const { depth, data } of nodes) {
    tops[depth + 1] = Math.max(tops[depth + 1] ?? 0, tops[depth] + data.block.height + BELOW);
  }
  return joined(nodes.map(({ data: { block }, x, depth }) => ({ block, x: x - block.width / 2, y: tops[depth] })));
}

/** The seats that follow one another by the same field, or none if this is more of a tree. @param {Seat} first */
function listFrom(first) {
  for (const { key } of first.children) {
    const list = [first];
    for (let next; (next = list[list.length - 1].children.find((child) => child.key === key));) list.push(next);
    const others = list.flatMap(({ children }) => children.filter((child) => !list.includes(child)));
    const isLongEnough = list.length >= (others.length > 0 ? 6 : 4);
    if (isLongEnough && others.every(({ children }) => children.length === 0)) return list;
  }
  return [];
}

/** @param {Seat} seat @param {Seat[]} below @param {Limits} limits @returns {Branch} */
function branchOver(seat, below, limits) {
  const block = /** @type {Block} */ (limits.blocks.get(seat));
  const children = below.map((child) => branchFrom(child, limits));
  const isTooWide = widthOfRow(children.map((child) => child.block), BESIDE) > limits.widest;

  if (!isTooWide) return { block, children };
  return { block, children: [{ block: inRows(children.map(asTree), limits.widest, false), children: [] }] };
}

/** A list that has grown at its head is turned round, to start with its oldest.
 * @param {Seat} seat @param {Limits} limits @returns {Branch} */
function branchFrom(seat, limits, isTop = false) {
  const list = listFrom(seat);
  if (list.length === 0) return branchOver(seat, seat.children, limits);
  const blocks = list.map((each) => asTree(branchOver(each, each.children.filter((child) => !list.includes(child)), limits)));

  if (isTop && list[0].occupants[0].bornAt > list[list.length - 1].occupants[0].bornAt) blocks.reverse();
  return { block: inRows(blocks, limits.widest, true), children: [] };
}

/** @param {Seat[]} tops @param {Limits} limits */
function arrange(tops, limits) {
  const members = tops.filter(({ occupants }) => isMember(occupants[0]))
    .sort((one, other) => (one.occupants[0].column ?? 0) - (other.occupants[0].column ?? 0));
  const chain = inRows(members.map((seat) => asTree(branchOver(seat, seat.children, limits))), Infinity, true);
  const others = tops.filter((seat) => !members.includes(seat)).map((seat) => asTree(branchFrom(seat, limits, true)));

  return inRows(members.length > 0 ? [chain, ...others] : others, limits.widest, false);
}

/** Each table stands as near as it can to the middle of those who point to it.
 * @param {Run} run @param {Cast} cast @param {Block} block @returns {Layout} */
function withTables({ things }, cast, block) {
  /** @type {Map<Thing, number[]>} */
  const owners = new Map();
  for (const { seat, x } of block.spots) {
    const held = seat.occupants.flatMap((owner) => holdsOf(things, owner, cast).map(({ thing }) => thing));
    for (const table of new Set(held.filter(isTable))) owners.set(table, [...(owners.get(table) ?? []), x]);
  }
  const wishes = [...owners].map(([table, xs]) => ({
    table, middle: xs.reduce((sum, x) => sum + x) / xs.length,
    width: Math.max(widthOf(clipped(table.name), "bold") + BESIDE, Math.min(xs.length, 12) * 14),
  })).sort((one, other) => one.middle - other.middle);
  const rows = intoRows(wishes, Math.max(block.width, 600), BESIDE);
  const width = Math.max(block.width, ...rows.map((row) => widthOfRow(row, BESIDE))) + 2 * MARGIN;
  const [shift, top, pitch] = [(width - block.width) / 2, HEADROOM + block.height + BELOW, LINE + 2 * MARGIN];
  /** @type {Layout["tables"]} */
  const tables = new Map();

  rows.forEach((row, line) => row.reduce((left, wish, at) => {
    const furthest = width - MARGIN - widthOfRow(row.slice(at), BESIDE);
    const x = Math.max(left, Math.min(shift + wish.middle - wish.width / 2, furthest));
    tables.set(wish.table, { x, y: top + line * pitch, width: wish.width, height: LINE + MARGIN });
    return x + wish.width + BESIDE;
  }, MARGIN));
  const spots = block.spots.map(({ seat, x, y }) => ({ seat, x: x + shift, y: y + HEADROOM }));
  return { width, height: top + rows.length * pitch, spots, tables };
}

/** @param {Run} run @param {Seat[]} seats @returns {[Seat, Block][]} */
function measureSeats(run, seats) {
  return seats.flatMap((seat) => {
    const boxes = seat.occupants.slice(0, MEASURED_OCCUPANTS).map((thing) => boxFor(run, thing));
    const [width, height] = [Math.max(...boxes.map((box) => box.width)), Math.max(...boxes.map((box) => box.height))];
    return [[seat, { width, height, spots: [{ seat, x: width / 2, y: 0 }] }], ...measureSeats(run, seat.children)];
  });
}

/**
 * Of several widths to fold at, it takes the one that can be drawn largest.
 * @param {Run} run @param {Cast} cast @param {Seat[]} tops @param {{width: number, height: number}} room
 */
export function layOut(run, cast, tops, room) {
  const blocks = new Map(measureSeats(run, tops));
  const scaleOf = (/** @type {Block} */ { width, height }) =>
    Math.min(room.width / width, room.height / (height + HEADROOM + BELOW + LINE), 1.25);
  const choices = [1, 0.8, 1.15, 1.3, 1.6].map((share) => arrange(tops, { widest: share * room.width, blocks }));

  return withTables(run, cast, choices.reduce((best, each) => (scaleOf(each) > scaleOf(best) ? each : best)));
}
