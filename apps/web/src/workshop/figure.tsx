import { percent, provisionalText } from "@pelikone/opigs-game";
import { type GameOdds, rangeText } from "@pelikone/opigs-game/author";
import type { JSX } from "preact";
import type { Solving } from "./use-analysis.ts";

interface Props {
  policy: "steady" | "best";
  /** Absent until something is known of this very text. */
  solving: Solving | undefined;
  isOn: boolean;
  onPick: () => void;
}

export const oddsIn = (solving: Solving | undefined): GameOdds | undefined =>
  solving && "odds" in solving ? solving.odds : undefined;

export const isPending = (solving: Solving | undefined): boolean =>
  solving === undefined || ("share" in solving && !solving.isStopped);

const spanOf = (lower: number, upper: number): string =>
  rangeText(lower, upper).replace(/between (.*)% and /, "$1–");

function figureOf(odds: GameOdds): [figure: string, note: string] {
  const { method, winProbability, upperBound } = odds;
  if (method !== "exact" && upperBound !== undefined)
    return [
      spanOf(winProbability, upperBound),
      `the lower figure is ${method === "simulation" ? "simulated" : "solved"}, the upper proved`,
    ];
  return [
    percent(winProbability),
    "games" in odds ? `simulated, ${odds.winInterval.map((end) => percent(end)).join(" to ")}` : "exact",
  ];
}

function shownOf(solving: Solving | undefined): [figure: string, note: string] {
  if (solving === undefined) return ["…", "solving"];
  if ("errors" in solving) return ["–", "mend the errors first"];
  if ("odds" in solving) {
    const [figure, note] = figureOf(solving.odds);
    return [figure, solving.odds.todos ? `${note}; ${provisionalText(solving.odds.todos)}` : note];
  }
  const { range, estimate, isStopped } = solving;
  const doing = isStopped ? "stopped" : "solving";
  if (range) return [spanOf(...range), doing];
  if (!estimate) return [isStopped ? "–" : "…", doing];
  const [figure, note] = figureOf(estimate);
  return [`~${figure}`, `${note}; ${doing}`];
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
