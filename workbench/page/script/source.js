// The source pane: the function that is running, or a file that the reader has chosen. A line is
// marked only if it is known to have run.
import { byId, html, whenDrawn } from "dom.js";
import { codeAt, drawLine, listingFor } from "listing.js";
import { guardLine } from "queens.js";
import { isTable, slotIn, valueAt } from "drawables.js";
/** @import {Listing} from "listing.js" */
/** @import {Routine} from "recording.js" */
/** @import {Run} from "run.js" */

/**
 * The watcher starts a function at its brace, and its name may be above that.
 * @param {Listing} listing @param {Routine} routine
 */
function headingLine(listing, { name, first }) {
  return (
    [0, 1, 2, 3, 4].map((up) => first - up).find((line) => codeAt(listing, line).includes(name)) ??
    first
  );
}

/** @param {Run} run @param {number} index @returns {Routine | undefined} */
function routineAt({ steps, functions }, index) {
  const { kind, event, message } = steps[index];

  if (kind === "start") return functions.find(({ name }) => name === "main");
  if (kind === "send" || kind === "return") return functions[message?.send.method ?? -1];
  return functions[event.function];
}

/** @param {Run} run @param {number} index @param {number} heading @returns {Map<number, string>} */
function marksAt(run, index, heading) {
  const { kind, event } = run.steps[index];
  const marks = new Map((event.ran ?? []).map((line) => [line, "ran"]));

  if (!event.hasJumped)
    marks.set(kind === "send" || kind === "start" ? heading : event.line, "current");
  return marks.set(guardLine(run, index) ?? 0, "current guard");
}

/** The line that is marked as running, if any. @param {Run} run @param {number} index */
export function placeAt(run, index) {
  const routine = routineAt(run, index);
  const listing = routine && listingFor(run.recording, routine.file);
  if (!routine || !listing) return undefined;
  const marks = [...marksAt(run, index, headingLine(listing, routine))];
  const line = marks.find(([at, mark]) => at > 0 && mark.startsWith("current"))?.[0];

  return line === undefined ? undefined : { file: routine.file, line };
}

/**
 * Super is a function that some table has in the same slot.
 * @param {Run} run @param {number} index @param {Routine} routine
 */
function noteOn({ steps, functions, drawables }, index, routine) {
  const send = steps[index].message?.send;
  if (!send || functions[send.method] === routine) return "";
  const holds = (
    /** @type {import("drawables.js").Drawable} */ drawable,
    /** @type {number} */ field,
  ) => functions[valueAt(drawable, field, index).function ?? -1] === routine;
  const tables = drawables.filter(isTable);
  const isSuper = tables.some((table) => holds(table, slotIn(table, send.selector ?? send.slot)));
  const isMethod = tables.some((table) =>
    table.shape.fields.some((_, field) => holds(table, field)),
  );
  const how = isSuper
    ? "by a plain call, as super does"
    : isMethod
      ? "by a plain call"
      : "as a helper";

  return `${functions[send.method].name} is still open. This runs inside it, ${how}.`;
}

/** @param {Run} run @param {number} index @param {Routine | undefined} routine */
function whyNoSource({ steps }, index, routine) {
  const { kind, message } = steps[index];

  if (routine) return `${routine.file} could not be read, so the page does not hold it.`;
  if (message) return "The line is not known.";
  return kind === "end" ? "No method is running." : "No method is running: main has control.";
}

/**
 * The lines are drawn again only if they are others, and then this is true.
 * @param {Listing} listing @param {number} first @param {number} last
 */
function showLines(listing, first, last) {
  const [pane, key] = [byId("source"), `${first} ${last} ${listing.file}`];

  if (pane.dataset.lines === key) return false;
  pane.dataset.lines = key;
  pane.replaceChildren();
  for (let line = first; line <= last; line++) pane.append(drawLine(listing, line, ""));
  return true;
}

/**
 * @param {Map<number, string>} marks @param {boolean} isNew whether the lines have just been drawn
 */
function markLines(marks, isNew) {
  const pane = byId("source");
  const first = parseInt(pane.dataset.lines ?? "");

  for (const line of pane.querySelectorAll(".current, .ran")) line.className = "line";
  for (const [line, mark] of marks)
    pane.children[line - first]?.setAttribute("class", `line ${mark}`);
  const current = /** @type {HTMLElement | null} */ (pane.querySelector(".current"));
  whenDrawn(
    () =>
      (pane.scrollTop = current
        ? current.offsetTop - pane.clientHeight / 2
        : isNew
          ? 0
          : pane.scrollTop),
  );
}

/** @param {string} path */
const shortPath = (path) => (path.length > 24 ? (path.split("/").at(-1) ?? "") : path);

/** @param {Run} run @param {number} index @param {string} chosen a file's name, or "" */
function showSource(run, index, chosen) {
  const routine = routineAt(run, index);
  // For a failure that is in no function, all of the student's first file is shown.
  const isLost = !routine && run.steps[index].kind === "failure";
  const listing = listingFor(
    run.recording,
    chosen || (isLost ? run.recording.files[0]?.name : routine?.file),
  );
  const isInView = routine && listing?.file === routine.file;

  byId("source-name").textContent = isInView
    ? `${routine.name}, in ${shortPath(routine.file)}`
    : shortPath(listing?.file ?? "");
  byId("source-note").textContent = isInView ? noteOn(run, index, routine) : "";
  if (!listing) {
    byId("source").dataset.lines = "";
    byId("source").replaceChildren(html("p", "comment", whyNoSource(run, index, routine)));
    return;
  }
  const heading = isInView ? headingLine(listing, routine) : 0;
  const [first, last] =
    isInView && !chosen ? [heading, routine.last] : [1, listing.lines.length - 1];
  markLines(isInView ? marksAt(run, index, heading) : new Map(), showLines(listing, first, last));
}

/** @param {Run} run @returns {(index: number) => void} */
export function createSource(run) {
  const files = /** @type {HTMLSelectElement} */ (byId("file"));
  let at = 0;

  for (const name of new Set(run.recording.files.map((file) => file.name)))
    files.add(new Option(name, name));
  files.addEventListener("change", () => showSource(run, at, files.value));
  return (index) => showSource(run, (at = index), files.value);
}
