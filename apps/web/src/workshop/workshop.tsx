import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { editText, openFile } from "../actions.ts";
import { GAMES } from "../built-in.ts";
import { Problem } from "../problem.tsx";
import { Shelf } from "../shelf.tsx";
import { load, remove } from "../storage.ts";
import { FileButton } from "../transfer.tsx";
import { downloadDraft } from "./backup.ts";
import courier from "./courier.story";
import { Draft, goalKey } from "./draft.tsx";
import { keepPictures } from "./picture-store.ts";
import starter from "./starter.story";
import { THE_WELL } from "./the-well.ts";
import { tellSolverFailed, useSolver } from "./use-analysis.ts";

/** Deletes what a draft leaves behind. */
function forget(id: string): void {
  remove("trial", id);
  remove("setting", goalKey(id));
  keepPictures(id, new Map());
}

function Beginnings(): JSX.Element {
  const solver = useSolver();
  async function generate(): Promise<void> {
    const seed = Math.floor(Math.random() * 1e6);
    const made = await solver.run("generate", seed);
    if (made.ok) editText(`Adventure ${seed}`, made.text);
  }
  const card = (title: string, about: string, begin: () => void): JSX.Element => (
    <li key={title}>
      <button type="button" class="card" onClick={begin}>
        <b>{title}</b>
        <span>{about}</span>
      </button>
    </li>
  );
  return (
    <div class="page">
      <header class="welcome">
        <h1>Workshop</h1>
        <p>
          Write a story in plain text. The odds follow your typing, and one link or one file gives it to a
          friend.
        </p>
      </header>
      <div class="drop row">
        <FileButton label="Open a file" onFile={(file) => openFile(file, true)} />
        <span class="muted">
          or drop one anywhere: a story, or your manuscript in Word, plain text or Twine.
        </span>
        <label class="field">
          Its words for “turn to”, if not English or Finnish
          <input id="link-phrase" type="text" size={14} placeholder="weiter bei" />
        </label>
      </div>
      <Shelf
        kind="draft"
        heading="Your drafts"
        route="workshop"
        onDownload={downloadDraft}
        onDelete={forget}
      />
      <h2>Start something new</h2>
      <ul class="cards large">
        {card("A small story", "Six scenes, with comments that teach the format.", () =>
          editText("The Bridge", starter),
        )}
        {card(
          "A gamebook with its own rules",
          "Skill, stamina and luck, with comments that teach stats, dice and loops.",
          () => editText("The Well", THE_WELL),
        )}
        {card(
          "A pack, a build and a table",
          "Loot, a shop, and a fight that goes by a table, with wording for print.",
          () => editText("The Night Post", courier),
        )}
        {card("A generated adventure", "Five encounters, rolled for an even chance.", () =>
          generate().catch(tellSolverFailed),
        )}
      </ul>
      <h2>Start from a built-in game</h2>
      <ul class="cards thirds">
        {GAMES.map(({ title, about, text }) => card(title, about.en, () => editText(title, text)))}
      </ul>
    </div>
  );
}

export default function Workshop({ id }: { id: string }): JSX.Element {
  const [draft] = useState(() => (id ? load("draft", id) : undefined));
  if (draft) return <Draft first={draft} />;
  return id ? (
    <Problem
      heading="There is no such draft here"
      message="Drafts are kept in the browser in which they were written. Share one by its link, or as a file."
    />
  ) : (
    <Beginnings />
  );
}
