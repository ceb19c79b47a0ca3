// The exported page: one game, and nothing else. Its script is also its own worker, since it has no other file.
import { type GameFile, MAX_SAVE_BYTES, readGame, type Session } from "@pelikone/opigs-game";
import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { Notices, tell } from "./notices.tsx";
import { Play } from "./play/play.tsx";
import { isOf, newSession, openSave, textOfSave } from "./play/saves.ts";
import { hints } from "./solver/hints.ts";
import { serveJobs } from "./solver/serve-jobs.ts";
import { load, store } from "./storage.ts";
import { bytesOf, FileButton } from "./transfer.tsx";

/** Pages on one disk can share a storage, so each game keeps its place under a hash of its text. */
function hashOf(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 0x9e3779b1) + text.charCodeAt(at)) | 0;
  return `${text.length}-${hash >>> 0}`;
}

function Player({ file, id, spawn }: { file: GameFile; id: string; spawn: () => Worker }): JSX.Element {
  const [[session, round], setGame] = useState((): [Session, number] => {
    const kept = load("exported", id);
    return [(kept && openSave("The stored game", kept.text)) ?? newSession(file), 0];
  });
  const keep = (text: string): void => store("exported", id, file.title, text);
  function replace(next: Session | undefined): void {
    if (!next || (session.menu() && !confirm("Leave the game in progress?"))) return;
    keep(textOfSave(next));
    setGame([next, round + 1]);
    scrollTo(0, 0);
  }
  const restart = (label: string, style: string): JSX.Element => (
    <button type="button" class={style} onClick={() => replace(newSession(file))}>
      {label}
    </button>
  );
  const open = async (chosen: File): Promise<void> => {
    const bytes = await bytesOf(chosen, MAX_SAVE_BYTES);
    const opened = bytes && openSave(chosen.name, bytes);
    if (!opened || isOf(opened, file)) replace(opened);
    else tell(`${chosen.name} is a save of another game, so it was not opened.`);
  };
  const tools = [<FileButton key="open" label="Open save" onFile={open} />, restart("Start again", "")];
  return (
    <main>
      <Notices />
      <Play
        key={round}
        title={file.title}
        session={session}
        spawn={spawn}
        onSave={keep}
        afterwards={restart("Play again", "primary")}
        tools={tools}
      />
    </main>
  );
}

if (typeof document === "undefined") serveJobs({ hints });
else {
  const script = new Blob([document.currentScript?.textContent ?? ""], { type: "text/javascript" });
  const text: string = JSON.parse(document.getElementById("game")?.textContent ?? '""');
  const read = readGame(text);
  const spawn = (): Worker => new Worker(URL.createObjectURL(script));
  const root = document.body.appendChild(document.createElement("div"));
  render(
    read.ok ? (
      <Player file={read.file} id={hashOf(text)} spawn={spawn} />
    ) : (
      <p>This page is damaged: {read.errors[0]?.message}.</p>
    ),
    root,
  );
}
