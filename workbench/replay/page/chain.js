// The chain pane: the objects, their pointers to neighbors and to vtables, and the message in flight.
import { byId, svg } from "./dom.js";
import { MAIN, SENTINEL } from "./recording.js";
import { laneOf, nameOf, wordsOf } from "./words.js";

const PITCH = 130;
const [BOX_TOP, BOX_BOTTOM, TABLE_TOP, HEIGHT] = [62, 112, 146, 180];

/** @param {number} object @param {number} size main stands on the right */
const middleOf = (object, size) => ((object === MAIN ? size + 1 : laneOf(object)) + 0.5) * PITCH;

/** @param {import("./run.js").Step} step @param {number} object @param {boolean} meetsNull */
function stateOf({ message, tables }, object, meetsNull) {
  if (object === SENTINEL && meetsNull) return "tested";
  if (object === laneOf(message?.to ?? MAIN)) return "running";
  if (object !== MAIN && !tables[object]) return "absent";
  for (let open = message; open; open = open.parent) {
    if (laneOf(open.from) === object) return "waiting";
  }
  return "";
}

/**
 * @param {import("./recording.js").Recording} recording @param {import("./run.js").Step} step
 * @param {number} object @param {boolean} meetsNull
 */
function drawObject({ engine, size }, step, object, meetsNull) {
  const x = middleOf(object, size);
  const hasRow = object > SENTINEL && object <= step.rows.length;
  const name = object === SENTINEL && engine === "null" ? "NULL" : nameOf(object);
  const group = svg("g", { class: stateOf(step, object, meetsNull) });

  group.append(
    svg("rect", { x: x - 51, y: BOX_TOP, width: 102, height: 50, rx: object > SENTINEL ? 6 : 22 }),
    svg("text", { class: "name", x, y: BOX_TOP + (hasRow ? 15 : 25) }, name),
  );
  if (hasRow) {
    group.append(
      svg("text", { class: "row", x, y: BOX_TOP + 37 }, `row ${step.rows[object - 1]}`),
      svg("path", { class: "pointer", d: `M${x - 51} ${BOX_TOP + 25}h-26m8-7l-8 7l8 7` }),
    );
  }
  return group;
}

/**
 * One box for each vtable, with an arrow from every object that points to it.
 * @param {import("./run.js").Step} step @param {number} size
 */
function drawTables({ tables, message }, size) {
  const distinct = tables.filter((table, object) =>
    tables.findIndex((other) => other?.address === table?.address) === object && table);
  const labels = distinct.map(({ name }) => `${name} vtable`);
  const widths = labels.map((label) => 11 * label.length + 24);
  const total = widths.reduce((sum, width) => sum + width, 0);
  const room = (size + 2) * PITCH;
  const scale = Math.min(1, room / (total + 12 * widths.length));
  let [left, wanted] = [0, total];

  return distinct.map((table, index) => {
    const owners = tables.flatMap((own, object) => (own?.address === table.address ? [object] : []));
    const centre = owners.reduce((sum, object) => sum + middleOf(object, size), 0) / owners.length;
    const width = widths[index] * scale;
    left = Math.max(left + 2, Math.min(centre - width / 2, room - (wanted + 10 * widths.length) * scale));
    const x = left + width / 2;
    const group = svg("g", { class: message?.send.table.address === table.address ? "table used" : "table" });
    group.append(
      ...owners.map((object) => svg("path", {
        class: object === message?.to ? "pointer followed" : "pointer",
        d: `M${middleOf(object, size)} ${BOX_BOTTOM}Q${x} ${BOX_BOTTOM + 14} ${x} ${TABLE_TOP - 8}`,
      })),
      svg("path", { class: "tip", d: `M${x} ${TABLE_TOP}l-7-11h14z` }),
      svg("rect", { x: left, y: TABLE_TOP, width, height: 30 }),
      svg("text", { x, y: TABLE_TOP + 15, "font-size": 19 * scale }, labels[index]),
    );
    left += width + 8 * scale;
    wanted -= widths[index];
    return group;
  });
}

/** @param {import("./run.js").Message} message @param {boolean} answered @param {number} size */
function drawFlight(message, answered, size) {
  const loop = laneOf(message.from) === laneOf(message.to) ? 22 : 0;
  const ends = [middleOf(message.from, size) + loop, middleOf(message.to, size) - loop];
  const [start, end] = answered ? ends.reverse() : ends;
  const answer = message.selector === "print" ? "done" : `${message.result}`;
  const words = `#${message.id} ${answered ? answer : wordsOf(message)}`;
  const halfWidth = 8 * words.length;
  const x = Math.max(halfWidth, Math.min((size + 2) * PITCH - halfWidth, (start + end) / 2));
  return [
    svg("path", {
      class: answered ? "flight answer" : "flight",
      d: `M${start} ${BOX_TOP - 3}C${start} 24 ${end} 24 ${end} ${BOX_TOP - 14}`,
    }),
    svg("path", { class: "head", d: `M${end} ${BOX_TOP - 2}l-9-14h18z` }),
    svg("text", { class: "words", x, y: 13 }, words),
  ];
}

/**
 * @param {import("./recording.js").Recording} recording @param {import("./run.js").Step} step
 * @param {boolean} meetsNull whether the running queen has just tested her NULL neighbor
 */
export function showChain(recording, step, meetsNull) {
  const { size } = recording;
  const { message, kind } = step;
  const [chain, scroller] = [byId("chain"), byId("chain-scroll")];

  chain.setAttribute("viewBox", `0 0 ${(size + 2) * PITCH} ${HEIGHT}`);
  chain.setAttribute("aria-label", `${nameOf(message?.to ?? MAIN)} is running`);
  chain.style.minWidth = `${(size + 2) * 3.4}rem`;
  chain.replaceChildren(...drawTables(step, size));
  for (let object = MAIN; object <= size; object++) {
    chain.append(drawObject(recording, step, object, meetsNull));
  }
  if (message) chain.append(...drawFlight(message, kind === "return", size));

  const focus = chain.querySelector(".words")?.getAttribute("x") ?? middleOf(step.object, size);
  const share = Number(focus) / ((size + 2) * PITCH);
  scroller.scrollLeft = share * scroller.scrollWidth - scroller.clientWidth / 2;
}
