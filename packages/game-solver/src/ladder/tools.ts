// What the rungs of one ladder share. Each is made when it is first needed.
import { narrowed } from "../analyse/narrow.ts";
import { Ranges } from "../analyse/ranges.ts";
import { nodesAtMost } from "../analyse/size.ts";
import { type Meter, Overdraft } from "../budget.ts";
import type { DecisionProcess, Problem, Start } from "../game.ts";
import { Coach } from "../play/coach.ts";
import { Outline } from "../play/outline.ts";
import { LearntStrategy } from "../play/strategy.ts";
import { Proof } from "../prove/proof.ts";
import type { Request } from "./request.ts";

const FEW_PLACES = 2000;
/** The work of a player who is needed only where a solved strategy has no answer. */
const WORK_OF_A_STAND_IN = 2e9;

export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

export class Tools {
  readonly problem: Problem;
  readonly start: Start;
  readonly request: Request;
  readonly meter: Meter;
  readonly overdraft: Meter;
  readonly maySettle: boolean;
  private ownCoach: Coach | undefined;
  private readonly ranges = once(() => new Ranges(this.problem, this.analysing));
  private readonly narrowed = once(() => narrowed(this.ranges()));
  private readonly nodesAtMost = once(() => nodesAtMost(this.narrowed(), this.ranges()));
  private readonly outline = once(() => new Outline(this.narrowed(), this.ranges(), this.analysing));
  private readonly ownProof = once(() => new Proof(this.outline(), this.start, this.meter));

  constructor(problem: Problem, meter: Meter, request: Request) {
    this.problem = problem;
    this.start = { place: request.place ?? 0, state: problem.state };
    this.request = request;
    this.meter = meter;
    this.overdraft = new Overdraft(meter);
    this.maySettle = request.need === "best" || request.need === "soon";
  }

  /** There is no player without the analysis, so it is finished whatever it costs. */
  private get analysing(): Meter {
    return this.maySettle ? this.overdraft : this.meter;
  }

  /** Nearly all that a game with kernels holds is opaque, so its ranges would tell little of its size. */
  private get hasKernels(): boolean {
    return this.problem.game.axes.length > 0;
  }

  get isSmall(): boolean {
    return !this.hasKernels && this.problem.game.places.length <= FEW_PLACES;
  }

  get size(): number {
    return this.hasKernels ? 0 : this.nodesAtMost();
  }

  /** A narrowed game is fitted to its own numbers. */
  get gameToList(): DecisionProcess {
    return this.request.servesVersions || this.hasKernels ? this.problem.game : this.narrowed();
  }

  /** Each starting roll is a game of its own to a proof. */
  get hasOneHero(): boolean {
    return !this.hasKernels && this.outline().hasOneHero(this.start, this.overdraft);
  }

  get proof(): Proof {
    return this.ownProof();
  }

  get coach(): Coach {
    this.ownCoach ??= new Coach(this.outline(), this.start, this.overdraft);
    return this.ownCoach;
  }

  get player(): { wins: number; keys: readonly number[] } | undefined {
    return this.ownCoach && { wins: this.ownCoach.leader.wins, keys: this.ownCoach.neededKeys };
  }

  readonly learnt: () => LearntStrategy = once(() => {
    if (!this.ownCoach) {
      this.coach.begin(0.3 * WORK_OF_A_STAND_IN);
      this.coach.improve(0.7 * WORK_OF_A_STAND_IN, () => {});
    }
    return new LearntStrategy(this.coach.leader.learner);
  });
}
