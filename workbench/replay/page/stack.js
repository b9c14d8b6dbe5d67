// The stack pane: the open messages, innermost first, with repeats folded.
import { byId, html } from "./dom.js";
import { counted, nameOf, wordsOf } from "./run.js";

/** @param {import("./run.js").Message} message neighbors with the same key fold together */
function foldKey(message) {
  return message.from === message.to ? `self ${message.to}` : `chain ${wordsOf(message)}`;
}

/** @param {import("./run.js").Message[]} group innermost first */
function drawGroup(group) {
  const [inner, outer] = [group[0], group[group.length - 1]];
  const route = `${nameOf(outer.from)}→${nameOf(inner.to)}`;
  if (group.length === 1) return html("li", "", `#${inner.id} ${route} ${wordsOf(inner)}`);
  const words = [...new Set(group.map(wordsOf))].sort().join(", ");
  return html("li", "folded", `${route} ${words} ×${group.length}`);
}

/** @param {import("./run.js").Step} step */
export function showStack({ message }) {
  /** @type {import("./run.js").Message[][]} */
  const groups = [];
  for (let open = message; open; open = open.parent) {
    const last = groups[groups.length - 1];
    if (groups.length > 1 && foldKey(last[0]) === foldKey(open)) last.push(open);
    else groups.push([open]);
  }
  byId("depth").textContent = counted(message?.depth ?? 0, "open message");
  byId("stack").replaceChildren(...groups.map(drawGroup));
}
