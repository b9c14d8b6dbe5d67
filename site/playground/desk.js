// What the playground and an exercise have in common: a project in the editor, which is saved as it
// is typed, and Run.
import { split } from "shlex";
import { isProgram } from "../machine/run.js";
import { button, byId, field, pageData } from "./dom.js";
import { Editor } from "./editor.js";
import { Jobs, Stopped } from "./jobs.js";
import { Refusal, checkFiles } from "./project.js";
import { Replay, say, showDownload, showPanel, startResults } from "./results.js";
import { canSave } from "./saved.js";
/** @import {Project, SourceFile} from "../machine/run.js" */
/** @import {Job, News} from "./jobs.js" */
/** @import {SavedWork} from "./saved.js" */

/** @param {Project} project */
function checkRun({ files, size, arguments: words }) {
  checkFiles(files);
  if (!files.some(({ name }) => name.endsWith(".c"))) throw new Refusal("There is no .c file to run.");
  if (!isProgram(files) && !(Number.isInteger(size) && size >= 1 && size <= 20))
    throw new Refusal("N must be a whole number from 1 to 20.");
  try {
    if (isProgram(files)) split(words);
  } catch {
    throw new Refusal("The arguments have a quote that is not closed, or end with a backslash.");
  }
}

/** It sends "change" whenever a project is opened or saved, and "save" after an edit. */
export class Desk extends EventTarget {
  editor = new Editor(() => this.#noteChange());
  jobs = new Jobs(pageData());
  replay = new Replay(({ place }) => this.#showStep(place));
  #isUnsaved = false;
  #whatRan = ""; // the JSON of the project that the replay is of
  #jobsBegun = 0;

  /**
   * @param {SavedWork} saved @param {string} folder that its files are said to be in
   * @param {SourceFile[]} given an exercise's own files @param {SourceFile[]} toRead and not to build
   */
  constructor(saved, folder, given = [], toRead = []) {
    super();
    this.saved = saved;
    this.folder = folder;
    this.given = given;
    this.toRead = toRead;
    startResults();
    this.replay.clear("Press Run, and the replay will appear here.");
    byId("run").onclick = () => this.run();
    byId("stop").onclick = () => this.jobs.stop();
    byId("options").oninput = () => this.#noteChange();
    byId("cannot-save").hidden = canSave();
    addEventListener("keydown", ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && this.run());
    addEventListener("beforeunload", (event) => this.#isUnsaved && event.preventDefault());
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.#followOtherTab());
  }

  /** @returns {Project} */
  get project() {
    return {
      files: this.editor.files,
      size: Number(field("size").value),
      all: field("all").checked,
      arguments: field("arguments").value,
      input: field("input").value,
    };
  }

  /** With the files that the exercise gives. @returns {Project} */
  get whole() {
    return { ...this.project, files: [...this.editor.files, ...this.given] };
  }

  /** The step that the replay is at, if it is of this very project. */
  get step() {
    return this.#whatRan === JSON.stringify(this.whole) ? this.replay.address : undefined;
  }

  /** @param {Project} project */
  open(project) {
    this.editor.open(project.files, [...this.given, ...this.toRead]);
    field("size").value = `${project.size}`;
    field("all").checked = project.all;
    field("arguments").value = project.arguments;
    field("input").value = project.input;
    this.#refresh();
  }

  /** @param {Partial<Project>} changes */
  change(changes) {
    this.open({ ...this.project, ...changes });
    this.#noteChange();
  }

  /** A change that takes something away keeps the old version first. @param {Partial<Project>} changes */
  replace(changes) {
    const question = "The old version cannot be kept in this browser. Lose it?";

    if (!this.saved.keep(this.project) && !confirm(question)) throw new Refusal("Nothing was changed.");
    this.change(changes);
  }

  /** May the project be closed? */
  mayLeave() {
    if (this.#isUnsaved && !confirm("Your changes are not saved. Lose them?")) return false;
    this.#isUnsaved = false;
    return true;
  }

  #refresh() {
    const hasAMain = isProgram(this.whole.files);

    byId("for-a-class").hidden = hasAMain;
    byId("for-a-program").hidden = !hasAMain;
    byId("input").setAttribute("rows", `${Math.min(5, field("input").value.split("\n").length)}`);
    this.dispatchEvent(new Event("change"));
  }

  #noteChange() {
    this.#isUnsaved = !this.saved.save(this.project);
    byId("cannot-save").hidden = !this.#isUnsaved;
    this.#refresh();
    this.dispatchEvent(new Event("save"));
  }

  #followOtherTab() {
    const project = this.saved.isStale && !this.#isUnsaved && this.saved.load();

    if (project) this.open(project);
  }

  /** @param {{file: string, line: number}} [place] */
  #showStep(place) {
    const [file, start] = [String(place?.file), `${this.folder}/`];

    if (this.step && file.startsWith(start)) this.editor.showStep(file.slice(start.length), place?.line);
    else this.editor.showStep();
  }

