// The names and phrases that the panes share.
import { targetOf } from "drawables.js";
/** @import {Value} from "recording.js" */
/** @import {Message, Run} from "run.js" */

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

/** @param {Run} run @param {number} drawable @param {number} field */
export function fieldName({ drawables }, drawable, field) {
  return withPart(drawables[drawable].name, drawables[drawable].shape.fields[field]?.path);
}

/** @param {Message} message */
export const numberOf = ({ id, part }) => `#${id}${part > 0 ? `.${part}` : ""}`;

/** "" if it has none. @param {Message} message */
export function receiverName({ addressee, send }) {
  return addressee
    ? withPart(addressee.name, addressee.shape.struct ? "" : send.part)
    : (send.freed ?? "");
}

/** The innermost open message that has a receiver. @param {Message} message */
export function sendingMessage({ parent }) {
  let open = parent;
  while (open && !receiverName(open)) open = open.parent;
  return open;
}

/** @param {Message} message */
export function senderName(message) {
  const open = sendingMessage(message);
  return open ? receiverName(open) : "main";
}

/** @param {Run} run @param {Message} message */
export const slotName = ({ functions }, { send }) =>
  send.selector ?? send.slot ?? functions[send.method].name;

/** Without the receiver. @param {Message} message */
export function argumentsOf(message) {
  return message.send.arguments.slice(receiverName(message) ? 1 : 0);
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
