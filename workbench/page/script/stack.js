// The stack pane: the open messages, innermost first. It folds as the debuggers' `messages` does:
// below the innermost, three or more in a row with one sender and one receiver become one line.
import { byId, html, redraw, whenDrawn } from "dom.js";
import { counted, numberOf, receiverName, senderName, slotName, wordsOf } from "words.js";
/** @import {Message, Run} from "run.js" */

const MOST_GROUPS = 100;

/** @param {Run} run @param {Message} message */
const routeOf = (run, message) =>
  receiverName(message) ? `${senderName(run, message)}→${receiverName(message)} ` : "";

/** @param {Run} run @param {Message[]} group innermost first */
function drawGroup(run, group) {
  if (group.length < 3)
    return group.map((each) =>
      html("li", "", `${numberOf(each)} ${routeOf(run, each)}${wordsOf(run, each)}`),
    );
  const [inner, outer] = [group[0], group[group.length - 1]];
  const slots = [...new Set(group.map((each) => slotName(run, each)))].sort().join(" and ");
  return [
    html(
      "li",
      "folded",
      `${routeOf(run, inner)}${slots}, ${group.length} messages from ${numberOf(outer)} to ${numberOf(inner)}`,
    ),
  ];
}

/** @param {Message} one @param {Message} other */
const haveOneRoute = (one, other) =>
  one.addressee === other.addressee && one.parent?.addressee === other.parent?.addressee;

/** @param {Run} run @param {number} index */
export function showStack(run, index) {
  /** @type {Message[][]} */
  const groups = [];
  let [depth, left] = [0, 0];

  for (let open = run.steps[index].message; open; open = open.parent, depth++) {
    const last = groups[groups.length - 1];
    if (left === 0 && groups.length > 1 && haveOneRoute(last[0], open)) last.push(open);
    else if (groups.length < MOST_GROUPS) groups.push([open]);
    else left++;
  }
  byId("depth").textContent = counted(depth, "open message");
  const rest = left > 0 ? [html("li", "folded", `and ${counted(left, "more message")}`)] : [];
  redraw(byId("stack"), [...groups.flatMap((group) => drawGroup(run, group)), ...rest]);
  whenDrawn(() => (byId("stack").scrollTop = 0));
}
