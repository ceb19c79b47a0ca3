// The chance of winning a draft whose numbers are turned, a few at a time: solved where that can be done, and otherwise estimated.
import { DEFAULT_BUDGET } from "@pelikone/combat-engine/odds";
import type { Listener, PolicyName } from "../best-play.ts";
import { during, type Trial } from "./levers/lever.ts";
import { GAMES_OF_AN_ESTIMATE } from "./odds/blocks.ts";
import { type Difference, raced } from "./race.ts";
import type { Subject, Versions } from "./subjects/subject.ts";

export interface Tried {
  winProbability: number;
  isLowerBound?: boolean;
  /** Present if the chance is an estimate. */
  difference?: Difference;
}

/** Of a budget. */
const SHARE_OF_A_RACE = 0.6;
/** The share of its wins below which a player's route counts as shut. A rule is met on most routes, so less is left to gain there. */
const SHUT_BELOW = { inBook: 1 / 2, inRule: 1 / 10 };
/** Each takes a whole budget. */
const MOST_NEW_PLAYERS = 3;
/** Of the difference between two estimates. */
const MARGIN_OF_TWO = 0.014;

export class WinChance {
  /** Of the draft as it stood when it was last solved. */
  versions: Versions;
  /** Of the draft as it was last settled. */
  now: number;
  private readonly draft: Subject;
  private readonly listener: Listener;
  private readonly isExplaining: boolean;

  constructor(draft: Subject, policy: PolicyName, listener: Listener, isExplaining = false) {
    this.draft = draft;
    this.listener = listener;
    this.isExplaining = isExplaining;
    this.versions = draft.versions(policy, listener, isExplaining);
    this.now = this.versions.winProbability;
  }

  /** Of the draft as it now stands, which later trials will differ little from. A player who was learnt for it is kept, unless `isAnew`. */
  settled(isAnew = false): number {
    const { draft, versions, listener } = this;
    if (versions.isSolved || isAnew) {
      this.versions = draft.versions(versions.policy, { budget: listener.budget }, this.isExplaining);
      this.now = this.versions.winProbability;
    } else this.now = versions.sampler([])([], 0, GAMES_OF_AN_ESTIMATE).wins / GAMES_OF_AN_ESTIMATE;
    return this.now;
  }

  /** `progress` hears the share that is done. A trial that can be neither solved nor played has no answer. */
  tried(trials: readonly Trial[], progress?: (share: number) => void): (Tried | undefined)[] {
    const { versions, now } = this;
    const solved = versions.isSolved
      ? versions.solved(trials, (done) => progress?.(done / trials.length))
      : [];
    const left = trials.filter((_, index) => !solved[index]);
    if (left.length === 0) return solved;
    const work = SHARE_OF_A_RACE * (this.listener.budget?.work ?? DEFAULT_BUDGET.work);
    const within = (share: number): void => progress?.(1 - ((1 - share) * left.length) / trials.length);
    const differences = raced(versions.sampler(left), left.length, work, within).values();
    let newPlayers = 0;
    return trials.map((trial, index) => {
      const difference = solved[index] ? undefined : differences.next().value;
      if (!difference) return solved[index];
      const winProbability = Math.max(0, Math.min(1, now + difference.change));
      // A player whose route is shut says nothing of the best play, which may have another.
      const share = trial.every(({ lever }) => lever.isInRule) ? SHUT_BELOW.inRule : SHUT_BELOW.inBook;
      const isShut = versions.policy === "best" && winProbability + difference.margin < share * now;
      if (!isShut || !this.isExplaining) return { winProbability, difference };
      return ++newPlayers > MOST_NEW_PLAYERS ? undefined : this.withNewPlayer(trial, winProbability);
    });
  }

  private withNewPlayer(trial: Trial, atLeast: number): Tried {
    const [found] = during([trial], () =>
      this.draft.versions("best", { budget: this.listener.budget }, false),
    );
    const winProbability = Math.max(atLeast, found?.winProbability ?? 0);
    const change = winProbability - this.now;
    return {
      winProbability,
      difference: { change, margin: MARGIN_OF_TWO, games: GAMES_OF_AN_ESTIMATE, isIdle: false },
    };
  }
}
