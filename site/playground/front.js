// The front page's board. It plays the moves that the lesson really makes for eight queens.
import { byId, pageData } from "./dom.js";

/** @type {{moves: [number, number][]}} each is a column and a row */
const { moves } = pageData();
const queens = /** @type {HTMLElement[]} */ ([...byId("board").children]);
let [made, timer] = [0, 0];

/** @param {number} count */
function show(count) {
  const rows = new Map(moves.slice(0, (made = count)));

  queens.forEach((queen, at) => {
    queen.hidden = !rows.has(at + 1);
    queen.style.top = `${((rows.get(at + 1) ?? 1) - 1) * 12.5}%`;
  });
  const [column, row] = moves[count - 1];
  byId("move").textContent = count < moves.length ? `Q${column} tries row ${row}.` : "No queen can attack another.";
}

/** It starts slowly enough to follow, and then hurries. */
function play() {
  show(made < moves.length ? made + 1 : 1);
  timer = window.setTimeout(made < moves.length ? play : pause, Math.max(25, 450 - 12 * made));
  byId("play").textContent = "Pause";
}

function pause() {
  clearTimeout(timer);
  timer = 0;
  byId("play").textContent = made < moves.length ? "Play" : "Play again";
}

byId("play").onclick = () => (timer ? pause() : play());
if (matchMedia("(prefers-reduced-motion: reduce)").matches) (show(moves.length), pause());
else play();
