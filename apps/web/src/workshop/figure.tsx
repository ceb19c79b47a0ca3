import { percent, provisionalText } from "@pelikone/opigs-game";
import { type Chance, type GameOdds, isOfBestFound, limitOf } from "@pelikone/opigs-game/author";
import type { JSX } from "preact";
import type { Solving } from "./use-analysis.ts";

interface Props {
  policy: "steady" | "best";
  solving: Solving | undefined;
  isOn: boolean;
  onPick: () => void;
}

export const oddsIn = (solving: Solving | undefined): GameOdds | undefined =>
  solving && "odds" in solving ? solving.odds : undefined;

export const isPending = (solving: Solving | undefined): boolean =>
  solving === undefined || ("share" in solving && !solving.isStopped);

function figureOf(chance: Chance & { winInterval?: [number, number] }): [figure: string, note: string] {
  const { method, winProbability, winInterval = [] } = chance;
  const limit = limitOf(chance);
  const notes = [
    isOfBestFound(chance) && "the best play found",
    method === "simulation" && `an estimate, ${winInterval.map((end) => percent(end)).join(" to ")}`,
    method === "exact" && "exact",
    limit && `no play wins more than ${limit}`,
  ];
  const figure =
    method === "simulation" ? `about ${(100 * winProbability).toFixed(0)}%` : percent(winProbability);
  return [figure, notes.filter(Boolean).join("; ")];
}

function shownOf(solving: Solving | undefined): [figure: string, note: string] {
  if (solving === undefined) return ["…", "solving"];
  if ("errors" in solving) return ["–", "mend the errors first"];
  if ("odds" in solving) {
    const [figure, note] = figureOf(solving.odds);
    return [figure, solving.odds.todos ? `${note}; ${provisionalText(solving.odds.todos)}` : note];
  }
  const { soFar, estimate = soFar, isStopped } = solving;
  const doing = isStopped ? "stopped" : "solving";
  if (!estimate) return [isStopped ? "–" : "…", doing];
  const [figure, note] = figureOf(estimate);
  return [figure, `${note}; ${doing}`];
}

export function Figure({ policy, solving, isOn, onPick }: Props): JSX.Element {
  const [figure, note] = shownOf(solving);
  return (
    <button
      type="button"
      class="figure"
      data-figure={policy}
      data-current={!isPending(solving)}
      aria-pressed={isOn}
      onClick={onPick}
    >
      <span>{policy === "best" ? "Best" : "Steady"} play wins</span>
      <b>{figure}</b>
      <small>{note}</small>
    </button>
  );
}
