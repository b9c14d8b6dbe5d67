// Reads the data that page.c and recording.c wrote. watcher/events/page_memory.h, page_calls.h and
// record_chain.c say what the events mean.

/**
 * @typedef {{name: string, text: string}} SourceFile
 * @typedef {{name: string, file: string, isStudents: boolean, first: number, last: number}} Routine
 *   a C function, with the lines of its braces
 * @typedef {{path: string, kind: "pointer" | "link" | "slot" | "plain", bases: string[],
 *   isCut?: boolean}} Field
 * @typedef {{value?: string, to?: number, part?: string, function?: number, isGone?: boolean,
 *   isAbsent?: boolean}} Value
 *   a text to show, or else the number of the drawable that it leads to. It is absent if the field
 *   is not there at that step: a member of a union that is not in use, or an item still to come.
 *
 * @typedef {object} Event Each kind has only a few of these.
 * @property {string} event
 * @property {number} drawable
 * @property {number} function with `line`, a place
 * @property {number} line
 * @property {string} name
 * @property {string} [struct]
 * @property {boolean} [isTable]
 * @property {Field[]} fields
 * @property {string} [storage]
 * @property {string} [variable]
 * @property {number} [item]
 * @property {number} first
 * @property {boolean} [isGlobal]
 * @property {boolean} [hasEnded]
 * @property {boolean} [isExtra]
 * @property {boolean} [isMore]
 * @property {number} [weight]
 * @property {number} [at]
 * @property {string} [member]
 * @property {boolean} [isHolder]
 * @property {string} [as]
 * @property {(Value & {at: number})[]} values
 * @property {number} count
 * @property {boolean} [isNew]
 * @property {string} text
 * @property {string} [part]
 * @property {number} table
 * @property {string} [slot]
 * @property {boolean} [isForeign]
 * @property {string} [freed]
 * @property {number} method
 * @property {(Value & {name: string})[]} arguments
 * @property {Value} [result]
 * @property {boolean} [hasJumped]
 * @property {number[]} [ran]
 * @property {{struct: string, line: number}} [nullTest]
 * @property {number} [exit]
 * @property {number} column
 * @property {string} [selector]
 * @property {{row: number, column: number}} [square]
 * @property {boolean} [isTrue]
 * @property {boolean} [hasHoles]
 *
 * @typedef {object} Recording
 * @property {{engine: string, size: number, all: boolean, classFiles: string}} [chain]
 * @property {{sources: string[], named: string[], flags: string, arguments: string[]}} [program]
 * @property {string} failure
 * @property {boolean} isFull
 * @property {SourceFile[]} files
 * @property {Event[]} entries
 * @property {number[]} codes
 */

const HOLES = new Set(["value", "drawable", "to"]); // as in recording.c

/** @param {any} pattern @param {() => unknown} next @returns {any} */
function withHolesFilled(pattern, next) {
  if (Array.isArray(pattern)) return pattern.map((item) => withHolesFilled(item, next));
  if (typeof pattern !== "object") return pattern;
  const copy = { ...pattern };
  for (const key in copy) copy[key] = HOLES.has(key) ? next() : withHolesFilled(copy[key], next);
  return copy;
}

/** @param {Recording} recording @param {(event: Event) => void} visit */
export function forEachEvent({ entries, codes }, visit) {
  let at = 0;
  const next = () => entries[codes[at++]];

  while (at < codes.length) {
    const entry = next();
    visit(entry.hasHoles ? withHolesFilled(entry, next) : entry);
  }
}
