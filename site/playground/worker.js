// All compiling and running happens here, so the page never freezes. jobs.js is the other end.
import { strFromU8, unzipSync } from "fflate";
import { loadPyodide } from "pyodide";
import { Grader } from "../machine/grade.js";
import { run } from "../machine/run.js";
import { Tools } from "../machine/tools.js";
/** @import {Supplies} from "./downloads.js" */
/** @import {Job, News} from "./jobs.js" */

/** @type {Supplies} */
let supplies;
/** @type {Grader | undefined} */
let grader;

/** @param {News} news */
const tell = (news) => postMessage(news);

/** Pyodide wants to fetch its own files, and is given them from the pack. */
async function startPython() {
  const files = /** @type {Record<string, Uint8Array<ArrayBuffer>>} */ (unzipSync(supplies.python));
  const headers = { "Content-Type": "application/wasm" };

  globalThis.fetch = async (url) => new Response(files[`${url}`.split("/").at(-1) ?? ""], { headers });
  (0, eval)(strFromU8(files["pyodide.asm.js"]));
  return loadPyodide({
    indexURL: location.href.replace(/[^/]*$/, ""),
    lockFileContents: strFromU8(files["pyodide-lock.json"]),
  });
}

/** @param {Job} job */
async function work(job) {
  if (job.kind === "run") return run(new Tools(supplies), job.project, job.folder, tell);
  if (!grader) {
    tell({ kind: "starting" });
    const files = { ...supplies.files, ...unzipSync(supplies.grader) };
    grader = new Grader(await startPython(), { compiler: supplies.compiler, files });
  }
  tell({ kind: "verdict", ...grader.grade(job.exercise, job.files) });
}

onmessage = async ({ data }) => {
  supplies = data.supplies ?? supplies;
  try {
    await work(data.job);
    tell({ kind: "done" });
  } catch (error) {
    tell({ kind: "broken", text: `${error}` });
  }
};
