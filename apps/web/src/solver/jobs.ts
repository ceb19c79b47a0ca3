// What the workers do. Each job takes a file's text, and gives plain data.
import {
  type BestSoFar,
  type Failure,
  type GameFile,
  type Listener,
  type PolicyName,
  type Problem,
  readGame,
  type StoryFile,
  withGoal,
} from "@pelikone/opigs-game";
import {
  bestChanceOfEndings,
  budgetNotes,
  type Curve,
  createOddsMemory,
  explainGame,
  findOdds,
  type GameOdds,
  generateAdventure,
  lintGame,
  mapOf,
  type Names,
  namesOf,
  oddsByStat,
  quickOdds,
  rolledStats,
  type StoryMap,
  tuneGame,
  walkthroughOf,
} from "@pelikone/opigs-game/author";
import { hints } from "./hints.ts";
import type { Report } from "./serve-jobs.ts";

/** A text, and the name of the scene that counts as the win if not every `@win` does. */
export interface Question {
  text: string;
  goal?: string | undefined;
}

/** `notes` say why odds are not exact. */
export type OddsAnswer = { odds: GameOdds; notes: string[] } | { errors: Problem[] };

/** What is known of a text without solving it. The last four are absent unless it is a sound story. */
export interface Review {
  problems: Problem[];
  isSound: boolean;
  map?: StoryMap;
  /** The indexes of the scenes that no play reaches. */
  unreachable?: number[];
  names?: Names;
  rolled?: string[];
}

const ESTIMATE_AFTER_MS = 300;
const memory = createOddsMemory();

/** A goal that the story no longer has is no goal. */
function fileOf({ text, goal }: Question): ReturnType<typeof readGame> {
  const read = readGame(text);
  const aimed = read.ok && goal ? withGoal(read.file, goal) : undefined;
  return aimed?.ok ? aimed : read;
}

/** A job that needs a sound file. What the work says on the way comes with its answer. */
function authorsJob<Input extends Question, Answer>(
  work: (file: GameFile, listener: Listener, input: Input) => Answer | Failure,
): (input: Input, report: Report) => (Answer | Failure) & { notices: string[] } {
  return (input, report) => {
    const read = fileOf(input);
    const notices: string[] = [];
    const listener: Listener = {
      progress: (share) => report(() => ({ share })),
      notice: (message) => notices.push(message),
    };
    const broken: Failure = { ok: false, errors: [{ code: "bad-request", message: "the text has errors" }] };
    return { ...(read.ok ? work(read.file, listener, input) : broken), notices };
  };
}

export const JOBS = {
  hints,
  async odds(
    { policy, ...question }: Question & { policy: PolicyName },
    report: Report,
  ): Promise<OddsAnswer> {
    const started = performance.now();
    const read = fileOf(question);
    if (!read.ok) return read;
    let estimate: GameOdds | undefined;
    let found: BestSoFar | undefined;
    const soFar = (better: BestSoFar): void => {
      found = better;
      report(() => ({ share: undefined, soFar: found }), true);
    };
    const progress = (share?: number): void =>
      report(() => {
        if (policy !== "best" && performance.now() > started + ESTIMATE_AFTER_MS)
          estimate ??= quickOdds(read.file, policy);
        return { share, estimate, soFar: found };
      });
    const odds = await findOdds(read.file, { policy, progress, soFar, memory });
    return { odds, notes: budgetNotes(read.file, odds) };
  },
  review(text: string): Review {
    const lint = lintGame(text);
    const { problems = [], file } = lint.ok ? lint : {};
    if (file?.kind !== "story") return { problems, isSound: file !== undefined };
    const map = mapOf(file);
    const lines = new Set(
      problems.flatMap(({ code, line }) => (/^unreachable-(scene|ending)$/.test(code) ? line : [])),
    );
    return {
      problems,
      isSound: true,
      map,
      unreachable: map.scenes.flatMap(({ line }, scene) => (lines.has(line) ? scene : [])),
      names: namesOf(file),
      rolled: rolledStats(file).map(({ name }) => name),
    };
  },
  explain: authorsJob((file, listener, { policy }: Question & { policy: PolicyName }) =>
    explainGame(file, { ...listener, policy }),
  ),
  tune: authorsJob(
    (
      file,
      listener,
      {
        winRate,
        curve,
        only,
        keep,
      }: Question & { winRate: number; curve: Curve | undefined; only: string[]; keep: string[] },
    ) => tuneGame(file, { ...listener, winRate, curve, only, keep }),
  ),
  byStat: authorsJob((file, listener, { stat, policy }: Question & { stat: string; policy: PolicyName }) =>
    oddsByStat(file, stat, { ...listener, policy }),
  ),
  endings: authorsJob((file, listener) => ({
    ok: true as const,
    endings: bestChanceOfEndings(file as StoryFile, listener),
  })),
  walkthrough: authorsJob(walkthroughOf),
  generate: (seed: number): ReturnType<typeof generateAdventure> =>
    generateAdventure({ encounters: 5, winRate: 0.5, seed }),
};

export type Jobs = typeof JOBS;
