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

/** Four thousand million steps and 256 MiB. */
export const DEFAULT_BUDGET: Budget = Object.freeze({ work: 4e9, memory: 256 * 2 ** 20 });

/** An exact answer, or word that it would have cost too much. */
export type Solved<Answer> = ({ ok: true } & Answer) | { ok: false; code: "over-budget"; message: string };

class OverBudget extends Error {}

export class Meter {
  private work = 0;
  private memory = 0;
  private reported = 0;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  spend(steps: number): void {
    this.work += steps;
    if (this.work > this.budget.work)
      throw new OverBudget("the exact answer needs more work than its budget");
    if (this.work < this.reported + STEPS_BETWEEN_REPORTS) return;
    this.reported = this.work;
    this.budget.progress?.(this.work / this.budget.work);
  }

  /** Gives a later question its own allowance of work. What is held stays held. */
  renew(): void {
    this.work = 0;
    this.reported = 0;
  }

  /** Call before allocating. */
  hold(bytes: number): void {
    this.memory += bytes;
    if (this.memory > this.budget.memory)
      throw new OverBudget("the exact answer needs more memory than its budget");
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
