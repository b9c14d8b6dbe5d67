// The captions that only a chain has. A class may answer wrongly, so an answer is given a meaning
// only where the board bears it out.
import {
  answersTo,
  attackerFor,
  clashAt,
  guardLine,
  innerMover,
  isInLine,
  laneOf,
  lineBetween,
  neighborOf,
  queensAt,
  SENTINEL,
  squareOf,
} from "queens.js";
import { classOf, latestIn, targetOf } from "drawables.js";
import { answerOf, counted, receiverName, senderName, textOf } from "words.js";
/** @import {Square} from "queens.js" */
/** @import {Message, Run} from "run.js" */
/** @import {Drawable} from "drawables.js" */

/** @param {string} name */
const person = (name) => (name === "sentinel" ? "the sentinel" : name);

/** @param {Square} square */
const squareWords = ({ row, column }) => `row ${row}, column ${column}`;

/** @param {Run} run @param {Message} message */
function describeQuestion(run, message) {
  const [from, to] = [senderName(run, message), receiverName(message)];
  const { selector, square, column } = message.send;
  const asks = `${person(from)} asks ${from === to ? "herself" : person(to)}`;

  if (square) return `${asks}: can anyone attack ${squareWords(square)}?`;
  if (selector === "print") return `${asks} to print.`;
  if (column === SENTINEL) {
    return selector === "advance"
      ? `${asks} to advance: is anything left to try?`
      : `${asks} to find a solution.`;
  }
  return selector === "advance"
    ? `${asks} to advance to her next safe square.`
    : `${asks} to find a safe square.`;
}

/** @param {Run} run @param {Message} question @param {Square} square */
function explainFalse(run, question, square) {
  const columns = laneOf(question.send.column);
  const deniers = answersTo(run, question).filter(({ isTrue }) => !isTrue);
  const lanes = new Set(
    deniers.map(({ queen }) => laneOf(queen.column ?? SENTINEL)).filter(Boolean),
  );

  if (columns === SENTINEL) return "nobody is there to attack";
  if (lanes.size < columns || isInLine(run, question.answeredAt, columns, square)) return "";
  return `neither she nor anyone on her left attacks ${squareWords(square)}`;
}

/** @param {Run} run @param {Message} question @param {Square} square */
function explainTrue(run, question, square) {
  const attacker = attackerFor(run, question);
  if (!attacker) return "";
  const line =
    attacker.column !== SENTINEL && lineBetween(squareOf(attacker, question.answeredAt), square);

  if (!line)
    return attacker === question.addressee ? "" : `that answer comes from ${person(attacker.name)}`;
  if (attacker !== question.addressee) return `${attacker.name} attacks ${squareWords(square)}`;
  return `she attacks ${squareWords(square)} along ${line === "row" ? "her row" : "a diagonal"}`;
}

/** @param {Run} run @param {Message} message @param {Drawable} queen @param {boolean} isTrue */
function explainSearch(run, { send, answeredAt }, queen, isTrue) {
  const square = squareOf(queen, answeredAt);

  if (run.functions[send.method].isStudents) return "";
  if (send.column === SENTINEL) return "there is nothing to move";
  if (!isTrue) return "she has found no square";
  const isSafe = !isInLine(run, answeredAt, square.column - 1, square);
  return isSafe ? `row ${square.row} is safe` : `she stops in row ${square.row}`;
}

