// The objects, tables and arrays of a run. Each field keeps every value that it has had, so any
// step can be drawn without going through the steps before it.
/** @import {Event, Field, Value} from "recording.js" */

/**
 * @typedef {{step: number, value: Value}[]} History in order of steps
 *
 * @typedef {object} Drawable
 * @property {number} number
 * @property {string} name
 * @property {Event} shape the largest that it is known to have
 * @property {Event} home
 * @property {History[]} histories one for each field
 * @property {number} bornAt a step
 * @property {number} goneAt Infinity if it lasts to the end
 * @property {Event} [ending] how it has gone
 * @property {number} usedAt the last step that is about it, which may be after it has gone
 * @property {Map<string, string>} members the structs inside it that get messages: path and name
 * @property {boolean} isReceiver
 * @property {boolean} isTable
 * @property {Drawable} [firstSender] the first other object to send it a message
 * @property {number} [column] its place in a chain
 */

const NO_SHAPE = /** @type {Event} */ (/** @type {unknown} */ ({ fields: [] }));
const NOT_KNOWN = { value: "?" };
const ABSENT = { isAbsent: true };

/** @param {Drawable[]} drawables by number @param {number} number @returns {Drawable} */
export function drawableFor(drawables, number) {
  return (drawables[number] ??= {
    number,
    name: "",
    shape: NO_SHAPE,
    home: NO_SHAPE,
    histories: [],
    bornAt: Infinity,
    goneAt: Infinity,
    ending: undefined,
    usedAt: 0,
    members: new Map(),
    isReceiver: false,
    isTable: false,
    firstSender: undefined,
    column: undefined,
  });
}

/**
 * A larger struct begins with the smaller one's fields, and a longer array with the shorter one's
 * items, so those keep their histories.
 * @param {Drawable} drawable @param {Event} shape @param {Event} home @param {number} step
 */
export function enter(drawable, shape, home, step) {
  const [before, after] = [drawable.shape.fields, shape.fields];
  const isResized = drawable.bornAt < Infinity && shape.struct === drawable.shape.struct;
  const absent = (/** @type {number} */ from, /** @type {number} */ to) =>
    /** @type {Event} */ ({
      values: Array.from({ length: to - from }, (_, at) => ({ ...ABSENT, at: from + at })),
    });

  if (isResized) {
    const [from, to] = [before.length, after.length].sort((one, other) => one - other);
    store(drawable, absent(from, to), after.length < before.length ? step : drawable.bornAt);
  } else if (!before.every(({ path }, at) => path && after[at]?.path.endsWith(path))) {
    drawable.histories = [];
  }
  if (!isResized || after.length >= before.length) drawable.shape = shape;
  Object.assign(drawable, { home, bornAt: Math.min(drawable.bornAt, step) });
}

/** @param {Drawable} drawable @param {Event} event a "set" @param {number} step */
export function store({ histories }, { values }, step) {
  for (const value of values) {
    const history = histories[value.at];
    const last = history?.[history.length - 1];
    if (!last) histories[value.at] = [{ step, value }];
    else if (!isSame(last.value, value))
      history[history.length - (last.step >= step ? 1 : 0)] = { step, value };
  }
}

/**
 * The same for values that no step has stored. A field that has only now become known, as when an
 * object turns out to be a larger struct, was there at the step before too.
 * @param {Drawable} drawable @param {Event} event a "set" @param {number} step
 */
export function learn(drawable, event, step) {
  const values = event.values.filter(({ at }) => !drawable.histories[at]);
  store(drawable, { ...event, values }, Math.max(drawable.bornAt, step - 1));
  store(drawable, event, step);
}

/** @param {Value} one @param {Value} other */
function isSame(one, other) {
  return (
    one.value === other.value &&
    one.to === other.to &&
    one.part === other.part &&
    one.isAbsent === other.isAbsent
  );
}

