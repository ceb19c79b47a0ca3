// Counts work and memory, and stops a solve that uses too much of either.

/** How much the solver may use before it gives up. */
export interface Budget {
  /** Steps of about one multiply and add each. */
  readonly work: number;
  /** Bytes of tables and states held at one time. */
  readonly memory: number;
  /** Called now and then with the share of the work that is used up, from 0 to 1. */
  readonly progress?: ((share: number) => void) | undefined;
}

/** An earlier choice stands unless another beats it by more than this. */
export const TIE = 1e-12;
const STEPS_BETWEEN_REPORTS = 2e7;

/** Seven thousand million steps and 256 MiB. */
export const DEFAULT_BUDGET: Budget = Object.freeze({ work: 7e9, memory: 256 * 2 ** 20 });

/** An exact answer, or word that it would have cost too much. */
export type Solved<Answer> = ({ ok: true } & Answer) | { ok: false; code: "over-budget"; message: string };

export class OverBudget extends Error {}

export class Meter {
  private work = 0;
  private memory = 0;
  private reported = 0;
  private budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  get spent(): number {
    return this.work;
  }

  get left(): number {
    return this.budget.work - this.work;
  }

  /** Does work that has an allowance of its own, and gives back what it cost. */
  forFree<Result>(work: () => Result): Result {
    const before = this.work;
    try {
      return work();
    } finally {
      this.refund(this.work - before);
    }
  }

  refund(steps: number): void {
    this.work -= steps;
    this.reported -= steps;
  }

  /** Does work until it has used so much, or the memory is full. What it has made stays. */
  within(allowance: number, work: () => void): void {
    const { budget } = this;
    this.budget = { ...budget, work: Math.min(budget.work, this.work + allowance) };
    try {
      work();
    } catch (error) {
      if (!(error instanceof OverBudget)) throw error;
    } finally {
      this.budget = budget;
    }
  }

  /** Gives later work its own allowance, or no limit. What is held stays held. */
  allow(work: number = Number.POSITIVE_INFINITY, memory: number = this.budget.memory): void {
    this.budget = { ...this.budget, work: this.work + work, memory };
  }

  spend(steps: number): void {
    this.charge(steps);
    if (this.work > this.budget.work)
      throw new OverBudget("the exact answer needs more work than its budget");
  }

  /** Counts work, also past the budget. */
  charge(steps: number): void {
    this.work += steps;
    if (this.work < this.reported + STEPS_BETWEEN_REPORTS) return;
    this.reported = this.work;
    this.budget.progress?.(Math.min(1, this.work / this.budget.work));
  }

  /** Call before allocating. */
  hold(bytes: number): void {
    this.memory += bytes;
    if (this.memory > this.budget.memory)
      throw new OverBudget("the exact answer needs more memory than its budget");
  }

  /** For what is freed again at once. */
  borrow(bytes: number): void {
    this.hold(bytes);
    this.release(bytes);
  }

  release(bytes: number): void {
    this.memory -= bytes;
  }
}

export function withinBudget<Answer>(
  budget: Partial<Budget>,
  solve: (meter: Meter) => Answer,
): Solved<Answer> {
  const { work = DEFAULT_BUDGET.work, memory = DEFAULT_BUDGET.memory, progress } = budget;
  return unlessOverBudget(() => solve(new Meter({ work, memory, progress })));
}

export function unlessOverBudget<Answer>(solve: () => Answer): Solved<Answer> {
  try {
    return { ok: true, ...solve() };
  } catch (error) {
    if (error instanceof OverBudget) return { ok: false, code: "over-budget", message: error.message };
    throw error;
  }
}

/** A part of a budget, for work that may be given up or thrown away on its own. */
export class Account extends Meter {
  protected readonly whole: Meter;
  private held = 0;

  constructor(whole: Meter, work: number = Number.POSITIVE_INFINITY) {
    super({ work, memory: Number.POSITIVE_INFINITY });
    this.whole = whole;
  }

  override spend(steps: number): void {
    super.spend(steps);
    this.whole.spend(steps);
  }

  override hold(bytes: number): void {
    this.held += bytes;
    this.whole.hold(bytes);
  }

  override release(bytes: number): void {
    this.held -= bytes;
    this.whole.release(bytes);
  }

  override refund(steps: number): void {
    super.refund(steps);
    this.whole.refund(steps);
  }

  override get left(): number {
    return Math.min(super.left, this.whole.left);
  }

  /** Gives back all that it holds. */
  close(): void {
    this.release(this.held);
  }
}

/** For work that keeps to its allowance by itself, and must be able to finish a game whatever is left of the `whole` budget. */
export class Overdraft extends Account {
  override get left(): number {
    return Number.POSITIVE_INFINITY;
  }

  override spend(steps: number): void {
    this.charge(steps);
    this.whole.charge(steps);
  }
}

/** Does work on an account of its own. If that runs out, it gives back the memory and nothing else. */
export function attempt<Result>(
  meter: Meter,
  allowance: number,
  work: (account: Account) => Result,
): Result | undefined {
  const account = new Account(meter, Math.min(allowance, meter.left));
  try {
    const result = work(account);
    account.allow();
    return result;
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    account.close();
    return undefined;
  }
}