/** @param {Run} run @param {Message} message @param {Drawable} queen */
function describeAnswer(run, message, queen) {
  const {
    send: { selector, square, method },
    sentAt,
    answeredAt,
  } = message;
  const { isTrue = false } = run.steps[answeredAt].event;
  const [from, to] = [senderName(run, message), person(queen.name)];

  if (guardLine(run, answeredAt) && answeredAt === sentAt + 1) {
    const outcome = selector === "print" ? "prints" : `answers ${answerOf(run, message)}`;
    return `${to} has no neighbor: her guard finds NULL, so she asks nobody, and ${outcome}.`;
  }
  if (selector === "print") {
    const hasPrinted = (run.output[latestIn(run.output, answeredAt)]?.step ?? 0) > sentAt;
    if (hasPrinted) return `${to} has printed.`;
    return `${to} has ${run.functions[method].isStudents ? "finished print" : "nothing to print"}.`;
  }
  const explain = isTrue ? explainTrue : explainFalse;
  const why = square ? explain(run, message, square) : explainSearch(run, message, queen, isTrue);
  const whom = from === queen.name ? `her own ${selector}` : person(from);
  return `${to} answers ${whom} with ${answerOf(run, message)}${why && `: ${why}`}.`;
}

/** @param {Run} run @param {number} index */
function describeJoin(run, index) {
  const { column, table } = run.steps[index].event;
  if (column === SENTINEL)
    return "The sentinel waits at the end of the chain. Press Step to begin.";
  const [queen, neighbor] = [run.members[column], neighborOf(run.members[column], index)];
  const joins =
    `Q${column}${run.drawables[table] ? `, of class ${classOf(run.drawables[table], index)},` : ""} ` +
    `joins in row ${squareOf(queen, index).row}`;
  const isNextTo =
    neighbor.to !== undefined && targetOf(run.drawables, neighbor) === run.members[column - 1];
  const name = person(textOf(run, neighbor));

  return isNextTo
    ? `${joins}, next to ${name}.`
    : `${joins}. Her neighbor is ${name === "?" ? "not known" : name}.`;
}

/** @param {Run} run @param {number} index */
function describeMove(run, index) {
  const { event, rank } = run.steps[index];
  const queen = (rank < 0 && innerMover(run, event)) || run.drawables[event.drawable];
  const { row } = squareOf(queen, index);
  const isOff = row < 1 || row > (run.recording.chain?.size ?? 0);

  return `${queen.name} moves to row ${row}${isOff ? ", off the board" : ""}.`;
}

/** @param {Run} run @param {number} index */
function describeSolution(run, index) {
  const rows = queensAt(run, index)
    .map((queen) => squareOf(queen, index).row)
    .join(" ");
  const which = `${run.solutions.indexOf(index) + 1}: rows ${rows}`;
  const clash = clashAt(run, index);

  if (!clash) return `Solution ${which}.`;
  return (
    `The chain offers solution ${which}. But Q${clash.left} and Q${clash.right} share a ${clash.line}, ` +
    "which real queens may not."
  );
}

/** @param {Run} run */
function describeTotals(run) {
  const { solutions, sends, steps } = run;
  const prints = sends.filter((at) => steps[at]?.event.selector === "print").length;
  const clashes = solutions.filter((at) => clashAt(run, at)).length;

  return (
    `The end: ${solutions.length > 0 ? counted(solutions.length, "solution") : "no solution"} after ` +
    `${counted(sends.length - 1 - prints, "message")}${prints > 0 ? ", not counting print" : ""}.` +
    (clashes > 0
      ? ` On ${solutions.length > 1 ? `${clashes} of those boards` : "that board"}, ` +
        "two pieces share a row or a diagonal."
      : "")
  );
}

/** @param {Run} run @param {number} index */
function describeInChain(run, index) {
  const { kind, message, event } = run.steps[index];
  const queen = message?.part === 0 ? message.addressee : undefined;

  if (message && queen && kind === "send") return describeQuestion(run, message);
  if (message && queen && kind === "return" && !event.hasJumped)
    return describeAnswer(run, message, queen);
  if (kind === "join") return describeJoin(run, index);
  if (kind === "move") return describeMove(run, index);
  if (kind === "solution") return describeSolution(run, index);
  return kind === "end" && !run.recording.isFull ? describeTotals(run) : "";
}

/** "" for a step that any program might have. @param {Run} run @param {number} index */
export function chainCaption(run, index) {
  return describeInChain(run, index).replace(/^the /, "The ");
}
