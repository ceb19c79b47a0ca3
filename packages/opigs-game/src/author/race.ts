// What trials do to the chance of winning, where they cannot be solved. All are played on the same dice, in rounds of more and
// more games, and a trial leaves the race once it is clearly not among the strongest.
import type { StorySampler } from "@pelikone/combat-engine/story";
import { GAMES_OF_AN_ESTIMATE } from "./odds/blocks.ts";

export interface Difference {
  /** Of the chance of winning, and what 95% of such runs stay within by chance. */
  change: number;
  margin: number;
  games: number;
  /** Whether every game ended as it does without the trial. */
  isIdle: boolean;
}

interface Entrant {
  readonly index: number;
  gain: number;
  differing: number;
  games: number;
}

const FIRST_GAMES = 100;
const GROWTH = 2.5;
/** How many are wanted, and how many may still run in the last rounds. */
const PLACES = { wanted: 25, most: 60 };
/** No trial is taken to be idle on fewer games. */
const GAMES_OF_IDLENESS = 1000;

function differenceOf({ gain, differing, games }: Entrant): Difference {
  const margin = (1.96 * Math.sqrt(Math.max(1, differing - (gain * gain) / games))) / games;
  return { change: gain / games, margin, games, isIdle: differing === 0 && games >= GAMES_OF_IDLENESS };
}

/** The race ends when it has used about so much `work`. A trial that cannot be played has no figure. */
export function raced(
  sampler: StorySampler,
  count: number,
  work: number,
  progress?: (share: number) => void,
): (Difference | undefined)[] {
  const all = Array.from(
    { length: count },
    (_, index): Entrant => ({ index, gain: 0, differing: 0, games: 0 }),
  );
  const sizeOf = (entrant: Entrant, margins: number): number => {
    const { change, margin } = differenceOf(entrant);
    return Math.abs(change) + margins * margin;
  };
  let running = all;
  let spent = 0;
  for (let from = 0, to = FIRST_GAMES; to > from && running.length > 0; ) {
    const round = sampler(
      running.map(({ index }) => index),
      from,
      to,
    );
    running = running.filter((entrant, at) => {
      const { gain = 0, differing = 0 } = round.changes[at] ?? {};
      return (
        round.changes[at] &&
        Object.assign(entrant, {
          gain: entrant.gain + gain,
          differing: entrant.differing + differing,
          games: to,
        })
      );
    });
    spent += round.work;
    progress?.(Math.min(1, spent / work));
    // Those that have changed nothing yet cost little, since few of their games are played again.
    const [quiet, others] = [0, 1].map((is) =>
      running.filter(({ differing }) => Math.min(1, differing) === is),
    ) as [Entrant[], Entrant[]];
    const bar = others.map((each) => sizeOf(each, 0)).sort((a, b) => b - a)[PLACES.wanted] ?? 0;
    const hopeful = others
      .filter((each) => sizeOf(each, 1) >= bar)
      .sort((a, b) => sizeOf(b, 0.5) - sizeOf(a, 0.5));
    const kept = hopeful.slice(0, Math.max(PLACES.most, Math.ceil(others.length / 2)));
    const workOfAGame = ((round.work / (to - from)) * (kept.length + 1)) / (others.length + 1);
    running = to < GAMES_OF_IDLENESS ? [...kept, ...quiet] : kept;
    from = to;
    to = Math.floor(Math.min(GAMES_OF_AN_ESTIMATE, GROWTH * to, to + (work - spent) / workOfAGame));
  }
  return all.map((entrant) => (entrant.games > 0 ? differenceOf(entrant) : undefined));
}
