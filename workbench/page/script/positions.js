// Gives each drawable a position, which it keeps for as long as it is drawn. The positions form trees: a
// drawable sits below the one that has pointed to it for longest. Drawables that never live at the same
// time can share a position.
import { withListsInOrder } from "lists.js";
import { INNER } from "queens.js";
import { latestIn, targetOf } from "drawables.js";
/** @import {Drawable} from "drawables.js" */

/**
 * @typedef {{from: number, to: number, drawables: Drawable[]}} Selection what is drawn then
 * @typedef {{owner: Drawable, field: number, drawable: Drawable, steps: number, until: number,
 *   isInList?: boolean}} Hold
 * @typedef {{key: string, field: number, occupants: Drawable[], children: Position[]}} Position
 */

/** @param {Drawable} drawable */
export const isMember = ({ column }) => column !== undefined && column < INNER;

/** @param {Drawable[]} drawables by number @param {Drawable} owner @param {Selection} selection
 * @returns {Hold[]} */
export function holdsOf(drawables, owner, { from, to }) {
  return owner.histories.flatMap((history, field) => {
    /** @type {Map<Drawable, Hold>} */
    const holds = new Map();
    for (let at = Math.max(0, latestIn(history, from)); history[at]?.step < to; at++) {
      const drawable = targetOf(drawables, history[at].value);
      if (!drawable) continue;
      const until = Math.min(history[at + 1]?.step ?? to, to, owner.goneAt);
      const steps = Math.min(until, drawable.goneAt) - Math.max(history[at].step, from);
      holds.set(drawable, {
        owner,
        field,
        drawable,
        until,
        steps: steps + (holds.get(drawable)?.steps ?? 0),
      });
    }
    return [...holds.values()];
  });
}

/** @param {Position} position */
const itemOf = ({ occupants }) => occupants[occupants.length - 1].home.item ?? 0;

/** @param {Hold} hold */
const pathOf = ({ owner, field }) => owner.shape.fields[field].path;

/**
 * Where two point at each other, two drawables show which way is down. Messages tend to go that way.
 * And a field such as `parent`, by which many point to one, tends to go the other.
 * @param {Hold[]} holds @returns {(hold: Hold) => number}
 */
function weighing(holds) {
  /** @type {Map<string, {count: number, targets: Set<Drawable>}>} */
  const fields = new Map();

  for (const hold of holds) {
    const { count, targets } = fields.get(pathOf(hold)) ?? { count: 0, targets: new Set() };
    fields.set(pathOf(hold), { count: count + 1, targets: targets.add(hold.drawable) });
  }
  return (hold) => {
    const { count = 1, targets } = fields.get(pathOf(hold)) ?? {};
    const oneToOne = (targets?.size ?? 1) / count;
    if (hold.isInList) return Number.MAX_SAFE_INTEGER;
    return hold.steps * oneToOne ** 4 * (hold.drawable.firstSender === hold.owner ? 2 : 1);
  };
}

/**
 * Whoever holds an array's first item holds the rest too.
 * @param {Drawable[]} drawables by number @param {Hold[]} holds @param {Selection} selection
 */
function withItems(drawables, holds, selection) {
  const holdOn = new Map(
    holds.filter(({ owner }) => owner.home.item === undefined).map((hold) => [hold.drawable, hold]),
  );

  return holds.concat(
    selection.drawables.flatMap((drawable) => {
      const hold = drawable.home.item ? holdOn.get(drawables[drawable.home.first]) : undefined;
      return hold ? { ...hold, drawable, steps: 0 } : [];
    }),
  );
}

/** The one hold that each drawable hangs by. @param {Hold[]} holds @param {Selection} selection */
function chooseHolds(holds, selection) {
  /** Leads towards the top of its tree. @type {Map<Drawable, Drawable>} */
  const above = new Map();
  const loose = new Set(selection.drawables.filter((drawable) => !isMember(drawable)));
  const weightOf = weighing(holds);

  return holds
    .sort((one, other) => weightOf(other) - weightOf(one))
    .filter(({ owner, drawable }) => {
      if (!loose.has(drawable)) return false;
      let top = owner;
      for (let next; (next = above.get(top)); top = next) above.set(top, above.get(next) ?? next);
      if (top === drawable) return false; // it would close a ring
      above.set(drawable, top);
      return loose.delete(drawable);
    });
}

/**
 * The positions at the tops of the trees, or null if it would take more than `most` in all.
 * @param {Drawable[]} drawables by number @param {Selection} selection @param {number} most
 */
export function positionsFor(drawables, selection, most) {
  const all = selection.drawables.flatMap((owner) => holdsOf(drawables, owner, selection));
  const holds = chooseHolds(withItems(drawables, withListsInOrder(all), selection), selection);
  // It stays after it has gone, for as long as a pointer to it dangles.
  const leavesAt = new Map(
    selection.drawables.map((each) => [each, Math.max(each.goneAt, each.usedAt + 1)]),
  );
  const holdOn = new Map(holds.map((hold) => [hold.drawable, hold]));
  /** @type {Map<Drawable, Drawable[]>} */
  const heldBy = new Map(holds.map(({ owner }) => [owner, []]));
  let left = most;

  /** @param {Drawable[]} siblings @returns {Position[]} */
  function positionAll(siblings) {
    /** @type {Position[]} */
    const positions = [];
    for (const drawable of siblings.sort(
      (one, other) => one.bornAt - other.bornAt || one.number - other.number,
    )) {
      const { owner, field } = holdOn.get(drawable) ?? { field: 0 };
      const key = owner
        ? owner.shape.fields[field].path
        : `${drawable.shape.struct} ${drawable.column}`;
      const free = positions.find(
        (position) =>
          position.key === key &&
          (!owner || itemOf(position) === (drawable.home.item ?? 0)) &&
          (leavesAt.get(position.occupants[position.occupants.length - 1]) ?? 0) <= drawable.bornAt,
      );
      if (free) free.occupants.push(drawable);
      else if (--left < 0) return [];
      else positions.push({ key, field, occupants: [drawable], children: [] });
    }
    for (const position of positions)
      position.children = positionAll(
        position.occupants.flatMap((owner) => heldBy.get(owner) ?? []),
      );
    return positions.sort((one, other) => one.field - other.field || itemOf(one) - itemOf(other));
  }

  for (const { drawable, until } of all)
    leavesAt.set(drawable, Math.max(until, leavesAt.get(drawable) ?? 0));
  for (const { owner, drawable } of holds) heldBy.get(owner)?.push(drawable);
  const tops = positionAll(selection.drawables.filter((drawable) => !holdOn.has(drawable)));
  return left < 0 ? null : tops;
}
