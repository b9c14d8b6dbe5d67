// Decodes the recording into steps. Each step holds its whole state, so any seek is one look-up.

/**
 * @typedef {{name: string, text: string}} SourceFile
 * @typedef {{engine: string, size: number, all: boolean, classes: string[],
 *   student: SourceFile | null, lesson: SourceFile[], codes: number[]}} Recording
 *
 * @typedef {object} Message
 * @property {number} id
 * @property {string} selector
 * @property {number} from an object: MAIN, SENTINEL or a queen's column
 * @property {number} to
 * @property {number} row canAttack's argument
 * @property {number} column
 * @property {number} depth
 * @property {Message | null} parent
 * @property {number} sentAt the index of a step
 * @property {number} answeredAt
 * @property {boolean} result
 * @property {number | null} attacker who first said true to this canAttack
 *
 * @typedef {object} Step
 * @property {"join" | "send" | "return" | "move" | "solution" | "end"} kind
 * @property {Message | null} message the one sent, answered or being worked on
 * @property {number} object who joins or moves
 * @property {number[]} rows of the queens that have joined, from column 1
 * @property {number} sent how many messages so far
 * @property {number} solutions how many so far
 *
 * @typedef {{recording: Recording, steps: Step[], messages: Message[]}} Run
 */

export const MAIN = -1;
export const SENTINEL = 0;
export const SELECTORS = ["findSolution", "advance", "canAttack", "print"];

// The rest of the codes in recording.c.
const [CODE_FALSE, CODE_TRUE, CODE_MOVE, CODE_JOIN, CODE_SOLUTION] = [4, 5, 6, 7, 8];

/** @param {Recording} recording @returns {Run} */
export function decode(recording) {
  /** @type {Step[]} */
  const steps = [];
  /** @type {Message[]} */
  const messages = [];
  /** @type {Message | null} */
  let open = null;
  /** @type {number[]} */
  let rows = [];
  let solutions = 0;
  let at = 0;

  const read = () => recording.codes[at++];
  /** @param {Step["kind"]} kind @param {Message | null} message */
  const add = (kind, message, object = 0) =>
    steps.push({ kind, message, object, rows, sent: messages.length, solutions });

  while (at < recording.codes.length) {
    const code = read();
    if (code < CODE_FALSE) {
      open = readMessage(SELECTORS[code], read, open, messages.length + 1, steps.length);
      messages.push(open);
      add("send", open);
    } else if (open && code <= CODE_TRUE) {
      settle(open, code === CODE_TRUE, steps.length);
      add("return", open);
      open = open.parent;
    } else if (code === CODE_MOVE || code === CODE_JOIN) {
      const [object, row] = [read(), read()];
      rows = [...rows];
      if (object !== SENTINEL) rows[object - 1] = row;
      add(code === CODE_MOVE ? "move" : "join", open, object);
    } else {
      solutions += code === CODE_SOLUTION ? 1 : 0;
      add(code === CODE_SOLUTION ? "solution" : "end", null);
    }
  }
  return { recording, steps, messages };
}

/**
 * @param {string} selector @param {() => number} read @param {Message | null} parent
 * @param {number} id @param {number} sentAt @returns {Message}
 */
function readMessage(selector, read, parent, id, sentAt) {
  const to = read();
  const row = selector === "canAttack" ? read() : 0;
  const column = selector === "canAttack" ? read() : 0;
  const from = parent ? parent.to : MAIN;
  const depth = parent ? parent.depth + 1 : 1;
  return {
    id, selector, from, to, row, column, depth, parent, sentAt,
    answeredAt: sentAt, result: false, attacker: null,
  };
}

/** @param {Message} message @param {boolean} result @param {number} stepIndex */
function settle(message, result, stepIndex) {
  message.result = result;
  message.answeredAt = stepIndex;
  if (message.selector !== "canAttack") return;
  message.attacker = result ? (message.attacker ?? message.to) : null;
  if (message.parent?.selector === "canAttack") message.parent.attacker = message.attacker;
}

/** @param {number} object */
export function nameOf(object) {
  if (object === MAIN) return "main";
  return object === SENTINEL ? "sentinel" : `Q${object}`;
}

/** @param {Message} message */
export function wordsOf({ selector, row, column }) {
  return selector === "canAttack" ? `${selector}(${row}, ${column})` : selector;
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
