// Turns the recording's events into steps. What is no step itself shows at the next one.
import { forEachEvent } from "recording.js";
import {
  enter,
  fieldCalled,
  nameTheRest,
  partOf,
  servesAsTable,
  store,
  drawableFor,
} from "drawables.js";
import { INNER, innerMover, nameInChain } from "queens.js";
/** @import {Event, Recording, Routine} from "recording.js" */
/** @import {Message, Run, Step} from "run.js" */
/** @import {Drawable} from "drawables.js" */

/**
 * @typedef {object} Reader what is remembered from one event to the next
 * @property {Run} run
 * @property {Message | null} open
 * @property {number} parts since the latest whole number
 * @property {Event} shape the latest
 * @property {Event} ending
 * @property {number} fresh a drawable that has just been made and is being filled in, or 0
 * @property {Map<Drawable, number>} rowChanges the step at which each member's row was last stored
 */

/**
 * @param {Reader} reader @param {Step["kind"]} kind @param {Event} event @param {boolean} isCounted
 */
function addStep(reader, kind, event, isCounted) {
  const { steps, counted, sends } = reader.run;
  const rank = isCounted ? counted.push(steps.length) - 1 : -1;

  steps.push({ kind, event, message: reader.open, sent: sends.length - 1, rank });
  reader.fresh = 0;
}

/**
 * In a chain, the making of a queen is part of her joining.
 * @param {Reader} reader @param {Event} event
 */
function isOwnStep({ run, open }, event) {
  return event.function !== undefined && (open !== null || !run.recording.chain);
}

/** @param {Run} run @param {Drawable} receiver @param {Event} send */
function innerQueen({ inner }, receiver, { part, column }) {
  const key = `${receiver.number} ${part}`;
  const queen =
    inner.get(key) ??
    (part ? { ...partOf(receiver, part), column, name: nameInChain(column) } : receiver);

  queen.column ??= column;
  inner.set(key, queen);
  return queen;
}

/** @param {Reader} reader @param {Event} event */
function readSend(reader, event) {
  const { drawables, steps, sends, recording } = reader.run;
  const isWhole = !recording.chain || event.selector !== undefined;
  const receiver = drawables[event.drawable];
  const sender = reader.open?.receiver;

  if (isWhole) sends.push(steps.length);
  reader.parts = isWhole ? 0 : reader.parts + 1;
  if (receiver) {
    receiver.isReceiver = true;
    if (sender !== receiver) receiver.firstSender ??= sender;
  }
  reader.open = {
    id: sends.length - 1,
    part: reader.parts,
    send: event,
    receiver,
    addressee:
      receiver && event.column >= INNER ? innerQueen(reader.run, receiver, event) : receiver,
    parent: reader.open,
    sentAt: steps.length,
    answeredAt: 0,
  };
  addStep(reader, "send", event, isWhole);
}

/** @param {Reader} reader @param {Event} event */
function readReturn(reader, event) {
  const { open } = reader;

  if (!open) return;
  open.answeredAt = reader.run.steps.length;
  addStep(reader, "return", event, open.part === 0);
  reader.open = open.parent;
}

/**
 * One function's first stores to the fields of a new object are one step.
 * @param {Reader} reader @param {Event} event
 */
function joinsTheLastStep({ run, fresh }, event) {
  const last = run.steps[run.steps.length - 1];
  const isMore =
    fresh === event.drawable && last.kind === "change" && last.event.function === event.function;

  if (!isMore || event.values.some(({ at }) => last.event.values.some((each) => each.at === at)))
    return false;
  const [values, ran] = [
    [...last.event.values, ...event.values],
    [...(last.event.ran ?? []), last.event.line],
  ];
  last.event = { ...event, values, ran };
  store(run.drawables[event.drawable], event, run.steps.length - 1);
  return true;
}

/** @param {Reader} reader @param {Event} event */
function readSet(reader, event) {
  const { drawables, steps } = reader.run;
  const drawable = drawables[event.drawable];
  const isFirst = reader.fresh === event.drawable && steps[steps.length - 1].kind === "made";

  if (joinsTheLastStep(reader, event)) return;
  store(drawable, event, steps.length);
  if (!isOwnStep(reader, event)) return;
  if (drawable.column !== undefined && setsRow(drawable, event))
    reader.rowChanges.set(drawable, steps.length);
  addStep(reader, "change", event, !reader.run.recording.chain);
  if (isFirst) reader.fresh = event.drawable;
}

