// Brings the chance of winning to a target, a step at a time, taking the steps that do most first.
import { alone, type Lever, type Trial } from "../levers/lever.ts";
import type { WinChance } from "../win-chance.ts";
import { type Direction, isHazard, turned, withValue } from "./levers.ts";

export const TOLERANCE = 0.01;
/** Aiming inside the tolerance leaves room for rounding when the figure is shown. */
const AIM = 0.008;
const MOST_STEPS = 600;
const ROUNDS = 4;
const FINE_STEPS = 3;
const MOST_PAIRED = 60;
const PAIRS_TRIED = 8;

interface Offer {
  lever: Lever;
  value: number;
  /** The chance after the step over that before it, when it was last tried. */
  ratio: number;
}

/** A number that has been changed already adds no new change, but grows less plausible with each step. */
function price({ lever, value }: Offer): number {
  return (
    (lever.value === lever.written ? 1 : 0.6) + Math.abs(value - lever.written) / Math.max(8, lever.written)
  );
}

/** The usual step that makes the game harder, or easier; both steps of a lever whose direction is not known. */
function stepsOf(lever: Lever, direction: Direction): Trial {
  return (isHazard(lever) ? [direction] : ([1, -1] as const)).flatMap((way) => {
    const value = turned(lever, way);
    return value === undefined ? [] : { lever, value };
  });
}

function smallSteps(lever: Lever, direction: Direction): Trial {
  const steps: Trial[number][] = [];
  for (let value: number | undefined = lever.value; value !== undefined && steps.length < FINE_STEPS; ) {
    value = withValue(lever, value, (): number | undefined => turned(lever, direction, true));
    if (value !== undefined) steps.push({ lever, value });
  }
  return steps;
}

class Approach {
  now: number;
  private steps = 0;
  private readonly levers: Lever[];
  private readonly target: number;
  private readonly chance: WinChance;
  private readonly tick: (now: number) => void;

  constructor(levers: Lever[], target: number, chance: WinChance, tick: (now: number) => void) {
    this.levers = levers;
    this.target = target;
    this.chance = chance;
    this.tick = tick;
    this.now = chance.settled();
  }

  miss(ratio = 1): number {
    return Math.abs(this.now * ratio - this.target);
  }

  /**
   * Takes usual steps while any brings the target nearer, and gives whether one is left that would go past it. Each step's
   * effect is remembered, and tried again only when it looks the best.
   */
  walk(): boolean {
    const direction = this.direction();
    const worth = (offer: Offer): number =>
      (this.miss(offer.ratio) <= AIM ? 1 : this.miss() - this.miss(offer.ratio)) / price(offer);
    let offers = this.offered(this.levers.flatMap((lever) => stepsOf(lever, direction)));
    const fresh = new Set(offers);
    while (this.miss() > AIM && direction === this.direction() && this.steps < MOST_STEPS) {
      const [best] = offers.sort((a, b) => worth(b) - worth(a));
      if (!best || worth(best) < 1e-6 * this.now) break;
      if (fresh.has(best)) {
        this.take([best]);
        fresh.clear();
      }
      const again = this.offered(stepsOf(best.lever, direction));
      for (const offer of again) fresh.add(offer);
      offers = [...offers.filter(({ lever }) => lever !== best.lever), ...again];
    }
    return (
      direction !== this.direction() ||
      offers.some(({ ratio }) => (this.now * ratio - this.target) * direction < 0)
    );
  }

  /** Where single steps go too far, two small ones together, perhaps in opposite directions, can land on the target. */
  close(): void {
    const small = this.offered(
      this.levers.flatMap((lever) => [...smallSteps(lever, 1), ...smallSteps(lever, -1)]),
    );
    const offers = small
      .filter(({ ratio }) => ratio !== 1)
      .sort((a, b) => this.miss(a.ratio) - this.miss(b.ratio))
      .slice(0, MOST_PAIRED);
    const pairs = offers.flatMap((a, index) => [
      [a],
      ...offers.slice(index + 1).flatMap((b) => (a.lever === b.lever ? [] : [[a, b]])),
    ]);
    const cost = (pair: Offer[]): number =>
      Math.max(AIM / 2, this.miss(pair.reduce((ratio, offer) => ratio * offer.ratio, 1))) +
      1e-4 * pair.reduce((sum, offer) => sum + price(offer), 0);
    const likeliest = pairs.sort((a, b) => cost(a) - cost(b)).slice(0, PAIRS_TRIED);
    const tried = this.chance.tried(likeliest).map((chance, index) => ({
      pair: likeliest[index] as Offer[],
      miss: Math.abs((chance?.winProbability ?? this.now) - this.target),
    }));
    const best = tried.find(({ miss }) => miss <= AIM) ?? tried.sort((a, b) => a.miss - b.miss)[0];
    if (best && best.miss < this.miss()) this.take(best.pair);
  }

  private direction(): Direction {
    return this.now > this.target ? 1 : -1;
  }

  private offered(steps: Trial): Offer[] {
    const tried = this.chance.tried(alone(steps), () => this.tick(this.now));
    return steps.map((step, index) => {
      const { winProbability = this.now, difference: { change = 1, margin = 0 } = {} } = tried[index] ?? {};
      // An estimate that may be chance is no reason to change a number.
      return { ...step, ratio: Math.abs(change) > margin ? winProbability / this.now : 1 };
    });
  }

  private take(offers: Offer[]): void {
    for (const { lever, value } of offers) lever.value = value;
    this.now = this.chance.settled();
    this.steps++;
  }
}

/** Gives the chance that it got to. */
export function approach(
  levers: Lever[],
  target: number,
  chance: WinChance,
  tick: (now: number) => void,
): number {
  const search = new Approach(levers, target, chance, tick);
  for (
    let round = 0, last = Number.NaN;
    round < ROUNDS && search.miss() > AIM && search.now > 0 && search.now !== last;
    round++
  ) {
    last = search.now;
    if (search.walk() && search.miss() > AIM) search.close();
  }
  return search.now;
}
