// The objects, tables and arrays of a run. Each field keeps every value that it has had, so any
// step can be drawn without going through the steps before it.
/** @import {Event, Field, Value} from "./recording.js" */

/**
 * @typedef {{step: number, value: Value}[]} History in order of steps
 *
 * @typedef {object} Thing
 * @property {number} number
 * @property {string} name
 * @property {Event} shape the largest that she is known to have
 * @property {Event} home
 * @property {History[]} histories one for each field
 * @property {number} bornAt a step
 * @property {number} goneAt Infinity if she lasts to the end
 * @property {boolean} isReceiver
 * @property {boolean} isTable
 * @property {Thing} [firstSender] the first other object to send her a message
 * @property {number} [column] her place in a chain
 */

const NO_SHAPE = /** @type {Event} */ (/** @type {unknown} */ ({ fields: [] }));
const NOT_KNOWN = { value: "?" };

/** @param {Thing[]} things by number @param {number} number @returns {Thing} */
export function thingFor(things, number) {
  return (things[number] ??= {
    number,
    name: "",
    shape: NO_SHAPE,
    home: NO_SHAPE,
    histories: [],
    bornAt: Infinity,
    goneAt: Infinity,
    isReceiver: false,
    isTable: false,
    firstSender: undefined,
    column: undefined,
  });
}

/**
 * A struct's fields begin with its base's, so those keep their histories.
 * @param {Thing} thing @param {Event} shape @param {Event} home @param {number} step
 */
export function enter(thing, shape, home, step) {
  if (shape.struct !== undefined && thing.shape.struct === undefined) thing.histories = [];
  Object.assign(thing, { shape, home, bornAt: Math.min(thing.bornAt, step) });
}

/** @param {Thing} thing @param {Event} event a "set" @param {number} step */
export function store({ histories }, { values }, step) {
  for (const value of values) {
    const history = histories[value.at];
    const last = history?.[history.length - 1];
    if (!last) histories[value.at] = [{ step, value }];
    else if (!isSame(last.value, value))
      history[history.length - (last.step >= step ? 1 : 0)] = { step, value };
  }
}

/** @param {Value} one @param {Value} other */
function isSame(one, other) {
  return one.value === other.value && one.to === other.to && one.part === other.part;
}

/**
 * The index of the last item that is not after this step, or -1.
 * @param {{step: number}[]} list in order of steps @param {number} step
 */
export function latestIn(list, step) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (list[middle].step <= step) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** @param {Thing} thing @param {number} field an index @param {number} step @returns {Value} */
export function valueAt({ histories }, field, step) {
  const history = histories[field] ?? [];
  return history[latestIn(history, step)]?.value ?? NOT_KNOWN;
}

/** @param {Thing} thing @param {number} field @param {number} step */
export function hasJustChanged(thing, field, step) {
  return step > thing.bornAt && valueAt(thing, field, step) !== valueAt(thing, field, step - 1);
}

/** @param {Thing} thing @param {string} path @returns {number} an index, or -1 */
export function fieldCalled({ shape }, path) {
  return shape.fields.findIndex((field) => field.path === path);
}

/**
 * A struct that lies inside her, as a thing of its own.
 * @param {Thing} thing @param {string} member @returns {Thing}
 */
export function partOf(thing, member) {
  const inside = [...thing.shape.fields.entries()].filter(([, { path }]) =>
    path.startsWith(`${member}.`),
  );
  const fields = inside.map(([, field]) => ({
    ...field,
    path: field.path.slice(member.length + 1),
  }));

  return {
    ...thing,
    shape: { ...thing.shape, fields },
    histories: inside.map(([at]) => thing.histories[at]),
  };
}

/** @param {Thing[]} things @param {Value} value @returns {Thing | undefined} */
export function targetOf(things, { to }) {
  return to === undefined ? undefined : things[to];
}

/** @param {Thing | undefined} thing */
export const isTable = (thing) => thing?.isTable === true;

/**
 * A struct that holds functions is still an object if she gets messages, or points to an object.
 * @param {Thing[]} things @param {Thing} thing
 */
export function servesAsTable(things, { shape, histories, isReceiver }) {
  const leadsToObject = (/** @type {{value: Value}} */ { value }) => {
    const target = targetOf(things, value)?.shape;
    return target?.struct !== undefined && !target.isTable;
  };
  return (
    shape.isTable === true &&
    !isReceiver &&
    !histories.some((history) => history.some(leadsToObject))
  );
}

/** @param {Thing[]} things @param {Thing} thing @param {number} step */
export function tablesOf(things, thing, step) {
  return thing.shape.fields.flatMap((_, field) => {
    const target = targetOf(things, valueAt(thing, field, step));
    return target && isTable(target) ? [target] : [];
  });
}

/**
 * As in the trace: the text in her field called "name", or else her own name.
 * @param {Thing} table @param {number} step
 */
export function classOf(table, step) {
  const field = table.shape.fields.findIndex(({ path }) => /[nN]ame/.test(path));
  const { value = "" } = valueAt(table, field, step);
  return /^".+"$/s.test(value) ? value.slice(1, -1) : table.name;
}

/**
 * The index of the field that a call has gone through, or -1.
 * @param {Thing} holder @param {string | undefined} slot
 */
export function slotIn({ shape }, slot) {
  return shape.fields.findIndex(
    ({ kind, path }) => kind === "slot" && path.split(".").at(-1) === slot,
  );
}

/**
 * Those whom the trace never names are numbered on from those whom it does.
 * @param {Thing[]} things
 */
export function nameTheRest(things) {
  const taken = new Set(things.map(({ name }) => name));
  /** @type {Map<string, number>} */
  const counts = new Map();

  for (const thing of things.filter(({ name }) => !name)) {
    const { struct = "block" } = thing.shape;
    if (thing.home.variable && (thing.isTable || !thing.shape.struct)) thing.name = thing.home.variable;
    while (!thing.name) {
      counts.set(struct, (counts.get(struct) ?? 0) + 1);
      const name = `${struct}${counts.get(struct)}`;
      if (!taken.has(name)) thing.name = name;
    }
  }
}
