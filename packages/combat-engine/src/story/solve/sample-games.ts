// What a few games of a strong player show.
import { type Meter, Overdraft, playOut, type State, type Strategy, seededDice } from "@pelikone/game-solver";
import { type ChartView, transitionAt } from "./chart-view.ts";

const GAMES = { ofARoute: 50, ofItems: 200 };
const MOST_SCENES = 2000;

/** For each game, the value of its end and all that `see` noted in it. */
function sampled(
  chart: ChartView,
  first: number,
  strategy: Strategy,
  meter: Meter,
  games: number,
  see: (place: number, state: State, noted: Set<number>) => void,
): { value: number; noted: Set<number> }[] {
  const dice = seededDice(0);
  return Array.from({ length: games }, () => {
    const noted = new Set<number>();
    let scenes = 0;
    const watch = (place: number, state: State): boolean => {
      see(place, state, noted);
      return sceneEnteredAt(chart, place) === undefined || ++scenes < MOST_SCENES;
    };
    const play = { player: strategy.newPlayer(), dice, meter: new Overdraft(meter), watch };
    return { value: playOut(chart.game, first, chart.state, play), noted };
  });
}

function sceneEnteredAt(chart: ChartView, place: number): number | undefined {
  const transition = transitionAt(chart, place);
  return transition.kind === "move" && transition.role === "enter" ? transition.scene : undefined;
}

/** By scene, the share of the games that enter it. That is enough to draw a route. */
export function roughReach(chart: ChartView, first: number, strategy: Strategy, meter: Meter): number[] {
  const games = sampled(chart, first, strategy, meter, GAMES.ofARoute, (place, _, noted) =>
    noted.add(sceneEnteredAt(chart, place) ?? -1),
  );
  return chart.start.story.scenes.map(
    (_, scene) => games.filter(({ noted }) => noted.has(scene)).length / games.length,
  );
}

/** The items that the player had, at some time, in every game that it won. */
export function itemsOfWins(chart: ChartView, strategy: Strategy, meter: Meter): string[] {
  let written: readonly number[] = [];
  const wins = sampled(chart, 0, strategy, meter, GAMES.ofItems, (place, state, noted) => {
    for (const slot of written) if (state[slot] > 0) noted.add(slot);
    written = chart.game.places[place].rule.writes;
  }).filter(({ value }) => value > 0);
  return [...chart.machine.setting.slots.items].flatMap(([name, { index }]) =>
    wins.every(({ noted }) => noted.has(index)) ? name : [],
  );
}
