// What the workers do. Each job takes a file's text, and gives plain data.
import { type Failure, type GameFile, type PolicyName, type Problem, readGame } from "@pelikone/opigs-game";
import {
  type Curve,
  type Explanation,
  explainGame,
  findOdds,
  type GameOdds,
  generateAdventure,
  lintGame,
  mapOf,
  type Tuning,
  tuneGame,
} from "@pelikone/opigs-game/author";
import { hints } from "./hints.ts";
import { type Layout, layOut } from "./layout.ts";

type Progress = (share: number) => void;

/** `milliseconds` is the time of the reading and solving alone. */
export type OddsAnswer = { odds: GameOdds; milliseconds: number } | { errors: Problem[] };

function soundFile(text: string): GameFile {
  const read = readGame(text);
  if (!read.ok) throw new Error("the file has errors");
  return read.file;
}

export const JOBS = {
  hints,
  async odds(
    { text, policy }: { text: string; policy: PolicyName },
    progress: Progress,
  ): Promise<OddsAnswer> {
    const started = performance.now();
    const read = readGame(text);
    return read.ok
      ? { odds: await findOdds(read.file, { policy, progress }), milliseconds: performance.now() - started }
      : read;
  },
  review(text: string): { problems: Problem[]; layout: Layout | "too-large" | undefined } {
    const lint = lintGame(text);
    return {
      problems: lint.ok ? lint.problems : [],
      layout: lint.ok && lint.file?.kind === "story" ? layOut(mapOf(lint.file)) : undefined,
    };
  },
  explain: (text: string, progress: Progress): ({ ok: true } & Explanation) | Failure =>
    explainGame(soundFile(text), { progress }),
  tune: (
    { text, ...request }: { text: string; winRate: number; curve: Curve | undefined },
    progress: Progress,
  ): ({ ok: true } & Tuning) | Failure => tuneGame(soundFile(text), { ...request, progress }),
  generate: (seed: number): ReturnType<typeof generateAdventure> =>
    generateAdventure({ encounters: 5, winRate: 0.5, seed }),
};

export type Jobs = typeof JOBS;
