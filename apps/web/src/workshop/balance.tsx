import { percent } from "@pelikone/opigs-game";
import { type Curve, type Edit, type Explanation, explanationReport } from "@pelikone/opigs-game/author";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { tellSolverFailed, useSolver } from "./use-analysis.ts";

interface Props {
  text: string;
  /** The chance under steady play; absent until it is known of this very text. */
  chance: number | undefined;
  onEdit: (edits: Edit[]) => void;
  onUndo: () => void;
}

const LEVERS_SHOWN = 12;

function Tuner({ text, chance, onEdit, onUndo }: Props): JSX.Element {
  const solver = useSolver();
  const [wanted, setWanted] = useState<number>();
  const [curve, setCurve] = useState("");
  const [said, setSaid] = useState({ of: text, words: "" });
  // An edit cancels the tuning, whose changes would no longer fit.
  useLayoutEffect(() => {
    solver.cancel();
    setWanted(undefined);
    setSaid((before) => (before.of === "the result" ? { ...before, of: text } : { of: text, words: "" }));
  }, [text]);

  async function tune(points: number): Promise<void> {
    const progress = (share: number): void =>
      setSaid({ of: text, words: `Tuning… ${Math.floor(share * 100)}%` });
    progress(0);
    const tuned = await solver.run(
      "tune",
      { text, winRate: points / 100, curve: (curve || undefined) as Curve | undefined },
      progress,
    );
    if (!tuned.ok) return setSaid({ of: text, words: `It cannot be tuned: ${tuned.errors[0]?.message}.` });
    const changes =
      tuned.changes.map(({ of, field, from, to }) => `${of}: ${field} ${from} → ${to}`).join("; ") ||
      "Nothing was changed";
    const obstacles = tuned.reached ? "" : ` That is the nearest: ${tuned.obstacles.join("; ")}.`;
    setSaid({ of: tuned.changes.length > 0 ? "the result" : text, words: `${changes}.${obstacles}` });
    onEdit(tuned.changes);
  }

  const shown = wanted ?? Math.round((chance ?? 0.5) * 100);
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
          onChange={(event) => tune(event.currentTarget.valueAsNumber).catch(tellSolverFailed)}
        />
        <b>{wanted === undefined && chance === undefined ? "…" : `${shown}%`}</b>
      </label>
      <div class="row">
        <label class="field">
          Risk
          <select value={curve} onChange={(event) => setCurve(event.currentTarget.value)}>
            <option value="">as it is</option>
            <option value="flat">flat</option>
            <option value="rising">rising</option>
          </select>
        </label>
        <button type="button" onClick={onUndo}>
          Undo
        </button>
      </div>
      <p class="muted" role="status">
        {said.words}
      </p>
    </>
  );
}

function Levers({ text, chance, onEdit }: Props): JSX.Element {
  const solver = useSolver();
  const [found, setFound] = useState<{ text: string; value: Explanation | string }>();
  const isSound = chance !== undefined;
  useEffect(() => {
    const progress = (share: number): void =>
      setFound({ text, value: `Trying each number… ${Math.floor(share * 100)}%` });
    if (isSound)
      solver.run("explain", text, progress).then(
        (result) =>
          setFound({
            text,
            value: result.ok ? result : `There are no levers: ${result.errors[0]?.message}.`,
          }),
        tellSolverFailed,
      );
    return () => solver.cancel();
  }, [text, isSound]);
  const value = found?.text === text ? found.value : "Trying each number…";
  if (typeof value === "string") return <p class="muted">{value}</p>;
  const report = explanationReport(value);
  const remarks = report
    .slice(report.findIndex((part) => "rows" in part) + 1)
    .flatMap((part) => ("text" in part && part.text ? part : []));
  return (
    <>
      <div class="levers">
        {value.levers.slice(0, LEVERS_SHOWN).map((lever) => (
          <button
            key={`${lever.line} ${lever.column} ${lever.to}`}
            type="button"
            class="choice"
            onClick={() => onEdit([lever])}
          >
            <span class="words">
              {lever.of}{" "}
              <small>
                {lever.field} {lever.from} → {lever.to}
              </small>
            </span>
            <span class={`chance ${lever.winProbability > value.winProbability ? "good" : "bad"}`}>
              {lever.winProbability > value.winProbability ? "↑" : "↓"} {percent(lever.winProbability)}
            </span>
          </button>
        ))}
      </div>
      {remarks.map(({ text: words, tone }) =>
        tone ? (
          <h3 key={words}>{words}</h3>
        ) : (
          <p key={words} class="muted">
            {words.trim()}
          </p>
        ),
      )}
    </>
  );
}

export function Balance(props: Props): JSX.Element {
  return (
    <>
      <Tuner {...props} />
      <h3>The strongest levers</h3>
      <Levers {...props} />
    </>
  );
}
