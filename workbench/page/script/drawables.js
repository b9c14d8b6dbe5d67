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
 * @property {boolean} isReceiver
 * @property {boolean} isTable
 * @property {Drawable} [firstSender] the first other object to send it a message
 * @property {number} [column] its place in a chain
 */

const NO_SHAPE = /** @type {Event} */ (/** @type {unknown} */ ({ fields: [] }));
const NOT_KNOWN = { value: "?" };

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
    isReceiver: false,
    isTable: false,
    firstSender: undefined,
    column: undefined,
  });
}

/**
 * A struct's fields begin with its base's, so those keep their histories.
 * @param {Drawable} drawable @param {Event} shape @param {Event} home @param {number} step
 */
export function enter(drawable, shape, home, step) {
  if (shape.struct !== undefined && drawable.shape.struct === undefined) drawable.histories = [];
  Object.assign(drawable, { shape, home, bornAt: Math.min(drawable.bornAt, step) });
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

/** @param {Drawable} drawable @param {string} path @returns {number} an index, or -1 */
export function fieldCalled({ shape }, path) {
  return shape.fields.findIndex((field) => field.path === path);
}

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

/** @param {Drawable[]} drawables @param {Drawable} drawable @param {number} step */
export function tablesOf(drawables, drawable, step) {
  return drawable.shape.fields.flatMap((_, field) => {
    const target = targetOf(drawables, valueAt(drawable, field, step));
    return target && isTable(target) ? [target] : [];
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
 * @param {Drawable} holder @param {string | undefined} slot
 */
export function slotIn({ shape }, slot) {
  return shape.fields.findIndex(
    ({ kind, path }) => kind === "slot" && path.split(".").at(-1) === slot,
  );
}

/**
 * Those whom the trace never names are numbered on from those whom it does.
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
