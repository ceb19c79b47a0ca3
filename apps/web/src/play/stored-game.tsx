import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { sit } from "../actions.ts";
import { Problem } from "../shared-game.tsx";
import { siteWorker } from "../solver/client.ts";
import { change, load } from "../storage.ts";
import { Play } from "./play.tsx";
import { freshStart, openSave } from "./saves.ts";
import { WORDS } from "./words.ts";

export function NoSuchGame(): JSX.Element {
  return (
    <Problem
      heading="There is no such game here"
      message="Games are kept in the browser in which they were played."
    />
  );
}

export function StoredGame({ id }: { id: string }): JSX.Element {
  const [first] = useState(() => load("save", id));
  const stored = useRef(first);
  const [session] = useState(() => first && openSave(first.name, first.text));
  if (!first || !session) return <NoSuchGame />;
  const words = WORDS[session.language];
  const save = (text: string): void => {
    stored.current &&= change("save", stored.current, stored.current.name, text);
  };
  const afterwards = (
    <>
      <button type="button" class="primary" onClick={() => sit(first.name, session.again(freshStart()))}>
        {words.playAgain}
      </button>
      <a class="button" href="#/">
        {words.otherGames}
      </a>
    </>
  );
  return (
    <Play title={first.name} session={session} spawn={siteWorker} onSave={save} afterwards={afterwards} />
  );
}
