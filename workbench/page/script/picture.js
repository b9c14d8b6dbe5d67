// Draws the boxes, the pointers, the tables and the message of one step, in a given layout.
import {
  areLevel,
  bottomOf,
  downwardCurve,
  drawArrow,
  flightCurve,
  middleOf,
  pointerCurve,
  reversed,
  sidewaysCurve,
  upright,
} from "arrows.js";
import { boxFor, cellText, clipped, LINE, widthOf } from "box.js";
import { svg } from "dom.js";
import { guardLine } from "queens.js";
import { clearOf } from "routes.js";
import { subjectOf } from "run.js";
import { fieldCalled, hasJustChanged, targetOf, valueAt } from "drawables.js";
import { fateOf, senderName, sendingMessage } from "words.js";
/** @import {Box, BoxStyle, Cell, Rectangle} from "box.js" */
/** @import {Layout} from "tables.js" */
/** @import {Message, Run} from "run.js" */
/** @import {Drawable} from "drawables.js" */

const [HUES, MOST_TABLE_ARROWS, MOST_WAITING] = [6, 12, 2000];

/**
 * @typedef {Box & Rectangle & {drawable: Drawable}} Placed
 * @typedef {{run: Run, index: number, tables: Drawable[], placed: Map<Drawable, Placed>}} Moment
 */

/**
 * Whoever has come last to each position.
 * @param {Run} run @param {Layout & {style: BoxStyle}} layout @param {number} index
 */
export function placeAll(run, { spots, style }, index) {
  /** @type {Moment["placed"]} */
  const placed = new Map();

  for (const { position, x, y } of spots) {
    const drawable = position.occupants.findLast(({ bornAt }) => bornAt <= index);
    if (!drawable) continue;
    const box = boxFor(run, drawable, style, index);
    placed.set(drawable, { ...box, drawable, x: x - box.width / 2, y });
  }
  return placed;
}

/** @param {Moment} moment @param {Drawable | undefined} table */
const hueOf = ({ tables }, table) =>
  table && tables.includes(table) ? `hue${tables.indexOf(table) % HUES}` : "";

/** @param {Moment} moment @param {Placed} box @param {Cell} cell */
const leadsTo = ({ run, index }, { drawable }, { field }) =>
  targetOf(run.drawables, valueAt(drawable, field, index));

/** @param {Placed} box @param {Cell} cell @returns {Rectangle} */
const placeOfCell = (box, cell) => ({ ...cell, x: box.x + cell.x, y: box.y + cell.y });

/** @param {Drawable | undefined} queen @param {Drawable} drawable @param {number} field */
const isHerNeighbor = (queen, drawable, field) =>
  field >= 0 && queen?.histories[fieldCalled(queen, "neighbor")] === drawable.histories[field];

/** @param {Moment} moment @param {Drawable} drawable @param {string | undefined} member */
function isLitMember({ run, index }, drawable, member) {
  const { message } = run.steps[index];
  return message?.receiver === drawable && member !== undefined && message.send.member === member;
}

/**
 * A pointer dangles if its owner is still there, and its target is not.
 * @param {Moment} moment @param {Drawable} owner @param {Drawable | undefined} target
 */
const dangles = ({ index }, owner, target) =>
  target !== undefined && target.goneAt <= index && owner.goneAt > index;

/** It stands on a box that is gone, while that matters. @param {Moment} moment @param {Placed} box */
function drawFate(moment, { drawable, x, y, width, height }) {
  const isPointedTo = [...moment.placed.values()].some((owner) =>
    owner.cells.some(
      (cell) =>
        leadsTo(moment, owner, cell) === drawable && dangles(moment, owner.drawable, drawable),
    ),
  );
  if (!isPointedTo && subjectOf(moment.run, moment.run.steps[moment.index]) !== drawable) return [];
  const place = { x: x + width / 2, y: y + (height > LINE ? height - LINE / 2 : height + 7) };
  const row = { x: x + 2, y: y + height - LINE, width: width - 4, height: LINE - 2 };
  return [
    ...(height > LINE ? [svg("rect", { class: "under-fate", ...row })] : []),
    svg(
      "text",
      { class: "fate", ...place, "data-of": drawable.name },
      fateOf(moment.run, drawable),
    ),
  ];
}

