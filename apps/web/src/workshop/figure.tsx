import { percent } from "@pelikone/opigs-game";
import type { GameOdds } from "@pelikone/opigs-game/author";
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
  typeof solving === "object" && "odds" in solving ? solving.odds : undefined;

export const isPending = (solving: Solving | undefined): boolean =>
  solving === undefined || (typeof solving === "object" && "share" in solving);

function noteOn(odds: GameOdds, policy: string): string {
  const method =
    "games" in odds
      ? `simulated, ${odds.winInterval.map((end) => percent(end)).join(" to ")}`
      : odds.method === "exact"
        ? "exact"
        : "at least";
  return odds.policy === policy ? method : `${method}, as ${odds.policy}`;
}

function shownOf(solving: Solving | undefined, policy: string): [figure: string, note: string] {
  if (solving === undefined) return ["…", "solving"];
  if (solving === "stopped") return ["–", "stopped"];
  if ("errors" in solving) return ["–", "mend the errors first"];
  if ("odds" in solving) return [percent(solving.odds.winProbability), noteOn(solving.odds, policy)];
  const progress = `solving, ${percent(solving.share, 0)} of the budget`;
  return solving.estimate
    ? [`~${percent(solving.estimate.winProbability)}`, `${noteOn(solving.estimate, policy)}; ${progress}`]
    : ["…", progress];
}

export function Figure({ policy, solving, isOn, onPick }: Props): JSX.Element {
  const [figure, note] = shownOf(solving, policy);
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
