// Where the positions go. A chain stands in one row, a list is folded into rows, and d3-hierarchy lays
// out the trees.
/* global d3 */
import "d3-hierarchy.min.js";
import { boxFor, intoRows, widthOfRow } from "box.js";
import { isMember } from "positions.js";
import { tablesByPosition, withTablesBelow, withTablesBeside } from "tables.js";
/** @import {BoxStyle} from "box.js" */
/** @import {Run} from "run.js" */
/** @import {Selection, Position} from "positions.js" */
/** @import {Layout} from "tables.js" */

export const [SMALLEST_SCALE, LARGEST_SCALE] = [0.72, 1.25]; // at 1, the type is 1 rem
const LARGE_ENOUGH = 0.88;
const [BESIDE, IN_A_LIST, BELOW] = [8, 22, 22];
const FOLDS = [0.8, 0.95, 1.1, 1.2, 1.37];

// A box that leaves fields out is worth less, so it is chosen only if it is much the larger.
const STYLES = [
  { widest: 110, mostFields: 6, worth: 1 },
  { widest: 220, mostFields: 6, worth: 1 },
  { widest: 60, mostFields: 6, worth: 1 },
  { widest: 60, mostFields: 6, below: 10, worth: 0.9 }, // for a tall tree
  { widest: 190, mostFields: 3, worth: 0.85 },
  { widest: 170, mostFields: 1, worth: 0.7 },
];
const MEASURED_OCCUPANTS = 50;

/**
 * @typedef {{width: number, height: number, spots: {position: Position, x: number, y: number}[]}} Block
 *   A spot is the middle of a position's top edge.
 * @typedef {{block: Block, children: Branch[]}} Branch
 * @typedef {{widest: number, below: number, blocks: Map<Position, Block>}} Limits
 *   `below` is the gap under each level of a tree, and `blocks` has each position by itself.
 */

/**
 * @param {{block: Block, x: number, y: number}[]} parts each with its top left corner
 * @returns {Block}
 */
function joined(parts) {
  const left = Math.min(...parts.map(({ x }) => x));
  return {
    width: Math.max(0, ...parts.map(({ block, x }) => x + block.width - left)),
    height: Math.max(0, ...parts.map(({ block, y }) => y + block.height)),
    spots: parts.flatMap(({ block, x, y }) =>
      block.spots.map((spot) => ({ position: spot.position, x: spot.x + x - left, y: spot.y + y })),
    ),
  };
}

/** @param {Block[]} blocks @param {number} widest @param {boolean} isCentred */
function inRows(blocks, widest, isCentred) {
  let y = 0;

  return joined(
    intoRows(blocks, widest, IN_A_LIST).flatMap((row) => {
      const left = isCentred ? -widthOfRow(row, IN_A_LIST) / 2 : 0;
      const parts = row.map((block, at) => ({
        block,
        x: left + widthOfRow(row.slice(0, at), IN_A_LIST) + IN_A_LIST,
        y,
      }));
      y += Math.max(...row.map(({ height }) => height)) + BELOW;
      return parts;
    }),
  );
}

/** @param {Branch} branch @param {Limits} limits */
function asTree(branch, { below }) {
  const tidy = /** @type {d3.Tree<Branch>} */ (d3.tree())
    .nodeSize([1, 1])
    .separation((one, other) => (one.data.block.width + other.data.block.width) / 2 + BESIDE);
  const nodes = tidy(d3.hierarchy(branch)).descendants();
  const tops = [0];

  for (const { depth, data } of nodes) {
    tops[depth + 1] = Math.max(tops[depth + 1] ?? 0, tops[depth] + data.block.height + below);
  }
  return joined(
    nodes.map(({ data: { block }, x, depth }) => ({
      block,
      x: x - block.width / 2,
      y: tops[depth],
    })),
  );
}

/**
 * The positions that follow one another by the same field, or none if this is more of a tree.
 * @param {Position} first
 */
function listFrom(first) {
  for (const { key } of first.children) {
    const list = [first];
    for (let next; (next = list[list.length - 1].children.find((child) => child.key === key));)
      list.push(next);
    const others = list.flatMap(({ children }) =>
      children.filter((child) => !list.includes(child)),
    );
    const isLongEnough = list.length >= (others.length > 0 ? 6 : 4);
    if (isLongEnough && others.every(({ children }) => children.length === 0)) return list;
  }
  return [];
}

/** @param {Position} position @param {Position[]} below @param {Limits} limits @returns {Branch} */
function branchOver(position, below, limits) {
  const block = /** @type {Block} */ (limits.blocks.get(position));
  const children = below.map((child) => branchFrom(child, limits));
  const isTooWide =
    widthOfRow(
      children.map((child) => child.block),
      BESIDE,
    ) > limits.widest;

  if (!isTooWide) return { block, children };
  const trees = children.map((child) => asTree(child, limits));
  return {
    block,
    children: [{ block: inRows(trees, limits.widest, true), children: [] }],
  };
}

