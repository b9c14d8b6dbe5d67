// A share link. After the playground's address comes #share=, and then a project's JSON with its
// "step", compressed with zlib and written in base64url. A browser sends none of that to the host.
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { LARGEST_PROJECT, Refusal, VERSION, checkFiles, projectIn } from "./project.js";
/** @import {Project} from "../machine/run.js" */

const START = "#share=";

/** @param {string} hash */
export const isShareLink = (hash) => hash.startsWith(START);

/** @param {Project} project @param {string} [step] an address in its replay, such as #57 */
export function hashFor(project, step) {
  const bytes = zlibSync(strToU8(JSON.stringify({ version: VERSION, ...project, step })), { level: 9 });

  return START + btoa(strFromU8(bytes, true)).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}

/** @param {string} hash @returns {{project: Project, step?: string}} */
export function sharedIn(hash) {
  try {
    const letters = /^[\w-]*/.exec(hash.slice(START.length))?.[0] ?? "";
    const bytes = strToU8(atob(letters.replace(/-/g, "+").replace(/_/g, "/")), true);
    const data = JSON.parse(strFromU8(unzlibSync(bytes, { out: new Uint8Array(8 * LARGEST_PROJECT) })));
    const project = projectIn(data);

    checkFiles(project.files);
    return { project, step: typeof data.step === "string" ? data.step : undefined };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("This link is damaged. It may have been cut short, so ask for it again.");
  }
}
