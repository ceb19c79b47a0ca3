// The test play of a draft. A draft has one at a time, and it is not listed among the visitor's games.
import { readGame } from "@pelikone/opigs-game";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Play } from "../play/play.tsx";
import { again, openSave, textOfSave } from "../play/saves.ts";
import { NoSuchGame } from "../play/stored-game.tsx";
import { WORDS } from "../play/words.ts";
import { siteWorker } from "../solver/client.ts";
import { load, store } from "../storage.ts";
import { picturesFor, usePictures } from "./picture-store.ts";

export default function Trial({ id }: { id: string }): JSX.Element {
  const [stored] = useState(() => load("trial", id));
  const [session, setSession] = useState(() => stored && openSave(stored.name, stored.text));
  const [files] = usePictures(id);
  const pictures = useMemo(() => {
    const read = readGame(load("draft", id)?.text ?? "");
    return read.ok ? picturesFor(read.file, files).pictures : {};
  }, [files]);
  if (!stored || !session) return <NoSuchGame />;
  const keep = (text: string): void => store("trial", id, stored.name, text);
  const playAgain = (): void => {
    const next = again(session);
    keep(textOfSave(next));
    setSession(next);
    scrollTo(0, 0);
  };
  const back = (style: string): JSX.Element => (
    <a class={style} href={`#/workshop/${id}`} lang="en">
      Back to the draft
    </a>
  );
  const afterwards = (
    <>
      <button type="button" class="primary" onClick={playAgain}>
        {WORDS[session.language].playAgain}
      </button>
      {back("button")}
    </>
  );
  return (
    <Play
      key={session.id}
      title={stored.name}
      session={session}
      spawn={siteWorker}
      onSave={keep}
      pictures={pictures}
      afterwards={afterwards}
      tools={back("button")}
      lead={back("back")}
    />
  );
}
