// The names and phrases that the panes share.
import { targetOf } from "drawables.js";
/** @import {Value} from "recording.js" */
/** @import {Message, Run} from "run.js" */
/** @import {Drawable} from "drawables.js" */

const WITH_COMMAS = new Intl.NumberFormat("en");

/** @param {string} name @param {string} [part] */
function withPart(name, part = "") {
  return part === "" || part.startsWith("[") ? name + part : `${name}.${part}`;
}

/** @param {Run} run @param {Value} value */
export function textOf({ drawables }, value) {
  const target = targetOf(drawables, value);
  return target ? withPart(target.name, value.part) : (value.value ?? "?");
}

/** "freed at line 26", or "" if it is not known to have gone. @param {Run} run @param {Drawable} drawable */
export function fateOf({ functions }, { ending }) {
  if (!ending) return "";
  if (ending.hasEnded) return "out of scope";
  return functions[ending.function] ? `freed at line ${ending.line}` : "gone";
}

/**
 * As textOf, but a pointer that dangles says so.
 * @param {Run} run @param {Value} value @param {number} step
 */
export function textAt(run, value, step) {
  const target = targetOf(run.drawables, value);
  return textOf(run, value) + (target && target.goneAt <= step ? ` (${fateOf(run, target)})` : "");
}

/** @param {Run} run @param {number} drawable @param {number} field */
export function fieldName({ drawables }, drawable, field) {
  return withPart(drawables[drawable].name, drawables[drawable].shape.fields[field]?.path);
}

/** @param {Message} message */
export const numberOf = ({ id, part }) => `#${id}${part > 0 ? `.${part}` : ""}`;

/** "" if it has none. @param {Message} message */
export function receiverName({ addressee, send }) {
  if (!addressee) return send.freed ?? "";
  return withPart(addressee.name, addressee.column === undefined ? send.member : "");
}

/** The innermost open message that has a receiver. @param {Message} message */
export function sendingMessage({ parent }) {
  let open = parent;
  while (open && !receiverName(open)) open = open.parent;
  return open;
}

/**
 * In a program, a function that was called with no receiver sends under its own name.
 * @param {Run} run @param {Message} message
 */
export function senderName({ recording, functions }, message) {
  const open = recording.chain ? sendingMessage(message) : message.parent;
  return open ? receiverName(open) || functions[open.send.method].name : "main";
}

/** @param {Run} run @param {Message} message */
export const slotName = ({ functions }, { send }) =>
  send.selector ?? send.slot ?? functions[send.method].name;

/** Without the receiver. @param {Message} message */
export function argumentsOf(message) {
  return message.send.arguments.slice(receiverName(message) && !message.send.isHolder ? 1 : 0);
}

/** "canAttack(1, 3)". @param {Run} run @param {Message} message */
export function wordsOf(run, message) {
  const values =
    message.send.selector === "print" ? [] : argumentsOf(message).map((each) => textOf(run, each));
  return slotName(run, message) + (values.length > 0 ? `(${values.join(", ")})` : "");
}

/** "" if it gives none. @param {Run} run @param {Message} message which has been answered */
export function answerOf(run, { answeredAt }) {
  const { result } = run.steps[answeredAt].event;
  return result ? textOf(run, result) : "";
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${WITH_COMMAS.format(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** "a, b and 5 more". @param {string[]} names @param {number} most */
export function listed(names, most) {
  const shown =
    names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : shown.join("");
}
