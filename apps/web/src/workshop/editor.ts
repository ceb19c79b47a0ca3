import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { Problem } from "@pelikone/opigs-game";
import type { Edit } from "@pelikone/opigs-game/author";
import { complete, highlighting } from "./language.ts";

/** CodeMirror, in the terms of the game package: lines and columns from 1, and columns in code points. */
export class Editor {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, doc: string, onChange: (text: string) => void) {
    const extensions = [
      lineNumbers(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      highlighting,
      autocompletion({ override: [complete], icons: false }),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The game's text", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ];
    this.view = new EditorView({ parent, doc, extensions });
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

  /** One undo takes them all back. */
  apply(edits: Edit[]): void {
    const changes = edits.map(({ line, column, from, to }) => ({
      from: this.offset(line, column),
      to: this.offset(line, column) + from.length,
      insert: to,
    }));
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  undo(): void {
    undo(this.view);
  }

  destroy(): void {
    this.view.destroy();
  }

  private offset(line: number, column: number): number {
    const { doc } = this.view.state;
    const { from, text } = doc.line(Math.max(1, Math.min(doc.lines, line)));
    return from + [...text].slice(0, column - 1).join("").length;
  }
}
