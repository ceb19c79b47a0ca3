import { causeOf } from "@pelikone/cli-kit";

/** A suite, a command or a folder cannot be used. A program that merely fails its cases does not throw. */
export class CheckError extends Error {
  override readonly name: string = "CheckError";
}

/** The teacher's judge did not give a verdict, so there is no mark. */
export class JudgeError extends CheckError {}

/** Runs `action`; a failure becomes "cannot <what>: <cause>". */
export function tryTo<T>(what: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof CheckError ? error : new CheckError(`cannot ${what}: ${causeOf(error)}`);
  }
}
