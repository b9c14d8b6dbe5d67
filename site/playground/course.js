// The list of exercises: the progress so far, and the answers as a zip to hand in.
import { byId } from "./dom.js";
import { downloadFiles } from "./file_buttons.js";
import { SavedWork } from "./saved.js";

const marks = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-exercise]")]);
const works = marks.map((mark) => new SavedWork(mark.dataset.exercise ?? ""));

/** Each is in a folder with its exercise's name, as in the handout. */
const answers = () =>
  works.flatMap((work) => (work.load()?.files ?? []).map(({ name, text }) => ({ name: `${work.id}/${name}`, text })));

function showProgress() {
  const passed = works.filter(({ progress }) => progress === "passed").length;

  marks.forEach((mark, at) => (mark.textContent = mark.dataset.progress = works[at].progress));
  byId("passed").textContent = `${passed} of ${works.length} passed.`;
  byId("download-answers").hidden = answers().length === 0;
}

byId("download-answers").onclick = () => downloadFiles(answers(), "answers.zip");
for (const event of ["storage", "pageshow"]) addEventListener(event, showProgress);
showProgress();
