// The dispatch pane reads x->vtable->f(x) aloud: the sending line, the object, its table, the slot.
import { byId, html, redraw, whenDrawn } from "dom.js";
import { originOf } from "inheritance.js";
import { drawLine, listingFor } from "listing.js";
import { queensAt } from "queens.js";
import { subjectOf } from "run.js";
import {
  classOf,
  hasJustChanged,
  isTable,
  liesIn,
  slotIn,
  tablesOf,
  targetOf,
  valueAt,
} from "drawables.js";
import { answerOf, argumentsOf, fateOf, listed, receiverName, textAt, textOf } from "words.js";
/** @import {Event} from "recording.js" */
/** @import {Message, Run} from "run.js" */
/** @import {Drawable} from "drawables.js" */

/** @param {Event} send */
const siteOf = ({ function: sender, line, selector, slot }) =>
  `${sender} ${line} ${selector ?? slot}`;

/** The methods that each sending line reaches, in the whole run. @param {Run} run */
function methodsBySite({ recording, functions }) {
  /** @type {Map<string, Set<string>>} */
  const reached = new Map();

  for (const send of recording.entries.filter(({ event }) => event === "send")) {
    reached.set(
      siteOf(send),
      (reached.get(siteOf(send)) ?? new Set()).add(functions[send.method].name),
    );
  }
  return reached;
}

/** @param {Run} run @param {Message | null} message @param {Map<string, Set<string>>} reached */
function showSender({ recording, functions }, message, reached) {
  const sender = message ? functions[message.send.function] : undefined;
  const listing = listingFor(recording, sender?.file);
  const others =
    message && sender
      ? [...(reached.get(siteOf(message.send)) ?? [])].filter(
          (name) => name !== functions[message.send.method].name,
        )
      : [];

  byId("sender-name").textContent = !message
    ? "no message is open"
    : `sent by ${sender?.name ?? (recording.chain && !message.parent ? "main" : "code that is not watched")}`;
  redraw(
    byId("sender"),
    listing && message?.send.line ? [drawLine(listing, message.send.line, "current")] : [],
  );
  byId("elsewhere").textContent =
    others.length > 0 ? `The same line also reaches ${listed(others, 3)}.` : "";
}

/** @param {string} name @param {string} value @param {string} marks */
function drawField(name, value, marks) {
  const field = html("div", `field ${marks}`, "");
  field.append(html("small", "", name), html("span", "", value));
  return field;
}

/**
 * Each base is a frame round its fields.
 * @param {Run} run @param {Drawable} drawable @param {number} index @param {number} taken
 * @param {Drawable | undefined} table the one that is shown @param {string | undefined} member
 */
function drawFields(run, drawable, index, taken, table, member) {
  const frames = [html("div", "fields", "")];

  drawable.shape.fields.forEach((each, field) => {
    const { path, bases, isCut } = each;
    const value = valueAt(drawable, field, index);
    if (value.isAbsent || !liesIn(each, member)) return;
    frames.length = Math.min(frames.length, bases.length + 1);
    for (const base of bases.slice(frames.length - 1)) {
      const frame = html("div", "fields base", "");
      frame.dataset.base = frame.title = base;
      frames[frames.length - 1].append(frame);
      frames.push(frame);
    }
    const isDangling =
      value.isGone || (targetOf(run.drawables, value)?.goneAt ?? Infinity) <= index;
    const leadsToTable = table !== undefined && value.to === table.number;
    const marks = [
      leadsToTable && "to-table",
      hasJustChanged(drawable, field, index) && "changed",
      field === taken && "taken",
      isDangling && "dangling",
    ];
    frames[frames.length - 1].append(
      drawField(
        path,
        leadsToTable ? "●" : textAt(run, value, index),
        marks.filter(Boolean).join(" "),
      ),
      isCut ? drawField("", "…", "") : "",
    );
  });
  return frames[0];
}

/** @param {Run} run @param {Message | null} message @param {boolean} isAnswered */
function showArguments(run, message, isAnswered) {
  const given = message
    ? argumentsOf(message).map((each) => `${each.name} = ${textAt(run, each, message.sentAt)}`)
    : [];
  const answer = message && isAnswered ? answerOf(run, message) : "";

  byId("arguments").textContent = given.join(", ");
  byId("answer").textContent = answer && `answers ${answer}`;
}

