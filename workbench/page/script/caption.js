// Says in a sentence what a step is. It states only what was recorded.
import { chainCaption } from "chain_caption.js";
import { slotIn, valueAt } from "drawables.js";
import {
  answerOf,
  counted,
  fateOf,
  fieldName,
  listed,
  receiverName,
  senderName,
  slotName,
  textAt,
  textOf,
  wordsOf,
} from "words.js";
/** @import {Event} from "recording.js" */
/** @import {Message, Run} from "run.js" */

/** @param {Run} run @param {Message} message */
function describeMethod(run, message) {
  const { send, receiver, sentAt } = message;
  const method = run.functions[send.method].name;
  const holder = run.drawables[send.table] ?? receiver;

  if (send.freed) {
    const fate = (receiver && fateOf(run, receiver)) || "gone";
    return `, which ${fate.startsWith("freed") ? "was" : "is"} ${fate}. ${method} runs.`;
  }
  if (!send.isForeign || !holder) return `, and ${method} runs.`;
  const own = textOf(
    run,
    valueAt(holder, slotIn(holder, send.slot, holder === receiver ? send.member : ""), sentAt),
  );
  return (
    `. ${method} runs on ${receiverName(message)}, whose own ${holder === receiver ? "field" : "table"} ` +
    `has ${own} there.`
  );
}

/** @param {Run} run @param {Message} message */
function describeSend(run, message) {
  const [from, to] = [senderName(run, message), receiverName(message)];
  const itself = run.recording.chain ? "herself" : "itself";

  if (!to)
    return `${run.functions[message.send.method].name} is called through a pointer: ${wordsOf(run, message)}.`;
  return `${from} sends ${wordsOf(run, message)} to ${to === from ? itself : to}${describeMethod(run, message)}`;
}

/** @param {Run} run @param {Message} message @param {Event} answer */
function describeReturn(run, message, answer) {
  const [from, to, slot] = [
    senderName(run, message),
    receiverName(message),
    slotName(run, message),
  ];
  const method = run.functions[message.send.method].name;
  const own = run.recording.chain ? "her own" : "its own";

  if (answer.hasJumped) return `${to || method} gives no answer to ${slot}: longjmp has left it.`;
  if (!to) return `${method} returns${answer.result ? ` ${answerOf(run, message)}` : ""}.`;
  if (!answer.result) return `${to} has finished ${slot}.`;
  return `${to} answers ${to === from ? own : `${from}'s`} ${slot} with ${answerOf(run, message)}.`;
}

/** @param {Run} run @param {Event} event @param {number} index */
function describeChange(run, { drawable, values }, index) {
  const { name, shape } = run.drawables[drawable];
  if (values.length > 1) {
    const stores = values.map((value) => `${shape.fields[value.at]?.path} = ${textOf(run, value)}`);
    return `${name} gets ${listed(stores, 4)}.`;
  }
  const [{ at }] = values;
  const before = textAt(run, valueAt(run.drawables[drawable], at, index - 1), index);
  const verb = before === "?" ? "becomes" : `goes from ${before} to`;
  return `${fieldName(run, drawable, at)} ${verb} ${textOf(run, values[0])}.`;
}

/** @param {Run} run @param {Event} event */
function whoIs({ drawables }, { drawable, count }) {
  return count > 1
    ? `${drawables[drawable].name} and ${count - 1} more are`
    : `${drawables[drawable].name} is`;
}

/** @param {Run} run @param {Event} event */
function describeMaking(run, event) {
  const { storage, variable } = run.drawables[event.drawable].home;
  const where = { heap: " on the heap", stack: " on the stack", static: " in static memory" }[
    storage ?? ""
  ];

  return `${whoIs(run, event)} ${event.isNew ? "made" : "first used"}${where ?? ""}${variable ? `, as ${variable}` : ""}.`;
}

/** @param {Run} run @param {Event} event */
function describeCast({ drawables }, { drawable, member, struct, as, name: field }) {
  const name = drawables[drawable].name + (member ? `.${member}` : "");
  const purpose = field ? ` to use its field ${field}` : "";
  return `A pointer to ${name} is taken as ${as} *${purpose}, but its struct is ${struct}.`;
}

/** @param {Run} run @param {Event} event */
function describeFree(run, event) {
  if (event.at === undefined) return `${whoIs(run, event)} freed.`;
  return `The text that ${fieldName(run, event.drawable, event.at)} points to is freed.`;
}

/** @param {Run} run @param {Event} event */
function describeEnd({ recording, sends }, { exit }) {
  const messages = counted(sends.length - 1, "message");

  if (recording.isFull) return `The page is full, so the run was stopped here, after ${messages}.`;
  if (exit === undefined) return `The run was stopped here, at the limit of ${messages}.`;
  return `The program ends with status ${exit}, after ${messages}.`;
}

/** @param {Run} run @param {number} index */
function plainCaption(run, index) {
  const { kind, event, message } = run.steps[index];

  if (message && kind === "send") return describeSend(run, message);
  if (message && kind === "return") return describeReturn(run, message, event);
  if (kind === "change") return describeChange(run, event, index);
  if (kind === "made") return describeMaking(run, event);
  if (kind === "freed") return describeFree(run, event);
  if (kind === "moved") return `${whoIs(run, event)} moved to a new address by realloc.`;
  if (kind === "cast") return describeCast(run, event);
  if (kind === "start") return "The program starts. Press Step to begin.";
  if (kind === "failure") return `The run ends here: ${run.recording.failure}.`;
  return describeEnd(run, event);
}

/** @param {Run} run @param {number} index of a step */
export function captionFor(run, index) {
  return (run.recording.chain && chainCaption(run, index)) || plainCaption(run, index);
}
