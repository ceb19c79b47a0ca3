import { type Failure, failure } from "../../json.ts";

/** A game is too large for what was asked, and nothing weaker will do. */
export class Unsolvable extends Error {}

export function unlessUnsolvable<Answer>(work: () => Answer): Answer | Failure {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unsolvable) return failure("too-large", error.message);
    throw error;
  }
}
