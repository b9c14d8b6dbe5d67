// Joins the recording, the panes, the controls and the address bar.
import { createBoard } from "./board.js";
import { captionFor } from "./caption.js";
import { showChain } from "./chain.js";
import { createControls } from "./controls.js";
import { byId } from "./dom.js";
import { decode } from "./run.js";
import { showSource } from "./source.js";
import { showStack } from "./stack.js";

const run = decode(JSON.parse(byId("data").textContent ?? ""));
const showBoard = createBoard(run.recording.size);
let addressTimer = 0;

/** @param {string} word */
function shellQuoted(word) {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** @param {import("./run.js").Recording} recording */
function debugCommand({ size, engine, all, student }) {
  const options = [engine === "null" ? "--null" : "", all ? "--all" : ""].filter(Boolean).join(" ");
  return [
    `make debug N=${size}`,
    student && `CLASS=${shellQuoted(student.name)}`,
    options && `ARGS=${shellQuoted(options)}`,
  ].filter(Boolean).join(" ");
}

/** @param {number} index */
function showStep(index) {
  const step = run.steps[index];
  const id = Math.max(1, step.sent);
  const position = `${step.kind === "send" ? "Message" : "After message"} #${step.sent}`;
  byId("position").textContent =
    step.sent > 0 ? `${position} of #${run.messages.length}` : "Before the first message";
  byId("timeline").ariaValueText = byId("position").textContent;
  byId("caption").textContent = captionFor(run, step);
  byId("gdb-goto").textContent = `goto-message ${id}`;
  showBoard(step);
  showChain(run.recording, step);
  showStack(step);
  showSource(run, index);

  // Browsers limit how often the address may change, so it waits for a pause.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${step.sent || ""}`), 300);
}

const seekStep = createControls(run.steps, showStep);

function followAddress() {
  const wanted = location.hash.slice(1);
  const message = /^\d+$/.test(wanted) ? run.messages[Number(wanted) - 1] : undefined;
  seekStep(message?.sentAt ?? 0);
  if (wanted && !message) {
    byId("caption").textContent =
      `There is no message #${wanted}: this run goes from #1 to #${run.messages.length}.`;
  }
}

function start() {
  const { size, engine, all, classes, student } = run.recording;
  const subject = student ? [...new Set(classes.slice(1).filter(Boolean))].join(", ") :
    `${engine} variant`;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const followSystem = () => document.documentElement.classList.toggle("dark", prefersDark.matches);

  byId("subtitle").textContent = `N=${size}, ${subject}${all ? ", all solutions" : ""}`;
  document.title = `Eight Queens: ${byId("subtitle").textContent}`;
  byId("gdb-start").textContent = debugCommand(run.recording);
  prefersDark.addEventListener("change", followSystem);
  followSystem();
  addEventListener("hashchange", followAddress);
  followAddress();
}

start();