  /** @param {Job} job @param {(news: News) => void} hear @param {() => void} retry */
  async perform(job, hear, retry) {
    const number = ++this.#jobsBegun;

    byId("stop").ariaDisabled = "false";
    byId("results").ariaBusy = "true";
    try {
      await this.jobs.do(job, (news) => {
        if (news.kind !== "download") hear(news);
        else if (news.done < news.total) showDownload(news.done, news.total);
        else say("Starting the compiler…");
      });
    } catch (error) {
      if (number !== this.#jobsBegun) return;
      if (error instanceof Stopped) say("Stopped.");
      else if (error instanceof Refusal) say(error.message, { isBad: true, retry });
      else say(`The browser could not finish, which is no fault of your code. ${error}`, { isBad: true, retry });
    }
    if (number !== this.#jobsBegun) return;
    byId("stop").ariaDisabled = "true";
    byId("results").ariaBusy = "false";
  }

  /**
   * @param {{address?: string, panel?: string, format?: string}} wishes the replay's step, the tab
   *   to show, and the format of a class's output. A run that has failed opens at its end.
   */
  async run(wishes = {}) {
    const project = this.whole;
    let trouble = "";

    /** @param {News} news */
    const hear = (news) => {
      if (news.kind === "built" || news.kind === "output") byId("output").append(news.text);
      if (news.kind === "trace") byId("trace").textContent = news.text;
      if (news.kind === "built") this.#showBuild(news);
      if (news.kind === "replay") {
        trouble = news.text.replace(/^queens: (.)/gm, (_, first) => first.toUpperCase());
        this.#whatRan = JSON.stringify(project);
        if (news.html) this.replay.show(news.html, wishes.address ?? (news.hasFailed ? "#end" : "#"));
        else this.replay.clear(`There is no replay. ${trouble}`);
        showPanel(news.html ? (wishes.panel ?? "replay") : "output");
        say(`Still running, for the output… ${trouble}`, { isBad: news.hasFailed });
      }
      if (news.kind === "ended") this.#showEnd(news, trouble);
    };

    try {
      checkRun(project);
    } catch (error) {
      return say(/** @type {Refusal} */ (error).message, { isBad: true });
    }
    this.replay.clear("There is no replay yet.");
    byId("output").textContent = byId("trace").textContent = "";
    say("Compiling…");
    byId("results").scrollIntoView({ block: "nearest" });
    await this.perform(
      { kind: "run", project: { ...project, format: wishes.format }, folder: this.folder },
      hear,
      () => this.run(wishes),
    );
  }

  /** @param {{isBuilt: boolean, text: string}} built */
  #showBuild({ isBuilt, text }) {
    this.editor.showMessages(text);
    if (isBuilt) return say("Running…");
    say("It could not be built. Start with the first message below.", { isBad: true });
    showPanel("output");
  }

  /** @param {{status: number, text: string}} ended @param {string} trouble with the replay */
  #showEnd({ status, text }, trouble) {
    const said = text.replace(/^queens: (.)/gm, (_, first) => first.toUpperCase()) || trouble;
    const plain = status > 0 && isProgram(this.whole.files) ? `Finished, with exit status ${status}.` : "Finished.";

    say(said || plain, { isBad: said !== "" });
    if (!said && byId("output").hidden && byId("output").textContent)
      byId("status").append(" ", button("Show what it printed", () => showPanel("output")));
  }
}
