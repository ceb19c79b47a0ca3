// What steps of a file's numbers do to the chance of winning, where they cannot be solved.
import type { Policy } from "@pelikone/combat-engine";
import type { GameFile } from "../game-file.ts";
import { gamesForEach, marginOf, simulatedChance } from "./simulated-chance.ts";
import { alone, during, type Trial } from "./win-chance.ts";

/** The games of each figure, and the difference that 95% of such runs stay within by chance. */
interface Sample {
  games: number;
  margin: number;
}

interface Round {
  games: number;
  base: number;
  chances: number[];
}

type Progress = (share: number) => void;

const GROUPS = 150;
const FEWEST_GROUPS_KEPT = 8;
const FINALISTS = 40;
/** How many usual simulations a round takes, if it only picks steps for the next, and if it gives the figures. */
const SHARES = { picking: 1.5, last: 3 };

/** Each `dice` is another set of dice, since the winners of a round were partly picked for their luck. */
function round(
  draft: GameFile,
  policy: Policy,
  trials: Trial[],
  { dice, share }: { dice: number; share: number },
  progress: Progress,
): Round {
  const games = gamesForEach(draft, policy, trials.length + 1, share);
  const now = (): number => simulatedChance(draft, policy, games, dice);
  const base = now();
  const chances = Array.from(during(trials, now), (chance, index) => {
    progress((index + 1) / trials.length);
    return chance;
  });
  return { games, base, chances };
}

/** Neighbours, such as the two steps of one number, go to different groups. */
const grouped = (steps: Trial): Trial[] =>
  Array.from({ length: GROUPS }, (_, group) => steps.filter((_, index) => index % GROUPS === group));

/** Each step's chance, as the exact one of the draft and the difference that the step makes on the same dice. */
export function estimatedSteps(
  draft: GameFile,
  policy: Policy,
  exact: number,
  steps: Trial,
  progress: Progress,
): Sample & { chances: number[] } {
  const { games, base, chances } = round(
    draft,
    policy,
    alone(steps),
    { dice: 0, share: SHARES.last },
    progress,
  );
  return {
    chances: chances.map((chance) => Math.max(0, Math.min(1, exact + chance - base))),
    games,
    margin: marginOf(exact, games),
  };
}

/**
 * Finds the strongest steps, and gives those many games. A long story's steps are first tried in groups, since a few
 * games for each would tell nothing.
 */
export function strongestSteps(
  draft: GameFile,
  policy: Policy,
  all: Trial,
  progress: Progress,
): Sample & Round & { steps: Trial } {
  const within =
    (dice: number): Progress =>
    (share) =>
      progress((dice + share) / 3);
  function picked(trials: Trial[], dice: number): Trial {
    const { base, chances } = round(draft, policy, trials, { dice, share: SHARES.picking }, within(dice));
    return trials
      .map((trial, index) => ({ trial, effect: Math.abs((chances[index] as number) - base) }))
      .sort((a, b) => b.effect - a.effect)
      .flatMap(({ trial }) => trial);
  }
  function finalists(some: Trial, count: number): Trial {
    const kept = Math.max(GROUPS, Math.ceil((FEWEST_GROUPS_KEPT * some.length) / GROUPS));
    const fewer = some.length > 2 * GROUPS ? picked(grouped(some), 0).slice(0, kept) : some;
    return fewer.length > count ? picked(alone(fewer), 1).slice(0, count) : fewer;
  }
  // The insides of a rule count at every call, so they would crowd out the book's own numbers.
  const inRules = all.filter(({ lever }) => lever.isInRule);
  const share = Math.min(inRules.length, FINALISTS / 4);
  const steps = [
    ...finalists(
      all.filter(({ lever }) => !lever.isInRule),
      FINALISTS - share,
    ),
    ...finalists(inRules, share),
  ];
  const last = round(draft, policy, alone(steps), { dice: 2, share: SHARES.last }, within(2));
  return { ...last, steps, margin: marginOf(last.base, last.games) };
}
