import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { Problem } from "@pelikone/opigs-game";
import type { Edit } from "@pelikone/opigs-game/author";
import { offerFor } from "./completion.ts";
import { highlighting } from "./highlighting.ts";

/** The text, the cursor and all that can be undone, as plain data. */
export type Left = { doc: string };

const KEPT = { history: historyField };

function complete({ state, pos }: CompletionContext): CompletionResult | null {
  const offer = offerFor(state.sliceDoc(state.doc.lineAt(pos).from, pos), state.doc.toString());
  return offer ? { from: pos - offer.typed.length, options: offer.labels.map((label) => ({ label })) } : null;
}

/** CodeMirror, in the terms of the game package: lines and columns from 1, and columns in code points. */
export class Editor {
  private readonly view: EditorView;

  /** `left` is what an earlier editor of this draft left. It is taken up if the text is still the same. */
  constructor(parent: HTMLElement, doc: string, left: Left | undefined, onChange: (text: string) => void) {
    const extensions = [
      lineNumbers(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      highlighting,
      // With nothing selected at first, Enter makes a new line unless a completion has been picked.
      autocompletion({ override: [complete], icons: false, selectOnOpen: false }),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The game's text", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ];
    const state =
      left?.doc === doc
        ? EditorState.fromJSON(left, { extensions }, KEPT)
        : EditorState.create({ doc, extensions });
    this.view = new EditorView({
      parent,
      state,
      scrollTo: EditorView.scrollIntoView(state.selection.main, { y: "center" }),
    });
  }

  underline(problems: Problem[]): void {
    const { state } = this.view;
    const diagnostics = problems.map(({ line, column, severity, message, hint }) => {
      const [at, { from: start, to: end }] = [
        this.offset(line, column),
        state.doc.lineAt(this.offset(line, 1)),
      ];
      const length = /^[^,:()]*[^,:()\s]|^./.exec(state.sliceDoc(at, end))?.[0].length ?? 0;
      return {
        from: length > 0 ? at : Math.max(start, at - 1),
        to: at + length,
        severity,
        message: `${message}; ${hint}`,
      };
    });
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  goTo(line: number, column = 1, takeFocus = true): void {
    const anchor = this.offset(line, column);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "start", yMargin: 60 }),
    });
    if (takeFocus) this.view.focus();
  }

  /** One undo takes them all back. It gives the text after them. */
  apply(edits: Edit[]): string {
    const changes = edits.map(({ line, column, from, to }) => ({
      from: this.offset(line, column),
      to: this.offset(line, column) + from.length,
      insert: to,
    }));
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
    return this.view.state.doc.toString();
  }

  /** Only what differs is replaced, so that the cursor stays. One undo takes it back. */
  replaceText(text: string): void {
    const old = this.view.state.doc.toString();
    const shortest = Math.min(old.length, text.length);
    let from = 0;
    let tail = 0;
    while (from < shortest && old[from] === text[from]) from++;
    while (tail < shortest - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const changes = { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
    if (old !== text) this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  /** Puts a paragraph after the cursor's line. */
  insertParagraph(text: string): void {
    const { to } = this.view.state.doc.lineAt(this.view.state.selection.main.head);
    this.view.dispatch({
      changes: { from: to, insert: `\n\n${text}\n` },
      annotations: isolateHistory.of("full"),
      scrollIntoView: true,
    });
  }

  destroy(): Left {
    this.view.destroy();
    return this.view.state.toJSON(KEPT);
  }

  private offset(line: number, column: number): number {
    const { doc } = this.view.state;
    const { from, text } = doc.line(Math.max(1, Math.min(doc.lines, line)));
    return from + [...text].slice(0, column - 1).join("").length;
  }
}
