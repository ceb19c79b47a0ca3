import { isStory } from "@pelikone/adventure-parser/story";
import { readGame } from "@pelikone/opigs-game";
import { embedGame } from "@pelikone/opigs-game/author";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { playText } from "../actions.ts";
import { linkTo, MAX_LINK_LENGTH } from "../link.ts";
import { tell } from "../notices.tsx";
import { tellDoubts } from "../play/saves.ts";
import { change, type Stored } from "../storage.ts";
import { download } from "../transfer.tsx";
import { Editor } from "./editor.ts";
import { Findings } from "./findings.tsx";
import { type Finding, useAnalysis } from "./use-analysis.ts";

export const downloadDraft = ({ name, text }: Stored): void =>
  download(name, isStory(text) ? ".story" : ".adv", text);

async function exportPage({ name, text }: Stored): Promise<void> {
  const read = readGame(text);
  if (!read.ok)
    return tell(`A game with errors cannot be exported. The first is in line ${read.errors[0]?.line}.`);
  tellDoubts(read.file);
  const response = await fetch("player.html").catch(() => undefined);
  if (response?.ok) download(name, ".html", embedGame(await response.text(), read.file));
  else tell("The player could not be loaded, so nothing was exported. Reload the page.");
}

export function Draft({ first }: { first: Stored }): JSX.Element {
  const latest = useRef(first);
  const [draft, setDraft] = useState(first);
  const [editor, setEditor] = useState<Editor>();
  const [link, setLink] = useState<Finding<string>>();
  const host = useRef<HTMLDivElement>(null);
  const { text } = draft;
  const analysis = useAnalysis(text);

  function keep(changes: Partial<Stored>): void {
    const next = { ...latest.current, ...changes };
    latest.current = change("draft", latest.current, next.name, next.text);
    setDraft(latest.current);
  }

  async function share(): Promise<void> {
    const value = await linkTo(text);
    if (value.length > MAX_LINK_LENGTH)
      return tell("This game is too large for a link. Export it as a page instead.");
    setLink({ text, value });
    // The link is on the page too, for where the clipboard is out of reach.
    await navigator.clipboard?.writeText(value).catch(() => undefined);
  }

  useLayoutEffect(() => {
    const made = new Editor(host.current as HTMLElement, first.text, (typed) => keep({ text: typed }));
    setEditor(made);
    return () => made.destroy();
  }, []);
  useEffect(() => {
    if (analysis.problems?.text === latest.current.text) editor?.underline(analysis.problems.value);
  }, [analysis.problems, editor]);

  return (
    <div class="workshop">
      <div class="toolbar">
        <h1 class="unseen">Workshop</h1>
        <input
          type="text"
          class="name"
          aria-label="The draft's name"
          value={draft.name}
          maxLength={200}
          onInput={(event) => keep({ name: event.currentTarget.value })}
        />
        <button type="button" class="primary" onClick={() => playText(text)}>
          Play
        </button>
        <button type="button" onClick={share}>
          Share a link
        </button>
        <button type="button" onClick={() => exportPage(draft)}>
          Export a page
        </button>
        <button type="button" onClick={() => downloadDraft(draft)}>
          Download
        </button>
        {link?.text === text && (
          <label class="field link">
            The whole game is in this link
            <input
              type="text"
              readOnly
              value={link.value}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
        )}
      </div>
      <div class="editor" ref={host} />
      {editor && <Findings text={text} analysis={analysis} editor={editor} />}
    </div>
  );
}
