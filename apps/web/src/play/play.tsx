import type { Hint, Line, Session } from "@pelikone/opigs-game";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { tell } from "../notices.tsx";
import { Solver } from "../solver/client.ts";
import { download } from "../transfer.tsx";
import { Choices } from "./choices.tsx";
import { Sheet } from "./sheet.tsx";
import { Transcript } from "./transcript.tsx";

interface Props {
  title: string;
  session: Session;
  spawn: () => Worker;
  onSave: (text: string) => void;
  /** What the ending page offers, and what stands beside the game's own tools. */
  afterwards: ComponentChildren;
  tools?: ComponentChildren;
}

/** A page holds no more of a long game than this. The save holds it all. */
const MOST_LINES = 800;

/** What is new, without the summary of a finished game, whose last line the ending page shows. */
function readOn(session: Session): { lines: Line[]; verdict: Line | undefined } {
  const lines: Line[][] = [];
  for (let passage = session.read(); passage; passage = session.read()) lines.push(passage.lines);
  const verdict = session.menu() ? undefined : lines.pop()?.at(-1);
  return { lines: lines.flat().slice(-MOST_LINES), verdict };
}

function firstTurns(session: Session): { turns: Line[][]; verdict: Line | undefined } {
  const { verdict } = readOn(session);
  const opening = session.kind === "story" ? session.opening().slice(1) : [];
  const told = Array.from(session.replay(), ({ lines }) => lines).slice(0, -1);
  return { turns: [[...opening, ...told.flat()].slice(-MOST_LINES)], verdict };
}

function useHints(session: Session, spawn: () => Worker): Hint[] | undefined {
  const solver = useMemo(() => new Solver(spawn), [spawn]);
  const [found, setFound] = useState<{ moment: number; hints: Hint[] }>();
  const { moment } = session;
  const wanted = session.hints && session.menu() !== undefined;
  useEffect(() => () => solver.close(), [solver]);
  // A solve is never cut short, since what it finds serves every later decision. Its answer starts the next.
  useEffect(() => {
    const saved = wanted && !solver.isBusy && found?.moment !== moment ? session.save() : undefined;
    if (saved?.ok)
      solver.run("hints", saved.text).then(
        (hints) => setFound({ moment, hints }),
        () => setFound({ moment, hints: [] }),
      );
  });
  return !wanted ? [] : found?.moment === moment ? found.hints : undefined;
}

export function Play({ title, session, spawn, onSave, afterwards, tools }: Props): JSX.Element {
  const [{ turns, verdict }, setShown] = useState(() => firstTurns(session));
  const latest = useRef<HTMLDivElement>(null);
  const hints = useHints(session, spawn);
  const menu = session.menu();

  function save(keep: (text: string) => void): void {
    const saved = session.save();
    if (saved.ok) keep(saved.text);
    else tell(`This game cannot be saved: ${saved.errors[0]?.message}.`);
  }

  function answer(number: number): void {
    session.answer(String(number));
    const next = readOn(session);
    save(onSave);
    // Old turns are emptied rather than removed, so that each keeps its place.
    setShown((shown) => ({
      ...next,
      turns: [...shown.turns.map((lines, at) => (at < shown.turns.length - 30 ? [] : lines)), next.lines],
    }));
  }

  function toggleHints(): void {
    session.hints = !session.hints;
    save(onSave);
    setShown({ turns, verdict });
  }

  useLayoutEffect(() => {
    if (turns.length > 1) latest.current?.focus({ preventScroll: true });
    const isUnderWay = (turns[0]?.filter(({ tone }) => tone === "heading").length ?? 0) > 1;
    if (turns.length > 1 || isUnderWay)
      document.querySelector(".choices, .ending")?.scrollIntoView({ block: "end" });
    // What is new must not have scrolled away unread.
    if (turns.length > 1) latest.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [turns]);

  return (
    <div class="play">
      <article>
        <h1>{title}</h1>
        {turns.map((lines, index) => (
          <div key={index} class="turn" tabIndex={-1} ref={index === turns.length - 1 ? latest : null}>
            <Transcript lines={lines} />
          </div>
        ))}
        {menu ? (
          <Choices menu={menu} hints={hints ?? []} onAnswer={answer} />
        ) : (
          <section class={`ending ${verdict?.tone}`} aria-label="The end">
            <h2>{session.game.phase === "won" ? "Victory" : "Defeat"}</h2>
            <p>{verdict?.text.replace(/^\w+: /, "")}</p>
            <div class="row">{afterwards}</div>
          </section>
        )}
      </article>
      <aside>
        {session.game.phase !== "hero" && <Sheet hero={session.hero()} />}
        <div class="tools">
          <label class="switch">
            <input type="checkbox" checked={session.hints} onChange={toggleHints} /> Show my chance of winning
          </label>
          <p class="muted" role="status">
            {hints === undefined
              ? "Working out the odds…"
              : session.hints && menu && hints.length === 0
                ? "This game is too large for hints."
                : ""}
          </p>
          <div class="row">
            <button type="button" onClick={() => save((text) => download(title, ".save.json", text))}>
              Download save
            </button>
            {tools}
          </div>
          <p class="muted">Seed {String(session.seed)}</p>
        </div>
      </aside>
    </div>
  );
}
