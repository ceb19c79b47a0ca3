import type { Policy } from "@pelikone/combat-engine";
import type { Listener, PolicyName } from "../best-play.ts";
import type { GameFile } from "../game-file.ts";
import type { Failure } from "../json.ts";
import { essentialItems, type FatalChoice, type IdleChoice, judgedChoices, NO_EFFECT } from "./choices.ts";
import { type Edit, editOf, type Knob, stepped } from "./knobs/knob.ts";
import { knobsOf } from "./knobs/knobs.ts";
import { askedOf } from "./odds/solve.ts";
import { pastBudget } from "./past-budget.ts";
import { gamesForEach, marginOf, simulatedChance } from "./simulated-chance.ts";
import { during, exactChance, type Trial, type Tried } from "./win-chance.ts";

/** An edit of one step, and the chance of winning after it. */
export interface Lever extends Edit {
  winProbability: number;
  /** How that was found, if it is not exact. */
  method?: "lower-bound" | "simulation";
}

/** What each number of a file does. */
export interface Explanation {
  policy: PolicyName;
  winProbability: number;
  /** The largest effect first. */
  levers: Lever[];
  /** The numbers of which no step changes the chance. `neverRead` if no value would. A simulation cannot tell. */
  idle: (Omit<Edit, "to"> & { neverRead: boolean })[];
  /** Empty for an adventure. */
  choices: IdleChoice[];
  /** For a story. */
  fatalChoices?: FatalChoice[];
  essentialItems?: string[];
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

/** So many levers are simulated again with more games. Each round takes this many usual simulations. */
const FINALISTS = 40;
const ROUND_SHARE = 4;

const stepsOf = (dial: Knob): Trial =>
  ([1, -1] as const).flatMap((direction) => {
    const value = stepped(dial, direction);
    return value === undefined ? [] : { dial, value };
  });

const alone = (steps: Trial): Trial[] => steps.map((step) => [step]);

const byEffect = <Some extends { winProbability: number }>(levers: Some[], base: number): Some[] =>
  levers.sort((a, b) => Math.abs(b.winProbability - base) - Math.abs(a.winProbability - base));

/** The steps that were not solved, as the exact chance and the difference that each makes on the same dice. */
function estimated(
  draft: GameFile,
  policy: Policy,
  exact: number,
  steps: Trial,
  progress: (done: number) => void,
): { chances: number[]; games: number; margin: number } {
  const games = gamesForEach(draft, policy, steps.length + 1, ROUND_SHARE);
  const now = (): number => simulatedChance(draft, policy, games, 0);
  const before = now();
  const chances = Array.from(during(alone(steps), now), (after, index) => {
    progress(index + 1);
    return Math.max(0, Math.min(1, exact + after - before));
  });
  return { chances, games, margin: marginOf(exact, games) };
}

function solvedLevers(file: GameFile, request: ExplainRequest): Found {
  const { policy = "steady" } = request;
  const { draft, knobs } = knobsOf(file);
  const chance = exactChance(draft, policy, request, true);
  const winProbability = chance.settled();
  const matters = ({ isRead, isWeight }: Knob): boolean => isRead && !(isWeight && policy === "best");
  const steps = knobs.filter(matters).flatMap(stepsOf);
  const progress = (done: number): void => request.progress?.(done / steps.length);
  const solved = chance.tried(alone(steps), progress);
  const left = steps.filter((_, index) => !solved[index]);
  const { chances = [], ...sample } =
    left.length > 0 && policy !== "best"
      ? estimated(draft, policy, winProbability, left, (done) => progress(steps.length - left.length + done))
      : {};
  const [tried, estimates] = [solved.values(), chances.values()];
  const found: Found = { policy, winProbability, levers: [], idle: [], ...sample };
  for (const knob of knobs) {
    const own = stepsOf(knob).flatMap(({ value }): Lever | [] => {
      const after: Tried | undefined = matters(knob) ? tried.next().value : { winProbability };
      const edit = editOf(knob, value);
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
    const { to: _, ...number } = editOf(knob, knob.written);
    if (
      own.length === stepsOf(knob).length &&
      own.every(
        (lever) =>
          !lever.method && Math.abs(lever.winProbability - winProbability) <= NO_EFFECT * winProbability,
      )
    )
      found.idle.push({ ...number, neverRead: !knob.isRead });
  }
  byEffect(found.levers, winProbability);
  return found;
}

/** Every step gets a few games. The strongest then get many, on new dice, since they were partly picked for their luck. */
function simulatedLevers(file: GameFile, policy: Policy, { progress }: ExplainRequest): Found {
  const { draft, knobs } = knobsOf(file);
  function round(
    number: 0 | 1,
    steps: Trial,
  ): { games: number; base: number; ranked: (Trial[number] & { winProbability: number })[] } {
    const games = gamesForEach(draft, policy, steps.length + 1, ROUND_SHARE);
    const now = (): number => simulatedChance(draft, policy, games, number);
    const base = now();
    const ranked = Array.from(during(alone(steps), now), (winProbability, index) => {
      progress?.((number + index / steps.length) / 2);
      return { ...(steps[index] as Trial[number]), winProbability };
    });
    return { games, base, ranked: byEffect(ranked, base) };
  }
  const all = knobs.filter(({ isRead }) => isRead).flatMap(stepsOf);
  const first = all.length > FINALISTS ? round(0, all) : undefined;
  const { games, base, ranked } = round(1, first?.ranked.slice(0, FINALISTS) ?? all);
  const levers = ranked.map(
    ({ dial, value, winProbability }): Lever => ({
      ...editOf(dial, value),
      winProbability,
      method: "simulation",
    }),
  );
  const margin = marginOf(base, games);
  return { policy, winProbability: base, levers, idle: [], method: "simulation", games, margin };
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
  if (found.method) request.notice?.("the choices are not judged, since that needs best play");
  return {
    ok: true,
    ...found,
    ...(found.method ? { choices: [] } : judgedChoices(file, request)),
    essentialItems: essentialItems(file),
    ...(file.story.heroes.length === 0 && { hasNoHero: true }),
    ...askedOf(file),
  };
}
