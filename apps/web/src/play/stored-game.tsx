import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { sit, UNBEGUN } from "../actions.ts";
import { inLanguage } from "../in-language.ts";
import { Problem } from "../problem.tsx";
import { siteWorker } from "../solver/client.ts";
import { change, load, remove, store } from "../storage.ts";
import { Play } from "./play.tsx";
import { again, openSave } from "./saves.ts";
import { WORDS } from "./words.ts";

export function NoSuchGame(): JSX.Element {
  return (
    <Problem
      heading={inLanguage("There is no such game here", "Täällä ei ole sellaista peliä")}
      message={inLanguage(
        "Games are kept in the browser in which they were played.",
        "Pelit säilyvät siinä selaimessa, jossa niitä on pelattu.",
      )}
    />
  );
}

export function StoredGame({ id }: { id: string }): JSX.Element {
  const [saved] = useState(() => load("save", id));
  const [first] = useState(() => saved ?? load("unbegun", UNBEGUN));
  const stored = useRef(saved);
  const [session] = useState(() => first && openSave(first.name, first.text));
  if (!first || !session || (!saved && session.id !== id)) return <NoSuchGame />;
  const words = WORDS[session.language];
  const save = (text: string): void => {
    if (!stored.current && !session.hasBegun()) {
      store("unbegun", UNBEGUN, first.name, text);
      return;
    }
    if (load("unbegun", UNBEGUN)?.text.includes(id)) remove("unbegun", UNBEGUN);
    const before = stored.current ?? { ...first, id };
    stored.current = change("save", before, before.name, text);
  };
  const afterwards = (
    <>
      <button type="button" class="primary" onClick={() => sit(first.name, again(session))}>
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
