// Solving by every state, on the layout that suits the game. A small game is quickest flat. Tables hold cells that no play
// reaches, and in a loop those can lead on without end, so a game that is too much for tables is tried flat as well.
import { chosenAxes, writesOf } from "../analyse/axes.ts";
import { livenessOf } from "../analyse/liveness.ts";
import { attempt, type Meter } from "../budget.ts";
import type { Game, Problem } from "../game.ts";
import { Layout } from "./layout.ts";
import { Nodes } from "./nodes.ts";

const FEW_PLACES = 2000;
const SMALL_WORK = 1.5e8;
const SHARE_OF_TABLES = 0.85;

export type Work<Result> = (nodes: Nodes) => Result;

export function nodesOf(game: Game, { stages }: Problem, layout: "flat" | "tables", meter: Meter): Nodes {
  const liveness =
    layout === "tables" && game.axes.length === 0 ? livenessOf(game, stages, [], meter) : undefined;
  const axes = liveness ? chosenAxes(game, liveness, writesOf(game, liveness)) : game.axes;
  return new Nodes(game, new Layout(game, stages, layout === "flat" ? layout : axes, meter), meter);
}

export function ifSmall<Result>(problem: Problem, meter: Meter, work: Work<Result>): Result | undefined {
  const { game } = problem;
  if (game.axes.length > 0 || game.places.length > FEW_PLACES) return undefined;
  return attempt(meter, Math.min(SMALL_WORK, meter.left / 8), (account) =>
    work(nodesOf(game, problem, "flat", account)),
  );
}

/** `game` is the problem's own, or a narrowed one. */
export function onTables<Result>(
  game: Game,
  problem: Problem,
  meter: Meter,
  work: Work<Result>,
): Result | undefined {
  const mayBeFlat =
    game.axes.length === 0 &&
    problem.stages.members.some(
      (members) => members.filter((place) => game.places[place]?.isBoundary).length > 1,
    );
  const on = (layout: "flat" | "tables", share: number): Result | undefined =>
    attempt(meter, share * meter.left, (account) => work(nodesOf(game, problem, layout, account)));
  return mayBeFlat ? (on("tables", SHARE_OF_TABLES) ?? on("flat", 1)) : on("tables", 1);
}
