// The objects pane. It fits the picture to the pane, and scrolls rather than let the type get small.
import { TYPE_SIZE } from "box.js";
import { companyOf } from "selection.js";
import { byId, redraw, whenDrawn } from "dom.js";
import { LARGEST_SCALE, layOut, SMALLEST_SCALE } from "layout.js";
import { drawMoment, placeAll } from "picture.js";
import { subjectOf } from "run.js";
import { answerOf, counted, numberOf, wordsOf } from "words.js";
/** @import {Run} from "run.js" */

const remSize = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

/** @param {Run} run @param {number} index */
function flightWords(run, index) {
  const { kind, event, message } = run.steps[index];

  if (!message) return "";
  if (kind !== "return") return `${numberOf(message)} ${wordsOf(run, message)}`;
  const ending = event.hasJumped ? "is left" : "is done";
  return `${numberOf(message)} ${event.result ? `answers ${answerOf(run, message)}` : ending}`;
}

/**
 * The style sheet keeps the pane's height within bounds.
 * @param {Run} run @param {ReturnType<ReturnType<typeof companyOf>["positionsAt"]>} positions
 */
function fitToPane(run, { selection, tops }) {
  const [pane, picture, unit] = [byId("objects-scroll"), byId("objects"), remSize() / TYPE_SIZE];
  const isWhole = selection.from === 0 && selection.to === run.steps.length;

  pane.style.height = "100vh";
  picture.style.display = "none"; // or its scroll bars would count
  const room = { width: pane.clientWidth, height: pane.clientHeight };
  const layout = layOut(run, selection, tops, {
    width: room.width / unit,
    height: room.height / unit,
  });
  const fit = Math.min((room.width - 1) / layout.width, (room.height - 1) / layout.height);
  const scale = Math.max(
    SMALLEST_SCALE * unit,
    Math.min(fit, (run.recording.chain ? 1 : LARGEST_SCALE) * unit),
  );

  picture.setAttribute("viewBox", `0 0 ${layout.width} ${layout.height}`);
  Object.assign(picture.style, {
    display: "",
    width: `${layout.width * scale}px`,
    height: `${layout.height * scale}px`,
  });
  const scrollBar = layout.width * scale > room.width ? 16 : 0;
  if (isWhole) pane.style.height = `${Math.ceil(layout.height * scale) + scrollBar}px`;
  return { selection, layout, scale, screen: `${innerWidth} ${innerHeight}` };
}

/**
 * @param {HTMLElement} pane @param {{x: number, y: number, width: number, height: number}} box
 * @param {number} scale
 */
function scrollToBox(pane, { x, y, width, height }, scale) {
  const isOff = (/** @type {number[]} */ [start, size, scrolled, room]) =>
    (start - 30) * scale < scrolled || (start + size + 30) * scale > scrolled + room;

  if (isOff([x, width, pane.scrollLeft, pane.clientWidth]))
    pane.scrollLeft = (x + width / 2) * scale - pane.clientWidth / 2;
  if (isOff([y, height, pane.scrollTop, pane.clientHeight]))
    pane.scrollTop = (y + height / 2) * scale - pane.clientHeight / 2;
}

/** @param {Run} run @returns {(index: number) => void} */
export function createObjects(run) {
  const { tables, aliveAt, positionsAt } = companyOf(run);
  /** @type {ReturnType<typeof fitToPane> | undefined} */
  let fitted;

  return (index) => {
    const positions = positionsAt(index);
    if (
      fitted?.selection !== positions.selection ||
      fitted.screen !== `${innerWidth} ${innerHeight}`
    )
      fitted = fitToPane(run, positions);
    const { layout, scale } = fitted;
    const placed = placeAll(run, layout, index);
    const shown = [...placed.keys()].filter(({ goneAt }) => goneAt > index).length;
    const subject = subjectOf(run, run.steps[index]);
    const box = subject && placed.get(subject);

    redraw(byId("objects"), drawMoment({ run, index, tables, placed }, layout));
    byId("objects").setAttribute(
      "aria-label",
      `${counted(shown, "object")}${subject ? `; at ${subject.name}` : ""}`,
    );
    byId("flight").textContent = flightWords(run, index);
    byId("objects-note").textContent =
      shown < aliveAt(index)
        ? `${shown} of ${counted(aliveAt(index), "object")}: those near this step`
        : "";
    if (box) whenDrawn(() => scrollToBox(byId("objects-scroll"), box, scale));
  };
}
