// The output pane: what has been printed so far, with the newest piece marked.
import { byId, html, whenDrawn } from "dom.js";
import { latestIn } from "drawables.js";
/** @import {Run} from "run.js" */

const MOST_SHOWN = 20000; // characters

/** @param {Run} run @returns {(index: number) => void} */
export function createOutput({ output }) {
  const pane = byId("output");
  const whole = output.map(({ text }) => text).join("");
  const ends = [0];
  let shown = "";

  for (const { text } of output) ends.push(ends[ends.length - 1] + text.length);
  return (index) => {
    const [fresh, end] = [index - 1, index].map((step) => ends[latestIn(output, step) + 1]);
    const start = Math.max(0, end - MOST_SHOWN);
    if (shown === `${fresh} ${end}`) return;
    shown = `${fresh} ${end}`;
    byId("output-pane").hidden = end === 0;
    byId("output-note").textContent = start > 0 ? "only the latest" : "";
    pane.replaceChildren(
      whole.slice(start, fresh),
      html("mark", "", whole.slice(Math.max(start, fresh), end)),
    );
    whenDrawn(() => (pane.scrollTop = pane.scrollHeight));
  };
}
