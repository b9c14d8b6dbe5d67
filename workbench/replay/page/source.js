// The source pane: the method that is running.
import { byId, html } from "./dom.js";
import { COMMENT_OR_STRING, findMethod } from "./methods.js";

const KEYWORD = /\b(?:bool|const|else|false|for|if|int|return|static|true|void|while)\b/;
const PAINTED = new RegExp(`(${COMMENT_OR_STRING.source}|${KEYWORD.source}|->\\w)`);

/** @param {string} text @param {number} number @param {boolean} current */
function drawLine(text, number, current) {
  const line = html("div", current ? "current" : "", "");
  line.dataset.line = `${number}`.padStart(3);
  text.split(PAINTED).forEach((part, index) => {
    if (index % 2 === 0 || /^["']/.test(part)) line.append(part);
    else if (part.startsWith("->")) line.append(html("wbr", "", ""), html("span", "arrow", part));
    else line.append(html("span", part.startsWith("/") ? "comment" : "keyword", part));
  });
  return line;
}

/**
 * The recording has no line numbers, so a line is marked only if no other could be meant.
 * @param {string[]} lines @param {import("./run.js").Step} step @param {import("./run.js").Step} before
 */
function currentLine(lines, step, before) {
  if (step.kind === "send") return 0;
  if (step.kind === "return") return lines.length - 1;
  const oneOn = step.rows[step.object - 1] === before.rows[step.object - 1] + 1;
  const sign = oneOn ? /->row\s*(\+\+|\+=)|\+\+\w+->row/ : /->row\s*=[^=]/;
  const matching = lines.flatMap((line, index) => (sign.test(line) ? [index] : []));
  return matching.length === 1 ? matching[0] : -1;
}

/** @param {import("./run.js").Run} run @param {number} index of the step */
export function showSource({ recording, steps }, index) {
  const step = steps[index];
  const pane = byId("source");
  if (!step.message) {
    byId("source-name").textContent = "";
    pane.replaceChildren(html("p", "comment", "No method is running: main has control."));
    return;
  }
  const { title, firstLine, lines } = findMethod(recording, step.message.to, step.message.selector);
  const current = title.startsWith("all of") ? -1 : currentLine(lines, step, steps[index - 1]);
  const drawn = lines.map((text, at) => drawLine(text, firstLine + at, at === current));
  byId("source-name").textContent = title;
  pane.replaceChildren(...drawn);
  pane.scrollTop = current > 0 ? drawn[current].offsetTop - pane.clientHeight / 2 : 0;
}
