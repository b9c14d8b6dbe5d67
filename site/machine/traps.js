// Why the browser has stopped a program's code. workbench/platform/wasi/crashes.c has the same order.

export const [BROWSERS_STACK, OUT_OF_STACK, REFUSED_CALL, WILD_POINTER, DIVIDED_BY_ZERO, ILLEGAL] = [
  0, 1, 2, 3, 4, 5,
];

/**
 * Browsers tell one trap from another only in words. Undefined if the error is no trap.
 * @param {unknown} error
 */
export function trapIn(error) {
  if (!(error instanceof Error)) return undefined;
  if (/call stack|too much recursion/i.test(error.message)) return BROWSERS_STACK;
  if (!(error instanceof WebAssembly.RuntimeError)) return undefined;
  const words = error.message.replace(/\(evaluating .*/s, ""); // WebKit adds a line of our source

  if (/signature|null|table|indirect/i.test(words)) return REFUSED_CALL;
  if (/bounds/i.test(words)) return WILD_POINTER;
  return /by zero/i.test(words) ? DIVIDED_BY_ZERO : ILLEGAL;
}
