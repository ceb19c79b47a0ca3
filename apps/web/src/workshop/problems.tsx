import type { Problem } from "@pelikone/opigs-game";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

const MOST_LISTED = 1000;
const KINDS = ["error", "warning", "to-do"] as const;

const kindOf = ({ code, severity }: Problem): (typeof KINDS)[number] =>
  code === "todo" ? "to-do" : severity;

/** The first error is always in sight. The rest fold, and open over the panel rather than push it. */
export function Problems({
  problems,
  onPick,
}: {
  problems: Problem[];
  onPick: (problem: Problem) => void;
}): JSX.Element {
  const [opened, setOpened] = useState<string>();
  const ofKind = (kind: string | undefined): Problem[] => problems.filter((each) => kindOf(each) === kind);
  const [listed, [firstError]] = [ofKind(opened), ofKind("error")];
  function entry(problem: Problem, index: number): JSX.Element {
    const { severity, line, message, hint, code } = problem;
    const pick = (): void => {
      setOpened(undefined);
      onPick(problem);
    };
    return (
      <li key={index}>
        <button type="button" class={severity} onClick={pick}>
          <b>
            {severity === "error" ? "Error, line" : "Line"} {line}:
          </b>{" "}
          {message} {code !== "todo" && <small>{hint}</small>}
        </button>
      </li>
    );
  }
  return (
    <div class="problems">
      {KINDS.map((kind) => {
        const { length } = ofKind(kind);
        return (
          length > (kind === "error" ? 1 : 0) && (
            <button
              key={kind}
              type="button"
              class={`fold ${kind}`}
              aria-expanded={kind === opened}
              onClick={() => setOpened(kind === opened ? undefined : kind)}
            >
              {length} {kind}
              {length > 1 && "s"}
            </button>
          )
        );
      })}
      {firstError && <ul>{entry(firstError, 0)}</ul>}
      {listed.length > 0 && (
        <ul class="unfolded">
          {listed.slice(0, MOST_LISTED).map(entry)}
          {listed.length > MOST_LISTED && <li>There are {listed.length - MOST_LISTED} more.</li>}
        </ul>
      )}
    </div>
  );
}
