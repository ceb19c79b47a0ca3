// The list of a story's scenes, what leads to the one at the cursor, and renaming.
import { readGame } from "@pelikone/opigs-game";
import { type Names, renamed, type StoryMap } from "@pelikone/opigs-game/author";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Editor } from "./editor.ts";
import { sourcesOf } from "./map-layout.ts";
import type { Heading } from "./outline.ts";

interface Props {
  outline: Heading[];
  here: string | undefined;
  /** These two are of the last sound text. */
  map: StoryMap | undefined;
  names: Names | undefined;
  editor: Editor;
  onPick: (name: string) => void;
}

const MOST_LISTED = 2000;

type Named = [kind: keyof Names, name: string];

function renameIn(editor: Editor, [kind, from]: Named, to: string): { said: string; isDone?: true } {
  const read = readGame(editor.text);
  if (!read.ok || read.file.kind !== "story") return { said: "Mend the errors first." };
  const made = renamed(read.file, kind, from, to);
  if (!made.ok) return { said: `Nothing was changed, since ${made.errors[0]?.message}.` };
  editor.replaceText(made.text);
  const { stale } = made;
  const left = `The wording for print still has the old name, on line${stale.length > 1 ? "s" : ""} ${stale.join(", ")}. `;
  return {
    said: `${from} is renamed in the rules, but not in the prose. ${stale.length > 0 ? left : ""}Undo takes it back.`,
    isDone: true,
  };
}

function Rename({ here, names, editor }: Pick<Props, "here" | "names" | "editor">): JSX.Element {
  const [said, setSaid] = useState("");
  /** A stat or an item. With none, it is the scene at the cursor. */
  const [picked, setPicked] = useState<Named>();
  const named = picked ?? ["scene", here ?? ""];
  const pick = ([kind, name]: Named): void => setPicked(kind === "scene" ? undefined : [kind, name]);
  function rename(event: SubmitEvent): void {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).elements.namedItem("to") as HTMLInputElement;
    const { said, isDone } = renameIn(editor, named, field.value);
    setSaid(said);
    if (!isDone) return;
    pick([named[0], field.value.trim().replace(/\s+/g, " ")]);
    field.value = "";
  }
  const offered: Names = { stat: [], item: [], ...names, scene: here === undefined ? [] : [here] };
  // The names are those of the last text that was checked, which may be from before the renaming.
  offered[named[0]] = [...new Set([...offered[named[0]], named[1]])];
  return (
    <form class="row rename" onSubmit={rename}>
      <select
        aria-label="What to rename"
        value={JSON.stringify(named)}
        onChange={(event) => pick(JSON.parse(event.currentTarget.value))}
      >
        {(["scene", "stat", "item"] as const).flatMap((kind) =>
          offered[kind].map((name) => (
            <option key={`${kind} ${name}`} value={JSON.stringify([kind, name])}>
              {kind} {name}
            </option>
          )),
        )}
      </select>
      <input type="text" name="to" aria-label="The new name" placeholder="New name" required />
      <button type="submit">Rename</button>
      <span class="muted" role="status">
        {said}
      </span>
    </form>
  );
}

export function Scenes({ outline, here, map, names, editor, onPick }: Props): JSX.Element {
  const [filter, setFilter] = useState("");
  const wanted = filter.trim().toLowerCase();
  const matches = outline.filter(({ name }) => name.toLowerCase().includes(wanted));
  const index = map?.scenes.findIndex(({ name }) => name === here) ?? -1;
  const sources = map ? sourcesOf(map, index).map((each) => map.scenes[each]?.name ?? "") : [];
  const link = (name: string, key: number): JSX.Element => (
    <button
      key={key}
      type="button"
      class="quiet"
      dir="auto"
      aria-current={name === here || undefined}
      onClick={() => onPick(name)}
    >
      {name}
    </button>
  );
  function jump(event: SubmitEvent): void {
    event.preventDefault();
    const best = matches.find(({ name }) => name.toLowerCase() === wanted) ?? matches[0];
    if (best) onPick(best.name);
  }
  return (
    <>
      <p class="sources">
        What leads to <b>{here}</b>: {sources.map(link)}{" "}
        {map?.scenes[index]?.fromAnywhere?.join(", ") ??
          (sources.length === 0 && (index === 0 ? "the start" : "nothing"))}
      </p>
      <Rename here={here} names={names} editor={editor} />
      <form class="row" onSubmit={jump}>
        <input
          type="search"
          aria-label="Filter the scenes"
          placeholder="Filter the scenes"
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
        <span class="muted">
          {Math.min(matches.length, MOST_LISTED)} of {outline.length}
        </span>
      </form>
      <div class="scene-list">{matches.slice(0, MOST_LISTED).map(({ name, line }) => link(name, line))}</div>
    </>
  );
}
