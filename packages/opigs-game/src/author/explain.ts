import type { Policy } from "@pelikone/combat-engine";
import type { Listener, PolicyName } from "../best-play.ts";
import type { GameFile } from "../game-file.ts";
import type { Failure } from "../json.ts";
import { type Builds, buildChances } from "./builds.ts";
import { essentialItems, type FatalChoice, type IdleChoice, judgedChoices, NO_EFFECT } from "./choices.ts";
import { type Edit, editOf, type Lever, stepped } from "./levers/lever.ts";
import { leversOf } from "./levers/levers.ts";
import { askedOf } from "./odds/solve.ts";
import { pastBudget } from "./past-budget.ts";
import { estimatedSteps, strongestSteps } from "./simulated-levers.ts";
import { alone, exactChance, type Trial, type Tried } from "./win-chance.ts";

/** An edit of one step, and the chance of winning after it. */
export interface LeverEffect extends Edit {
  winProbability: number;
  /** How that was found, if it is not exact. */
  method?: "lower-bound" | "simulation";
  /** True for a number inside a called rule, and not one of the book's own. */
  isInRule?: boolean;
}

/** What each number of a file does. */
export interface Explanation {
  policy: PolicyName;
  winProbability: number;
  /** The book's own numbers, and then those inside its rules; of each, the largest effect first. */
  levers: LeverEffect[];
  /** The numbers of which no step changes the chance. `neverRead` if no value would. A simulation cannot tell. */
  idle: (Omit<Edit, "to"> & { neverRead: boolean })[];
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
  /** Present if `winProbability` and every lever are estimates. */
  method?: "simulation";
  /** If a lever is simulated: the games of each, and the difference that 95% of such runs stay within by chance. */
  games?: number;
  margin?: number;
}

export type ExplainRequest = Listener & { policy?: PolicyName | undefined };
type Found = Pick<
  Explanation,
  "policy" | "winProbability" | "levers" | "idle" | "method" | "games" | "margin"
>;

const stepsOf = (lever: Lever): Trial =>
  ([1, -1] as const).flatMap((direction) => {
    const value = stepped(lever, direction);
    return value === undefined ? [] : { lever, value };
  });

const byEffect = (levers: LeverEffect[], base: number): LeverEffect[] =>
  levers.sort(
    (a, b) =>
      Number(a.isInRule ?? 0) - Number(b.isInRule ?? 0) ||
      Math.abs(b.winProbability - base) - Math.abs(a.winProbability - base),
  );

const stepOf = (lever: Lever, value: number): Omit<LeverEffect, "winProbability"> => ({
  ...editOf(lever, value),
  ...(lever.isInRule && { isInRule: true }),
});

function solvedLevers(file: GameFile, request: ExplainRequest): Found {
  const { policy = "steady" } = request;
  const { draft, levers } = leversOf(file);
  const chance = exactChance(draft, policy, request, true);
  const winProbability = chance.settled();
  const matters = ({ isRead, isWeight }: Lever): boolean => isRead && !(isWeight && policy === "best");
  const steps = levers.filter(matters).flatMap(stepsOf);
  const progress = (done: number): void => request.progress?.(done / steps.length);
  const solved = chance.tried(alone(steps), progress);
  const left = steps.filter((_, index) => !solved[index]);
  const { chances = [], ...sample } =
    left.length > 0 && policy !== "best"
      ? estimatedSteps(draft, policy, winProbability, left, (share) =>
          progress(steps.length - (1 - share) * left.length),
        )
      : {};
  const [tried, estimates] = [solved.values(), chances.values()];
  const found: Found = { policy, winProbability, levers: [], idle: [], ...sample };
  for (const lever of levers) {
    const own = stepsOf(lever).flatMap(({ value }): LeverEffect | [] => {
      const after: Tried | undefined = matters(lever) ? tried.next().value : { winProbability };
      const edit = stepOf(lever, value);
      if (after)
        return {
          ...edit,
          winProbability: after.winProbability,
          ...(after.isLowerBound && { method: "lower-bound" }),
        };
      const estimate = estimates.next().value;
      if (estimate !== undefined) return { ...edit, winProbability: estimate, method: "simulation" };
      request.notice?.(
        `line ${edit.line}, ${edit.from} -> ${edit.to}, is left out: that version is too large to solve`,
      );
      return [];
    });
    found.levers.push(...own);
    const { to: _, ...number } = editOf(lever, lever.written);
    if (
      own.length === stepsOf(lever).length &&
      own.every(
        (effect) =>
          !effect.method && Math.abs(effect.winProbability - winProbability) <= NO_EFFECT * winProbability,
      )
    )
      found.idle.push({ ...number, neverRead: !lever.isRead });
  }
  byEffect(found.levers, winProbability);
  return found;
}

function simulatedLevers(file: GameFile, policy: Policy, { progress }: ExplainRequest): Found {
  const { draft, levers } = leversOf(file);
  const all = levers.filter(({ isRead }) => isRead).flatMap(stepsOf);
  const { steps, chances, base, games, margin } = strongestSteps(draft, policy, all, (share) =>
    progress?.(share),
  );
  const effects = steps.map(
    ({ lever, value }, index): LeverEffect => ({
      ...stepOf(lever, value),
      winProbability: chances[index] as number,
      method: "simulation",
    }),
  );
  return {
    policy,
    winProbability: base,
    levers: byEffect(effects, base),
    idle: [],
    method: "simulation",
    games,
    margin,
  };
}

/**
 * Ranks every number in a file by what one step of it does to the exact chance of winning. Past the solver's budget it
 * simulates, with a notice, and gives only the strongest.
 */
export function explainGame(
  file: GameFile,
  request: ExplainRequest = {},
): ({ ok: true } & Explanation) | Failure {
  const found = pastBudget(
    file,
    request,
    () => solvedLevers(file, request),
    (policy) => simulatedLevers(file, policy, request),
  );
  if (file.kind === "adventure") return { ok: true, ...found, choices: [] };
  const builds = buildChances(file, found.policy, request);
  if (found.method) request.notice?.("the choices are not judged, since that needs best play");
  return {
    ok: true,
    ...found,
    ...(found.method ? { choices: [] } : judgedChoices(file, request)),
    essentialItems: essentialItems(file),
    ...(builds.length > 0 && { builds }),
    ...(file.story.heroes.length === 0 && { hasNoHero: true }),
    ...askedOf(file),
  };
}
