// Gives the worker one job at a time. Stop ends the worker itself, so it works whatever is running.
import { siteRoot } from "./dom.js";
import { getSupplies } from "./downloads.js";
/** @import {Verdict} from "../machine/grade.js" */
/** @import {Project, RunNews, SourceFile} from "../machine/run.js" */
/** @import {Packs, Supplies} from "./downloads.js" */

/**
 * @typedef {{kind: "run", project: Project, folder: string}
 *   | {kind: "grade", exercise: string, files: SourceFile[]}} Job
 * @typedef {RunNews | {kind: "verdict"} & Verdict | {kind: "starting"} | {kind: "done"}
 *   | {kind: "broken", text: string} | {kind: "download", done: number, total: number}} News
 */

export class Stopped extends Error {}

export class Jobs {
  /** @type {Supplies | undefined} kept here, so that a new worker need not unpack them again */
  #supplies;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {AbortController | undefined} */
  #running;

  /** @param {{packs: Packs, worker: string}} paths */
  constructor(paths) {
    this.paths = paths;
  }

  /** Any job that is running is stopped first. @param {Job} job @param {(news: News) => void} hear */
  async do(job, hear) {
    this.stop();
    const running = (this.#running = new AbortController());
    const stopped = new Promise((_, reject) => (running.signal.onabort = () => reject(new Stopped())));

    try {
      await Promise.race([stopped, this.#perform(job, hear, running.signal)]);
      if (this.#running === running) this.#running = undefined;
    } catch (error) {
      if (this.#running === running) this.stop();
      throw error;
    }
  }

  stop() {
    if (!this.#running) return;
    this.#running.abort();
    this.#worker?.terminate();
    this.#running = this.#worker = undefined;
  }

  /** @param {Job} job @param {(news: News) => void} hear @param {AbortSignal} signal */
  async #perform(job, hear, signal) {
    this.#supplies ??= await getSupplies(this.paths.packs, signal, (done, total) =>
      hear({ kind: "download", done, total }),
    );
    if (signal.aborted) return;
    const supplies = this.#worker ? undefined : this.#supplies;
    const worker = (this.#worker ??= new Worker(new URL(this.paths.worker, siteRoot())));

    await new Promise((resolve, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message ?? "its worker could not be loaded"));
      worker.onmessage = (/** @type {MessageEvent<News>} */ { data }) => {
        if (signal.aborted) return;
        if (data.kind === "done") resolve(undefined);
        else if (data.kind === "broken") reject(new Error(data.text));
        else hear(data);
      };
      worker.postMessage({ job, supplies });
    });
  }
}
