// Finds a class's method in C source, by reading the class's vtable as a person would.
import { SELECTORS } from "./run.js";

/** @typedef {{title: string, firstLine: number, lines: string[]}} Listing */

export const COMMENT_OR_STRING = /\/\*[^]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

/** Blanks comments and strings, and keeps every position. @param {string} text */
function codeOnly(text) {
  return text.replace(COMMENT_OR_STRING, (found) => found.replace(/[^\n]/g, " "));
}

/** @param {string} text @param {string} className @param {string} selector */
function nameInVtable(text, className, selector) {
  const code = codeOnly(text);
  const tables = [...code.matchAll(/QueenVTable[^;{}]*\{[^{}]*\}/g)];
  const own = tables.find(({ index, 0: found }) =>
    text.slice(index, index + found.length).includes(JSON.stringify(className)));
  // A vtable may also be filled in by assignments, or with no designators.
  const named = (own?.[0] ?? code).match(new RegExp(`[.>]${selector}\\s*=\\s*&?(\\w+)`));
  return named?.[1] ?? own?.[0].split(",")[SELECTORS.indexOf(selector) + 1]?.match(/\w+/)?.[0];
}

/** @param {import("./run.js").SourceFile} file @param {string} name @returns {Listing | null} */
function definitionIn(file, name) {
  const code = codeOnly(file.text);
  const head = new RegExp(`^.*\\b${name}\\s*\\([^(){};]*\\)\\s*\\{`, "m").exec(code);
  if (!head) return null;
  let end = head.index + head[0].length;
  for (let depth = 1; depth > 0 && end < code.length; end++) {
    depth += Number(code[end] === "{") - Number(code[end] === "}");
  }
  return {
    title: `${name}, in ${file.name}`,
    firstLine: code.slice(0, head.index).split("\n").length,
    lines: file.text.slice(head.index, end).split(/\r?\n/),
  };
}

/**
 * Falls back on the class's whole file where the method cannot be told from its text.
 * @param {import("./run.js").Recording} recording @param {number} object @param {string} selector
 * @returns {Listing}
 */
export function findMethod({ classes, student, lesson }, object, selector) {
  const className = classes[object];
  const inLesson = lesson.find(({ text }) => text.includes(`.name = "${className}"`));
  const homes = [student && object > 0 ? student : null, inLesson].flatMap((file) => file ?? []);
  for (const home of homes) {
    const name = nameInVtable(home.text, className, selector);
    const listing = name && [home, ...lesson].map((file) => definitionIn(file, name)).find(Boolean);
    if (listing) return listing;
  }
  const { name, text } = homes[0] ?? lesson[0];
  return { title: `all of ${name}`, firstLine: 1, lines: text.split(/\r?\n/) };
}
