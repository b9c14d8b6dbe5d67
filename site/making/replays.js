// The replays that stand in the pages. A page asks for one with a comment on a line of its own:
//
//   <!-- replay N=2 ARGS=--null #16 -->
//
// The settings are those of `make replay`, and the step comes last.
import fs from "node:fs";
import path from "node:path";
import { split } from "shlex";
import { build } from "../machine/run.js";
import { Tools } from "../machine/tools.js";
import { projectAt } from "./examples.js";
import { digest, write } from "./files.js";
/** @import {Kit} from "../machine/tools.js" */

export const REPLAY_COMMENT = /^<!-- replay ?(.*?) ?(#\S*)? -->\r?$/gm;

/** @param {Kit} kit @param {string} settings */
function record(kit, settings) {
  const { N = "4", ARGS = "", CLASS, PROGRAM, ...unknown } = Object.fromEntries(
    split(settings).map((word) => word.split(/=(.*)/)),
  );
  const [tools, place] = [new Tools(kit), CLASS ?? PROGRAM];

  for (const name in unknown) throw new Error(`a replay takes N=, ARGS=, CLASS= and PROGRAM=, but not ${name}`);
  if (!place) return tools.run(["build/workbench", "replay", N, ...split(ARGS)]);
  const project = { ...projectAt(place), size: Number(N), arguments: ARGS.replace(/^-- ?/, "") };
  const built = build(tools, project, fs.statSync(place).isDirectory() ? place : path.dirname(place));

  return built.isBuilt ? built.queens("replay", CLASS ? split(ARGS) : []) : { output: "", errors: built.messages };
}

/**
 * Writes a replay, unless it is there already. Returns its path in the site.
 * @param {Kit} kit @param {string} site @param {string} settings
 */
export function writeReplay(kit, site, settings) {
  const name = `replays/${digest(settings)}.html`;

  if (fs.existsSync(`${site}/${name}`)) return name;
  const { output, errors } = record(kit, settings);
  if (!output) throw new Error(`The replay "${settings}" could not be made:\n${errors}`);
  write(`${site}/${name}`, output);
  return name;
}

/** Each square that a queen stands on in the search for eight, as a column and a row.
 * @param {Kit} kit */
export function movesOfEight(kit) {
  const { output } = new Tools(kit).run(["build/workbench", "trace", "8", "--format=jsonl"]);
  const events = output.trim().split("\n").map((line) => JSON.parse(line));

  // A queen is in row 1 when main first speaks to her.
  return events
    .filter(({ event, from, message }) => event === "move" || (from === "main" && message === "findSolution"))
    .map(({ queen, to, row = 1 }) => [Number((queen ?? to).slice(1)), row]);
}