/** @param {Drawable} queen @param {Event} event */
function setsRow(queen, { values }) {
  const row = fieldCalled(queen, "row");
  return values.some(({ at }) => at === row);
}

/**
 * A move is told only at the next message. Its step is that of the store, if that was seen.
 * @param {Reader} reader @param {Event} event
 */
function readMove(reader, event) {
  const { drawables, steps, counted, sends } = reader.run;
  const stored = reader.rowChanges.get(drawables[event.drawable]) ?? -1;
  const isThatStore = stored > sends[sends.length - 1] && steps[stored].kind === "change";

  if (isThatStore) Object.assign(steps[stored], { kind: "move", rank: counted.push(stored) - 1 });
  else addStep(reader, "move", event, true);
}

/** @param {Reader} reader @param {Event} event */
function readJoin(reader, event) {
  const drawable = drawableFor(reader.run.drawables, event.drawable);

  reader.run.members[event.column] = drawable;
  reader.run.joins[event.column] = reader.run.steps.length;
  drawable.column ??= event.column;
  addStep(reader, "join", event, true);
}

/**
 * A queen who is refused has the name of the column that she was made for.
 * @param {Reader} reader @param {Event} event
 */
function readHalt(reader, event) {
  const drawable = reader.run.drawables[event.drawable];

  if (drawable) drawable.column ??= event.column;
  reader.ending = event;
}

/** @param {Reader} reader @param {Event} event */
function readMade(reader, event) {
  if (!isOwnStep(reader, event)) return;
  addStep(reader, "made", event, !reader.run.recording.chain);
  reader.fresh = event.drawable;
}

/** @param {Reader} reader @param {Event} event */
function readEvent(reader, event) {
  const { drawables, steps, functions, output, recording } = reader.run;

  switch (event.event) {
    case "send":
      return readSend(reader, event);
    case "return":
      return readReturn(reader, event);
    case "set":
      return readSet(reader, event);
    case "move":
      return readMove(reader, event);
    case "join":
      return readJoin(reader, event);
    case "made":
      return readMade(reader, event);
    case "solution":
      reader.run.solutions.push(steps.length);
      return addStep(reader, "solution", event, true);
    case "freed":
      return event.function !== undefined && addStep(reader, "freed", event, !recording.chain);
    case "cast":
      return addStep(reader, "cast", event, true);
    case "ready":
      return recording.program && addStep(reader, "start", event, true);
    case "function":
      return functions.push(/** @type {Event & Routine} */ (event));
    case "output":
      return output.push({ step: steps.length, text: event.text });
    case "shape":
      return (reader.shape = event);
    case "name":
      return (drawableFor(drawables, event.drawable).name = event.name);
    case "gone":
      return (drawableFor(drawables, event.drawable).goneAt = steps.length);
    case "enter":
      reader.fresh = 0;
      return enter(drawableFor(drawables, event.drawable), reader.shape, event, steps.length);
    case "halt":
      return readHalt(reader, event);
    case "end":
      return (reader.ending = { ...reader.ending, ...event });
  }
}

/** Some drawables are known only once the whole run has been read. @param {Run} run */
function lookBack(run) {
  const { drawables, steps, inner } = run;

  drawables.forEach((drawable) => {
    drawable.isTable = servesAsTable(drawables, drawable);
    if (drawable.goneAt === steps.length - 1) drawable.goneAt = Infinity; // only with the program itself
    if (drawable.column !== undefined) drawable.name = nameInChain(drawable.column);
  });
  nameTheRest(drawables);
  for (const step of inner.size > 0 ? steps : []) {
    if (step.kind === "change" && innerMover(run, step.event)) step.kind = "move";
  }
}

/** @param {Recording} recording @returns {Run} */
export function decode(recording) {
  const nothing = /** @type {Event} */ ({});
  /** @type {Run} */
  const run = {
    recording,
    functions: [],
    drawables: [],
    steps: [],
    counted: [],
    sends: [-1],
    members: [],
    inner: new Map(),
    joins: [],
    solutions: [],
    output: [],
  };
  /** @type {Reader} */
  const reader = {
    run,
    open: null,
    parts: 0,
    shape: nothing,
    ending: nothing,
    fresh: 0,
    rowChanges: new Map(),
  };

  forEachEvent(recording, (event) => readEvent(reader, event));
  addStep(reader, recording.failure ? "failure" : "end", reader.ending, true);
  lookBack(run);
  return run;
}
