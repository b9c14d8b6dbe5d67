// The stack pane: the open messages, innermost first. It folds as the debuggers' `messages` does:
// below the innermost, three or more in a row with one sender and one receiver become one line.
import { byId, html } from "./dom.js";
import { counted, nameOf, wordsOf } from "./words.js";

/** @param {import("./run.js").Message} message */
const routeOf = (message) => `${nameOf(message.from)}→${nameOf(message.to)}`;

/** @param {import("./run.js").Message[]} group innermost first */
function drawGroup(group) {
  if (group.length < 3) {
    return group.map((each) => html("li", "", `#${each.id} ${routeOf(each)} ${wordsOf(each)}`));
  }
  const [inner, outer] = [group[0], group[group.length - 1]];
  const selectors = [...new Set(group.map(({ selector }) => selector))].sort().join(" and ");
  return [html("li", "folded",
    `${routeOf(inner)} ${selectors}, ${group.length} messages from #${outer.id} to #${inner.id}`)];
}

/** @param {import("./run.js").Step} step */
export function showStack({ message }) {
  /** @type {import("./run.js").Message[][]} */
  const groups = [];
  for (let open = message; open; open = open.parent) {
    const last = groups[groups.length - 1];
    if (groups.length > 1 && last[0].from === open.from && last[0].to === open.to) last.push(open);
    else groups.push([open]);
  }
  byId("depth").textContent = counted(message?.depth ?? 0, "open message");
  byId("stack").replaceChildren(...groups.flatMap(drawGroup));
}
