// Who is drawn. If the whole run fits, everyone is. Otherwise the run is cut into stretches, and
// each has its own cast: those whom its steps are about, and those whom they point to.
import { subjectOf } from "./run.js";
import { holdsOf, seatsFor } from "./positions.js";
import { isTable, latestIn, targetOf } from "./drawables.js";
/** @import {Run} from "./run.js" */
/** @import {Cast, Seat} from "./positions.js" */
/** @import {Thing} from "./drawables.js" */

const [MOST_SEATS, MOST_TABLES] = [40, 24]; // for a whole run, besides a chain's own
const [LEADS_IN_A_CAST, THINGS_IN_A_CAST] = [22, 30];

/**
 * @typedef {object} Company
 * @property {Set<Thing>} objects all who can be drawn in a box
 * @property {Thing[]} tables all that something points to
 * @property {(step: number) => number} aliveAt how many objects
 * @property {(step: number) => {cast: Cast, tops: Seat[]}} seatingAt the same for all of a stretch
 */

/** An array is worth a box only if a field or a message leads to it. @param {Thing[]} things */
function sortOut(things) {
  const objects = new Set(
    things.filter((thing) => thing.isReceiver || (thing.shape.struct && !isTable(thing))),
  );
  /** @type {Set<Thing>} */
  const tables = new Set();

  for (const owner of objects) {
    owner.histories.forEach((history) =>
      history.forEach(({ value }) => {
        const target = targetOf(things, value);
        if (target && target.bornAt < Infinity) (isTable(target) ? tables : objects).add(target);
      }),
    );
  }
  return { objects, tables: [...tables] };
}

/** @param {Set<Thing>} objects @param {number} steps */
function countAlive(objects, steps) {
  const alive = new Int32Array(steps);

  for (const { bornAt, goneAt } of objects) {
    if (bornAt < steps) alive[bornAt]++;
    if (goneAt < steps) alive[goneAt]--;
  }
  for (let step = 1; step < steps; step++) alive[step] += alive[step - 1];
  return alive;
}

/** @param {Run} run @param {Set<Thing>} objects */
function cutIntoStretches(run, objects) {
  const stretches = [{ step: 0, leads: new Set(run.members.filter(Boolean)) }];
  const most = LEADS_IN_A_CAST + run.members.length;

  run.steps.forEach((step, index) => {
    const { leads } = stretches[stretches.length - 1];
    const wanted = [subjectOf(run, step), step.message?.parent?.receiver].flatMap((thing) =>
      thing && objects.has(thing) ? [thing] : [],
    );
    const hasRoom = leads.size < most || wanted.every((thing) => leads.has(thing));
    if (hasRoom) wanted.forEach((thing) => leads.add(thing));
    else
      stretches.push({ step: index, leads: new Set([...run.members.filter(Boolean), ...wanted]) });
  });
  return stretches;
}

/** @param {Run} run @param {Set<Thing>} objects @param {Cast} cast of leads @returns {Cast} */
function withNeighbors({ things, members }, objects, cast) {
  const all = new Set(cast.things);

  for (const owner of all) {
    for (const { thing } of holdsOf(things, owner, cast)) {
      if (objects.has(thing) && all.size < THINGS_IN_A_CAST + members.length) all.add(thing);
    }
  }
  return { ...cast, things: [...all] };
}

/** @param {Run} run @param {Set<Thing>} objects @returns {Company["seatingAt"]} */
function seatingByStretch(run, objects) {
  const stretches = cutIntoStretches(run, objects);
  /** @type {ReturnType<Company["seatingAt"]> | undefined} */
  let latest;

  return (step) => {
    const at = latestIn(stretches, step);
    const [from, to] = [stretches[at].step, stretches[at + 1]?.step ?? run.steps.length];
    if (latest?.cast.from === from) return latest;
    const cast = withNeighbors(run, objects, { from, to, things: [...stretches[at].leads] });
    return (latest = { cast, tops: seatsFor(run.things, cast, Infinity) ?? [] });
  };
}

/** @param {Run} run @returns {Company} */
export function companyOf(run) {
  const { objects, tables } = sortOut(run.things);
  const alive = countAlive(objects, run.steps.length);
  const most = MOST_SEATS + run.members.length;
  const cast = { from: 0, to: run.steps.length, things: [...objects] };
  const mayFit = tables.length <= MOST_TABLES && !alive.some((count) => count > most);
  const tops = mayFit && seatsFor(run.things, cast, most);
  const whole = tops && { cast, tops };

  return {
    objects,
    tables,
    aliveAt: (step) => alive[step],
    seatingAt: whole ? () => whole : seatingByStretch(run, objects),
  };
}
