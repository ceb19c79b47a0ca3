/** How much the solver may use before it gives up. */
export interface Budget {
  /** Steps of about one multiply and add each. */
  readonly work: number;
  /** Bytes of tables and states held at one time. */
  readonly memory: number;
}

/** Four thousand million steps and 256 MiB. */
export const DEFAULT_BUDGET: Budget = Object.freeze({ work: 4e9, memory: 256 * 2 ** 20 });

/** An exact answer, or word that it would have cost too much. */
export type Solved<Answer> = ({ ok: true } & Answer) | { ok: false; code: "over-budget"; message: string };

class OverBudget extends Error {}

export class Meter {
  private work = 0;
  private memory = 0;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  spend(steps: number): void {
    this.work += steps;
    if (this.work > this.budget.work)
      throw new OverBudget("the exact answer needs more work than its budget");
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
  const { work = DEFAULT_BUDGET.work, memory = DEFAULT_BUDGET.memory } = budget;
  try {
    return { ok: true, ...solve(new Meter({ work, memory })) };
  } catch (error) {
    if (error instanceof OverBudget) return { ok: false, code: "over-budget", message: error.message };
    throw error;
  }
}
