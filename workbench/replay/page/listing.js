// The text of a function, at the lines that the built program gives for it.
import { html } from "./dom.js";

const COMMENT_OR_STRING = /\/\*[^]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const KEYWORD = /\b(?:bool|const|else|false|for|if|int|return|static|true|void|while)\b/;
const PAINTED = new RegExp(`(${COMMENT_OR_STRING.source}|${KEYWORD.source}|->\\w)`);

/**
 * @typedef {{kind: string, text: string}} Piece
 * @typedef {{file: string, lines: Piece[][]}} Listing `lines` counts from 1
 */

/** @type {Map<import("./recording.js").SourceFile, Listing>} */
const listings = new Map();

/** @param {string} text something that PAINTED matches */
function kindOf(text) {
  return { "/": "comment", "-": "arrow", '"': "string", "'": "string" }[text[0]] ?? "keyword";
}

/** The whole file is split first, since a comment may run over several lines. @param {string} text */
function piecesByLine(text) {
  /** @type {Piece[][]} */
  const lines = [[], []];
  text.replace(/\r\n?/g, "\n").split(PAINTED).forEach((part, index) => {
    const kind = index % 2 ? kindOf(part) : "";
    part.split("\n").forEach((piece, at) => {
      if (at > 0) lines.push([]);
      lines[lines.length - 1].push({ kind, text: piece });
    });
  });
  return lines;
}

/**
 * Null where the function is in a file that the page does not hold.
 * @param {import("./recording.js").Recording} recording
 * @param {import("./recording.js").Routine | undefined} routine @returns {Listing | null}
 */
export function listingFor({ students, lesson }, routine) {
  const file = (routine?.isStudents ? students : lesson).find((each) => each.name === routine?.file);
  if (!file) return null;
  if (!listings.has(file)) listings.set(file, { file: file.name, lines: piecesByLine(file.text) });
  return listings.get(file) ?? null;
}

/** One line, less its comments and strings. @param {Listing} listing @param {number} line */
export function codeAt({ lines }, line) {
  return (lines[line] ?? []).filter(({ kind }) => kind !== "comment" && kind !== "string")
    .map(({ text }) => text).join("");
}

/** @param {Listing} listing @param {number} line @param {boolean} isMarked */
export function drawLine({ lines }, line, isMarked) {
  const drawn = html("div", isMarked ? "line current" : "line", "");
  drawn.dataset.line = `${line}`.padStart(3);
  for (const { kind, text } of lines[line] ?? []) {
    if (kind === "arrow") drawn.append(html("wbr", "", ""));
    drawn.append(kind ? html("span", kind, text) : text);
  }
  return drawn;
}
