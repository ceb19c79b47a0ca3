import { readGame } from "@pelikone/opigs-game";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { playText } from "../actions.ts";
import { withdraw } from "../notices.tsx";
import { change, load, type Stored, watch } from "../storage.ts";
import { nameAfterEdit } from "../title.ts";
import { useSetting } from "../use-setting.ts";
import { Editor, type Left } from "./editor.ts";
import { Findings } from "./findings.tsx";
import { nameAfter, outlineOf, sceneAt } from "./outline.ts";
import { keepPictures, picturesFor, usePictures } from "./picture-store.ts";
import { Pictures } from "./pictures.tsx";
import { Safety } from "./safety.tsx";
import { Toolbar } from "./toolbar.tsx";
import { useAnalysis } from "./use-analysis.ts";

/** By draft, for as long as the page is open, so that Undo outlasts a test play. */
const leftBehind = new Map<string, Left>();

/** Ctrl-F, Ctrl-Z and its fellows, from wherever the focus is but a field that has its own. */
function useEditorKeys(editor: Editor | undefined): void {
  useEffect(() => {
    const pressed = (event: KeyboardEvent): void => {
      const { ctrlKey, metaKey, shiftKey, altKey, target, defaultPrevented } = event;
      const key = event.key.toLowerCase();
      const isTyping = target instanceof HTMLInputElement && target.type !== "checkbox";
      const isOurs = key === "f" || (!isTyping && (key === "z" || key === "y"));
      if (!(ctrlKey || metaKey) || altKey || defaultPrevented || !isOurs) return;
      event.preventDefault();
      editor?.[key === "f" ? "find" : key === "y" || shiftKey ? "redo" : "undo"]();
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, [editor]);
}

export const goalKey = (draft: string): string => `goal of ${draft}`;

export function Draft({ first }: { first: Stored }): JSX.Element {
  const latest = useRef(first);
  const written = useRef<Stored | undefined>(undefined);
  const [draft, setDraft] = useState(first);
  const [editor, setEditor] = useState<Editor>();
  const [storedGoal, storeGoal] = useSetting(goalKey(first.id), "");
  const goal = storedGoal || undefined;
  const setGoal = (scene: string | undefined): void => storeGoal(scene ?? "");
  const [line, setLine] = useState(1);
  const aim = useRef(goal);
  aim.current = goal;
  const host = useRef<HTMLDivElement>(null);
  const { id, text } = draft;
  const question = useMemo(() => ({ text, goal }), [text, goal]);
  const outline = useMemo(() => outlineOf(text), [text]);
  const solved = useAnalysis(question);
  const kept = usePictures(id);
  const files = useRef(kept[0]);
  files.current = kept[0];
  const { review } = solved.analysis;
  const problems = useMemo(() => {
    const read = review?.question.text.includes("![") ? readGame(review.question.text) : undefined;
    return [...(review?.value.problems ?? []), ...(read?.ok ? picturesFor(read.file, kept[0]).warnings : [])];
  }, [review, kept[0]]);

  function keep(name: string, typed: string): void {
    const before = latest.current;
    latest.current = change("draft", before, name, typed);
    written.current = latest.current;
    if (latest.current.id !== before.id) keepPictures(latest.current.id, files.current);
    if (aim.current !== undefined) setGoal(nameAfter(aim.current, outlineOf(before.text), outlineOf(typed)));
    setDraft(latest.current);
  }

  useLayoutEffect(() => {
    const onChange = (typed: string): void => {
      if (typed === latest.current.text) return;
      withdraw("draft");
      // Another tab may have renamed it.
      const { name } = load("draft", latest.current.id) ?? latest.current;
      keep(nameAfterEdit(name, latest.current.text, typed), typed);
    };
    const made = new Editor(host.current as HTMLElement, first.text, leftBehind.get(first.id), {
      onChange,
      onCursor: setLine,
    });
    setLine(made.line);
    const read = readGame(first.text);
    if (!read.ok && read.errors[0]) made.goTo(read.errors[0].line, read.errors[0].column);
    setEditor(made);
    return () => void leftBehind.set(latest.current.id, made.destroy());
  }, []);
  useEffect(() => {
    if (review?.question.text === latest.current.text) editor?.underline(problems);
  }, [problems, editor]);
  useEffect(() => {
    const follow = (heard: Stored | undefined): void => {
      const [mine, stored] = [latest.current, load("draft", id)];
      if (!heard || !stored) return;
      // Two tabs can write in the same moment, before either has heard of the other.
      const isUnheard = mine === written.current && (heard.basedOn ?? mine.changedAt) !== mine.changedAt;
      if (isUnheard && stored.text !== mine.text) keep(mine.name, mine.text);
      if (isUnheard) return;
      latest.current = stored;
      setDraft(stored);
      editor?.replaceText(stored.text);
    };
    return watch("draft", id, follow);
  }, [id, editor]);
  useEditorKeys(editor);

  return (
    <div class="workshop">
      <Toolbar
        draft={draft}
        files={kept[0]}
        editor={editor}
        onRename={(name) => keep(name, latest.current.text)}
      >
        <Safety />
      </Toolbar>
      <div class="editor" ref={host} />
      {editor && (
        <Findings
          {...solved}
          draft={first.id}
          outline={outline}
          here={sceneAt(outline, line)?.name}
          question={question}
          problems={problems}
          editor={editor}
          pictures={<Pictures kept={kept} editor={editor} />}
          onGoal={setGoal}
          onPlay={(scene) => playText(text, { scene }, id)}
        />
      )}
    </div>
  );
}
