// The address of a step: #57 is the sending of message 57, and #57+2 is two steps later. #end is the last.
//
// In a chain, +2 counts only the steps that every chain has: sends and answers of whole numbers,
// joins, moves and solutions. The third step after that one is #57+2.3, unless it is nearer to a
// call such as #57.1, which counts every step: #57.1+2.
//
// None of these counts an extra step, such as a write by the library, so that a link keeps its
// meaning when a later version shows more. The first extra step after #57+2 is #57+2~1.
/** @import {Run} from "run.js" */

// Safari allows 100 changes of address in 30 seconds. A burst is free, and the rest must wait.
const [BURST, MILLISECONDS_EACH] = [20, 400];
let freeAt = 0;
let addressTimer = 0;

/** @param {Run} run @param {number} sent */
const rankOfSend = ({ steps, sends }, sent) => (sent === 0 ? 0 : steps[sends[sent]]?.rank);

/** @param {Run} run @param {number} index of a step that is not an extra one */
function ordinaryAddress(run, index) {
  let from = index;
  while (from > 0 && run.steps[from].rank < 0 && run.steps[from].kind !== "send") from--;
  const { sent, rank, order, kind, message } = run.steps[from];
  const further = run.steps[index].order - order;

  if (rank < 0 && kind === "send")
    return `#${sent}.${message?.part}${further > 0 ? `+${further}` : ""}`;
  const later = Math.max(0, rank - rankOfSend(run, sent));
  return `#${sent}${later + further > 0 ? `+${later}` : ""}${further > 0 ? `.${further}` : ""}`;
}

/** @param {Run} run @param {number} index of a step */
export function addressOf(run, index) {
  let from = index;
  while (from > 0 && run.steps[from].order < 0) from--;

  if (index === 0) return "#";
  return ordinaryAddress(run, from) + (index > from ? `~${index - from}` : "");
}

/** @param {Run} run @param {number} index of a step */
export function showAddress(run, index) {
  const address = addressOf(run, index);
  const wait = freeAt - performance.now() - BURST * MILLISECONDS_EACH;

  clearTimeout(addressTimer);
  if (address === (location.hash || "#") || location.protocol === "about:") return;
  if (wait > 0) {
    addressTimer = setTimeout(() => showAddress(run, index), wait);
    return;
  }
  freeAt = Math.max(freeAt, performance.now()) + MILLISECONDS_EACH;
  history.replaceState(null, "", address);
}

/** @param {Run} run @param {number} sent @param {number} part */
function stepOfCall({ steps, sends }, sent, part) {
  for (let index = Math.max(0, sends[sent]); steps[index]?.sent === sent; index++) {
    if (steps[index].kind === "send" && steps[index].message?.part === part) return index;
  }
  return NaN;
}

/**
 * The step that an address names, or undefined. A mail program may have turned + into %2B.
 * @param {Run} run @param {string} address without its #
 */
export function stepAt(run, address) {
  const parts = /^(\d*)(?:\.(\d+))?(?:(?:\+|%2B)(\d+)(?:\.(\d+))?)?(?:(?:~|%7E)(\d+))?$/i.exec(
    address,
  );
  if (address === "end") return run.steps.length - 1;
  if (!parts) return undefined;
  const [sent, part, later, further, extra] = parts.slice(1).map((digits) => Number(digits ?? 0));
  const from = part > 0 ? stepOfCall(run, sent, part) : run.counted[rankOfSend(run, sent) + later];
  const index = run.ordinary[run.steps[from]?.order + (part > 0 ? later : 0) + further] + extra;

  if (address === "") return 0;
  return run.steps[index] ? index : undefined;
}
