// Solving by every state, on the layout that suits the game. A small game is quickest flat. Tables hold cells that no play
// reaches, and in a loop those can lead on without end, so a game that is too much for tables is tried flat as well.
import { chosenAxes, writesOf } from "../analyse/axes.ts";
import { livenessOf } from "../analyse/liveness.ts";
import { attempt, type Meter } from "../budget.ts";
import type { DecisionProcess, Problem } from "../game.ts";
import { Layout } from "./layout.ts";
import { Nodes } from "./nodes.ts";

const SHARE_OF_TABLES = 0.85;

export type Work<Result> = (nodes: Nodes) => Result;

export function nodesOf(
  game: DecisionProcess,
  { stages }: Problem,
  layout: "flat" | "tables",
  meter: Meter,
): Nodes {
  const liveness =
    layout === "tables" && game.axes.length === 0 ? livenessOf(game, stages, [], meter) : undefined;
  const axes = liveness ? chosenAxes(game, liveness, writesOf(game, liveness)) : game.axes;
  return new Nodes(game, new Layout(game, stages, layout === "flat" ? layout : axes, meter), meter);
}

export const onFlatLayout: typeof onTables = (problem, _, meter, work) =>
  work(nodesOf(problem.game, problem, "flat", meter));

/** `gameOf` gives the problem's own game, or a narrowed one. */
export function onTables<Result>(
  problem: Problem,
  gameOf: () => DecisionProcess,
  meter: Meter,
  work: Work<Result>,
): Result | undefined {
  const game = gameOf();
  const mayBeFlat =
    game.axes.length === 0 &&
    problem.stages.members.some(
      (members) => members.filter((place) => game.places[place]?.isBoundary).length > 1,
    );
  const on = (layout: "flat" | "tables", share: number): Result | undefined =>
    attempt(meter, share * meter.left, (account) => work(nodesOf(game, problem, layout, account)));
  return mayBeFlat ? (on("tables", SHARE_OF_TABLES) ?? on("flat", 1)) : on("tables", 1);
}
