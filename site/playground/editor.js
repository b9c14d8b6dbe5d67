// CodeMirror, with a tab for each file.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { addArrowKeys, button, byId, markTab } from "./dom.js";
/** @import {TransactionSpec} from "@codemirror/state" */
/** @import {SourceFile} from "../machine/run.js" */

/** @type {import("@codemirror/state").StateEffectType<number | undefined>} where its line starts */
const markStep = StateEffect.define();

const stepLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const effect = effects.find((each) => each.is(markStep));
    if (!effect) return docChanged ? Decoration.none : marks;
    const mark = Decoration.line({ class: "step-line" });
    return Decoration.set(effect.value === undefined ? [] : [mark.range(effect.value)]);
  },
  provide: (marks) => EditorView.decorations.from(marks),
});

const COMPILERS_LINE = /^(?:\S*\/)?([^\s/:]+):(\d+):(?:(\d+):)? (?:fatal )?(error|warning): (.*)$/gm;

export class Editor {
  /** @type {Map<string, EditorState>} by name, in the order of the tabs */
  #states = new Map();
  #view = new EditorView({ parent: byId("editor") });
  current = "";

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    addArrowKeys(byId("files"));
  }

  /** @param {SourceFile} file @param {boolean} isGiven */
  #stateFor({ name, text }, isGiven) {
    return EditorState.create({
      doc: text,
      extensions: [
        [lineNumbers(), lintGutter(), history(), bracketMatching(), indentOnInput(), stepLine],
        [EditorView.lineWrapping, cpp(), indentUnit.of("    "), syntaxHighlighting(classHighlighter)],
        keymap.of([{ key: "Mod-Enter", run: () => true }, indentWithTab]), // the page runs it
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
        EditorState.readOnly.of(isGiven),
        EditorView.contentAttributes.of({ "aria-label": name, "aria-describedby": "editor-keys" }),
        EditorView.updateListener.of(({ state, docChanged }) => {
          this.#states.set(name, state);
          if (docChanged) this.onChange();
        }),
      ],
    });
  }

  /** A file that has not changed keeps its undo history.
   * @param {SourceFile[]} files @param {SourceFile[]} given which can only be read */
  open(files, given) {
    const old = this.#states;

    this.#states = new Map(
      [...files, ...given].map((file) => {
        const [state, isGiven] = [old.get(file.name), given.includes(file)];
        const isSame = state?.doc.toString() === file.text && state.readOnly === isGiven;
        return [file.name, isSame ? state : this.#stateFor(file, isGiven)];
      }),
    );
    this.show(this.#states.has(this.current) ? this.current : files[0].name);
  }

  /** Those that can be edited. @returns {SourceFile[]} */
  get files() {
    const own = [...this.#states].filter(([, state]) => !state.readOnly);

    return own.map(([name, state]) => ({ name, text: state.doc.toString() }));
  }

  /** @param {string} name */
  show(name) {
    const state = this.#states.get(name);
    const hadFocus = byId("files").contains(document.activeElement);
    const tabs = [...this.#states].map(([each, { readOnly }]) => {
      const tab = button(readOnly ? `${each} (read only)` : each, () => this.show(each));
      markTab(tab, each === name);
      return tab;
    });

    this.current = name;
    if (state && state !== this.#view.state) this.#view.setState(state);
    byId("files").replaceChildren(...tabs);
    if (hadFocus) tabs.find(({ tabIndex }) => tabIndex === 0)?.focus();
  }

  /** @param {(state: EditorState, name: string) => TransactionSpec} changeFor */
  #changeEach(changeFor) {
    for (const [name, state] of this.#states) {
      if (name === this.current) this.#view.dispatch(changeFor(state, name));
      else this.#states.set(name, state.update(changeFor(state, name)).state);
    }
  }

  /** Scrolls the editor alone, and not the page. @param {string} name @param {number} line */
  #reveal(name, line) {
    if (name !== this.current) this.show(name);
    const { top } = this.#view.lineBlockAt(this.#view.state.doc.line(line).from);
    const pane = this.#view.scrollDOM;

    if (top < pane.scrollTop || top > pane.scrollTop + pane.clientHeight - 40)
      pane.scrollTop = top - pane.clientHeight / 2;
  }

  /** @param {string} name @param {number} line */
  #has(name, line) {
    return Number.isInteger(line) && line >= 1 && line <= (this.#states.get(name)?.doc.lines ?? 0);
  }

  /** Marks the line that a step of the replay is at. With no name, it marks none. */
  showStep(name = "", line = 0) {
    const isOurs = this.#has(name, line);

    this.#changeEach(({ doc }, each) => ({
      effects: markStep.of(isOurs && each === name ? doc.line(line).from : undefined),
    }));
    if (isOurs) this.#reveal(name, line);
  }

  /** @param {string} text that may hold the compiler's messages */
  showMessages(text) {
    const messages = [...text.matchAll(COMPILERS_LINE)]
      .map(([, name, line, column = "1", kind, message]) => ({ name, line: +line, column: +column, kind, message }))
      .filter(({ name, line }) => this.#has(name, line));
    const firstError = messages.find(({ kind }) => kind === "error");

    this.#changeEach((state, name) => {
      const own = messages.filter((each) => each.name === name);
      return setDiagnostics(
        state,
        own.map(({ line, column, kind, message }) => {
          const { from, to } = state.doc.line(line);
          return { from: Math.min(from + column - 1, to), to, message, severity: kind === "error" ? "error" : "warning" };
        }),
      );
    });
    if (firstError) this.#reveal(firstError.name, firstError.line);
  }
}
