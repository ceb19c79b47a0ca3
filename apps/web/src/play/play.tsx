import type { Line, Session } from "@pelikone/opigs-game";
import type { Pictures } from "@pelikone/opigs-game/author";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { tell } from "../notices.tsx";
import { download } from "../transfer.tsx";
import { Choices } from "./choices.tsx";
import { Sheet } from "./sheet.tsx";
import { TellingContext, tellingOf } from "./telling.ts";
import { Transcript } from "./transcript.tsx";
import { useHints } from "./use-hints.ts";

interface Props {
  title: string;
  session: Session;
  spawn: () => Worker;
  onSave: (text: string) => void;
  /** What the ending page offers, and what stands beside the game's own tools. */
  afterwards: ComponentChildren;
  tools?: ComponentChildren;
  /** Above the title. */
  lead?: ComponentChildren;
  pictures?: Pictures | undefined;
}

/** A page holds no more of a long game than this. The save holds it all. */
const MOST_LINES = 800;

/** What is new, without the summary of a finished game. */
function readOn(session: Session): Line[] {
  const lines: Line[][] = [];
  for (let passage = session.read(); passage; passage = session.read()) lines.push(passage.lines);
  if (!session.menu()) lines.pop();
  return lines.flat().slice(-MOST_LINES);
}

function allSoFar(session: Session): Line[] {
  readOn(session);
  const opening = session.kind === "story" ? session.opening().slice(1) : [];
  const told = Array.from(session.replay(), ({ lines }) => lines).slice(0, -1);
  return [...opening, ...told.flat()].slice(-MOST_LINES);
}

export function Play({
  title,
  session,
  spawn,
  onSave,
  afterwards,
  tools,
  lead,
  pictures,
}: Props): JSX.Element {
  const [turns, setTurns] = useState(() => [allSoFar(session)]);
  const [, setHinting] = useState(session.hints);
  const article = useRef<HTMLElement>(null);
  const latest = useRef<HTMLDivElement>(null);
  const telling = useMemo(() => tellingOf(session, pictures), [pictures]);
  const { words } = telling;
  const { hints, status } = useHints(session, turns, spawn, words);
  const menu = useMemo(() => session.menu(), [turns]);
  const sheet = session.sheet();

  function save(keep: (text: string) => void): void {
    const saved = session.save();
    if (saved.ok) keep(saved.text);
    else tell(words.cannotSave(saved.errors[0]?.message ?? ""));
  }

  function answer(number: number): void {
    // A key can come before the ending has been drawn.
    if (!session.menu()) return;
    session.answer(String(number));
    const lines = readOn(session);
    save(onSave);
    // Old turns are emptied rather than removed, so that each keeps its place.
    setTurns((shown) => [...shown.map((old, at) => (at < shown.length - 30 ? [] : old)), lines]);
  }

  function undo(): void {
    if (!session.undo()) return;
    save(onSave);
    setTurns([allSoFar(session), []]);
  }

  function toggleHints(): void {
    session.hints = !session.hints;
    save(onSave);
    setHinting(session.hints);
  }

  useLayoutEffect(() => {
    if (turns.length > 1) latest.current?.focus({ preventScroll: true });
    if (turns.length > 1 || session.hasBegun())
      article.current?.lastElementChild?.scrollIntoView({ block: "end" });
    // What is new must not have scrolled away unread.
    if (turns.length > 1) latest.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [turns]);

  const isWon = session.game.phase === "won";
  return (
    <TellingContext.Provider value={telling}>
      <div class="play" lang={session.language}>
        <article ref={article}>
          {lead}
          <h1 {...telling.authors}>{title}</h1>
          {turns.map((lines, index) => (
            <div key={index} class="turn" tabIndex={-1} ref={index === turns.length - 1 ? latest : null}>
              <Transcript lines={lines} />
            </div>
          ))}
          {menu ? (
            <Choices menu={menu} sheet={sheet} hints={hints} onAnswer={answer} />
          ) : (
            <section class={`ending ${isWon ? "good" : "bad"}`} aria-label={words.theEnd}>
              <h2>{isWon ? words.won : words.lost}</h2>
              <p>{session.standing()}</p>
              <div class="row">{afterwards}</div>
            </section>
          )}
          {session.canUndo() && (
            <button type="button" class="quiet undo" onClick={undo}>
              {words.undo}
            </button>
          )}
        </article>
        <aside>
          <Sheet sheet={sheet} />
          <div class="tools">
            <label class="switch">
              <input type="checkbox" checked={session.hints} onChange={toggleHints} /> {words.showHints}
            </label>
            <p class="muted" role="status">
              {status}
            </p>
            <div class="row">
              <button type="button" onClick={() => save((text) => download(title, ".save.json", text))}>
                {words.download}
              </button>
              {tools}
            </div>
            <p class="muted">
              {words.seed} {String(session.seed)}
            </p>
          </div>
        </aside>
      </div>
    </TellingContext.Provider>
  );
}
