// The playground's page. It keeps any number of projects, and a link opens as a new one.
import { Desk } from "./desk.js";
import { byId, field, pageData } from "./dom.js";
import { mergeFiles, reporting, startFileButtons } from "./file_buttons.js";
import { isShareLink, sharedIn } from "./links.js";
import { checkFiles, newProject, titleOf } from "./project.js";
import { say } from "./results.js";
import { SavedWork, lastPlaygroundId, newPlaygroundId, playgroundIds, setLastPlaygroundId } from "./saved.js";
import { isProgram } from "../machine/run.js";
/** @import {Project, SourceFile} from "../machine/run.js" */

/** @type {{examples: Record<string, Project>}} */
const { examples } = pageData();
const desk = new Desk(new SavedWork(newPlaygroundId()), "work");
const EMPTY = '#include <stdio.h>\n\nint main(void)\n{\n    printf("Hello\\n");\n    return 0;\n}\n';

function listProjects() {
  const ids = playgroundIds();
  const group = (/** @type {string} */ label, /** @type {HTMLOptionElement[]} */ options) => {
    const element = Object.assign(document.createElement("optgroup"), { label });
    return (element.append(...options), element);
  };
  const saved = ids.flatMap((id) => {
    const [project, time] = [new SavedWork(id).load(), new Date(Number(id.split(":")[1]))];
    return project ? [new Option(`${titleOf(project)} (${time.toLocaleString()})`, id)] : [];
  });
  const isSaved = ids.includes(desk.saved.id);

  byId("projects").replaceChildren(
    ...(isSaved ? [] : [new Option(titleOf(desk.project), desk.saved.id)]),
    group("Your projects", saved),
    group("Start a new one from", ["an empty program", ...Object.keys(examples)].map((name) => new Option(name, name))),
  );
  field("projects").value = desk.saved.id;
  byId("remove-project").hidden = !isSaved;
}

/** A new project is not saved until it is changed. @param {Project} project */
function open(project, saved = new SavedWork(newPlaygroundId())) {
  desk.jobs.stop();
  desk.saved = saved;
  desk.replay.clear("Press Run, and the replay will appear here.");
  byId("output").textContent = byId("trace").textContent = "";
  say("");
  desk.open(project);
}

/** @param {string | null} id of a saved project, or an example's name */
function openChosen(id) {
  const saved = new SavedWork(id ?? "");
  const project = saved.load();

  if (project) setLastPlaygroundId(saved.id);
  if (project) open(project, saved);
  else if (id === "an empty program") open(newProject([{ name: "main.c", text: EMPTY }]));
  else open(examples[id ?? ""] ?? examples["chess_queen.c"]);
}

function openLink() {
  if (!isShareLink(location.hash) || !desk.mayLeave()) return;
  const { project, step } = sharedIn(location.hash);

  open(project);
  if (step) desk.run({ address: step });
}

/** Files that hold a main or a class are a new project, unless they replace some of this one's.
 * @param {SourceFile[]} opened */
function receive(opened) {
  const isWhole = isProgram(opened) || opened.some(({ text }) => text.includes("make_queen"));
  const isKnown = opened.some(({ name }) => desk.editor.files.some((file) => file.name === name));

  if (!isWhole || (isKnown && playgroundIds().includes(desk.saved.id))) return mergeFiles(desk, opened);
  checkFiles(opened);
  if (!desk.mayLeave()) return;
  open(newProject(opened));
  desk.change({});
}

// Once a link's project is the user's own, a reload must show that, and not the link's again.
const forgetLink = () => location.hash && history.replaceState(null, "", location.pathname);

desk.addEventListener("change", listProjects);
desk.addEventListener("save", () => (setLastPlaygroundId(desk.saved.id), forgetLink()));
byId("projects").onchange = () => {
  if (!desk.mayLeave()) return listProjects();
  openChosen(field("projects").value);
  forgetLink();
};
byId("remove-project").onclick = () => {
  if (!confirm(`Delete ${titleOf(desk.project)}, with all its earlier versions?`)) return;
  desk.saved.remove();
  openChosen(playgroundIds().at(-1) ?? null);
};
addEventListener("hashchange", reporting(openLink));
startFileButtons(desk, [], receive);
openChosen(lastPlaygroundId());
byId("too-old").hidden = true;
reporting(openLink)();
