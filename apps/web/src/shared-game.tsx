import { readGame } from "@pelikone/opigs-game";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { editText, playText } from "./actions.ts";
import { unpack } from "./link.ts";

export function Problem({ heading, message }: { heading: string; message: string }): JSX.Element {
  return (
    <div class="page welcome">
      <h1>{heading}</h1>
      <p>{message}</p>
      <a class="button" href="#/">
        To the first page
      </a>
    </div>
  );
}

/** What a link opens. Nothing is stored until the visitor chooses. */
export function SharedGame({ fragment }: { fragment: string }): JSX.Element | null {
  const [found, setFound] = useState<Awaited<ReturnType<typeof unpack>>>();
  useEffect(() => void unpack(fragment).then(setFound), [fragment]);
  const read = useMemo(() => found && "text" in found && readGame(found.text), [found]);
  if (found && "problem" in found)
    return <Problem heading="This link does not open" message={found.problem} />;
  if (!found || !read) return null;
  const title = read.ok ? read.file.title : "A shared draft";
  const about = read.ok
    ? (read.file.kind === "story" && read.file.story.introduction[0]) || "A game has been shared with you."
    : `It has an error in line ${read.errors[0]?.line}, so it cannot be played yet.`;
  return (
    <div class="page welcome">
      <h1>{title}</h1>
      <p>{about}</p>
      <div class="row">
        <button type="button" class="primary" disabled={!read.ok} onClick={() => playText(found.text)}>
          Play
        </button>
        <button type="button" onClick={() => editText(title, found.text)}>
          Open a copy in the workshop
        </button>
      </div>
    </div>
  );
}
