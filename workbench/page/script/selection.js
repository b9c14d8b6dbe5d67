// Who is drawn. If the whole run fits, everyone is. Otherwise the run is cut into stretches, and
// each has its own selection: those whom its steps are about, and those whom they point to.
import { subjectOf } from "run.js";
import { holdsOf, positionsFor } from "positions.js";
import { isItsTable, isTable, latestIn, targetOf } from "drawables.js";
/** @import {Run} from "run.js" */
/** @import {Selection, Position} from "positions.js" */
/** @import {Drawable} from "drawables.js" */

const [MOST_POSITIONS, MOST_TABLES] = [40, 24]; // for a whole run, besides a chain's own
const [LEADS_IN_A_SELECTION, DRAWABLES_IN_A_SELECTION] = [22, 30];

/**
 * @typedef {object} Company
 * @property {Set<Drawable>} objects all who can be drawn in a box
 * @property {Drawable[]} tables all that something points to
 * @property {(step: number) => number} aliveAt how many objects
 * @property {(step: number) => {selection: Selection, tops: Position[]}} positionsAt the same for all of a stretch
 */

/** An array or a plain variable is worth a box if it is global, or a field or a step leads to it. @param {Drawable[]} drawables */
function sortOut(drawables) {
  const objects = new Set(
    drawables.filter(
      (drawable) =>
        drawable.isReceiver ||
        (drawable.shape.struct
          ? !isTable(drawable)
          : drawable.home.isGlobal || drawable.usedAt > 0),
    ),
  );
  /** @type {Set<Drawable>} */
  const tables = new Set();

  for (const owner of objects) {
    owner.histories.forEach((history, field) =>
      history.forEach(({ value }) => {
        const target = targetOf(drawables, value);
        if (target && target.bornAt < Infinity)
          (isItsTable(owner, field, target) ? tables : objects).add(target);
      }),
    );
  }
  return { objects, tables: [...tables] };
}

/** @param {Set<Drawable>} objects @param {number} steps */
function countAlive(objects, steps) {
  const alive = new Int32Array(steps);

  for (const { bornAt, goneAt } of objects) {
    if (bornAt < steps) alive[bornAt]++;
    if (goneAt < steps) alive[goneAt]--;
  }
  for (let step = 1; step < steps; step++) alive[step] += alive[step - 1];
  return alive;
}

/** @param {Run} run @param {Set<Drawable>} objects */
function cutIntoStretches(run, objects) {
  const stretches = [{ step: 0, leads: new Set(run.members.filter(Boolean)) }];
  const most = LEADS_IN_A_SELECTION + run.members.length;

  run.steps.forEach((step, index) => {
    const { leads } = stretches[stretches.length - 1];
    const wanted = [subjectOf(run, step), step.message?.parent?.receiver].flatMap((drawable) =>
      drawable && objects.has(drawable) ? [drawable] : [],
    );
    const hasRoom = leads.size < most || wanted.every((drawable) => leads.has(drawable));
    if (hasRoom) wanted.forEach((drawable) => leads.add(drawable));
    else
      stretches.push({ step: index, leads: new Set([...run.members.filter(Boolean), ...wanted]) });
  });
  return stretches;
}

/** @param {Run} run @param {Set<Drawable>} objects @param {Selection} selection of leads
 * @returns {Selection} */
function withNeighbors({ drawables, members }, objects, selection) {
  const all = new Set(selection.drawables);

  for (const owner of all) {
    for (const { drawable } of holdsOf(drawables, owner, selection)) {
      if (objects.has(drawable) && all.size < DRAWABLES_IN_A_SELECTION + members.length)
        all.add(drawable);
    }
  }
  return { ...selection, drawables: [...all] };
}

/** @param {Run} run @param {Set<Drawable>} objects @returns {Company["positionsAt"]} */
function positionsByStretch(run, objects) {
  const stretches = cutIntoStretches(run, objects);
  /** @type {ReturnType<Company["positionsAt"]> | undefined} */
  let latest;

  return (step) => {
    const at = latestIn(stretches, step);
    const [from, to] = [stretches[at].step, stretches[at + 1]?.step ?? run.steps.length];
    if (latest?.selection.from === from) return latest;
    const selection = withNeighbors(run, objects, {
      from,
      to,
      drawables: [...stretches[at].leads],
    });
    return (latest = { selection, tops: positionsFor(run.drawables, selection, Infinity) ?? [] });
  };
}

/** @param {Run} run @returns {Company} */
export function companyOf(run) {
  const { objects, tables } = sortOut(run.drawables);
  const alive = countAlive(objects, run.steps.length);
  const most = MOST_POSITIONS + run.members.length;
  const selection = { from: 0, to: run.steps.length, drawables: [...objects] };
  const mayFit = tables.length <= MOST_TABLES && !alive.some((count) => count > most);
  const tops = mayFit && positionsFor(run.drawables, selection, most);
  const whole = tops && { selection, tops };

  return {
    objects,
    tables,
    aliveAt: (step) => alive[step],
    positionsAt: whole ? () => whole : positionsByStretch(run, objects),
  };
}
