import { Account, type Meter, OverBudget } from "./budget.ts";
import type { Game } from "./game.ts";
import { Layout } from "./layout.ts";
import { Nodes } from "./nodes.ts";
import type { Stages } from "./stages.ts";

const FEW_PLACES = 2000;
const SMALL_WORK = 1.5e8;
const SHARE_OF_TABLES = 0.85;

/**
 * Does the work on the layout that suits the game. A small one is quickest flat. ValueTables hold cells that no play reaches,
 * and in a loop those can lead on without end, so a game that is too much for tables is tried flat as well.
 */
export function onBestLayout<Result>(
  game: Game,
  stages: Stages,
  meter: Meter,
  work: (nodes: Nodes) => Result,
  isFlat?: boolean,
): Result {
  const { places } = game;
  const mayBeFlat = game.axes.length === 0;
  const loops = stages.members.some(
    (members) => members.filter((place) => places[place]?.isBoundary).length > 1,
  );
  const tries: [isFlat: boolean, allowance: () => number][] = [];
  if (isFlat !== undefined) tries.push([isFlat, () => meter.left]);
  else {
    if (mayBeFlat && places.length <= FEW_PLACES)
      tries.push([true, () => Math.min(SMALL_WORK, meter.left / 8)]);
    tries.push([false, () => meter.left * (mayBeFlat && loops ? SHARE_OF_TABLES : 1)]);
    if (mayBeFlat && loops) tries.push([true, () => meter.left]);
  }
  let failure: OverBudget | undefined;
  for (const [flat, allowance] of tries) {
    const account = new Account(meter, allowance());
    let nodes: Nodes | undefined;
    try {
      nodes = new Nodes(game, new Layout(game, stages, flat, account), account);
      const result = work(nodes);
      account.lift();
      return result;
    } catch (error) {
      if (!(error instanceof OverBudget)) throw error;
      if (!flat || !failure) failure = Object.assign(error, { spread: nodes?.spread() });
      account.close();
    }
  }
  throw failure;
}
