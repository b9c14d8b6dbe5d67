// The source pane: the function that is running. A line is marked only if it is known to have run.
import { byId, html } from "./dom.js";
import { codeAt, drawLine, listingFor } from "./listing.js";
import { NULL } from "./recording.js";

const TESTS_NEIGHBOR = /neighbor\s*([!=]=|&&|\?)|[!=]=\s*[\w>-]*neighbor\b(?!->)|(!|if \()[\w>-]*neighbor\s*[)|]/;

/**
 * The watcher starts a function at its brace, and its name may be above that.
 * @param {import("./listing.js").Listing} listing @param {import("./recording.js").Routine} routine
 */
function headingLine(listing, { name, first }) {
  return [0, 1, 2, 3, 4].map((up) => first - up)
    .find((line) => codeAt(listing, line).includes(name)) ?? first;
}

/** @param {import("./run.js").Run} run @param {import("./run.js").Step} step */
function routineOf({ recording }, { kind, message, trail }) {
  if (kind === "failure") return recording.functions[recording.failure?.routine ?? -1];
  return kind === "move" ? trail?.routine : message?.send.method;
}

/**
 * The line on which she found that she has no neighbor, if she did so in this step.
 * @param {import("./run.js").Run} run @param {import("./run.js").Step} step
 */
export function guardLine({ recording }, { kind, message, trail }) {
  if (kind !== "return" || message?.send.fields.neighbor !== NULL) return undefined;
  const listing = listingFor(recording, trail?.routine);
  return trail?.lines.find((line) => listing && TESTS_NEIGHBOR.test(codeAt(listing, line)));
}

/**
 * @param {import("./run.js").Run} run @param {import("./run.js").Step} step
 * @param {import("./listing.js").Listing} listing @param {import("./recording.js").Routine} routine
 */
function markedLine(run, step, listing, routine) {
  if (step.kind === "send") return headingLine(listing, routine);
  if (step.kind === "failure") return run.recording.failure?.line;
  const ran = step.trail?.lines ?? [];
  if (step.kind === "move") return ran[0];
  if (step.message?.hasJumped) return undefined;
  const returns = ran.filter((line) => /\breturn\b/.test(codeAt(listing, line)));
  return guardLine(run, step) ?? (returns.length === 1 ? returns[0] : routine.last);
}

/** @param {import("./run.js").Step} step @param {import("./recording.js").Routine | undefined} routine */
function noteOn({ message }, routine) {
  const method = message?.send.method;
  if (!routine || !method || routine === method) return "";
  return `${method.name} is still open. This runs inside it, by a plain call, as super does.`;
}

/** @param {import("./run.js").Run} run @param {import("./run.js").Step} step */
export function showSource(run, step) {
  const pane = byId("source");
  const routine = routineOf(run, step);
  const listing = listingFor(run.recording, routine);

  byId("source-name").textContent = routine ? `${routine.name}, in ${listing?.file ?? routine.file}` : "";
  byId("source-note").textContent = noteOn(step, routine);
  if (!routine || !listing) {
    const isMain = !step.message && step.kind !== "failure";
    pane.replaceChildren(html("p", "comment",
      isMain ? "No method is running: main has control." : "The page has no source for this."));
    return;
  }
  const marked = markedLine(run, step, listing, routine);
  pane.replaceChildren();
  for (let line = headingLine(listing, routine); line <= routine.last; line++) {
    pane.append(drawLine(listing, line, line === marked));
  }
  const current = /** @type {HTMLElement | null} */ (pane.querySelector(".current"));
  pane.scrollTop = current ? current.offsetTop - pane.clientHeight / 2 : 0;
}