/** @param {Drawable} drawable @param {Event} event a "set" */
export function isNews({ histories }, { values }) {
  return values.some((value) => !isSame(histories[value.at]?.at(-1)?.value ?? NOT_KNOWN, value));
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

/** @param {Drawable} drawable @param {number} field an index @param {number} step @returns {Value} */
export function valueAt({ histories }, field, step) {
  const history = histories[field] ?? [];
  return history[latestIn(history, step)]?.value ?? NOT_KNOWN;
}

/** @param {Drawable} drawable @param {number} field @param {number} step */
export function hasJustChanged(drawable, field, step) {
  return (
    step > drawable.bornAt && valueAt(drawable, field, step) !== valueAt(drawable, field, step - 1)
  );
}

/**
 * Its own field of that name, or else a member's.
 * @param {Drawable} drawable @param {string} path @returns {number} an index, or -1
 */
export function fieldCalled({ shape }, path) {
  const own = shape.fields.findIndex((field) => field.path === path);
  return own >= 0 ? own : shape.fields.findIndex((field) => field.path.endsWith(`.${path}`));
}

/** @param {Field} field @param {string | undefined} member a path; undefined for the whole */
export const liesIn = ({ path }, member) => !member || path.startsWith(`${member}.`);

/**
 * A struct that lies inside it, as a drawable of its own.
 * @param {Drawable} drawable @param {string} member @returns {Drawable}
 */
export function partOf(drawable, member) {
  const inside = [...drawable.shape.fields.entries()].filter(([, { path }]) =>
    path.startsWith(`${member}.`),
  );
  const fields = inside.map(([, field]) => ({
    ...field,
    path: field.path.slice(member.length + 1),
  }));

  return {
    ...drawable,
    shape: { ...drawable.shape, fields },
    histories: inside.map(([at]) => drawable.histories[at]),
  };
}

/** @param {Drawable[]} drawables @param {Value} value @returns {Drawable | undefined} */
export function targetOf(drawables, { to }) {
  return to === undefined ? undefined : drawables[to];
}

/** @param {Drawable | undefined} drawable */
export const isTable = (drawable) => drawable?.isTable === true;

/**
 * A struct that holds functions is still an object if it gets messages, or points to an object.
 * @param {Drawable[]} drawables @param {Drawable} drawable
 */
export function servesAsTable(drawables, { shape, histories, isReceiver }) {
  const leadsToObject = (/** @type {{value: Value}} */ { value }) => {
    const target = targetOf(drawables, value)?.shape;
    return target?.struct !== undefined && !target.isTable;
  };
  return (
    shape.isTable === true &&
    !isReceiver &&
    !histories.some((history) => history.some(leadsToObject))
  );
}

/**
 * An object may point to a table that is not its own. That one is drawn as a box.
 * @param {Drawable} owner @param {number} field @param {Drawable | undefined} target
 */
export const isItsTable = ({ shape }, field, target) =>
  isTable(target) && shape.fields[field].kind === "pointer";

/**
 * @param {Drawable[]} drawables @param {Drawable} drawable @param {number} step
 * @param {string} [member]
 */
export function tablesOf(drawables, drawable, step, member) {
  return drawable.shape.fields.flatMap((each, field) => {
    const target = targetOf(drawables, valueAt(drawable, field, step));
    return target && liesIn(each, member) && isItsTable(drawable, field, target) ? [target] : [];
  });
}

/**
 * As in the trace: the text in its field called "name", or else its own name.
 * @param {Drawable} table @param {number} step
 */
export function classOf(table, step) {
  const field = table.shape.fields.findIndex(({ path }) => /[nN]ame/.test(path));
  const { value = "" } = valueAt(table, field, step);
  return /^".+"$/s.test(value) ? value.slice(1, -1) : table.name;
}

/**
 * The index of the field that a call has gone through, or -1.
 * @param {Drawable} holder @param {string | undefined} slot @param {string} [member]
 */
export function slotIn({ shape }, slot, member) {
  return shape.fields.findIndex(
    (field) =>
      field.kind === "slot" && liesIn(field, member) && field.path.split(".").at(-1) === slot,
  );
}

/**
 * Those that the trace never names are numbered on from those that it does.
 * @param {Drawable[]} drawables
 */
export function nameTheRest(drawables) {
  const taken = new Set(drawables.map(({ name }) => name));
  /** @type {Map<string, number>} */
  const counts = new Map();

  for (const drawable of drawables.filter(({ name }) => !name)) {
    const { struct = "block" } = drawable.shape;
    if (drawable.home.variable && (drawable.isTable || !drawable.shape.struct))
      drawable.name = drawable.home.variable;
    while (!drawable.name) {
      counts.set(struct, (counts.get(struct) ?? 0) + 1);
      const name = `${struct}${counts.get(struct)}`;
      if (!taken.has(name)) drawable.name = name;
    }
  }
}
