import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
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
import { openSearchPanel, search, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { Problem } from "@pelikone/opigs-game";
import type { Edit } from "@pelikone/opigs-game/author";
import { offerFor } from "./completion.ts";
import { highlighting } from "./highlighting.ts";
import { matchCount } from "./match-count.ts";
import { outlineOf, sceneMentioned } from "./outline.ts";

/** The text, the cursor and all that can be undone, as plain data. */
export type Left = { doc: string };

const KEPT = { history: historyField };

function complete({ state, pos }: CompletionContext): CompletionResult | null {
  const offer = offerFor(state.sliceDoc(state.doc.lineAt(pos).from, pos), state.doc.toString());
  // A list would keep the arrow keys.
  if (offer?.labels.some((label) => label.toLowerCase() === offer.typed.trim().toLowerCase())) return null;
  return offer ? { from: pos - offer.typed.length, options: offer.labels.map((label) => ({ label })) } : null;
}

const acceptFirst = (view: EditorView): boolean =>
  (selectedCompletion(view.state) !== null || moveCompletionSelection(true)(view)) && acceptCompletion(view);

/** The smallest change that makes `old`, which starts at `offset`, into `text`. */
function difference(old: string, text: string, offset: number): { from: number; to: number; insert: string } {
  const shortest = Math.min(old.length, text.length);
  let from = 0;
  let tail = 0;
  while (from < shortest && old[from] === text[from]) from++;
  while (tail < shortest - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return {
    from: offset + from,
    to: offset + old.length - tail,
    insert: text.slice(from, text.length - tail),
  };
}

interface Listener {
  onChange(text: string): void;
  onCursor(line: number): void;
}

/** CodeMirror, in the terms of the game package: lines and columns from 1, and columns in code points. */
export class Editor {
  private readonly view: EditorView;

  /** `left` is what an earlier editor of this draft left. It is taken up if the text is still the same. */
  constructor(parent: HTMLElement, doc: string, left: Left | undefined, { onChange, onCursor }: Listener) {
    const extensions = [
      lineNumbers(),
      history(),
      search({ top: true }),
      matchCount,
      keymap.of([
        { key: "Tab", run: acceptFirst },
        { key: "Mod-Enter", run: ({ state }) => this.follow(state.selection.main.head) },
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
      ]),
      EditorView.domEventHandlers({
        mousedown: (event, view) =>
          (event.ctrlKey || event.metaKey) && this.follow(view.posAtCoords(event, false)),
      }),
      highlighting,
      // With nothing selected at first, Enter makes a new line unless a completion has been picked.
      autocompletion({ override: [complete], icons: false, selectOnOpen: false }),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The game's text", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
        if (docChanged) onChange(state.doc.toString());
        if (docChanged || selectionSet) onCursor(this.line);
      }),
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

  /** That of the cursor. */
  get line(): number {
    const { doc, selection } = this.view.state;
    return doc.lineAt(selection.main.head).number;
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  find(): void {
    openSearchPanel(this.view);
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
    return this.text;
  }

  /** Only what differs is replaced, so that the cursor stays. One undo takes it back. */
  replaceText(text: string): void {
    const { doc } = this.view.state;
    const lines = text.split("\n");
    const changes =
      lines.length === doc.lines
        ? lines.map((line, index) => difference(doc.line(index + 1).text, line, doc.line(index + 1).from))
        : difference(this.text, text, 0);
    if (this.text !== text) this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  destroy(): Left {
    this.view.destroy();
    return this.view.state.toJSON(KEPT);
  }

  /** Goes to the scene whose name stands there, if one does. */
  private follow(position: number): boolean {
    const { text, from } = this.view.state.doc.lineAt(position);
    const scene = sceneMentioned(outlineOf(this.text), text, position - from);
    if (scene) this.goTo(scene.line);
    return scene !== undefined;
  }

  private offset(line: number, column: number): number {
    const { doc } = this.view.state;
    const { from, text } = doc.line(Math.max(1, Math.min(doc.lines, line)));
    return from + [...text].slice(0, column - 1).join("").length;
  }
}
