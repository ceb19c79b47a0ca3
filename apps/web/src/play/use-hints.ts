import type { Hint, Session } from "@pelikone/opigs-game";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Solver } from "../solver/client.ts";
import type { PlayWords } from "./words.ts";

/** The hints for the question at hand, and what to say while there are none. */
export function useHints(
  session: Session,
  /** Anything that is new for each question. */
  moment: object,
  spawn: () => Worker,
  words: PlayWords,
): { hints: Hint[] | undefined; status: string } {
  const solver = useMemo(() => new Solver(spawn), [spawn]);
  const [found, setFound] = useState<{ moment: object; hints: Hint[] | "failed" }>();

  const [seconds, setSeconds] = useState(0);

  const wanted = session.hints && session.menu() !== undefined;
  useEffect(() => () => solver.close(), [solver]);
  useEffect(() => setFound((before) => (before?.hints === "failed" ? undefined : before)), [wanted]);
  // A solve is never cut short, since what it finds serves every later decision. Its answer starts the next.
  useEffect(() => {
    const saved = wanted && !solver.isBusy && found?.moment !== moment ? session.save() : undefined;
    const started = Date.now();
    if (saved?.ok)
      solver
        .run("hints", saved.text, () => setSeconds(Math.floor((Date.now() - started) / 1000)))
        .finally(() => setSeconds(0))
        .catch(() => "failed" as const)
        .then((hints) => setFound({ moment, hints }));
  });
  if (!wanted) return { hints: undefined, status: "" };
  if (found?.moment !== moment)
    return { hints: [], status: seconds > 0 ? `${words.solving} ${seconds} s` : words.solving };
  if (found.hints === "failed") return { hints: [], status: words.noWorker };
  return { hints: found.hints, status: found.hints.length === 0 ? words.tooLarge : "" };
}
