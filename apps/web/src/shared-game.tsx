// What a link opens. Nothing is stored until the visitor chooses.
import { type GameFile, readGame, resumeSession } from "@pelikone/opigs-game";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { editText, sitDown } from "./actions.ts";
import { inLanguage } from "./in-language.ts";
import { PROBLEMS, unpack } from "./link.ts";
import { isOf, newSession } from "./play/saves.ts";
import { TellingContext, tellingOf } from "./play/telling.ts";
import { Transcript } from "./play/transcript.tsx";
import { Problem } from "./problem.tsx";
import { list, type Stored } from "./storage.ts";

const underWay = (file: GameFile): Stored | undefined =>
  list("save").find(({ name, text }) => {
    const read = name === file.title ? resumeSession(text) : undefined;
    return read?.ok && isOf(read.session, file) && read.session.menu();
  });

function Cover({ file, text }: { file: GameFile; text: string }): JSX.Element {
  const [[session, earlier]] = useState(() => [newSession(file), underWay(file)] as const);
  const telling = tellingOf(session);
  const { words, authors } = telling;
  const premise =
    session.kind === "story"
      ? session
          .opening()
          .filter(({ tone }) => tone === "prose")
          .slice(0, 1)
      : [];
  return (
    <TellingContext.Provider value={telling}>
      <div class="page welcome" lang={session.language}>
        <h1 {...authors}>{file.title}</h1>
        {premise.length > 0 ? <Transcript lines={premise} /> : <p>{words.shared}</p>}
        <div class="row">
          {earlier && (
            <a class="button primary" href={`#/play/${earlier.id}`}>
              {words.noStay}
            </a>
          )}
          <button type="button" class={earlier ? "" : "primary"} onClick={() => sitDown(file, session)}>
            {earlier ? words.startAgain : words.play}
          </button>
          <button type="button" onClick={() => editText(file.title, text)}>
            {words.openCopy}
          </button>
        </div>
      </div>
    </TellingContext.Provider>
  );
}

export function SharedGame({ fragment }: { fragment: string }): JSX.Element | null {
  const [found, setFound] = useState<Awaited<ReturnType<typeof unpack>>>();
  useEffect(() => void unpack(fragment).then(setFound), [fragment]);
  const read = useMemo(() => found && "text" in found && readGame(found.text, { isStored: true }), [found]);
  if (found && "problem" in found)
    return (
      <Problem
        heading={inLanguage("This link does not open", "Linkki ei aukea")}
        message={inLanguage(...PROBLEMS[found.problem])}
      />
    );
  if (!found || !read) return null;
  if (read.ok) return <Cover file={read.file} text={found.text} />;
  return (
    <div class="page welcome" lang="en">
      <h1>A shared draft</h1>
      <p>It has an error in line {read.errors[0]?.line}, so it cannot be played yet.</p>
      <button type="button" onClick={() => editText("A shared draft", found.text)}>
        Open a copy in the workshop
      </button>
    </div>
  );
}
