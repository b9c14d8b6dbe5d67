// The chain pane: the objects, their neighbor pointers and the message in flight.
import { byId, svg } from "./dom.js";
import { MAIN, SENTINEL, nameOf, wordsOf } from "./run.js";

const PITCH = 110;
const BOX_TOP = 92;

/** @param {number} object @param {number} size main stands on the right */
const middleOf = (object, size) => ((object === MAIN ? size + 1 : object) + 0.5) * PITCH;

/**
 * @param {import("./run.js").Recording} recording @param {import("./run.js").Step} step
 * @param {number} object @param {Set<number>} waiting
 */
function drawObject({ classes, size }, { message, rows }, object, waiting) {
  const x = middleOf(object, size);
  const isQueen = object > SENTINEL;
  const isNull = object === SENTINEL && !classes[SENTINEL];
  const absent = isNull || object > rows.length;
  const running = object === (message?.to ?? MAIN);
  const state = absent ? "absent" : running ? "running" : waiting.has(object) ? "waiting" : "";
  const name = isNull ? "NULL" : object === SENTINEL ? "S" : nameOf(object);
  const className = absent ? "" : (classes[object] ?? "");
  const group = svg("g", { class: state });

  group.append(
    svg("title", {}, className),
    svg("rect", { x: x - 41, y: BOX_TOP, width: 82, height: 64, rx: isQueen ? 8 : 28 }),
    svg("text", { class: "name", x, y: BOX_TOP + (isQueen ? 20 : 32) }, name),
    svg("text", {
      class: "class", x, y: BOX_TOP + 80,
      ...(className.length > 9 && { textLength: PITCH - 8, lengthAdjust: "spacingAndGlyphs" }),
    }, className.length > 14 ? `${className.slice(0, 13)}…` : className),
  );
  if (isQueen && !absent) {
    group.append(
      svg("text", { class: "row", x, y: BOX_TOP + 46 }, `row ${rows[object - 1]}`),
      svg("path", { class: "pointer", d: `M${x - 41} ${BOX_TOP + 32}h-26m8-7l-8 7l8 7` }),
    );
  }
  return group;
}

/** @param {import("./run.js").Message} message @param {boolean} answered @param {number} size */
function drawFlight(message, answered, size) {
  const loop = message.from === message.to ? 22 : 0;
  const ends = [middleOf(message.from, size) + loop, middleOf(message.to, size) - loop];
  const [start, end] = answered ? ends.reverse() : ends;
  const answer = message.selector === "print" ? "done" : `${message.result}`;
  const words = `#${message.id} ${answered ? answer : wordsOf(message)}`;
  const halfWidth = 9 * words.length;
  const x = Math.max(halfWidth, Math.min((size + 2) * PITCH - halfWidth, (start + end) / 2));
  return [
    svg("path", {
      class: answered ? "flight answer" : "flight",
      d: `M${start} ${BOX_TOP - 3}C${start} 30 ${end} 30 ${end} ${BOX_TOP - 16}`,
    }),
    svg("path", { class: "head", d: `M${end} ${BOX_TOP - 3}l-10-17h20z` }),
    svg("text", { class: "words", x, y: 18 }, words),
  ];
}

/** @param {import("./run.js").Recording} recording @param {import("./run.js").Step} step */
export function showChain(recording, step) {
  const { size } = recording;
  const { message, kind } = step;
  const [chain, scroller] = [byId("chain"), byId("chain-scroll")];
  const waiting = new Set();
  for (let open = message; open; open = open.parent) waiting.add(open.from);

  chain.setAttribute("viewBox", `0 0 ${(size + 2) * PITCH} 186`);
  chain.setAttribute("aria-label", `${nameOf(message?.to ?? MAIN)} is running`);
  chain.style.minWidth = `${(size + 2) * 3.4}rem`;
  chain.replaceChildren();
  for (let object = MAIN; object <= size; object++) {
    chain.append(drawObject(recording, step, object, waiting));
  }
  if (message) chain.append(...drawFlight(message, kind === "return", size));

  const share = middleOf(message?.to ?? step.object, size) / ((size + 2) * PITCH);
  scroller.scrollLeft = share * scroller.scrollWidth - scroller.clientWidth / 2;
}
