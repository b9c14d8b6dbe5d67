// Turns the recording's events into steps. What is no step itself shows at the next one.
import { forEachEvent } from "recording.js";
import {
  enter,
  fieldCalled,
  isNews,
  learn,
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
 * @property {{drawable: number, function?: number, fields: Set<number>} | null} fresh
 *   one that has just been made, and the function that is filling it in
 * @property {Map<Drawable, number>} rowChanges the step at which each member's row was last stored
 */

/**
 * @param {Reader} reader @param {Step["kind"]} kind @param {Event} event @param {boolean} isCounted
 */
function addStep(reader, kind, event, isCounted) {
  const { drawables, steps, sends } = reader.run;

  if (drawables[event.drawable]) drawables[event.drawable].usedAt = steps.length;
  steps.push({ kind, event, message: reader.open, sent: sends.length - 1, rank: -1, order: -1 });
  if (event.isExtra) return;
  countLastStep(reader.run, event.weight ?? 1, isCounted);
  reader.fresh = null;
}

/** @param {Run} run @param {number} weight @param {boolean} isCounted */
function countLastStep({ steps, ordinary, counted }, weight, isCounted) {
  const index = steps.length - 1;

  Object.assign(steps[index], { order: ordinary.length, rank: isCounted ? counted.length : -1 });
  for (let times = 0; times < weight; times++) {
    ordinary.push(index);
    if (isCounted) counted.push(index);
  }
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
    if (event.member)
      receiver.members.set(
        event.member,
        event.column >= INNER ? nameInChain(event.column) : event.member,
      );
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

/** @param {Run} run @param {Event} event */
function joinTheLastStep({ steps, drawables }, event) {
  const last = steps[steps.length - 1];

  store(drawables[event.drawable], event, steps.length - 1);
  if (last.event.drawable !== event.drawable) return;
  const earlier = last.event.values.filter(
    ({ at }) => !event.values.some((each) => each.at === at),
  );
  const ran = [...(last.event.ran ?? []), last.event.line];
  last.event = { ...event, values: [...earlier, ...event.values], ran };
}

/**
 * One function's first stores to the fields of a new object are one step.
 * @param {Reader} reader @param {Event} event
 * @returns {"" | "begins" | "goes on"}
 */
function fillingBy({ fresh }, { drawable, function: storer, values, isExtra }) {
  if (fresh?.drawable !== drawable) return "";
  if (fresh.function === undefined) return "begins";
  const isAgain = !isExtra && values.some(({ at }) => fresh.fields.has(at));
  return fresh.function === storer && !isAgain ? "goes on" : "";
}

/** @param {Reader} reader @param {Event} event */
function readSet(reader, event) {
  const { run, fresh } = reader;
  const [drawable, last] = [run.drawables[event.drawable], run.steps[run.steps.length - 1]];

  if (event.function === undefined) return learn(drawable, event, run.steps.length);
  if (!isOwnStep(reader, event) || !isNews(drawable, event))
    return store(drawable, event, run.steps.length);
  const filling = fillingBy(reader, event);
  const isAfterItsOwn = last?.kind === "change" && last.event.drawable === event.drawable;
  if ((filling && isAfterItsOwn) || (event.isMore && last?.kind === "change")) {
    joinTheLastStep(run, event);
    if (filling === "begins" && !event.isExtra) countLastStep(run, 1, !run.recording.chain);
  } else {
    store(drawable, event, run.steps.length);
    const isExtra = event.isExtra || filling === "goes on";
    addStep(reader, "change", isExtra ? { ...event, isExtra } : event, !run.recording.chain);
    if (drawable.column !== undefined && !isExtra && setsRow(drawable, event))
      reader.rowChanges.set(drawable, run.steps.length - 1);
  }
  if (!fresh || !filling || event.isExtra) return;
  for (const { at } of event.values) fresh.fields.add(at);
  reader.fresh = { ...fresh, function: event.function };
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
  if (!event.isExtra) reader.fresh = { drawable: event.drawable, fields: new Set() };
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
    case "moved":
    case "freed":
      return event.function !== undefined && addStep(reader, event.event, event, !recording.chain);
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
      return Object.assign(drawableFor(drawables, event.drawable), {
        goneAt: steps.length,
        ending: event,
      });
    case "enter":
      reader.fresh = null;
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
    if (drawable.goneAt === steps.length - 1 && !run.recording.failure) drawable.goneAt = Infinity; // only with the program itself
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
    ordinary: [],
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
    fresh: null,
    rowChanges: new Map(),
  };

  forEachEvent(recording, (event) => readEvent(reader, event));
  addStep(reader, recording.failure ? "failure" : "end", reader.ending, true);
  lookBack(run);
  return run;
}
