import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { playText } from "../actions.ts";
import type { Stored } from "../storage.ts";
import { downloadDraft } from "./backup.ts";
import type { Editor } from "./editor.ts";
import type { PictureFiles } from "./picture-store.ts";
import { exportBook, exportPage, shareLink } from "./publishing.ts";

interface Props {
  draft: Stored;
  files: PictureFiles;
  editor: Editor | undefined;
  onRename: (name: string) => void;
  children: ComponentChildren;
}

export function Toolbar({ draft, files, editor, onRename, children }: Props): JSX.Element {
  const { id, name, text } = draft;
  const [shared, setShared] = useState<{ text: string; link: string; remark: string }>();
  const [bookOf, setBookOf] = useState<string>();
  const button = (label: string, act: () => void, style = ""): JSX.Element => (
    <button type="button" class={style} onClick={act}>
      {label}
    </button>
  );
  async function share(): Promise<void> {
    const made = await shareLink(text);
    setShared(made && { text, ...made });
  }
  function makeBook(): void {
    if (exportBook(draft, files, "html")) setBookOf(text);
  }
  return (
    <div class="toolbar">
      <h1 class="unseen">Workshop</h1>
      <input
        type="text"
        class="name"
        aria-label="The draft's name"
        value={name}
        maxLength={200}
        onInput={(event) => onRename(event.currentTarget.value)}
      />
      {button("Undo", () => editor?.undo())}
      {button("Redo", () => editor?.redo())}
      {button("Find", () => editor?.find())}
      {button("Play", () => playText(text, {}, id), "primary")}
      {button("Share a link", share)}
      {button("Export a page", () => exportPage(draft, files))}
      {button("Make a book", makeBook)}
      {button("Download", () => downloadDraft(draft))}
      {shared?.text === text && (
        <div class="link">
          <label class="field link">
            The whole game is in this link
            <input
              type="text"
              readOnly
              value={shared.link}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
          <p class="muted" role="status">
            {shared.remark}
          </p>
        </div>
      )}
      {bookOf === text && (
        <p class="link row muted" role="status">
          The book is downloaded. Open it and print it, or get it
          {button("as Markdown", () => exportBook(draft, files, "markdown"), "quiet")}
          {button("or its key of numbers and names", () => exportBook(draft, files, "key"), "quiet")}
        </p>
      )}
      {children}
    </div>
  );
}
