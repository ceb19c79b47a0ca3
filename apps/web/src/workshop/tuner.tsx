import { percent } from "@pelikone/opigs-game";
import type { Curve, Edit } from "@pelikone/opigs-game/author";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Question } from "../solver/jobs.ts";
import { type Answer, JobStatus, useJob } from "./job.tsx";
import { subjectOf } from "./rule-lines.ts";

interface Props {
  question: Question;
  isSound: boolean;
  /** The chance under steady play; absent until it is known of this very text. */
  chance: number | undefined;
  /** Gives the text after the edits. */
  onEdit: (edits: Edit[]) => string;
}

const namesIn = (list: string): string[] => list.split(",").filter((name) => name.trim() !== "");

function summaryOf({ changes, reached, obstacles, games, winProbability, notices }: Answer<"tune">): string {
  const made = changes.map(({ of, field, from, to }) => `${of}: ${field} ${from} → ${to}`).join("; ");
  return [
    `${made || "Nothing was changed"}.`,
    games && `It is now won about ${percent(winProbability)} of the time, an estimate from ${games} games.`,
    !reached && `That is the nearest: ${obstacles.join("; ")}.`,
    ...notices,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The slider only says what is wanted. The text changes when Tune is pressed. */
export function Tuner({ question, isSound, chance, onEdit }: Props): JSX.Element {
  const job = useJob("tune", question);
  const [wanted, setWanted] = useState<number>();
  const [asked, setAsked] = useState({ curve: "", only: "", keep: "" });
  const [said, setSaid] = useState({ of: "", words: "" });
  const shown = wanted ?? Math.max(5, Math.min(95, Math.round((chance ?? 0.5) * 100)));
  const isBusy = typeof job.state === "object" && "share" in job.state;
  // An edit of the rules ends the tuning, whose changes would no longer fit.
  useLayoutEffect(() => {
    if (isBusy) setSaid({ of: question.text, words: "The text changed, so the tuning was stopped." });
  }, [useMemo(() => subjectOf(question), [question])]);

  async function tune(): Promise<void> {
    setSaid({ of: "", words: "" });
    const curve = (asked.curve || undefined) as Curve | undefined;
    const tuned = await job.run({
      ...question,
      winRate: shown / 100,
      curve,
      only: namesIn(asked.only),
      keep: namesIn(asked.keep),
    });
    if (!tuned) return;
    setSaid({ of: onEdit(tuned.changes), words: summaryOf(tuned) });
    setWanted(undefined);
  }

  const names = (field: "only" | "keep", label: string): JSX.Element => (
    <label class="field">
      {label}
      <input
        type="text"
        size={12}
        placeholder="lines or names"
        value={asked[field]}
        onInput={(event) => setAsked({ ...asked, [field]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <>
      <h3>Tune to a win rate</h3>
      <label class="slider">
        <span>Steady play wins</span>
        <input
          type="range"
          min={5}
          max={95}
          value={shown}
          onInput={(event) => setWanted(event.currentTarget.valueAsNumber)}
        />
        <b>{wanted === undefined && chance === undefined ? "…" : `${shown}%`}</b>
      </label>
      <div class="row">
        <label class="field">
          Risk
          <select
            value={asked.curve}
            onChange={(event) => setAsked({ ...asked, curve: event.currentTarget.value })}
          >
            <option value="">as it is</option>
            <option value="flat">flat</option>
            <option value="rising">rising</option>
          </select>
        </label>
        {names("only", "Only")}
        {names("keep", "Keep")}
        <button type="button" class="primary" disabled={!isSound || isBusy} onClick={tune}>
          Tune
        </button>
      </div>
      {!job.answer && <JobStatus job={job} work="Tuning" />}
      <p class="muted" role="status">
        {said.of === question.text ? said.words : ""}
      </p>
    </>
  );
}
