// An adventure has a solver of its own, with no player to learn. Past the budget, best play gives way to simpler play.
import { type Game, type Policy, startGame } from "@pelikone/combat-engine";
import type { Budget, Solved, Tally } from "@pelikone/combat-engine/odds";
import {
  choiceOdds,
  estimateOdds,
  exactOdds,
  planBestPlay,
  simulateBlock,
  variantSolver,
} from "@pelikone/combat-engine/odds";
import type { StorySampler } from "@pelikone/combat-engine/story";
import { FastRandom } from "@pelikone/seeded-rng";
import { strongest } from "../../adventure/strongest.ts";
import { budgetOf, type Listener, type PolicyName } from "../../best-play.ts";
import type { AdventureFile } from "../../game-file.ts";
import { adventureLevers } from "../levers/adventure-levers.ts";
import { during, type Lever, type Trial } from "../levers/lever.ts";
import { affordableGames, type Counts, GAMES_OF_AN_ESTIMATE, type Player } from "../odds/blocks.ts";
import type { GameOdds, OddsRequest } from "../odds/game-odds.ts";
import { adventurePlaces } from "../odds/places.ts";
import type { Found, Subject, Versions } from "./subject.ts";

/** In the solver's steps. */
const WORK_OF_A_ROLL = 30;

export class AdventureSubject implements Subject {
  readonly heroes: { name: string }[];
  readonly hasOwnRules = false;
  private readonly file: AdventureFile;

  constructor(file: AdventureFile) {
    this.file = file;
    this.heroes = [file.adventure.hero];
  }

  private get start(): Game {
    return startGame(this.file.adventure, this.file.settings);
  }

  simplePlayer(policy: Policy): Player {
    return { kind: "adventure", start: this.start, policy };
  }

  find(policy: PolicyName, request: OddsRequest): Found {
    const found = policy === "best" ? this.best(request) : this.exactOdds(policy, request);
    if (found.ok) return found;
    const isBest = policy === "best";
    const known = isBest ? { upperBound: 1, isSteady: true } : {};
    const steady = isBest && !request.games ? this.exactOdds("steady", request) : undefined;
    const player = this.simplePlayer(isBest ? "steady" : policy);
    request.notice?.(
      `${found.message}; ${isBest ? "the figures are those of the steady policy" : "simulating instead"}`,
    );
    return steady?.ok
      ? { odds: { ...steady.odds, ...known, policy, method: "lower-bound" } }
      : { player, games: affordableGames(player), known };
  }

  exactOdds(policy: PolicyName, listener: Listener): Solved<{ odds: GameOdds }> {
    return this.solved(policy, budgetOf(listener));
  }

  estimateFrom(counts: Counts, head: Pick<GameOdds, "policy" | "seed">): GameOdds {
    const odds = estimateOdds(counts as Tally);
    return { ...head, ...odds, places: adventurePlaces(this.file.adventure, odds) };
  }

  budgetNotes(): string[] {
    return [];
  }

  drafted(): { draft: Subject; levers: Lever[] } {
    const adventure = structuredClone(this.file.adventure);
    return {
      draft: new AdventureSubject({ ...this.file, adventure }),
      levers: adventureLevers(this.file, adventure),
    };
  }

  versions(asked: PolicyName, { budget = {}, notice }: Listener): Versions {
    const simple = asked === "best" ? "steady" : asked;
    const made = asked === "best" ? undefined : variantSolver(this.start, asked, budget);
    const now = (): Solved<{ winProbability: number }> => {
      const { start } = this;
      if (made) return made.ok ? made.solver.solve(start) : made;
      const solved =
        start.phase === "won"
          ? ({ ok: true, choices: [{ winProbability: 1 }] } as const)
          : choiceOdds(start, budget);
      return solved.ok
        ? { ok: true, winProbability: Math.max(...solved.choices.map((each) => each.winProbability)) }
        : solved;
    };
    const first = now();
    const sampler = (trials: readonly Trial[]): StorySampler => this.sampler(simple, trials);
    if (!first.ok)
      notice?.(`${first.message}; simulating ${asked === "best" ? "the steady policy " : ""}instead`);
    return {
      policy: first.ok ? asked : simple,
      winProbability: first.ok
        ? first.winProbability
        : sampler([])([], 0, GAMES_OF_AN_ESTIMATE).wins / GAMES_OF_AN_ESTIMATE,
      method: first.ok ? "exact" : "simulation",
      isSolved: first.ok,
      solved: (trials, progress) =>
        Array.from(during(trials, now), (solved, index) => {
          progress?.(index + 1);
          return solved.ok ? { winProbability: solved.winProbability } : undefined;
        }),
      sampler,
    };
  }

  onwardWays(): ReturnType<Subject["onwardWays"]> {
    const { encounters } = this.file.adventure;
    return { count: encounters.length, ways: encounters.slice(1).map((_, from) => ({ from, to: from + 1 })) };
  }

  private solved(policy: PolicyName, options: Partial<Budget>): Solved<{ odds: GameOdds }> {
    const solved = exactOdds(this.start, policy, options);
    if (!solved.ok) return solved;
    return {
      ok: true,
      odds: {
        policy,
        ...solved.odds,
        places: adventurePlaces(this.file.adventure, solved.odds, solved.dangers),
      },
    };
  }

  private best(request: OddsRequest): Solved<Found> {
    const { start } = this;
    const { games } = request;
    if (games) {
      const planned = strongest((options) => planBestPlay(start, options), request);
      if (!planned.ok) return planned;
      const known = planned.isLowerBound ? { upperBound: 1 } : {};
      return { ok: true, player: { kind: "adventure", start, policy: planned.plan }, games, known };
    }
    const best = strongest((options) => this.solved("best", options), request);
    if (!best.ok) return best;
    const { odds, isLowerBound } = best;
    return {
      ok: true,
      odds: isLowerBound
        ? { ...odds, method: "lower-bound", upperBound: 1 }
        : { ...odds, upperBound: odds.winProbability },
    };
  }

  /** Game number n has the same dice in every version, so one that never meets the change ends the same way. */
  private sampler(policy: Policy, trials: readonly Trial[]): StorySampler {
    return (which, from, to) => {
      let work = 0;
      const results = (): number[] => {
        const { start } = this;
        return Array.from({ length: to - from }, (_, game) => {
          const random = new FastRandom(0, { stream: from + game });
          const roll = (sides: number): number => {
            work += WORK_OF_A_ROLL;
            return random.roll(sides);
          };
          return simulateBlock(start, policy, { roll }, 1).wins;
        });
      };
      const sumOf = (all: number[]): number => all.reduce((sum, each) => sum + each, 0);
      const first = results();
      const changes = Array.from(
        during(
          which.map((index) => trials[index] as Trial),
          results,
        ),
        (own) => {
          const gains = own.map((won, game) => won - (first[game] as number));
          return { gain: sumOf(gains), differing: sumOf(gains.map(Math.abs)) };
        },
      );
      return { wins: sumOf(first), changes, work };
    };
  }
}
