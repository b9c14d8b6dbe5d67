// The curves between boxes.
import { svg } from "dom.js";
/** @import {Rectangle} from "box.js" */
/** @typedef {[number, number][]} Curve any corners; then a start, two controls and an end */

const NEAR = 90;

/** @param {Rectangle} box */
export const middleOf = ({ x, width }) => x + width / 2;

/** @param {Rectangle} box */
export const bottomOf = ({ y, height }) => y + height;

/** @param {number} value @param {number} low @param {number} high */
const within = (value, low, high) => Math.max(low, Math.min(high, value));

/** @param {Rectangle} one @param {Rectangle} other */
export const areLevel = (one, other) => one.y < bottomOf(other) && other.y < bottomOf(one);

/** It leaves and arrives upright. @param {number[]} start @param {number[]} end @returns {Curve} */
export function upright([x, y], [toX, toY]) {
  const [bend, lean] = [(toY - y) * 0.6, within((toX - x) * 0.15, -14, 14)];
  return [
    [x, y],
    [x + lean, y + bend],
    [toX - lean, toY - bend],
    [toX, toY],
  ];
}

/** @param {Curve} curve @returns {Curve} */
export function reversed(curve) {
  if (curve.length === 4) return [...curve].reverse();
  const [start, next] = curve;
  return [...curve.slice(1).reverse(), next, next, start];
}

/**
 * From a pointer's port to the box that it leads to.
 * @param {Rectangle} port @param {Rectangle} from @param {Rectangle} to @returns {Curve}
 */
export function pointerCurve(port, from, to) {
  const [x, y] = [middleOf(port), bottomOf(port)];
  const side = middleOf(to) > middleOf(from) ? 1 : -1;
  const [edge, facing] = [
    middleOf(from) + (side * from.width) / 2,
    middleOf(to) - (side * to.width) / 2,
  ];
  const isAtEdge = Math.abs(edge - x) < port.width / 2 + 1;
  // Two boxes may point at each other across one gap.
  const [level, gap] = [port.y + port.height / 2 - 4 * side, side * (facing - edge)];

  if (to === from)
    return [
      [x - 6, y],
      [x - 18, y + 22],
      [x + 18, y + 22],
      [x + 6, y],
    ];
  if (to.y >= y)
    return upright(
      [x, y],
      [within(x, middleOf(to) - to.width / 4, middleOf(to) + to.width / 4), to.y],
    );
  if (isAtEdge && gap > 0 && gap < (areLevel(from, to) ? NEAR : 1.5 * NEAR)) {
    const [halfway, arrival] = [(edge + facing) / 2, within(level, to.y + 4, bottomOf(to) - 4)];
    return [
      [edge, level],
      [halfway, level],
      [halfway, arrival],
      [facing, arrival],
    ];
  }
  const corner = facing + side * 10;
  if (bottomOf(to) <= from.y) return upright([x, from.y], [corner, bottomOf(to)]);
  return [
    [x, y],
    [x, y + 22],
    [corner, Math.max(y, bottomOf(to)) + 22],
    [corner, bottomOf(to)],
  ];
}

/**
 * It runs along the gap above its row, so that it passes behind no box.
 * @param {Rectangle} tag @param {number} lane how far down the picture @param {number[]} tip
 * @returns {Curve}
 */
export function sidewaysCurve(tag, lane, [toX, toY]) {
  const [x, turn] = [tag.x + tag.width - 6, toX - 56];
  return [
    [x, tag.y],
    [x, lane],
    [turn, lane],
    [turn + 28, lane],
    [turn + 28, toY],
    [toX, toY],
  ];
}

/**
 * It goes down the gap on its right.
 * @param {Rectangle} box @param {number[]} tip @returns {Curve}
 */
export function downwardCurve(box, [toX, toY]) {
  const [edge, y] = [box.x + box.width, box.y + 9];
  return [[edge, y], [edge + 4, y + 4], ...upright([edge + 4, toY - 22], [toX, toY])];
}

/**
 * A message that follows no pointer downwards.
 * @param {Rectangle} from @param {Rectangle} to @returns {Curve}
 */
export function flightCurve(from, to) {
  const loop = from === to ? 16 : 0;
  const [start, end] = [middleOf(from) + loop, middleOf(to) - loop];
  const peak = Math.min(from.y, to.y) - 32;

  if (areLevel(from, to))
    return [
      [start, from.y],
      [start, peak],
      [end, peak],
      [end, to.y],
    ];
  return to.y > from.y
    ? upright([start, bottomOf(from)], [end, to.y])
    : upright([start, from.y], [end, bottomOf(to)]);
}

/**
 * @param {Curve} curve @param {Record<string, string | number>} attributes
 * @param {number} head its length
 */
export function drawArrow(curve, attributes, head) {
  const [first, second, [x, y]] = curve.slice(-3);
  const angle = Math.atan2(y - second[1], x - second[0]);
  const neck = [x - 0.8 * head * Math.cos(angle), y - 0.8 * head * Math.sin(angle)];
  const arrow = svg("g", attributes);

  arrow.append(
    svg("path", {
      class: "shaft",
      d: `M${curve.slice(0, -3).join("L")}C${first} ${second} ${neck}`,
    }),
    svg("path", {
      class: "head",
      d: `M0 0L${-head} ${head / 2}V${-head / 2}Z`,
      transform: `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`,
    }),
  );
  return arrow;
}
