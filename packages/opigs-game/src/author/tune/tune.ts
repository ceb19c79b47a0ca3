import type { Listener, PolicyName } from "../../best-play.ts";
import type { GameFile } from "../../game-file.ts";
import type { Failure } from "../../json.ts";
import { percent } from "../../words.ts";
import { type Edit, editOf, type Lever } from "../levers/lever.ts";
import { GAMES_OF_AN_ESTIMATE } from "../odds/blocks.ts";
import type { GameOdds } from "../odds/game-odds.ts";
import { oddsHere } from "../odds/odds.ts";
import { causeText } from "../odds/places.ts";
import type { Subject } from "../subjects/subject.ts";
import { subjectOf } from "../subjects/subject-of.ts";
import { Unsolvable, unlessUnsolvable } from "../subjects/unsolvable.ts";
import { WinChance } from "../win-chance.ts";
import { approach, TOLERANCE } from "./approach.ts";
import { type Curve, fit, riskOf, rivalsOfTheEnd, stretchesOf, weightOf } from "./curve.ts";
import { isHazard, tunableLevers, turned } from "./levers.ts";
import { rewritten } from "./rewrite.ts";

/** What to tune a file to. Without a `curve`, the changes are as few as can be found. */
export interface TuneRequest extends Listener {
  winRate: number;
  curve?: Curve | undefined;
  policy?: PolicyName | undefined;
  /** Which numbers may change, and which may not: by a line such as "12" or "12-30", or by a name. */
  only?: readonly string[] | undefined;
  keep?: readonly string[] | undefined;
}

/** A tuned file. If the request is not `reached`, it is the nearest, and `obstacles` say what stands in the way. */
export interface Tuning {
  policy: PolicyName;
  /** Bytes for bytes, and text for text. */
  source: Uint8Array | string;
  before: number;
  winProbability: number;
  reached: boolean;
  changes: Edit[];
  obstacles: string[];
  /** Past the solver's budget the chances are estimates, each from about this many games. */
  games?: number;
}

const SHAPING_ROUNDS = 3;
const MENDING_ROUNDS = 6;
/** A learnt player is tuned for as it is, and then learnt anew, since it may find a way round the changes. */
const LEARNING_ROUNDS = 3;
/** Of an estimate that is checked on other dice. */
const MARGIN = 0.01;

/** Lowers the challenges that nobody can pass, since no single step shows any gain until then. */
function openTheWay(levers: Lever[], solve: () => GameOdds): void {
  for (let odds = solve(); odds.winProbability === 0; odds = solve()) {
    const walls = odds.places.filter(
      ({ causes, reach }) => reach > 0 && (causes?.challenge ?? 0) > 0.2 * reach,
    );
    const lowered = levers.filter(
      (lever) =>
        lever.field === "level" &&
        walls.some(({ index }) => index === lever.index) &&
        turned(lever, -1) !== undefined,
    );
    if (lowered.length === 0) return;
    for (const lever of lowered) lever.value = turned(lever, -1) as number;
  }
}

/** Gives whether the curve is as it should be. */
function shape(
  draft: Subject,
  levers: Lever[],
  { winRate, curve = "flat" }: TuneRequest,
  solve: () => GameOdds,
  aim: (levers: Lever[]) => number,
): boolean {
  const stretches = stretchesOf(draft, levers);
  const hazard = (chance: number): number => -Math.log(Math.min(0.9999, Math.max(1e-4, chance)));
  let scale = hazard(winRate) / stretches.reduce((sum, stretch) => sum + weightOf(curve, stretch), 0);
  for (let round = 0; round < SHAPING_ROUNDS; round++) {
    for (const stretch of stretches) fit(stretch, 1 - Math.exp(-scale * weightOf(curve, stretch)), solve);
    const { winProbability } = solve();
    if (Math.abs(winProbability - winRate) < 3 * TOLERANCE) break;
    scale *= hazard(winRate) / hazard(winProbability);
  }
  const dialsAt = (isLast: boolean): Lever[] =>
    stretches.filter(({ along }) => (along === 1) === isLast).flatMap((stretch) => stretch.levers);
  for (let round = 0; round < MENDING_ROUNDS; round++) {
    // The end takes what must be added, and the rest gives up what must go.
    if (curve === "rising") aim(dialsAt(solve().winProbability > winRate));
    aim(levers);
    const odds = solve();
    const rivals = curve === "rising" ? rivalsOfTheEnd(odds, stretches) : [];
    if (rivals.length === 0) return true;
    const worst = Math.max(...rivals.map((rival) => riskOf(odds, rival)));
    for (const rival of rivals) fit(rival, 0.6 * riskOf(odds, rival), solve);
    for (const last of stretches.filter(({ along }) => along === 1))
      fit(last, Math.min(0.95, 1.25 * worst), solve);
  }
  aim(levers);
  return rivalsOfTheEnd(solve(), stretches).length === 0;
}

