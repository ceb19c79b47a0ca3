import type { Listener, PolicyName } from "../../best-play.ts";
import type { GameFile } from "../../game-file.ts";
import type { Failure } from "../../json.ts";
import { percent } from "../../words.ts";
import { type Edit, editOf, type Knob, knobsOf } from "../knobs.ts";
import { type GameOdds, solveOnce } from "../odds.ts";
import { causeText } from "../places.ts";
import { ifSolvable, solvedOrThrow, WinChance } from "../win-chance.ts";
import { approach, TOLERANCE } from "./approach.ts";
import { type Curve, fit, riskOf, rivalsOfTheEnd, stretchesOf, weightOf } from "./curve.ts";
import { isDial, turned } from "./dials.ts";
import { rewritten } from "./rewrite.ts";

/** What to tune a file to. Without a `curve`, the changes are as few as can be found. */
export interface TuneRequest extends Listener {
  winRate: number;
  curve?: Curve | undefined;
  policy?: PolicyName | undefined;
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
}

const SHAPING_ROUNDS = 3;
const MENDING_ROUNDS = 6;

/** Lowers the challenges that nobody can pass, since no single step shows any gain until then. */
function openTheWay(dials: Knob[], solve: () => GameOdds): void {
  for (let odds = solve(); odds.winProbability === 0; odds = solve()) {
    const walls = odds.places.filter(
      ({ causes, reach }) => reach > 0 && (causes?.challenge ?? 0) > 0.2 * reach,
    );
    const lowered = dials.filter(
      (dial) =>
        dial.field === "level" &&
        walls.some(({ index }) => index === dial.index) &&
        turned(dial, -1) !== undefined,
    );
    if (lowered.length === 0) return;
    for (const dial of lowered) dial.value = turned(dial, -1) as number;
  }
}

/** Gives whether the curve is as it should be. */
function shape(
  file: GameFile,
  dials: Knob[],
  { winRate, curve = "flat" }: TuneRequest,
  solve: () => GameOdds,
  aim: (dials: Knob[]) => number,
): boolean {
  const stretches = stretchesOf(file, dials);
  const hazard = (chance: number): number => -Math.log(Math.min(0.9999, Math.max(1e-4, chance)));
  let scale = hazard(winRate) / stretches.reduce((sum, stretch) => sum + weightOf(curve, stretch), 0);
  for (let round = 0; round < SHAPING_ROUNDS; round++) {
    for (const stretch of stretches) fit(stretch, 1 - Math.exp(-scale * weightOf(curve, stretch)), solve);
    const { winProbability } = solve();
    if (Math.abs(winProbability - winRate) < 3 * TOLERANCE) break;
    scale *= hazard(winRate) / hazard(winProbability);
  }
  const dialsAt = (isLast: boolean): Knob[] =>
    stretches.filter(({ along }) => (along === 1) === isLast).flatMap((stretch) => stretch.dials);
  for (let round = 0; round < MENDING_ROUNDS; round++) {
    // The end takes what must be added, and the rest gives up what must go.
    if (curve === "rising") aim(dialsAt(solve().winProbability > winRate));
    aim(dials);
    const odds = solve();
    const rivals = curve === "rising" ? rivalsOfTheEnd(odds, stretches) : [];
    if (rivals.length === 0) return true;
    const worst = Math.max(...rivals.map((rival) => riskOf(odds, rival)));
    for (const rival of rivals) fit(rival, 0.6 * riskOf(odds, rival), solve);
    for (const last of stretches.filter(({ along }) => along === 1))
      fit(last, Math.min(0.95, 1.25 * worst), solve);
  }
  aim(dials);
  return rivalsOfTheEnd(solve(), stretches).length === 0;
}

function obstaclesOf(odds: GameOdds, winRate: number, dials: Knob[]): string[] {
  if (dials.length === 0) return ["there is no opponent or challenge with a number to change"];
  if (odds.winProbability > winRate)
    return [
      "the hero is too strong, or has a safe way round, for any plausible change to opponents and challenges",
    ];
  const losses = "endings" in odds ? odds.endings.filter(({ win }) => !win) : [];
  const backfires = odds.places.reduce((sum, { causes }) => sum + (causes?.backfire ?? 0), 0);
  const found: [number, string][] = [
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

/** Changes a few numbers of opponents and challenges a little, until the chance of winning is within 0.01 of the rate. */
export function tuneGame(file: GameFile, request: TuneRequest): ({ ok: true } & Tuning) | Failure {
  const { winRate, curve, policy = "steady", budget = {} } = request;
  if (!(winRate >= 0 && winRate <= 1)) throw new RangeError("a win rate is from 0 to 1");
  return ifSolvable(() => {
    const { draft, knobs } = knobsOf(file);
    const dials = knobs.filter(isDial);
    const chance = new WinChance(draft, policy, request);
    const before = chance.settled();
    const tick = (now: number): void =>
      request.progress?.(
        Math.max(0, 1 - Math.abs(now - winRate) / Math.max(TOLERANCE, Math.abs(before - winRate))),
      );
    const solve = (): GameOdds => {
      const { odds } = solvedOrThrow(solveOnce(draft, policy, budget));
      tick(odds.winProbability);
      return odds;
    };
    const aim = (some: Knob[]): number => approach(some, winRate, chance, tick);
    if (before === 0 && winRate > TOLERANCE) openTheWay(dials, solve);
    const isShaped = curve && dials.length > 0 ? shape(file, dials, request, solve, aim) : true;
    const winProbability = curve ? chance.settled() : aim(dials);

    // An opponent at full health stays so.
    for (const knob of knobs.filter(({ owner, field }) => owner === "opponent" && field === "maxHp")) {
      const hp = dials.find(({ field, index }) => field === "hp" && index === knob.index) as Knob;
      if (hp.value !== hp.written && (hp.written === knob.written || hp.value > knob.written))
        knob.value = hp.value;
    }
    const changed = knobs.filter(({ value, written }) => value !== written);
    const isNear = Math.abs(winProbability - winRate) <= TOLERANCE;
    const obstacles = [
      ...(isNear ? [] : obstaclesOf(solve(), winRate, dials)),
      ...(isShaped ? [] : ["no plausible change makes the last encounter the riskiest"]),
    ];
    const changes = changed.map((knob) => editOf(knob, knob.value));
    return {
      policy,
      source: rewritten(file.source, changed),
      before,
      winProbability,
      reached: isNear && isShaped,
      changes,
      obstacles,
    };
  });
}
