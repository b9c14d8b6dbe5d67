// The buttons under the editor, for files, earlier versions and Share.
import { strToU8, zipSync } from "fflate";
import { byId, download, field, siteRoot } from "./dom.js";
import { hashFor } from "./links.js";
import { LARGEST_PROJECT, Refusal, checkFiles } from "./project.js";
import { say } from "./results.js";
/** @import {SourceFile} from "../machine/run.js" */
/** @import {Desk} from "./desk.js" */

/** Shows a Refusal to the user. @param {() => unknown} action */
export const reporting = (action) => async () => {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say(error.message, { isBad: true });
  }
};

/** @param {File} file @returns {Promise<SourceFile>} */
async function readFile(file) {
  if (/\.zip$/i.test(file.name)) throw new Refusal(`Unpack ${file.name} first, and open the files that are in it.`);
  if (file.size > LARGEST_PROJECT) throw new Refusal(`${file.name} is too large: the limit is 1 MB.`);
  const bytes = await file.arrayBuffer();
  const notText = new Refusal(`${file.name} is not plain text in UTF-8. Save it as that, and open it again.`);
  let text;

  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw notText;
  }
  if (text.includes("\0")) throw notText;
  return { name: file.name.replace(/[\s()]+/g, "_"), text };
}

/** @param {SourceFile[]} files @param {string} name of the zip, if there are several */
export function downloadFiles(files, name) {
  if (files.length === 1 && !name) download(files[0].name, files[0].text);
  else download(name || "program.zip", zipSync(Object.fromEntries(files.map((file) => [file.name, strToU8(file.text)]))));
}

/** Files take the place of those with the same names, and others are added.
 * @param {Desk} desk @param {SourceFile[]} opened */
export function mergeFiles(desk, opened) {
  const files = [...new Map([...desk.editor.files, ...opened].map((file) => [file.name, file])).values()];

  checkFiles([...files, ...desk.given, ...desk.toRead]);
  desk.replace({ files });
  desk.editor.show(opened[0].name);
  say("Opened. What you had before is among the earlier versions.");
}

/**
 * @param {Desk} desk @param {string[]} fixedNames of the files that an exercise must have
 * @param {(opened: SourceFile[]) => void} receive takes files from the user's own machine
 */
export function startFileButtons(desk, fixedNames, receive) {
  const { editor } = desk;

  /** @param {SourceFile[]} files */
  function checked(files) {
    checkFiles([...files, ...desk.given, ...desk.toRead]);
    return { files };
  }

  /** @param {string} verb */
  function ownFile(verb) {
    if (fixedNames.includes(editor.current) || !editor.files.some(({ name }) => name === editor.current))
      throw new Refusal(`${editor.current} belongs to the exercise, so you cannot ${verb} it.`);
    return editor.current;
  }

  function add() {
    const name = prompt("The new file's name, such as shape.c or shape.h:")?.trim();
    if (!name) return;
    desk.change(checked([...editor.files, { name, text: "" }]));
    editor.show(name);
  }

  function rename() {
    const old = ownFile("rename");
    const name = prompt(`The new name for ${old}:`, old)?.trim();
    if (!name) return;
    desk.change(checked(editor.files.map((file) => (file.name === old ? { ...file, name } : file))));
    editor.show(name);
  }

  function remove() {
    const name = ownFile("delete");
    if (editor.files.length === 1) throw new Refusal("The only file cannot be deleted.");
    desk.replace({ files: editor.files.filter((file) => file.name !== name) });
    say(`${name} is deleted. Earlier versions still has it.`);
  }

  async function open() {
    const chosen = [...(field("chooser").files ?? [])];
    field("chooser").value = "";
    const opened = await Promise.all(chosen.map(readFile));
    if (opened.length > 0) receive(opened);
  }

  function listVersions() {
    const options = desk.saved.earlierVersions().map(({ time }) => new Option(time.toLocaleString(), `${+time}`));
    byId("versions").replaceChildren(new Option("Earlier versions", ""), ...options);
    byId("versions").hidden = byId("restore").hidden = options.length === 0;
  }

  function restore() {
    const chosen = desk.saved.earlierVersions().find(({ time }) => `${+time}` === field("versions").value);
    if (!chosen) throw new Refusal("First choose one of the earlier versions.");
    desk.replace(chosen.project);
    say("That version is back. The one that you had is now among the earlier versions.");
  }

  async function share() {
    checkFiles(desk.whole.files);
    const link = new URL(`playground.html${hashFor(desk.whole, desk.step)}`, siteRoot()).href;
    const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    const box = Object.assign(document.createElement("input"), { id: "link", value: link, readOnly: true });

    say(`${isCopied ? "The link is copied" : "Copy this link"}. It holds your code${desk.step ? " and this step" : ""}. `);
    box.setAttribute("aria-label", "The link");
    byId("status").append(box);
    box.select();
  }

  const actions = { "new-file": add, rename, delete: remove, restore, share };
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = reporting(action);
  byId("open").onclick = () => byId("chooser").click();
  byId("chooser").onchange = reporting(open);
  byId("download").onclick = () => downloadFiles(editor.files, "");
  desk.addEventListener("change", listVersions);
  listVersions();
}
