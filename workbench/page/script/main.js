// Joins the recording, the panes, the controls and the address bar.
import { addressOf, showAddress, stepAt } from "address.js";
import { createBoard } from "board.js";
import { captionFor } from "caption.js";
import { createControls } from "controls.js";
import { createDebugLine } from "debugger.js";
import { createDispatch } from "dispatch.js";
import { byId } from "dom.js";
import { createObjects } from "objects.js";
import { createOutput } from "output.js";
import { decode } from "reader.js";
import { createSource, placeAt } from "source.js";
import { showStack } from "stack.js";
import { classOf } from "drawables.js";
import { numberOf } from "words.js";
/** @import {Run} from "run.js" */

// There the page has no address of its own. It reports each step, and is told where to go.
const isInThePlayground = location.href === "about:srcdoc";

/** @param {Run} run */
function subtitleOf({ recording: { chain, program }, steps, joins, drawables }) {
  if (!chain)
    return [
      ...(program?.sources ?? []).map((path) => path.split("/").at(-1)),
      ...(program?.arguments ?? []),
    ].join(" ");
  const classes = joins.slice(1).flatMap((at) => {
    const table = drawables[steps[at].event.table];
    return table ? classOf(table, at) : [];
  });
  const subject = chain.classFiles
    ? [...new Set(classes)].join(", ") || chain.classFiles
    : `${chain.engine} variant`;
  return `N=${chain.size}, ${subject}${chain.all ? ", all solutions" : ""}`;
}

/** @param {Run} run */
function dressPage(run) {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const followSystem = () => document.documentElement.classList.toggle("dark", prefersDark.matches);

  document.body.className = run.recording.chain ? "of-a-chain" : "of-a-program";
  document.documentElement.classList.toggle("beside-an-editor", isInThePlayground);
  byId("title").textContent = run.recording.chain ? "Eight Queens" : "Replay";
  byId("subtitle").textContent = subtitleOf(run);
  document.title = `${byId("title").textContent}: ${byId("subtitle").textContent}`;
  prefersDark.addEventListener("change", followSystem);
  followSystem();
}

/** @param {Run} run @param {number} index */
function showHeading(run, index) {
  const { kind, message, sent } = run.steps[index];
  const position =
    message && kind === "send"
      ? `Message ${numberOf(message)}`
      : sent > 0 && `After message #${sent}`;

  byId("position").textContent = position
    ? `${position} of #${run.sends.length - 1}`
    : "Before the first message";
  byId("timeline").ariaValueText = byId("position").textContent;
  byId("caption").textContent = captionFor(run, index);
  byId("caption").className = kind;
}

/** @param {Run} run @param {(index: number) => void} seek */
function followAddress(run, seek, address = location.hash) {
  const wanted = address.slice(1);
  const index = stepAt(run, wanted);
  const range = run.sends.length > 1 ? `goes from #1 to #${run.sends.length - 1}` : "has none";

  seek(index ?? 0);
  if (index === undefined)
    byId("caption").textContent = `There is no message #${wanted}: this run ${range}.`;
}

/** @param {Run} run */
function start(run) {
  dressPage(run);
  const chainPanes = run.recording.chain ? [createBoard(run, run.recording.chain.size)] : [];
  const panes = [
    createOutput(run),
    ...chainPanes,
    createObjects(run),
    createDispatch(run),
    createSource(run),
    createDebugLine(run),
  ];
  let at = 0;
  const show = () => panes.forEach((showPane) => showPane(at));
  const seek = createControls(run, (index) => {
    at = index;
    showHeading(run, index);
    showStack(run, index);
    show();
    showAddress(run, index);
    if (isInThePlayground)
      parent.postMessage({ address: addressOf(run, index), place: placeAt(run, index) }, "*");
  });

  addEventListener("resize", show);
  addEventListener("hashchange", () => followAddress(run, seek));
  addEventListener("message", ({ source, data }) => {
    if (isInThePlayground && source === parent) followAddress(run, seek, String(data));
  });
  followAddress(run, seek);
}

start(decode(JSON.parse(byId("data").textContent ?? "")));
