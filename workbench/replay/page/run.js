// Decodes the recording into steps. Each step holds its whole state, so any seek is one look-up.
import { MAIN, SENTINEL, unpack } from "./recording.js";

/**
 * @typedef {object} Message
 * @property {number} id
 * @property {import("./recording.js").Send} send
 * @property {string} selector
 * @property {number} from an object
 * @property {number} to
 * @property {number} row canAttack's argument
 * @property {number} column
 * @property {number} depth
 * @property {Message | null} parent
 * @property {number} sentAt the index of a step
 * @property {number} answeredAt 0 if it never is
 * @property {boolean} result
 * @property {boolean} hasJumped longjmp left it, with no answer
 * @property {number | null} attacker who first said true to this canAttack
 *
 * @typedef {object} Step
 * @property {"join" | "send" | "return" | "move" | "solution" | "end" | "failure"} kind
 * @property {Message | null} message the one sent, answered or being worked on
 * @property {number} object who joins or moves
 * @property {import("./recording.js").Trail | null} trail what led to the answer or the move
 * @property {number[]} rows of the queens that have joined, from column 1
 * @property {import("./recording.js").Table[]} tables by object, as last seen
 * @property {number} sent how many messages so far
 * @property {number} solutions how many so far
 *
 * @typedef {{recording: import("./recording.js").Recording, sends: import("./recording.js").Send[],
 *   steps: Step[], messages: Message[]}} Run
 */

// As in recording.c.
const [CODE_SEND, CODE_TRUE, CODE_MOVE, CODE_JOIN, CODE_SOLUTION, CODE_JUMPED] = [0, 2, 3, 4, 5, 7];

/** @template T @param {T[]} list @param {number} index @param {T} item */
function changed(list, index, item) {
  return list[index] === item ? list : Object.assign([...list], { [index]: item });
}

/** @param {import("./recording.js").Recording} recording @returns {Run} */
export function decode(recording) {
  const parts = unpack(recording);
  /** @type {Step[]} */
  const steps = [];
  /** @type {Message[]} */
  const messages = [];
  /** @type {Message | null} */
  let open = null;
  /** @type {number[]} */
  let rows = [];
  /** @type {Step["tables"]} */
  let tables = [];
  let solutions = 0;
  let at = 0;

  const read = () => recording.codes[at++];
  /** @param {Step["kind"]} kind @param {Step["trail"]} trail */
  const add = (kind, trail = null, object = 0) => steps.push(
    { kind, message: open, object, trail, rows, tables, sent: messages.length, solutions });

  while (at < recording.codes.length) {
    const code = read();
    if (code === CODE_SEND) {
      open = readMessage(parts.sends[read()], read, open, messages.length + 1, steps.length);
      messages.push(open);
      if (tables[open.to]) tables = changed(tables, open.to, open.send.table);
      add("send");
    } else if (open && (code <= CODE_TRUE || code === CODE_JUMPED)) {
      open.hasJumped = code === CODE_JUMPED;
      settle(open, code === CODE_TRUE, steps.length);
      add("return", parts.trails[read()]);
      open = open.parent;
    } else if (code === CODE_MOVE || code === CODE_JOIN) {
      const [object, row, index] = [read(), read(), read()];
      if (object !== SENTINEL) rows = changed(rows, object - 1, row);
      if (code === CODE_JOIN) tables = changed(tables, object, parts.tables[index]);
      if (code === CODE_JOIN) add("join", null, object);
      else add("move", parts.trails[index], object);
    } else if (code === CODE_SOLUTION) {
      solutions++;
      add("solution");
    } else {
      add(recording.failure ? "failure" : "end");
    }
  }
  return { recording, sends: parts.sends, steps, messages };
}

/**
 * @param {import("./recording.js").Send} send @param {() => number} read
 * @param {Message | null} parent @param {number} id @param {number} sentAt @returns {Message}
 */
function readMessage(send, read, parent, id, sentAt) {
  const { selector, to } = send;
  const row = selector === "canAttack" ? read() : 0;
  const column = selector === "canAttack" ? read() : 0;
  const from = parent ? parent.to : MAIN;
  const depth = parent ? parent.depth + 1 : 1;
  return {
    id, send, selector, from, to, row, column, depth, parent, sentAt,
    answeredAt: 0, result: false, hasJumped: false, attacker: null,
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
