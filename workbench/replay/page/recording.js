// Unpacks the rows that recording.c wrote: tables, kinds of send, and trails of lines.

/**
 * @typedef {{name: string, text: string}} SourceFile
 * @typedef {{name: string, file: string, isStudents: boolean, first: number, last: number}} Routine
 *   a C function, with the lines of its braces
 * @typedef {{engine: string, size: number, all: boolean, classFiles: string,
 *   students: SourceFile[],
 *   lesson: SourceFile[], functions: Routine[], names: string[], tables: number[][],
 *   sends: number[][], trails: number[][], codes: number[],
 *   failure: {text: string, routine: number, line: number} | null}} Recording
 *
 * @typedef {{address: number, name: string, isLessons: boolean, slots: (Routine | undefined)[]}} Table
 * @typedef {{routine: Routine | undefined, lines: number[]}} Trail the lines that ran
 *
 * @typedef {object} Send what is the same each time that one line sends to one object
 * @property {string} selector
 * @property {number} to an object: SENTINEL, a queen's column, or INNER plus a column
 * @property {Table} table the receiver's
 * @property {Routine | undefined} method
 * @property {Routine | undefined} sender the function that sent it; none for main
 * @property {number} line where it did so
 * @property {{neighbor: number, row: number, column: number, size: number}} fields the receiver's
 */

export const [UNKNOWN, NULL, MAIN, SENTINEL, INNER] = [-3, -2, -1, 0, 100];
export const SELECTORS = ["findSolution", "advance", "canAttack", "print"];

/** @param {Recording} recording @returns {{tables: Table[], sends: Send[], trails: Trail[]}} */
export function unpack({ functions, names, ...rows }) {
  const tables = rows.tables.map(([address, name, isLessons, ...slots]) => ({
    address, name: names[name], isLessons: isLessons === 1, slots: slots.map((at) => functions[at]),
  }));
  const sends = rows.sends.map(([slot, to, table, sender, line, neighbor, row, column, size]) => ({
    selector: SELECTORS[slot], to, table: tables[table], method: tables[table].slots[slot],
    sender: functions[sender], line, fields: { neighbor, row, column, size },
  }));
  const trails = rows.trails.map(([at, ...words]) => ({
    routine: functions[at],
    lines: [...Array(64).keys()].filter((bit) => (words[bit >> 5] >> (bit & 31)) & 1)
      .map((bit) => functions[at].first + bit),
  }));
  return { tables, sends, trails };
}
