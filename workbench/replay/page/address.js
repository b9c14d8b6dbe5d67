// The address of a step: #57 is the sending of message 57, and #57+2 is two steps later.

// Safari allows 100 changes of address in 30 seconds. A burst is free, and the rest must wait.
const [BURST, MILLISECONDS_EACH] = [20, 400];
let freeAt = 0;
let addressTimer = 0;

/** @param {import("./run.js").Run} run @param {number} sent */
const stepOfSend = ({ messages }, sent) => (sent === 0 ? 0 : messages[sent - 1]?.sentAt);

/** @param {import("./run.js").Run} run @param {number} index of a step */
export function showAddress(run, index) {
  const { sent } = run.steps[index];
  const later = index - stepOfSend(run, sent);
  const address = index === 0 ? "#" : `#${sent}${later > 0 ? `+${later}` : ""}`;
  const wait = freeAt - performance.now() - BURST * MILLISECONDS_EACH;

  clearTimeout(addressTimer);
  if (address === (location.hash || "#")) return;
  if (wait > 0) {
    addressTimer = setTimeout(() => showAddress(run, index), wait);
    return;
  }
  freeAt = Math.max(freeAt, performance.now()) + MILLISECONDS_EACH;
  history.replaceState(null, "", address);
}

/**
 * The step that an address names, or undefined. A mail program may have turned + into %2B.
 * @param {import("./run.js").Run} run @param {string} address without its #
 */
export function stepAt(run, address) {
  const parts = /^(\d*)(?:(?:\+|%2B)(\d+))?$/i.exec(address);
  const index = parts ? stepOfSend(run, Number(parts[1])) + Number(parts[2] ?? 0) : -1;
  return run.steps[index] ? index : undefined;
}
