// The exported page: one game, and nothing else. Its script is also its own worker, since it has no other file.
import { type GameFile, MAX_SAVE_BYTES, readGame, type Session } from "@pelikone/opigs-game";
import type { Pictures } from "@pelikone/opigs-game/author";
import { type JSX, render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ignoreDoubleTaps } from "./double-tap.ts";
import { Notices, tell, withdraw } from "./notices.tsx";
import { addressOf, gameToResume, hashOf } from "./play/editions.ts";
import { Play } from "./play/play.tsx";
import { Question } from "./play/question.tsx";
import { isOf, newSession, openSave, textOfSave } from "./play/saves.ts";
import { type PlayWords, WORDS } from "./play/words.ts";
import { hints } from "./solver/hints.ts";
import { serveJobs } from "./solver/serve-jobs.ts";
import { list, load, store, watch, wordStorageFailure } from "./storage.ts";
import { bytesOf, FileButton } from "./transfer.tsx";

interface Props {
  file: GameFile;
  text: string;
  pictures: Pictures;
  words: PlayWords;
  spawn: () => Worker;
}

function Player({ file, text, pictures, words, spawn }: Props): JSX.Element {
  const [id] = useState(() => addressOf(location, text));
  const [first] = useState(() => gameToResume(list("exported"), id, text, file));
  const [[session, round], setGame] = useState((): [Session, number] => [
    first?.session ?? newSession(file),
    0,
  ]);
  // A reader who has chosen to finish an old game is asked again only by a later edition.
  const finishing = `${session.id} ${hashOf(text)}`;
  const [isAskingOfEdition, setAskingOfEdition] = useState(
    () => first?.isOld === true && load("setting", `finishing ${id}`)?.text !== finishing,
  );
  const [waiting, setWaiting] = useState<Session>();
  const known = useRef(load("exported", id)?.text);
  function show(next: Session): void {
    withdraw("input");
    setGame(([, before]) => [next, before + 1]);
    setWaiting(undefined);
    setAskingOfEdition(false);
  }
  /** Takes up the game of another tab that has played on, and tells whether there was one. */
  function catchUp(): boolean {
    const stored = load("exported", id);
    const latest = stored && stored.text !== known.current && gameToResume([stored], id, text, file);
    if (!latest) return false;
    known.current = stored.text;
    show(latest.session);
    tell(words.otherTab, "input");
    return true;
  }
  function keep(save: string): void {
    if (catchUp()) return;
    known.current = save;
    store("exported", id, file.title, save);
  }
  // Stored before any choice, so that a reload does not roll the stats again.
  useEffect(() => void (first || keep(textOfSave(session))), []);
  useEffect(() => watch("exported", id, catchUp), []);
  function replace(next: Session): void {
    show(next);
    keep(textOfSave(next));
    scrollTo(0, 0);
  }
  function finishOld(): void {
    store("setting", `finishing ${id}`, file.title, finishing);
    setAskingOfEdition(false);
  }
  const offer = (next: Session): void => (session.menu() ? setWaiting(next) : replace(next));
  const restart = (label: string, style: string): JSX.Element => (
    <button
      type="button"
      class={style}
      onClick={() => offer(Object.assign(newSession(file), { hints: session.hints }))}
    >
      {label}
    </button>
  );
  const open = async (chosen: File): Promise<void> => {
    const bytes = await bytesOf(chosen, MAX_SAVE_BYTES);
    const opened = bytes && openSave(chosen.name, bytes, words);
    if (opened && isOf(opened, file)) offer(opened);
    else if (opened) tell(words.otherGame(chosen.name), "input");
  };
  const tools = [
    <FileButton key="open" label={words.openSave} onFile={open} />,
    restart(words.startAgain, ""),
  ];
  return (
    <main>
      <Notices dismiss={words.dismiss} />
      {isAskingOfEdition && (
        <Question
          text={words.newEdition}
          answers={[
            [words.finishOld, finishOld],
            [words.startNew, () => replace(newSession(file))],
          ]}
        />
      )}
      {waiting && (
        <Question
          text={words.leave}
          answers={[
            [words.noStay, () => setWaiting(undefined)],
            [words.yesLeave, () => replace(waiting)],
          ]}
        />
      )}
      <Play
        key={round}
        title={file.title}
        session={session}
        spawn={spawn}
        onSave={keep}
        pictures={pictures}
        afterwards={restart(words.playAgain, "primary")}
        tools={tools}
      />
    </main>
  );
}

function start(): void {
  const script = new Blob([document.currentScript?.textContent ?? ""], { type: "text/javascript" });
  const embedded = (id: string): unknown => JSON.parse(document.getElementById(id)?.textContent ?? '""');
  const text = String(embedded("game"));
  const read = readGame(text);
  const root = document.body.appendChild(document.createElement("div"));
  if (!read.ok) {
    render(<p>This page is damaged: {read.errors[0]?.message}.</p>, root);
    return;
  }
  const { language } = newSession(read.file);
  const words = WORDS[language];
  document.documentElement.lang = language;
  ignoreDoubleTaps();
  wordStorageFailure(() => words.unkept);
  const spawn = (): Worker => new Worker(URL.createObjectURL(script));
  render(
    <Player
      file={read.file}
      text={text}
      pictures={embedded("pictures") as Pictures}
      words={words}
      spawn={spawn}
    />,
    root,
  );
}

if (typeof document === "undefined") serveJobs({ hints });
else start();
