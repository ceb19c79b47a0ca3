// A story's chances come from the solver's ladder, which has an answer for any story whose places fit in its memory.

import type { Policy } from "@pelikone/combat-engine";
import { DEFAULT_BUDGET } from "@pelikone/combat-engine/odds";
import {
  estimateStoryOdds,
  planStory,
  type Resolved,
  type StoryGame,
  type StoryResolver,
  type StorySolved,
  type StoryTally,
  storyChance,
  storyResolver,
  storyVariants,
} from "@pelikone/combat-engine/story";
import { budgetOf, type Listener, type PolicyName, planningFor } from "../../best-play.ts";
import type { StoryFile } from "../../game-file.ts";
import { newGameOf } from "../../story/start.ts";
import { during, type Lever } from "../levers/lever.ts";
import { storyLevers } from "../levers/story-levers.ts";
import { mapOf } from "../map.ts";
import { adviceOn } from "../odds/advice.ts";
import { affordableGames, type Counts, GAMES_OF_AN_ESTIMATE, type Player } from "../odds/blocks.ts";
import { askedOf, type FixedChance, type GameOdds, type OddsRequest } from "../odds/game-odds.ts";
import { storyPlaces } from "../odds/places.ts";
import { middleOf, statsText, withRollsFixed } from "../odds/rolled-stats.ts";
import { withSimulatedReach } from "../odds/simulated-reach.ts";
import { fixedChanceText } from "../reports/chance-text.ts";
import type { Found, Subject, Versions } from "./subject.ts";
import { Unsolvable } from "./unsolvable.ts";

/** For a story that could not be listed: of a usual simulation, and of the budget for its middle starting roll. */
const SHARES = { simulation: 1 / 5, middleRoll: 1 / 3 };

export class StorySubject implements Subject {
  readonly heroes: { name: string }[];
  readonly hasOwnRules: boolean;
  private readonly file: StoryFile;
  /** A draft's story is a copy, whose records have no places in the text. */
  private readonly written: StoryFile;

  constructor(file: StoryFile, written: StoryFile = file) {
    this.file = file;
    this.written = written;
    this.heroes = file.story.heroes;
    this.hasOwnRules = file.story.own.stats.length > 0;
  }

  simplePlayer(policy: Policy): Player {
    return { kind: "story", start: newGameOf(this.file), policy, goal: this.file.goal };
  }

  find(policy: PolicyName, request: OddsRequest): Found {
    const { file } = this;
    const { goal } = file;
    const start = newGameOf(file);
    const solvers = (request.memory?.solvers ?? new Map()) as Map<PolicyName, StoryResolver>;
    const resolve = solvers.get(policy) ?? storyResolver(policy);
    solvers.set(policy, resolve);
    const solved: Resolved = (request.games ? planStory : resolve)(start, { ...planningFor(request), goal });
    if (solved.ok && solved.odds) return { odds: this.oddsOf(policy, start, solved) };
    if (solved.ok && solved.plan) {
      const { limit = request.games ? undefined : solved.plan.chance.upperBound } = solved.plan;
      const known = limit === undefined ? {} : { upperBound: limit };
      return {
        player: { kind: "story", start, policy: solved.plan, goal },
        games: GAMES_OF_AN_ESTIMATE,
        known,
      };
    }
    const { message, multipliers } = solved as Extract<Resolved, { ok: false }>;
    const isBest = policy === "best";
    request.notice?.(`${message}; simulating ${isBest ? "the steady policy " : ""}instead`);
    const player = this.simplePlayer(isBest ? "steady" : policy);
    const affordable = affordableGames(player);
    return {
      player,
      games: Math.max(Math.min(affordable, GAMES_OF_AN_ESTIMATE), Math.floor(SHARES.simulation * affordable)),
      known: {
        ...(multipliers && { multipliers }),
        ...(isBest ? { upperBound: 1, isSteady: true } : this.middleRoll(policy, request)),
      },
    };
  }