/** @param {Moment} moment @param {Placed} box @param {Cell} cell */
function drawCell(moment, box, cell) {
  const { run, index } = moment;
  const { kind, label, field } = cell;
  const { x, y, width, height } = placeOfCell(box, cell);
  const isTested =
    guardLine(run, index) &&
    isHerNeighbor(run.steps[index].message?.addressee, box.drawable, field);
  const marks = [
    kind,
    kind === "tag" && hueOf(moment, leadsTo(moment, box, cell)),
    hasJustChanged(box.drawable, field, index) && "changed",
    isTested && "tested",
    valueAt(box.drawable, field, index).isGone && "dangling",
    kind === "member" && isLitMember(moment, box.drawable, cell.member) && "running",
  ];
  const group = svg("g", { class: marks.filter(Boolean).join(" ") });
  const text = svg("text", { x: x + width / 2, y: y + height / 2 }, label);
  const value = field < 0 ? "" : cellText(run, kind, valueAt(box.drawable, field, index), index);

  if (value) text.append(label && " ", svg("tspan", {}, value));
  group.append(svg("rect", { x, y, width, height }), text);
  return group;
}

/** @param {Moment} moment @param {Placed} box @param {string} state */
function drawBox(moment, box, state) {
  const { drawable, x, y, width, height } = box;
  const marks = [
    "object",
    state,
    drawable.goneAt <= moment.index && "gone",
    drawable.goneAt === moment.index && "going",
    drawable.bornAt === moment.index && "new",
  ];
  const group = svg("g", { class: marks.filter(Boolean).join(" "), "data-name": drawable.name });

  group.append(
    svg("rect", { class: "ground", x, y, width, height }),
    ...box.cells.map((cell) => drawCell(moment, box, cell)),
    svg("rect", { class: "frame", x, y, width, height, rx: 2 }),
  );
  return group;
}

/** @param {Moment} moment @param {Rectangle} port @param {Placed} from @param {Placed} to */
function curveAlong({ placed }, port, from, to) {
  const curve = pointerCurve(port, from, to);
  return from === to ? curve : clearOf(curve, port, to, [...placed.values()]);
}

/** A pointer to an object that is not drawn ends at its name.
 * @param {Moment} moment @param {Placed} box */
function drawPointers(moment, box) {
  return box.cells.flatMap((cell) => {
    const target = cell.kind === "port" ? leadsTo(moment, box, cell) : undefined;
    if (!target) return [];
    const [port, to] = [placeOfCell(box, cell), moment.placed.get(target)];
    const [x, y] = [middleOf(port), bottomOf(port)];
    const marks = [
      "pointer",
      !to && "cut",
      box.drawable.goneAt <= moment.index && "gone",
      dangles(moment, box.drawable, target) && "dangling",
    ];
    const arrow = drawArrow(
      to ? curveAlong(moment, port, box, to) : upright([x, y], [x, y + 16]),
      {
        class: marks.filter(Boolean).join(" "),
        "data-from": `${box.drawable.name}.${cell.label}`,
        "data-to": target.name,
      },
      8,
    );
    if (!to) arrow.append(svg("text", { x: x + 6, y: y + 10 }, clipped(target.name)));
    return arrow;
  });
}

/**
 * @param {Layout} layout @param {Drawable} table @param {Placed} box @param {Cell} tag
 * @param {number} share of its edge @returns {import("arrows.js").Curve}
 */
function tableCurve({ tables, spots, areTablesBeside }, table, box, tag, share) {
  const { x, y, width, height } = /** @type {Rectangle} */ (tables.get(table));
  const lane = box.y - 10 - 3 * ([...tables.keys()].indexOf(table) % 3);

  if (areTablesBeside)
    return sidewaysCurve({ ...placeOfCell(box, tag), y: box.y }, lane, [x, y + height / 2]);
  if (spots.some((spot) => spot.y > box.y)) return downwardCurve(box, [x + share * width, y]);
  return [
    [box.x + box.width - 4, bottomOf(box)],
    ...upright([box.x + box.width - 4, y - 20], [x + share * width, y]),
  ];
}

/**
 * Among many objects, only the one that the step is about has its arrow; the tags say the rest.
 * @param {Moment} moment @param {Layout} layout @param {Drawable} table
 * @param {Drawable | undefined} subject
 */
