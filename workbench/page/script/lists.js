// In a doubly linked list, each node is pointed to from both sides, and by different nodes as the
// list changes. This finds one order for all its nodes, and hangs each below the one before it.
/** @import {Hold} from "positions.js" */
/** @import {Drawable} from "drawables.js" */

const MOST_HOLDS = 600; // so many nodes are never drawn at once

/** @param {Hold} hold */
const fieldOf = ({ owner, field }) => owner.shape.fields[field].path;

/**
 * Two fields make a list if each leads back along the other, and along no third, as `parent` does.
 * @param {Hold[]} holds @returns {[string, string][]} the one forwards, and the one back
 */
function pairsAmong(holds) {
  /** @type {Map<string, Hold[]>} */
  const fieldsBetween = new Map();
  /** @type {Map<string, Set<string>>} */
  const inverses = new Map();

  for (const hold of holds) {
    const key = `${hold.owner.number} ${hold.drawable.number}`;
    fieldsBetween.set(key, [...(fieldsBetween.get(key) ?? []), hold]);
  }
  for (const hold of holds.filter(({ owner, drawable }) => owner !== drawable)) {
    const backs = fieldsBetween.get(`${hold.drawable.number} ${hold.owner.number}`) ?? [];
    const known = inverses.get(fieldOf(hold)) ?? new Set();
    for (const back of backs) if (fieldOf(back) !== fieldOf(hold)) known.add(fieldOf(back));
    inverses.set(fieldOf(hold), known);
  }
  const backwardness = (/** @type {string} */ path) =>
    Number(/prev|back|before|left/i.test(path)) - Number(/next|after|right/i.test(path));
  return [...inverses].flatMap(([one, [other, third]]) => {
    const isPair = other && !third && inverses.get(other)?.size === 1;
    const isLong = holds.some(
      (hold) =>
        fieldOf(hold) === one && hold.drawable.shape.fields.some(({ path }) => path === one),
    );
    const order =
      isPair && isLong ? backwardness(one) - backwardness(other) || one.localeCompare(other) : 0;
    return order < 0 ? [/** @type {[string, string]} */ ([one, other])] : [];
  });
}

/**
 * A node comes after all that ever point to it, where that can be. A ring begins at its oldest.
 * @param {Hold[]} links @returns {Hold[]} one for each node but a list's first
 */
function inOneRow(links) {
  const left = new Set(
    links
      .flatMap(({ owner, drawable }) => [owner, drawable])
      .sort((one, other) => one.number - other.number),
  );
  const isNext = (/** @type {Drawable} */ node) =>
    !links.some(({ owner, drawable }) => drawable === node && owner !== node && left.has(owner));
  /** @type {Hold[]} */
  const row = [];
  /** @type {Drawable[]} */
  let list = [];

  while (left.size > 0) {
    const joins = links.filter(({ owner, drawable }) => list.includes(owner) && left.has(drawable));
    const join = joins.find(({ drawable }) => isNext(drawable)) ?? joins.at(-1);
    const node = join?.drawable ?? [...left].find(isNext) ?? [...left][0];
    const last = list[list.length - 1];
    const field = join ? last.shape.fields.findIndex(({ path }) => path === fieldOf(join)) : -1;
    if (join && field >= 0) row.push({ ...join, owner: last, field, isInList: true });
    list = join ? [...list, node] : [node];
    left.delete(node);
  }
  return row;
}

/** @param {Hold[]} holds */
export function withListsInOrder(holds) {
  if (holds.length > MOST_HOLDS) return holds;
  return pairsAmong(holds).reduce(
    (rest, [forwards, back]) => [
      ...rest.filter((hold) => fieldOf(hold) !== forwards && fieldOf(hold) !== back),
      ...inOneRow(rest.filter((hold) => fieldOf(hold) === forwards)),
    ],
    holds,
  );
}
