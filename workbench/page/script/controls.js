// Buttons, keys, the timeline and playback. They only choose a step; `show` draws it.
import { byId } from "dom.js";

/** @type {Record<string, string>} */
const ACTION_FOR_KEY = {
  Home: "first",
  End: "last",
  ArrowLeft: "back",
  ArrowRight: "forward",
  PageUp: "back",
  PageDown: "forward", // what a presenter's clicker sends
  o: "over",
  m: "move",
  s: "solution",
  " ": "play",
  t: "theme",
  "+": "faster",
  "=": "faster",
  "-": "slower",
};

/** @param {KeyboardEvent} event */
function actionFor({ key, target, altKey, ctrlKey, metaKey, shiftKey }) {
  const belongsToButton = key === " " && target instanceof HTMLButtonElement;
  if (altKey || ctrlKey || metaKey || belongsToButton) return undefined;
  const action = ACTION_FOR_KEY[key.length === 1 ? key.toLowerCase() : key];
  return shiftKey && (action === "move" || action === "solution") ? `previous-${action}` : action;
}

/**
 * Or Firefox would give Space to the list. Someone who uses the keys keeps their place.
 * @param {HTMLSelectElement} list
 */
function releaseAfterMouse(list) {
  let isByKey = false;

  list.addEventListener("keydown", () => (isByKey = true));
  list.addEventListener("pointerdown", () => (isByKey = false));
  list.addEventListener("change", () => isByKey || list.blur());
}

/**
 * @param {import("run.js").Run} run @param {(index: number) => void} show
 * @returns {(index: number) => void} goes to a step
 */
export function createControls({ steps, solutions, recording }, show) {
  const timeline = /** @type {HTMLInputElement} */ (byId("timeline"));
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  const last = steps.length - 1;
  let at = 0;
  let frame = 0;

  const kindsOfMove = recording.chain ? ["move"] : ["change", "made", "moved", "freed"];
  /** @type {number[]} */
  const moves = [];
  steps.forEach(({ kind }, index) => kindsOfMove.includes(kind) && moves.push(index));

  /**
   * Where each button leads; nowhere disables it.
   * @type {Record<string, () => number | undefined>}
   */
  const targets = {
    first: () => (at > 0 ? 0 : undefined),
    back: () => (at > 0 ? at - 1 : undefined),
    forward: () => (at < last ? at + 1 : undefined),
    over: () =>
      steps[at].kind === "send" ? steps[at].message?.answeredAt || last : targets.forward(),
    "previous-move": () => moves.findLast((index) => index < at),
    move: () => moves.find((index) => index > at),
    "previous-solution": () => solutions.findLast((index) => index < at),
    solution: () => solutions.find((index) => index > at),
  };

  /** @param {number} index */
  function go(index) {
    at = Math.min(last, index);
    timeline.value = `${at}`;
    for (const id in targets) byId(id).ariaDisabled = `${targets[id]() === undefined}`;
    show(at);
  }

  function pause() {
    cancelAnimationFrame(frame);
    frame = 0;
    byId("play-label").textContent = "Play";
    byId("caption").ariaLive = "polite";
  }

  function play() {
    let then = performance.now();
    let owed = 0;
    /** @param {number} now */
    const tick = (now) => {
      // A hidden tab gets no frames, and must not leap ahead when it comes back.
      owed += (Math.max(0, Math.min(now - then, 250)) / 1000) * Number(speed.value);
      then = now;
      if (owed >= 1) go(at + Math.floor(owed));
      owed %= 1;
      if (at === last) pause();
      else frame = requestAnimationFrame(tick);
    };
    if (at === last) go(0);
    byId("play-label").textContent = "Pause";
    byId("caption").ariaLive = "off";
    frame = requestAnimationFrame(tick);
  }

  /** @param {number} index */
  function seek(index) {
    pause();
    go(index);
  }

  /** @param {number | undefined} index */
  const seekIfAny = (index) => index !== undefined && seek(index);

  /** @type {Record<string, () => void>} */
  const actions = {
    ...Object.fromEntries(Object.keys(targets).map((id) => [id, () => seekIfAny(targets[id]())])),
    last: () => seek(last),
    play: () => (frame ? pause() : play()),
    theme: () => document.documentElement.classList.toggle("dark"),
    faster: () => (speed.selectedIndex = Math.min(speed.length - 1, speed.selectedIndex + 1)),
    slower: () => (speed.selectedIndex = Math.max(0, speed.selectedIndex - 1)),
  };

  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", (event) => {
      actions[button.id]();
      if (event.detail > 0) button.blur(); // after a mouse click, Space still means Play
    });
  }
  document.addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    const isToggle = action === "play" || action === "theme";
    if (!(isToggle && event.repeat)) actions[action]();
  });
  for (const list of document.querySelectorAll("select")) releaseAfterMouse(list);
  timeline.max = `${last}`;
  timeline.addEventListener("input", () => seek(Number(timeline.value)));
  return seek;
}
