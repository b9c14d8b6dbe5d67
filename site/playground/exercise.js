// An exercise's page: its task and hints, Grade and Reset.
import { split } from "shlex";
import { Desk } from "./desk.js";
import { button, byId, pageData } from "./dom.js";
import { mergeFiles, reporting, startFileButtons } from "./file_buttons.js";
import { newProject } from "./project.js";
import { say, showPanel } from "./results.js";
import { SavedWork } from "./saved.js";
/** @import {Verdict} from "../machine/grade.js" */
/** @import {Project, SourceFile} from "../machine/run.js" */

/** @type {{name: string, starter: SourceFile[], given: SourceFile[], toRead: SourceFile[]}} */
const { name, starter, given, toRead } = pageData();
const desk = new Desk(new SavedWork(name), `exercises/${name}`, given, toRead);

/** @param {Partial<Project>} options @param {Parameters<Desk["run"]>[0]} wishes */
function runWith(options, wishes) {
  desk.change(options);
  desk.run(wishes);
}

/** @param {Verdict} verdict @param {SourceFile[]} files that were graded */
function showVerdict({ hasPassed, text, look }, files) {
  byId("verdict-text").textContent = text;
  byId("verdict-next").hidden = !hasPassed;
  byId("verdict-look").hidden = !look;
  if (look) {
    const { message, ...options } = look;
    byId("verdict-look").textContent = `See it in the replay${message > 1 ? `, at message ${message}` : ""}`;
    byId("verdict-look").onclick = () => runWith(options, message > 1 ? { address: `#${message}` } : {});
  }
  if (hasPassed) desk.saved.notePass(files);
  desk.editor.showMessages(text);
  say(hasPassed ? "It passes. Well done!" : "It does not pass yet.", { isBad: !hasPassed });
  showPanel("verdict");
}

async function grade() {
  const { files } = desk.editor;

  byId("verdict-text").textContent = "There is no verdict yet.";
  byId("verdict-next").hidden = byId("verdict-look").hidden = true;
  say("Grading…");
  byId("results").scrollIntoView({ block: "nearest" });
  await desk.perform(
    { kind: "grade", exercise: name, files },
    (news) => {
      if (news.kind === "starting") say("Starting the grader. The first verdict on a page takes longest…");
      if (news.kind === "verdict") showVerdict(news, files);
    },
    grade,
  );
}

function showNextHint() {
  const [hint, another] = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".hint[hidden]"));

  hint.hidden = false;
  hint.focus();
  byId("next-hint").textContent = "Show the next hint";
  byId("next-hint").hidden = !another;
}

/** A command in the task that runs this exercise gets a button that does the same. */
function addRunButtons() {
  const runsIt = new RegExp(`^make (-s )?(run|trace|replay) .*=exercises/${name}\\b.*`, "gm");

  for (const block of byId("task").querySelectorAll("pre")) {
    for (const [line, , command] of [...(block.textContent ?? "").matchAll(runsIt)].reverse()) {
      const settings = Object.fromEntries(split(line.replace(/ +#.*/, "")).map((word) => word.split(/=(.*)/)));
      const words = /(?:^| )-- (.*)/.exec(settings.ARGS ?? "")?.[1];
      const options = { size: Number(settings.N ?? 4), all: /--all/.test(settings.ARGS ?? ""), arguments: words ?? "" };
      const how = words ? ` with ${words}` : settings.N ? ` with N=${settings.N}` : "";
      const format = /--format[ =](\w+)/.exec(settings.ARGS ?? "")?.[1];
      const panel = command === "run" ? "output" : command;
      block.after(button(`Run it here${how}`, () => runWith(options, { panel, format })));
    }
  }
}

/** A link in the task to one of the editor's files shows it there, with the student's changes. */
function linkToTheEditor() {
  const names = [...starter, ...given].map((file) => file.name);

  for (const link of byId("task").querySelectorAll("a")) {
    const file = link.textContent ?? "";
    if (!names.includes(file)) continue;
    link.href = "#editor";
    link.onclick = () => desk.editor.show(file);
  }
}

/** A later version of the exercise may have more files than were saved. */
function openSaved() {
  const project = desk.saved.load() ?? newProject([]);
  const isSaved = (/** @type {SourceFile} */ file) => project.files.some((each) => each.name === file.name);

  desk.open({ ...project, files: [...project.files, ...starter.filter((file) => !isSaved(file))] });
}

byId("grade")?.addEventListener("click", grade);
byId("next-hint")?.addEventListener("click", showNextHint);
byId("reset").onclick = reporting(() => {
  desk.replace({ files: starter });
  say("This is the starter again. Your version is among the earlier versions, under the editor.");
});
startFileButtons(desk, starter.map((file) => file.name), (opened) => mergeFiles(desk, opened));
addRunButtons();
linkToTheEditor();
openSaved();
byId("too-old").hidden = true;
