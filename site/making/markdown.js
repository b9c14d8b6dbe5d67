// Turns the project's Markdown into HTML whose links work under any path.
import fs from "node:fs";
import path from "node:path";
import Slugger from "github-slugger";
import MarkdownIt from "markdown-it";
import Prism from "prismjs";
import loadLanguages from "prismjs/components/index.js";
import { hashFor } from "../playground/links.js";
import { exampleAt } from "./examples.js";
import { REPLAY_COMMENT } from "./replays.js";

loadLanguages(["c", "bash", "python", "json", "yaml", "diff"]);

// HTML in a page is shown as text, since an exercise may be anyone's.
const parser = new MarkdownIt({ html: false, highlight });
const { escapeHtml } = parser.utils;

/** @param {string} code @param {string} language @returns {string} */
export function highlight(code, language) {
  const grammar = Prism.languages[language];

  return grammar ? Prism.highlight(code, grammar, language) : escapeHtml(code);
}

/** The page that shows a file or a folder of the project. @param {string} place */
export function pageFor(place) {
  if (place === "README.md") return "own-machine.html";
  if (place.endsWith(".md")) return place.replace(/README\.md$/, "index.md").replace(/\.md$/, ".html");
  const isText = fs.statSync(place).isDirectory() || /(\.([ch]|py|txt|sh)|LICENSE|Makefile)$/.test(place);
  return isText ? `source/${place.replaceAll(".", "-")}.html` : `files/${place}`;
}

/** @param {string} from a page @param {string} to */
export const linkFrom = (from, to) => encodeURI(path.relative(path.dirname(from), to));

/**
 * @typedef {object} Context
 * @property {string} source the Markdown file
 * @property {string} page the one that it is shown in
 * @property {(place: string) => void} noteLink is told of each file or folder that is linked to
 * @property {(settings: string) => string} replayFor gives the replay's path in the site
 */

/** @param {string} page @param {string} place @returns {string} a link, if that is an example */
export function playgroundLink(page, place) {
  const project = exampleAt(place);
  const target = project && linkFrom(page, "playground.html") + hashFor(project);

  return target ? `<a class="to-playground" href="${target}">Open in the playground</a>` : "";
}

/** @param {string} info what follows the word in the comment @param {Context} context */
function replayFrame(info, { page, replayFor }) {
  const [settings, step] = JSON.parse(info);
  const target = escapeHtml(linkFrom(page, replayFor(settings)) + step);
  const title = escapeHtml(`A replay${step && `, which opens at message ${step.slice(1)}`}`);

  return `<figure class="replay" data-pagefind-ignore>
    <iframe src="${target}" title="${title}" loading="lazy"></iframe>
    <figcaption>${title}. <a href="${target}">Open it at full size.</a></figcaption></figure>`;
}

/** Returns the file or folder that it leads to, if that is one of ours.
 * @param {import("markdown-it").Token} token @param {Context} context */
function rewriteLink(token, { source, page, noteLink }) {
  const name = token.type === "image" ? "src" : "href";
  const [, file, anchor] = /^([^#]*)(.*)/.exec(`${token.attrGet(name)}`) ?? [];
  const place = path.join(path.dirname(source), decodeURI(file)).replace(/\/$/, "");

  if (!file || /^(\w+:|\/)/.test(file) || place.startsWith("..") || !fs.existsSync(place)) return "";
  noteLink(place);
  token.attrSet(name, linkFrom(page, pageFor(place)) + anchor);
  return place;
}

/** @param {import("markdown-it").Token} line @param {Context} context */
function rewriteLinks({ children }, context) {
  let after = "";

  for (const token of [...(children ?? [])]) {
    if (token.type === "image") rewriteLink(token, context);
    if (token.type === "link_open") after = playgroundLink(context.page, rewriteLink(token, context));
    if (token.type !== "link_close" || !after) continue;
    const [extra] = parser.parseInline("x", {});
    children?.splice(children.indexOf(token) + 1, 0, Object.assign(extra, { type: "html_inline", content: ` ${after}` }));
  }
}

/** @param {string} text @param {Context} context */
export function render(text, context) {
  const asFence = (/** @type {string} */ _, settings = "", step = "") => `~~~replay\n${JSON.stringify([settings, step])}\n~~~`;
  const tokens = parser.parse(text.replace(REPLAY_COMMENT, asFence), {});
  const slugger = new Slugger();
  let title = "";

  for (const [at, token] of tokens.entries()) {
    if (token.type === "inline") rewriteLinks(token, context);
    if (token.type === "fence" && token.info === "replay")
      Object.assign(token, { type: "html_block", content: replayFrame(token.content, context) });
    if (token.type !== "heading_open") continue;
    const words = (tokens[at + 1].children ?? []).map(({ content }) => content).join("");
    token.attrSet("id", slugger.slug(words));
    title ||= words;
  }
  // What may scroll sideways must be in reach of the keyboard.
  const html = parser.renderer.render(tokens, parser.options, {}).replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  return { title, html };
}
