// The dispatch pane reads x->vtable->f(x) aloud: the sending line, the object, her table, the slot.
import { byId, html } from "./dom.js";
import { drawLine, listingFor } from "./listing.js";
import { SELECTORS } from "./recording.js";
import { nameOf } from "./words.js";

/** @param {import("./run.js").Run} run @param {import("./recording.js").Send} send */
function showSender({ recording, sends }, { sender, line, selector, method }) {
  const listing = listingFor(recording, sender);
  const reached = new Set(sends
    .filter((other) => other.sender === sender && other.line === line && other.selector === selector)
    .map((other) => other.method));
  reached.delete(method);
  const others = [...reached].map((routine) => routine?.name ?? "?").join(", ");

  byId("sender-name").textContent = `sent by ${sender?.name ?? "main"}`;
  byId("sender").replaceChildren(listing && line ? drawLine(listing, line, true) : "");
  byId("elsewhere").textContent = sender && others ? `The same line also reaches ${others}.` : "";
}

/** @param {import("./run.js").Step} step @param {import("./recording.js").Send} send */
function showObject({ rows, tables }, { to, fields }) {
  const values = {
    vtable: "●", neighbor: nameOf(fields.neighbor), row: (tables[to] && rows[to - 1]) ?? fields.row,
    column: fields.column, size: fields.size,
  };
  byId("object-name").textContent = nameOf(to);
  byId("object").replaceChildren(...Object.entries(values).map(([name, value]) => {
    const field = html("div", name, "");
    field.append(html("small", "", name), html("span", "", `${value}`));
    return field;
  }));
}

/** @param {import("./recording.js").Table} table @param {import("./recording.js").Routine | undefined} routine */
function origin(table, routine) {
  if (table.isLessons || !routine) return "";
  return routine.isStudents ? "overridden" : "inherited";
}

/** @param {import("./run.js").Step} step @param {import("./recording.js").Send} send */
function showTable({ tables }, { table, selector }) {
  const sharers = tables.flatMap((other, object) => (other?.address === table.address ? [object] : []));

  byId("table-name").textContent = table.name;
  byId("sharers").textContent = sharers.length > 1 ? `shared by ${sharers.map(nameOf).join(" ")}` : "";
  byId("slots").replaceChildren(...table.slots.map((routine, index) => {
    const slot = html("li", `${origin(table, routine)} ${SELECTORS[index] === selector ? "taken" : ""}`, "");
    const name = html("code", "", "");
    for (const part of (routine?.name ?? "?").match(/[^_]*_|.+/g) ?? []) name.append(part, html("wbr", "", ""));
    slot.append(html("span", "slot", SELECTORS[index]), name, html("small", "", origin(table, routine)));
    return slot;
  }));
}

/** @param {import("./run.js").Run} run @param {import("./run.js").Step} step */
export function showDispatch(run, step) {
  byId("dispatch").hidden = !step.message;
  byId("no-dispatch").hidden = Boolean(step.message);
  byId("sender-name").textContent = "";
  if (!step.message) return;
  showSender(run, step.message.send);
  showObject(step, step.message.send);
  showTable(step, step.message.send);
}
