import type { Listener, PolicyName } from "../best-play.ts";
import type { GameFile } from "../game-file.ts";
import type { Failure } from "../json.ts";
import { type Builds, buildChances } from "./builds.ts";
import { essentialItems, type FatalChoice, type IdleChoice, judgedChoices, NO_EFFECT } from "./choices.ts";
import { alone, type Edit, editOf, type Lever, stepped, type Trial } from "./levers/lever.ts";
import { askedOf } from "./odds/game-odds.ts";
import { subjectOf } from "./subjects/subject-of.ts";
import { unlessUnsolvable } from "./subjects/unsolvable.ts";
import { type Tried, WinChance } from "./win-chance.ts";

/** An edit of one step, and the chance of winning after it. */
export interface LeverEffect extends Edit {
  winProbability: number;
  /** How that was found, if it is not exact. */
  method?: "lower-bound" | "simulation";
  /** Of an estimate: its games, and the difference that 95% of such runs stay within by chance. */
  games?: number;
  margin?: number;
  /** True for a number inside a called rule, and not one of the book's own. */
  isInRule?: boolean;
}

/** What each number of a file does. */
export interface Explanation {
  policy: PolicyName;
  winProbability: number;
  /** The book's own numbers, and then those inside its rules; of each, the largest effect first. */
  levers: LeverEffect[];
  /** The numbers of which no step changes the chance. `neverRead` if no value would. With a `method`, no simulated game ended differently. */
  idle: (Omit<Edit, "to"> & { neverRead: boolean; method?: "simulation" })[];
  /** Empty for an adventure. */
  choices: IdleChoice[];
  /** For a story. */
  fatalChoices?: FatalChoice[];
  essentialItems?: string[];
  builds?: Builds[];
  todos?: number;
  hasNoHero?: boolean;
  goal?: string;
  fixed?: Readonly<Record<string, number>>;
  /** How `winProbability` was found, if it is not exact. */
  method?: "lower-bound" | "simulation";
  /** If a lever is simulated: the games and the margin of the strongest such. */
  games?: number;
  margin?: number;
}

export type ExplainRequest = Listener & { policy?: PolicyName | undefined };
const stepsOf = (lever: Lever): Trial =>
  ([1, -1] as const).flatMap((direction) => {
    const value = stepped(lever, direction);
    return value === undefined ? [] : { lever, value };
  });

/** What an estimate surely comes to. */
export const sureEffectOf = ({ winProbability, margin = 0 }: LeverEffect, base: number): number =>
  Math.abs(winProbability - base) - margin;

function effectOf(
  lever: Lever,
  value: number,
  { winProbability, isLowerBound, difference }: Tried,
): LeverEffect {
  return {
    ...editOf(lever, value),
    ...(lever.isInRule && { isInRule: true }),
    winProbability,
    ...(isLowerBound && { method: "lower-bound" }),
    ...(difference && { method: "simulation", games: difference.games, margin: difference.margin }),
  };
}

function leverEffects(
  levers: Lever[],
  chance: WinChance,
  request: ExplainRequest,
): Pick<Explanation, "levers" | "idle"> {
  const { now, versions } = chance;
  const matters = ({ isRead, isWeight }: Lever): boolean =>
    isRead && !(isWeight && versions.policy === "best");
  const tried = chance.tried(alone(levers.filter(matters).flatMap(stepsOf)), request.progress).values();
  const isIdle = (after: Tried | undefined): boolean =>
    after?.difference?.isIdle ??
    (after !== undefined && !after.isLowerBound && Math.abs(after.winProbability - now) <= NO_EFFECT * now);
  const found: Pick<Explanation, "levers" | "idle"> = { levers: [], idle: [] };
  const leftOut: string[] = [];
  for (const lever of levers) {
    const steps = stepsOf(lever).map(({ value }) => ({
      value,
      after: matters(lever) ? tried.next().value : ({ winProbability: now } as Tried),
    }));
    for (const { value, after } of steps) {
      const { line, from, to } = editOf(lever, value);
      if (!after) leftOut.push(`${from} -> ${to} on line ${line}`);
      else if (!after.difference?.isIdle) found.levers.push(effectOf(lever, value, after));
    }
    const { to: _, ...number } = editOf(lever, lever.written);
    const method = steps.some(({ after }) => after?.difference) && ({ method: "simulation" } as const);
    if (steps.every(({ after }) => isIdle(after)))
      found.idle.push({ ...number, neverRead: !lever.isRead, ...method });
  }
  if (leftOut.length > 0)
    request.notice?.(
      `these steps are left out, since they would take too long to solve: ${leftOut.join(", ")}`,
    );
  found.levers.sort(
    (a, b) =>
      Number(a.isInRule ?? 0) - Number(b.isInRule ?? 0) || sureEffectOf(b, now) - sureEffectOf(a, now),
  );
  return found;
}

function explained(file: GameFile, request: ExplainRequest): Explanation {
  const { draft, levers } = subjectOf(file).drafted();
  const chance = new WinChance(draft, request.policy ?? "steady", request, true);
  const { policy, winProbability, method, isSolved } = chance.versions;
  const effects = leverEffects(levers, chance, request);
  const { games, margin } = effects.levers.find((each) => each.games) ?? {};
  const found = {
    policy,
    winProbability,
    ...effects,
    ...(method !== "exact" && { method }),
    ...(games && { games, margin: margin as number }),
  };
  if (file.kind === "adventure") return { ...found, choices: [] };
  const builds = buildChances(file, policy, request, !isSolved);
  if (!isSolved) request.notice?.("the choices are not judged, since that needs the value of every state");
  return {
    ...found,
    ...(isSolved ? judgedChoices(file, request) : { choices: [] }),
    essentialItems: essentialItems(file, request, chance.versions),
    ...(builds.length > 0 && { builds }),
    ...(file.story.heroes.length === 0 && { hasNoHero: true }),
    ...askedOf(file),
  };
}

/** Ranks every number in a file by what one step of it does to the chance of winning: exactly, or past the solver's budget by estimates. */
export function explainGame(
  file: GameFile,
  request: ExplainRequest = {},
): ({ ok: true } & Explanation) | Failure {
  return unlessUnsolvable(() => ({ ok: true, ...explained(file, request) }));
}