/**
 * A list that has grown at its head is turned round, to start with its oldest.
 * @param {Position} position @param {Limits} limits @returns {Branch}
 */
function branchFrom(position, limits, isTop = false) {
  const list = listFrom(position);
  if (list.length === 0) return branchOver(position, position.children, limits);
  const blocks = list.map((each) =>
    asTree(
      branchOver(
        each,
        each.children.filter((child) => !list.includes(child)),
        limits,
      ),
      limits,
    ),
  );

  if (isTop && list[0].occupants[0].bornAt > list[list.length - 1].occupants[0].bornAt)
    blocks.reverse();
  return { block: inRows(blocks, limits.widest, false), children: [] };
}

/** @param {Position[]} tops @param {Limits} limits */
function arrange(tops, limits) {
  const members = tops
    .filter(({ occupants }) => isMember(occupants[0]))
    .sort((one, other) => (one.occupants[0].column ?? 0) - (other.occupants[0].column ?? 0));
  const chain = inRows(
    members.map((position) => asTree(branchOver(position, position.children, limits), limits)),
    Infinity,
    true,
  );
  const others = tops
    .filter((position) => !members.includes(position))
    .map((position) => asTree(branchFrom(position, limits, true), limits));

  return inRows(members.length > 0 ? [chain, ...others] : others, limits.widest, true);
}

/** @param {Run} run @param {Position[]} positions @param {BoxStyle} style
 * @returns {[Position, Block][]} */
function measurePositions(run, positions, style) {
  return positions.flatMap((position) => {
    const boxes = position.occupants
      .slice(0, MEASURED_OCCUPANTS)
      .map((drawable) => boxFor(run, drawable, style));
    const [width, height] = [
      Math.max(...boxes.map((box) => box.width)),
      Math.max(...boxes.map((box) => box.height)),
    ];
    return [
      [position, { width, height, spots: [{ position, x: width / 2, y: 0 }] }],
      ...measurePositions(run, position.children, style),
    ];
  });
}

/**
 * @param {Block} block @param {number} across how much room there is to spare @param {number} down
 * @returns {Block}
 */
function spreadOut({ width, height, spots }, across, down) {
  const lowest = Math.max(1, ...spots.map(({ y }) => y));
  const [wider, taller] = [across / (width + 1), down / lowest].map((share) =>
    Math.max(0, Math.min(0.35, share)),
  );

  return {
    width: width * (1 + wider),
    height: height + lowest * taller,
    spots: spots.map(({ position, x, y }) => ({
      position,
      x: x * (1 + wider),
      y: y * (1 + taller),
    })),
  };
}

/** Below the smallest scale, the pane has to scroll. @param {number} scale */
const worthOfScale = (scale) =>
  scale < SMALLEST_SCALE ? scale / 2 : Math.min(scale, LARGE_ENOUGH);

/**
 * Of several shapes of box, widths to fold at and places for the tables, it takes the lowest that
 * can be drawn large enough, or else the one that can be drawn largest.
 * @param {Run} run @param {Selection} selection @param {Position[]} tops
 * @param {{width: number, height: number}} room @returns {Layout & {style: BoxStyle}}
 */
export function layOut(run, selection, tops, room) {
  const tablesAt = tablesByPosition(run, selection, tops);
  const scaleOf = (/** @type {Block} */ { width, height }) =>
    Math.min(room.width / width, room.height / height);
  const choices = STYLES.flatMap((each) => {
    const style = { ...each, mostPorts: Math.max(160, room.width - 120) };
    const blocks = new Map(measurePositions(run, tops, style));
    const limits = { below: each.below ?? BELOW, blocks };
    return FOLDS.map((share) => arrange(tops, { ...limits, widest: share * room.width })).flatMap(
      (block) => {
        const isTall = !run.recording.chain && block.spots.some(({ y }) => y > 0);
        return (isTall ? [withTablesBeside, withTablesBelow] : [withTablesBelow]).map(
          (withTables) => {
            const scale = scaleOf(withTables(block, tablesAt));
            return { style, block, withTables, scale, worth: style.worth * worthOfScale(scale) };
          },
        );
      },
    );
  });
  const { style, block, withTables, scale } = choices.sort(
    (one, other) => other.worth - one.worth || one.block.height - other.block.height,
  )[0];
  const [tight, drawnAt] = [
    withTables(block, tablesAt),
    Math.max(SMALLEST_SCALE, Math.min(scale, LARGEST_SCALE)),
  ];
  // A chain leaves its spare height to the source.
  const down = run.recording.chain ? 0 : room.height / drawnAt - tight.height;

  return {
    ...withTables(spreadOut(block, room.width / drawnAt - tight.width, down), tablesAt),
    style,
  };
}