/** @param {string} slot @param {string} target @param {string} origin @param {string} marks */
function drawSlot(slot, target, origin, marks) {
  const item = html("li", `${origin} ${marks}`, "");
  const name = html("code", "", "");

  for (const part of target.match(/[^_]*_|.+/g) ?? []) name.append(part, html("wbr", "", ""));
  item.append(html("span", "slot", slot), name, html("small", "", origin));
  return item;
}

/**
 * A slot is "passed" if the call has taken its function from somewhere else.
 * @param {Run} run @param {Drawable[]} tables @param {Drawable} table @param {Event | undefined} call
 * @param {number} index
 */
function showTable(run, tables, table, call, index) {
  const used = call?.table === table.number ? slotIn(table, call.selector ?? call.slot) : -1;
  const sharers = queensAt(run, index).filter(
    (queen) => tablesOf(run.drawables, queen, index)[0] === table,
  );

  byId("table-class").textContent =
    classOf(table, index) === table.name ? "" : classOf(table, index);
  byId("table-class").hidden = table.name.startsWith(classOf(table, index));
  byId("table-name").textContent = table.name;
  byId("sharers").textContent =
    sharers.length > 1 ? `shared by ${sharers.map(({ name }) => name).join(" ")}` : "";
  redraw(
    byId("slots"),
    table.shape.fields.flatMap(({ path, kind }, field) => {
      const target = textOf(run, valueAt(table, field, index));
      if (target === `"${classOf(table, index)}"`) return [];
      const marks = field !== used ? "" : call?.isForeign ? "passed" : "taken";
      return drawSlot(
        path,
        target,
        kind === "slot" ? originOf(run, tables, table, field, index) : "",
        marks,
      );
    }),
  );
}

/** It also brings the arrow to the source level with the slot. @param {HTMLElement} pane */
function revealMark(pane) {
  const [arrow, taken] = [
    byId("to-source"),
    pane.querySelector("#table:not([hidden]) .taken > code"),
  ];
  const mark =
    pane.scrollHeight > pane.clientHeight &&
    pane.querySelector(".changed, .taken > *, .passed > *, .empty > *");

  pane.scrollTop = 0;
  if (mark)
    pane.scrollTop = mark.getBoundingClientRect().bottom - pane.getBoundingClientRect().bottom + 4;
  const [slot, frame] = [
    taken?.getBoundingClientRect(),
    byId("dispatch-pane").getBoundingClientRect(),
  ];
  arrow.style.translate = slot ? `0 ${slot.top + slot.height / 2 - frame.top}px` : "";
  arrow.style.visibility = slot && slot.bottom <= frame.bottom ? "visible" : "hidden";
}

/** @param {Run} run @returns {(index: number) => void} */
export function createDispatch(run) {
  const reached = methodsBySite(run);
  const tables = run.drawables.filter(isTable).slice(0, 500);

  return (index) => {
    const { kind, event, message } = run.steps[index];
    const drawable = subjectOf(run, run.steps[index]);
    const call =
      kind === "failure" && event.slot
        ? event
        : drawable === message?.receiver
          ? message?.send
          : undefined;
    const member = kind === "send" || kind === "return" ? call?.member : undefined;
    const own = drawable ? tablesOf(run.drawables, drawable, index, member) : [];
    const table = own.find(({ number }) => number === call?.table) ?? own[0];
    const ownSlot =
      drawable && call && call.table === undefined && !call.isForeign
        ? slotIn(drawable, call.slot, call.member)
        : -1;

    showSender(run, message, reached);
    showArguments(run, message, kind === "return");
    byId("object").hidden = !drawable;
    byId("table").hidden = !table;
    byId("object-name").textContent =
      message && member ? receiverName(message) : (drawable?.name ?? "");
    byId("object-struct").textContent =
      ((member ? call?.struct : drawable?.shape.struct) ?? "") +
      (drawable && drawable.goneAt <= index ? ` (${fateOf(run, drawable)})` : "");
    redraw(
      byId("fields"),
      drawable ? [drawFields(run, drawable, index, ownSlot, table, member)] : [],
    );
    if (table) showTable(run, tables, table, call, index);
    whenDrawn(() => revealMark(byId("dispatch")));
  };
}
