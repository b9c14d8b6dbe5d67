// The text of a file, in lines and in colour.
import { html } from "dom.js";

const COMMENT_OR_STRING = /\/\*[^]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const KEYWORDS = `bool break case char const continue default do double else enum false float for if
  int long return sizeof static struct switch true typedef unsigned void while`.split(/\s+/);
const KEYWORD = new RegExp(`\\b(?:${KEYWORDS.join("|")})\\b`);
const PAINTED = new RegExp(`(${COMMENT_OR_STRING.source}|${KEYWORD.source}|->\\w)`);

/**
 * @typedef {{kind: string, text: string}} Piece
 * @typedef {{file: string, lines: Piece[][]}} Listing `lines` counts from 1
 */

/** @type {Map<string, Listing>} */
const listings = new Map();

/** @param {string} text something that PAINTED matches */
function kindOf(text) {
  return { "/": "comment", "-": "arrow", '"': "string", "'": "string" }[text[0]] ?? "keyword";
}

/**
 * The whole file is split first, since a comment may run over several lines.
 * @param {string} text
 */
function piecesByLine(text) {
  /** @type {Piece[][]} */
  const lines = [[], []];
  text
    .replace(/\r\n?/g, "\n")
    .replace(/\n$/, "")
    .split(PAINTED)
    .forEach((part, index) => {
      const kind = index % 2 ? kindOf(part) : "";
      part.split("\n").forEach((piece, at) => {
        if (at > 0) lines.push([]);
        lines[lines.length - 1].push({ kind, text: piece });
      });
    });
  return lines;
}

/**
 * Null for a file that the page does not hold.
 * @param {import("recording.js").Recording} recording @param {string | undefined} name
 */
export function listingFor({ files }, name) {
  const file = files.find((each) => each.name === name);
  if (!file) return null;
  if (!listings.has(file.name))
    listings.set(file.name, { file: file.name, lines: piecesByLine(file.text) });
  return listings.get(file.name) ?? null;
}

/** One line, less its comments and strings. @param {Listing} listing @param {number} line */
export function codeAt({ lines }, line) {
  return (lines[line] ?? [])
    .filter(({ kind }) => kind !== "comment" && kind !== "string")
    .map(({ text }) => text)
    .join("");
}

/** @param {Listing} listing @param {number} line @param {string} mark */
export function drawLine({ lines }, line, mark) {
  const drawn = html("div", `line ${mark}`, "");
  drawn.dataset.line = `${line}`.padStart(3);
  for (const { kind, text } of lines[line] ?? []) {
    if (kind === "arrow") drawn.append(html("wbr", "", ""));
    drawn.append(kind ? html("span", kind, text) : text);
  }
  return drawn;
}
