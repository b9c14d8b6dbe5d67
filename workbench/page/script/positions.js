// Gives each thing a seat, which she keeps for as long as she is drawn. The seats form trees: a
// thing sits below the one who has pointed to her for longest. Things that never live at the same
// time can share a seat.
import { INNER } from "./queens.js";
import { latestIn, targetOf } from "./drawables.js";
/** @import {Thing} from "./drawables.js" */

/**
 * @typedef {{from: number, to: number, things: Thing[]}} Cast who is drawn from one step up to another
 * @typedef {{owner: Thing, field: number, thing: Thing, steps: number, until: number}} Hold
 * @typedef {{key: string, field: number, occupants: Thing[], children: Seat[]}} Seat
 */

/** @param {Thing} thing */
export const isMember = ({ column }) => column !== undefined && column < INNER;

/** @param {Thing[]} things by number @param {Thing} owner @param {Cast} cast @returns {Hold[]} */
export function holdsOf(things, owner, { from, to }) {
  return owner.histories.flatMap((history, field) => {
    /** @type {Map<Thing, Hold>} */
    const holds = new Map();
    for (let at = Math.max(0, latestIn(history, from)); history[at]?.step < to; at++) {
      const thing = targetOf(things, history[at].value);
      if (!thing) continue;
      const until = Math.min(history[at + 1]?.step ?? to, to, owner.goneAt);
      const steps = Math.min(until, thing.goneAt) - Math.max(history[at].step, from);
      holds.set(thing, {
        owner,
        field,
        thing,
        until,
        steps: steps + (holds.get(thing)?.steps ?? 0),
      });
    }
    return [...holds.values()];
  });
}

/** @param {Seat} seat */
const itemOf = ({ occupants }) => occupants[occupants.length - 1].home.item ?? 0;

/** @param {Hold} hold */
const pathOf = ({ owner, field }) => owner.shape.fields[field].path;

/**
 * Where two point at each other, two things show which way is down. Messages tend to go that way.
 * And a field such as `parent`, by which many point to one, tends to go the other.
 * @param {Hold[]} holds @returns {(hold: Hold) => number}
 */
function weighing(holds) {
  /** @type {Map<string, {count: number, targets: Set<Thing>}>} */
  const fields = new Map();

  for (const hold of holds) {
    const { count, targets } = fields.get(pathOf(hold)) ?? { count: 0, targets: new Set() };
    fields.set(pathOf(hold), { count: count + 1, targets: targets.add(hold.thing) });
  }
  return (hold) => {
    const { count = 1, targets } = fields.get(pathOf(hold)) ?? {};
    const oneToOne = (targets?.size ?? 1) / count;
    return hold.steps * oneToOne ** 4 * (hold.thing.firstSender === hold.owner ? 2 : 1);
  };
}

/**
 * Whoever holds an array's first item holds the rest too.
 * @param {Thing[]} things by number @param {Hold[]} holds @param {Cast} cast
 */
function withItems(things, holds, cast) {
  const holdOn = new Map(
    holds.filter(({ owner }) => owner.home.item === undefined).map((hold) => [hold.thing, hold]),
  );

  return holds.concat(
    cast.things.flatMap((thing) => {
      const hold = thing.home.item ? holdOn.get(things[thing.home.first]) : undefined;
      return hold ? { ...hold, thing, steps: 0 } : [];
    }),
  );
}

/** The one hold that each thing hangs by. @param {Hold[]} holds @param {Cast} cast */
function chooseHolds(holds, cast) {
  /** Leads towards the top of her tree. @type {Map<Thing, Thing>} */
  const above = new Map();
  const loose = new Set(cast.things.filter((thing) => !isMember(thing)));
  const weightOf = weighing(holds);

  return holds
    .sort((one, other) => weightOf(other) - weightOf(one))
    .filter(({ owner, thing }) => {
      if (!loose.has(thing)) return false;
      let top = owner;
      for (let next; (next = above.get(top)); top = next) above.set(top, above.get(next) ?? next);
      if (top === thing) return false; // it would close a ring
      above.set(thing, top);
      return loose.delete(thing);
    });
}

/**
 * The seats at the tops of the trees, or null if it would take more than `most` in all.
 * @param {Thing[]} things by number @param {Cast} cast @param {number} most
 */
export function seatsFor(things, cast, most) {
  const all = cast.things.flatMap((owner) => holdsOf(things, owner, cast));
  const holds = chooseHolds(withItems(things, all, cast), cast);
  // She stays after she has gone, for as long as a pointer to her dangles.
  const leavesAt = new Map(cast.things.map((thing) => [thing, thing.goneAt]));
  const holdOn = new Map(holds.map((hold) => [hold.thing, hold]));
  /** @type {Map<Thing, Thing[]>} */
  const heldBy = new Map(holds.map(({ owner }) => [owner, []]));
  let left = most;

  /** @param {Thing[]} siblings @returns {Seat[]} */
  function seatAll(siblings) {
    /** @type {Seat[]} */
    const seats = [];
    for (const thing of siblings.sort(
      (one, other) => one.bornAt - other.bornAt || one.number - other.number,
    )) {
      const { owner, field } = holdOn.get(thing) ?? { field: 0 };
      const key = owner ? owner.shape.fields[field].path : `${thing.shape.struct} ${thing.column}`;
      const free = seats.find(
        (seat) =>
          seat.key === key &&
          (!owner || itemOf(seat) === (thing.home.item ?? 0)) &&
          (leavesAt.get(seat.occupants[seat.occupants.length - 1]) ?? 0) <= thing.bornAt,
      );
      if (free) free.occupants.push(thing);
      else if (--left < 0) return [];
      else seats.push({ key, field, occupants: [thing], children: [] });
    }
    for (const seat of seats)
      seat.children = seatAll(seat.occupants.flatMap((owner) => heldBy.get(owner) ?? []));
    return seats.sort((one, other) => one.field - other.field || itemOf(one) - itemOf(other));
  }

  for (const { thing, until } of all)
    leavesAt.set(thing, Math.max(until, leavesAt.get(thing) ?? 0));
  for (const { owner, thing } of holds) heldBy.get(owner)?.push(thing);
  const tops = seatAll(cast.things.filter((thing) => !holdOn.has(thing)));
  return left < 0 ? null : tops;
}
