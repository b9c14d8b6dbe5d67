// An arrow whose usual curve would cross a box goes round by the gaps instead, from corner to corner.
/** @import {Rectangle} from "box.js" */
/** @import {Curve} from "arrows.js" */
/** @typedef {[number, number]} Point */

const [CLEARANCE, APPROACH, SAMPLES] = [4, 11, 16];

/** @param {Point} start @param {Point} end @param {Rectangle} box */
function cuts([x, y], [toX, toY], box) {
  let [enters, leaves] = [0, 1];

  for (const [from, by, low, size] of [
    [x, toX - x, box.x + 1, box.width - 2],
    [y, toY - y, box.y + 1, box.height - 2],
  ]) {
    const [one, other] = [(low - from) / by, (low + size - from) / by];
    enters = Math.max(enters, Math.min(one, other));
    leaves = Math.min(leaves, Math.max(one, other));
  }
  return enters < leaves;
}

/** @param {Curve} curve @returns {Point[]} */
function pointsAlong(curve) {
  const [a, b, c, d] = curve.slice(-4);

  return Array.from({ length: SAMPLES + 1 }, (_, at) => {
    const [t, s] = [at / SAMPLES, 1 - at / SAMPLES];
    const along = (/** @type {number} */ axis) =>
      s ** 3 * a[axis] + 3 * s * s * t * b[axis] + 3 * s * t * t * c[axis] + t ** 3 * d[axis];
    return [along(0), along(1)];
  });
}

/** @param {Curve} curve @param {Rectangle[]} boxes */
function crossesAny(curve, boxes) {
  const points = pointsAlong(curve);
  return boxes.some((box) => points.slice(1).some((point, at) => cuts(points[at], point, box)));
}

/** @param {Rectangle} box @returns {Point[]} */
const cornersOf = ({ x, y, width, height }) =>
  [x - CLEARANCE, x + width + CLEARANCE].flatMap((across) => [
    /** @type {Point} */ ([across, y - 2 * CLEARANCE]),
    /** @type {Point} */ ([across, y + height + 2 * CLEARANCE]),
  ]);

/** @param {Point} one @param {Point} other */
const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/**
 * The shortest way, found by A*; or undefined if the boxes leave none.
 * @param {Point} start @param {Point} end @param {Rectangle[]} boxes @returns {Point[] | undefined}
 */
function wayBetween(start, end, boxes) {
  const open = [end, ...boxes.flatMap(cornersOf)].map((point) => ({
    point,
    cost: Infinity,
    way: /** @type {Point[]} */ ([]),
  }));
  const guess = (/** @type {(typeof open)[0]} */ { point, cost }) => cost + distance(point, end);

  for (let here = { point: start, cost: 0, way: [start] }; here.cost < Infinity;) {
    if (here.point === end) return here.way;
    for (const next of open) {
      const cost = here.cost + distance(here.point, next.point);
      if (cost < next.cost && !boxes.some((box) => cuts(here.point, next.point, box)))
        Object.assign(next, { cost, way: [...here.way, next.point] });
    }
    here = open.reduce((best, each) => (guess(each) < guess(best) ? each : best));
    open.splice(open.indexOf(here), 1);
  }
  return undefined;
}

/** @type {Map<string, Curve>} */
const routed = new Map();

/**
 * `curve`, unless it crosses one of the boxes.
 * @param {Curve} curve @param {Rectangle} port @param {Rectangle} to @param {Rectangle[]} boxes
 * @returns {Curve}
 */
export function clearOf(curve, port, to, boxes) {
  if (!crossesAny(curve, boxes)) return curve;
  const key = [port, to, ...boxes].map(({ x, y, width, height }) => [x, y, width, height]).join();
  const [x, y] = [port.x + port.width / 2, port.y + port.height];
  const isBelow = to.y >= y;
  const tipX = Math.max(to.x + 8, Math.min(to.x + to.width - 8, x));
  const tipY = isBelow ? to.y : to.y + to.height;
  /** @type {Point} */
  const near = [tipX, tipY + (isBelow ? -APPROACH : APPROACH)];

  if (routed.size > 2000) routed.clear();
  if (!routed.has(key)) {
    const way = wayBetween([x, y + 2 * CLEARANCE], near, boxes);
    routed.set(key, way ? [[x, y], ...way, near, near, [tipX, tipY]] : curve);
  }
  return [...(routed.get(key) ?? curve)];
}
