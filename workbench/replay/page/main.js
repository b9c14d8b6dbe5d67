// Joins the recording, the panes, the controls and the address bar.
import { showAddress, stepAt } from "./address.js";
import { createBoard } from "./board.js";
import { captionFor } from "./caption.js";
import { showChain } from "./chain.js";
import { createControls } from "./controls.js";
import { showDebugStart, showDebugWay } from "./debugger.js";
import { showDispatch } from "./dispatch.js";
import { byId } from "./dom.js";
import { SENTINEL } from "./recording.js";
import { decode } from "./run.js";
import { guardLine, showSource } from "./source.js";
import { showStack } from "./stack.js";

const run = decode(JSON.parse(byId("data").textContent ?? ""));
const showBoard = createBoard(run.recording.size);

/** @param {number} index */
function showStep(index) {
  const step = run.steps[index];
  const meetsNull = guardLine(run, step) !== undefined;
  const position = `${step.kind === "send" ? "Message" : "After message"} #${step.sent}`;
  byId("position").textContent =
    step.sent > 0 ? `${position} of #${run.messages.length}` : "Before the first message";
  byId("timeline").ariaValueText = byId("position").textContent;
  byId("caption").textContent = captionFor(run, step, meetsNull);
  byId("caption").className = step.kind;
  showBoard(step);
  showChain(run.recording, step, meetsNull);
  showStack(step);
  showDispatch(run, step);
  showSource(run, step);
  showDebugWay(step);
  showAddress(run, index);
}

const seekStep = createControls(run.steps, showStep);

function followAddress() {
  const wanted = location.hash.slice(1);
  const index = stepAt(run, wanted);
  seekStep(index ?? 0);
  if (index === undefined) {
    byId("caption").textContent =
      `There is no message #${wanted}: this run goes from #1 to #${run.messages.length}.`;
  }
}

function start() {
  const { size, engine, all, classFiles } = run.recording;
  const classes = run.sends.filter(({ to }) => to !== SENTINEL).map(({ table }) => table.name);
  const subject = classFiles ? [...new Set(classes)].join(", ") || classFiles : `${engine} variant`;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const followSystem = () => document.documentElement.classList.toggle("dark", prefersDark.matches);

  byId("subtitle").textContent = `N=${size}, ${subject}${all ? ", all solutions" : ""}`;
  document.title = `Eight Queens: ${byId("subtitle").textContent}`;
  showDebugStart(run.recording);
  prefersDark.addEventListener("change", followSystem);
  followSystem();
  addEventListener("hashchange", followAddress);
  followAddress();
}

start();