function drawTable(moment, layout, table, subject) {
  const place = /** @type {Rectangle} */ (layout.tables.get(table));
  const owners = [...moment.placed.values()]
    .sort((one, other) => middleOf(one) - middleOf(other))
    .flatMap((box) =>
      box.cells
        .filter((cell) => cell.kind === "tag" && leadsTo(moment, box, cell) === table)
        .map((tag) => ({ box, tag })),
    );
  if (owners.length === 0) return [];
  const isUsed = owners.some(({ box }) => box.drawable === subject);
  const group = svg("g", { class: `table ${hueOf(moment, table)}${isUsed ? " used" : ""}` });

  owners.forEach(({ box, tag }, at) => {
    const isShown = layout.spots.length <= MOST_TABLE_ARROWS && box.drawable.goneAt > moment.index;
    if (box.drawable !== subject && !isShown) return;
    group.append(
      drawArrow(
        tableCurve(layout, table, box, tag, (at + 0.5) / owners.length),
        {
          class: box.drawable === subject ? "to-table followed" : "to-table",
          "data-from": box.drawable.name,
          "data-to": table.name,
        },
        8,
      ),
    );
  });
  group.append(
    svg("rect", { ...place }),
    svg("text", { x: middleOf(place), y: place.y + place.height / 2 }, clipped(table.name)),
  );
  return [group];
}

/** @param {Moment} moment @param {Placed} from @param {Placed} to */
function flightRound({ placed }, from, to) {
  const others = [...placed.values()].filter((box) => box !== from && box !== to);
  const curve = flightCurve(from, to);
  return clearOf(curve, from, to, others) === curve
    ? curve
    : clearOf(curve, from, to, [...placed.values()]);
}

/**
 * A sender that has no box is a name above the receiver.
 * @param {Moment} moment @param {Message} message
 */
function drawFlight(moment, message) {
  const sender = (moment.run.recording.chain ? sendingMessage(message) : message.parent)?.receiver;
  const [from, to] = [
    sender && moment.placed.get(sender),
    message.receiver && moment.placed.get(message.receiver),
  ];
  if (!to) return [];
  const port = from?.cells.find(
    (cell) => cell.kind === "port" && leadsTo(moment, from, cell) === to.drawable,
  );
  const isAnswer = moment.run.steps[moment.index].kind === "return";
  const name = clipped(senderName(moment.run, message));
  const [x, y] = [to.x + 14, to.y];
  const alongPort =
    from && port && !areLevel(from, to) && curveAlong(moment, placeOfCell(from, port), from, to);
  const curve = alongPort || (from ? flightRound(moment, from, to) : upright([x, y - 26], [x, y]));
  const marks = ["flight", isAnswer && "answer", message.send.freed && "dangling"];

  return [
    drawArrow(isAnswer ? reversed(curve) : curve, { class: marks.filter(Boolean).join(" ") }, 13),
    ...(from
      ? []
      : [svg("text", { class: "sender", x: x + widthOf(name, "bold") / 2 + 4, y: y - 19 }, name)]),
  ];
}

/** @param {Moment} moment @param {Layout} layout */
export function drawMoment(moment, layout) {
  const step = moment.run.steps[moment.index];
  const subject = subjectOf(moment.run, step);
  const all = [...moment.placed.values()];
  const waiting = new Set();
  const isLateSend = step.kind === "failure" && step.event.freed && step.event.name;
  const inFlight = isLateSend
    ? /** @type {Message} */ ({ send: step.event, receiver: subject, parent: step.message })
    : step.message;

  for (
    let open = step.message, depth = 0;
    open && depth < MOST_WAITING;
    open = open.parent, depth++
  ) {
    waiting.add(open.receiver);
  }
  return [
    ...all.map((box) =>
      drawBox(
        moment,
        box,
        box.drawable === subject &&
          !box.cells.some(({ member }) => isLitMember(moment, subject, member))
          ? "running"
          : waiting.has(box.drawable)
            ? "waiting"
            : "",
      ),
    ),
    ...[...layout.tables.keys()].flatMap((table) => drawTable(moment, layout, table, subject)),
    ...all.flatMap((box) => drawPointers(moment, box)),
    ...(inFlight ? drawFlight(moment, inFlight) : []),
    ...all.flatMap((box) => (box.drawable.goneAt <= moment.index ? drawFate(moment, box) : [])),
  ];
}
