// The curves between boxes.
import { svg } from "./dom.js";
/** @import {Rectangle} from "./box.js" */
/** @typedef {[number, number][]} Curve its start, two control points, and its end */

const NEAR = 70;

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
  const bend = (toY - y) * 0.45;
  return [[x, y], [x + (toX - x) * 0.15, y + bend], [toX - (toX - x) * 0.15, toY - bend], [toX, toY]];
}

/** From a pointer's port to the box that it leads to. @param {Rectangle} port @param {Rectangle} from @param {Rectangle} to @returns {Curve} */
export function pointerCurve(port, from, to) {
  const [x, y] = [middleOf(port), bottomOf(port)];
  const side = middleOf(to) > middleOf(from) ? 1 : -1;
  const [edge, facing] = [middleOf(from) + side * from.width / 2, middleOf(to) - side * to.width / 2];
  const isAtEdge = Math.abs(edge - x) < port.width / 2 + 1;
  const level = port.y + port.height / 2;

  if (to === from) return [[x - 6, y], [x - 18, y + 22], [x + 18, y + 22], [x + 6, y]];
  if (to.y >= y) return upright([x, y], [within(x, middleOf(to) - to.width / 4, middleOf(to) + to.width / 4), to.y]);
  if (isAtEdge && side * (facing - edge) > 0 && side * (facing - edge) < NEAR) {
    const [halfway, arrival] = [(edge + facing) / 2, within(level, to.y + 8, bottomOf(to) - 8)];
    return [[edge, level], [halfway, level], [halfway, arrival], [facing, arrival]];
  }
  const corner = facing + side * 10;
  return [[x, y], [x, y + 22], [corner, Math.min(y, bottomOf(to) + 60) + 22], [corner, bottomOf(to)]];
}

/** A message that follows no pointer downwards. @param {Rectangle} from @param {Rectangle} to @returns {Curve} */
export function flightCurve(from, to) {
  const loop = from === to ? 16 : 0;
  const [start, end] = [middleOf(from) + loop, middleOf(to) - loop];
  const peak = Math.min(from.y, to.y) - 32;

  if (areLevel(from, to)) return [[start, from.y], [start, peak], [end, peak], [end, to.y]];
  return to.y > from.y ? upright([start, bottomOf(from)], [end, to.y]) : upright([start, from.y], [end, bottomOf(to)]);
}

/** @param {Curve} curve @param {Record<string, string | number>} attributes @param {number} head its length */
export function drawArrow([start, first, second, [x, y]], attributes, head) {
  const angle = Math.atan2(y - second[1], x - second[0]);
  const neck = [x - 0.8 * head * Math.cos(angle), y - 0.8 * head * Math.sin(angle)];
  const arrow = svg("g", attributes);

  arrow.append(
    svg("path", { class: "shaft", d: `M${start}C${first} ${second} ${neck}` }),
    svg("path", {
      class: "head", d: `M0 0L${-head} ${head / 2}V${-head / 2}Z`,
      transform: `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`,
    }),
  );
  return arrow;
}