  exactOdds(policy: PolicyName, listener: Listener): StorySolved<{ odds: GameOdds }> {
    const start = newGameOf(this.file);
    const solved = storyResolver(policy)(start, { ...budgetOf(listener), goal: this.file.goal });
    if (!solved.ok) return solved;
    return solved.odds
      ? { ok: true, odds: this.oddsOf(policy, start, solved) }
      : { ok: false, code: "over-budget", message: "the exact answer needs more work than its budget" };
  }

  estimateFrom(counts: Counts, head: Pick<GameOdds, "policy" | "seed">): GameOdds {
    const { file } = this;
    const odds = estimateStoryOdds(file.story, counts as StoryTally, file.goal);
    return { ...head, ...askedOf(file), ...odds, places: storyPlaces(odds) };
  }

  budgetNotes({ multipliers = [], middleRoll }: GameOdds): string[] {
    const advice = adviceOn(this.file, multipliers, Object.keys(middleRoll?.stats ?? {}));
    return middleRoll
      ? [
          `The middle starting roll (${statsText(middleRoll.stats)}) wins ${fixedChanceText(middleRoll)}.`,
          ...advice,
        ]
      : advice;
  }

  drafted(): { draft: Subject; levers: Lever[] } {
    const story = structuredClone(this.file.story);
    return {
      draft: new StorySubject({ ...this.file, story }, this.written),
      levers: storyLevers(this.file, story),
    };
  }

  versions(policy: PolicyName, listener: Listener, isExplaining: boolean): Versions {
    const { file } = this;
    const game = (): StoryGame => newGameOf(file);
    const made = storyVariants(game(), policy, {
      ...planningFor(listener),
      goal: file.goal,
      changesAmounts: isExplaining,
    });
    if (!made.ok) throw new Unsolvable(made.message);
    const { variants } = made;
    const mayBound = file.story.heroes.length === 0;
    return {
      policy,
      winProbability: variants.winProbability,
      method: variants.method,
      isSolved: variants.isListed,
      plan: variants.plan,
      solved(trials, progress) {
        const solved = variants.solveEach(during(trials, game), {
          progress,
          mayBound,
          mayLeave: mayBound && isExplaining,
        });
        return solved.ok ? solved.chances : [];
      },
      sampler: (trials) => variants.sampler(game(), during(trials, game)),
    };
  }

  /** Those that close a loop are found on a walk from the first scene. */
  onwardWays(): ReturnType<Subject["onwardWays"]> {
    const map = mapOf(this.written);
    const left = map.scenes.map((): number[] => []);
    for (const { from, to } of map.ways.toReversed()) left[from]?.push(to);
    const ways: { from: number; to: number }[] = [];
    const path = [0];
    for (let from = path.at(-1); from !== undefined; from = path.at(-1)) {
      const to = left[from]?.pop();
      if (to === undefined) path.pop();
      else if (!path.includes(to)) {
        ways.push({ from, to });
        path.push(to);
      }
    }
    return { count: map.scenes.length, ways };
  }

  private oddsOf(
    policy: PolicyName,
    start: StoryGame,
    { odds: solved, plan }: Extract<Resolved, { odds: object }>,
  ): GameOdds {
    const player = policy === "best" ? plan : policy;
    const odds = player ? withSimulatedReach(solved, start, player, this.file.goal) : solved;
    return { policy, ...askedOf(this.file), ...odds, places: storyPlaces(odds) };
  }

  private middleRoll(policy: Policy, listener: Listener): { middleRoll?: FixedChance } {
    const { file, stats, rolls } = withRollsFixed(this.file, middleOf);
    const work = SHARES.middleRoll * (listener.budget?.work ?? DEFAULT_BUDGET.work);
    const solved =
      rolls > 1
        ? storyChance(newGameOf(file), policy, { ...budgetOf(listener), work, goal: file.goal })
        : undefined;
    return solved?.ok
      ? { middleRoll: { stats, policy, method: "exact", winProbability: solved.winProbability } }
      : {};
  }
}