function obstaclesOf(odds: GameOdds, winRate: number, levers: Lever[]): string[] {
  if (levers.length === 0) return ["there is no opponent, challenge, test or call with a number to change"];
  if (odds.winProbability > winRate)
    return [
      "the hero is too strong, or has a safe way round, for any plausible change to opponents and challenges",
    ];
  const { stuck = 0, endless = 0 } = "endings" in odds ? odds : {};
  const losses = "endings" in odds ? odds.endings.filter(({ win }) => !win) : [];
  const backfires = odds.places.reduce((sum, { causes }) => sum + (causes?.backfire ?? 0), 0);
  const found: [number, string][] = [
    [stuck, "a list with no choice open"],
    [endless, "an endless loop"],
    [backfires, "the hero's own Backfires, which only more Hammer prevents"],
    ...losses.map(({ scene, probability }): [number, string] => [probability, `the ending "${scene}"`]),
    ...odds.places.map((place): [number, string] => [
      place.die - (place.causes?.backfire ?? 0),
      `${place.name} (${causeText(place)})`,
    ]),
  ];
  const largest = found
    .filter(([share]) => share > 1e-4)
    .sort(([a], [b]) => b - a)
    .slice(0, 3);
  return largest.map(([share, what]) => `${percent(share)} of games still end in ${what}`);
}

function tuned(draft: Subject, levers: Lever[], request: TuneRequest): Omit<Tuning, "source" | "changes"> {
  const { winRate, only = [], budget } = request;
  const chance = new WinChance(draft, request.policy ?? "steady", request);
  const { policy, isSolved, winProbability: before } = chance.versions;
  const curve = isSolved ? request.curve : undefined;
  const isEstimate = (): boolean => chance.versions.method === "simulation";
  const isNear = (): boolean => Math.abs(chance.now - winRate) <= TOLERANCE + (isEstimate() ? MARGIN : 0);
  const tick = (now: number): void =>
    request.progress?.(
      Math.max(0, 1 - Math.abs(now - winRate) / Math.max(TOLERANCE, Math.abs(before - winRate))),
    );
  const solve = (): GameOdds => {
    const solved = draft.exactOdds(policy, { budget });
    if (!solved.ok) throw new Unsolvable(solved.message);
    tick(solved.odds.winProbability);
    return solved.odds;
  };
  const aim = (some: Lever[]): number => approach(some, winRate, chance, tick);
  const hazards = levers.filter(isHazard);
  if (isSolved && before === 0 && winRate > TOLERANCE) openTheWay(hazards, solve);
  const isShaping = curve && hazards.length > 0;
  const isShaped = !isShaping || shape(draft, hazards, request, solve, aim);
  // For a hero, a test is a fork rather than a danger, so it is changed last.
  const first = only.length > 0 || hazards.length === 0 ? levers : hazards;
  for (let round = 0, last = before; round < LEARNING_ROUNDS; round++, last = chance.now) {
    if (isShaping) chance.settled();
    else aim(first);
    if (!isNear() && levers.length > hazards.length && (curve || first !== levers)) aim(levers);
    if (chance.versions.isSolved || (round > 0 && chance.now === last)) break;
    chance.settled(true);
    if (isNear()) break;
  }
  const obstacles = [
    ...(isNear() ? [] : obstaclesOf(oddsHere(draft, { policy, budget }), winRate, levers)),
    ...(!isNear() && only.length === 0 && draft.hasOwnRules
      ? ["the other numbers of the story's rules are changed only if they are named"]
      : []),
    ...(isShaped ? [] : ["no plausible change makes the last encounter the riskiest"]),
    ...(request.curve && !curve ? ["a curve needs exact odds"] : []),
    ...(curve && hazards.length === 0 && levers.length > 0
      ? ["a curve shapes fights and challenges, and there are none to change"]
      : []),
  ];
  const games = isEstimate() && { games: GAMES_OF_AN_ESTIMATE };
  return {
    policy,
    before,
    winProbability: chance.now,
    ...games,
    reached: obstacles.length === 0 && isNear(),
    obstacles,
  };
}

/** An opponent at full health stays so. */
function keepHealth(allLevers: Lever[]): void {
  for (const lever of allLevers.filter(({ owner, field }) => owner === "opponent" && field === "maxHp")) {
    const hp = allLevers.find(
      ({ owner, field, index }) => owner === "opponent" && field === "hp" && index === lever.index,
    ) as Lever;
    if (hp.value !== hp.written && (hp.written === lever.written || hp.value > lever.written))
      lever.value = hp.value;
  }
}

/**
 * Changes a few numbers of opponents, challenges, tests and calls a little, until the chance of winning is within 0.01 of the
 * rate. Past the solver's budget it goes by estimates.
 */
export function tuneGame(file: GameFile, request: TuneRequest): ({ ok: true } & Tuning) | Failure {
  const { winRate, only = [], keep = [] } = request;
  if (!(winRate >= 0 && winRate <= 1)) throw new RangeError("a win rate is from 0 to 1");
  const { draft, levers: allLevers } = subjectOf(file).drafted();
  const levers = tunableLevers(allLevers, only, keep);
  if (!Array.isArray(levers)) return levers;
  return unlessUnsolvable(() => {
    const outcome = tuned(draft, levers, request);
    keepHealth(allLevers);
    const changed = allLevers.filter(({ value, written }) => value !== written);
    return {
      ok: true,
      ...outcome,
      source: rewritten(file.source, changed),
      changes: changed.map((lever) => editOf(lever, lever.value)),
    };
  });
}
