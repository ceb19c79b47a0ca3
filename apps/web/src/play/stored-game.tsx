import { formatAdventure } from "@pelikone/adventure-parser";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { playText } from "../actions.ts";
import { Problem } from "../shared-game.tsx";
import { siteWorker } from "../solver/client.ts";
import { change, load } from "../storage.ts";
import { Play } from "./play.tsx";
import { openSave } from "./saves.ts";

export function StoredGame({ id }: { id: string }): JSX.Element {
  const [first] = useState(() => load("save", id));
  const stored = useRef(first);
  const [session] = useState(() => first && openSave(first.name, first.text));
  if (!first || !session)
    return (
      <Problem
        heading="There is no such game here"
        message="Games are kept in the browser in which they were played."
      />
    );
  const save = (text: string): void => {
    stored.current &&= change("save", stored.current, stored.current.name, text);
  };
  const again = (): void =>
    playText(
      "adventure" in session.game
        ? `# ${first.name}\n${formatAdventure(session.game.adventure)}`
        : JSON.parse(first.text).story,
    );
  const afterwards = (
    <>
      <button type="button" class="primary" onClick={again}>
        Play again
      </button>
      <a class="button" href="#/">
        Other games
      </a>
    </>
  );
  return (
    <Play title={first.name} session={session} spawn={siteWorker} onSave={save} afterwards={afterwards} />
  );
}
