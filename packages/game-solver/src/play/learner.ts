// A player who follows a plan, and learns from its games when to depart from it: to eat, to flee, to try its luck.
// While it practises it takes an option with a chance ∝ exp(score), and otherwise the one with the highest score.
import type { Meter } from "../budget.ts";
import { STEPS } from "../costs.ts";
import type { ChoiceRule, Dice, Start, State } from "../game.ts";
import type { Weighing } from "../list/decisions.ts";
import type { Advice, Adviser } from "./advice.ts";
import { exp } from "./arithmetic.ts";
import type { Brain } from "./brain.ts";
import { fractionBy, seededDice } from "./dice.ts";
import type { Foresight } from "./foresight.ts";
import type { Outline } from "./outline.ts";
import type { Sample } from "./prices.ts";
import { ENDLESS, type Runner } from "./runner.ts";

/** The scores that options start from, besides the plan's: a fight's first, and an aside that heals well or does not. */
const FIRST_SCORES = { first: 2, healing: 1.5, aside: -1 };
/** A game that has come back to one state of its plan so often does just as the plan says, and then picks at random. */
const RETURNS = { obedient: 12, lost: 30 };
const MOST_DECISIONS = 2000;
/** What each decision takes off a win in practice, so that no game dawdles. */
const DISCOUNT = 2e-4;
const MOST_SAMPLES = 4000;
/** What a lead of 1 in score is taken to be worth, up to a lead that leaves no doubt. */
const WORTH_OF_A_SCORE = 0.004;
const CLEAR_LEAD = 5;

/** What a learner remembers during one game. */
export class Memory {
  /** Of the game's rules, which may be a version of those that were learnt. */
  readonly runner: Runner;
  /** With these it practises. */
  readonly dice: Dice | undefined;
  readonly returns = new Map<Advice, number>();
  advice: Advice | undefined;
  /** Whether the plan has had no route, or the game is going in circles. */
  isLost = false;
  /** Whether it does just as the plan says, as if it had come back too often. */
  isObedient = false;
  /** How many stops it has been advised at, and one of those moments. */
  stops = 0;
  moment: Omit<Sample, "won" | "survived"> | undefined;

  constructor(runner: Runner, dice?: Dice) {
    this.runner = runner;
    this.dice = dice;
  }
}

export class Learner {
  readonly outline: Outline;
  readonly adviser: Adviser;
  readonly brain: Brain;
  /** One moment of each of its latest games of practice. */
  readonly samples: Sample[] = [];
  /** Of the latest decision: the options that it weighed, and their scores and chances. */
  private readonly exits: number[] = [];
  private readonly scores: number[] = [];
  private count = 0;
  private readonly chances: number[] = [];
  private readonly foresight: Foresight;
  private readonly meter: Meter;
  private practised = 0;
  /** Of the game that it is playing. */
  private readonly state: State;

  constructor(outline: Outline, adviser: Adviser, brain: Brain, foresight: Foresight, meter: Meter) {
    this.outline = outline;
    this.adviser = adviser;
    this.brain = brain;
    this.foresight = foresight;
    this.state = outline.ranges.problem.state.slice();
    this.meter = meter;
  }

  choose(place: number, state: State, memory: Memory): number {
    const { exits, scores } = this;
    const { runner, dice } = memory;
    const { options } = runner.rules[place] as ChoiceRule;
    let open = 0;
    for (let exit = 0; exit < options.length; exit++) if (options[exit].isOpen(state)) exits[open++] = exit;
    this.meter.spend(STEPS.move * options.length);
    this.count = 0;
    if (open < 2) return open === 0 ? options.length : exits[0];
    const advice = this.outline.isStop[place] ? this.adviceAt(place, state, memory) : undefined;
    const returns = advice ? (memory.returns.get(advice) as number) : 0;
    if (returns > RETURNS.lost) return exits[seededDice(returns + place).roll(open) - 1];
    const isObedient = memory.isObedient || returns > RETURNS.obedient;
    if (advice && isObedient && options[advice.exit]?.isOpen(state)) return advice.exit;
    this.weigh(place, state, runner, open, advice);
    while (this.count > 1) {
      const at = dice ? this.drawn(dice) : this.highest();
      const exit = exits[at];
      const mustChange = options[exit].isAside || (advice?.comesRound[exit] === true && exit !== advice.exit);
      if (!this.foresight.isFolly(runner, place, exit, state, mustChange)) {
        if (dice) this.brain.note(place, memory.advice, exits, this.chances, this.count, at);
        return exit;
      }
      exits[at] = exits[--this.count];
      scores[at] = scores[this.count];
    }
    return exits[0];
  }

  /** Its choice, and a rough worth of each exit against that one's 1: by the plan where it has a say, and else by its own scores. */
  opinion(place: number, state: State, memory: Memory): Weighing {
    const exit = this.choose(place, state, memory);
    const { exits, scores, count } = this;
    const top = scores[this.highest()];
    const worth = this.outline.game.places[place].next.map((_, each) => {
      const at = exits.indexOf(each);
      const lead = at >= 0 && at < count ? Math.min(top - scores[at], CLEAR_LEAD) : CLEAR_LEAD;
      return each === exit ? 1 : (memory.advice?.shares[each] ?? 1) * (1 - WORTH_OF_A_SCORE * lead);
    });
    return { worth, exit };
  }

  /** Plays a game, and gives the value of its end. Once it is lost it gives up, with 0. `see` hears of each stop and choice. */
  play(start: Start, dice: Dice, isPractice = false, see?: (place: number, state: State) => void): number {
    const runner = see ? this.outline.toStop : this.outline.toChoice;
    const memory = new Memory(runner, isPractice ? dice : undefined);
    const { state } = this;
    state.set(start.state);
    let { place } = start;
    let decisions = 0;
    for (
      let halts = 0;
      decisions < MOST_DECISIONS && halts < 50 * MOST_DECISIONS && !memory.isLost;
      halts++
    ) {
      place = runner.run(place, state, dice, this.meter);
      if (place === ENDLESS || runner.rules[place].kind === "end") break;
      see?.(place, state);
      if (runner.rules[place].kind === "move") place = runner.afterMove(place, state, dice);
      else {
        place = runner.after(place, this.choose(place, state, memory));
        decisions++;
      }
    }
    const value = runner.valueAt(place);
    if (!isPractice) return value;
    if (memory.moment) {
      const { where, stop, values } = memory.moment;
      const won = value > 0;
      this.samples[this.practised++ % MOST_SAMPLES] = {
        where,
        stop,
        values,
        won,
        survived: won || memory.isLost,
      };
    }
    this.brain.learn(value / (1 + DISCOUNT * decisions));
    return value;
  }

  /** Scores those of the first `open` exits that are worth a thought. */
  private weigh(place: number, state: State, runner: Runner, open: number, advice: Advice | undefined): void {
    const { exits, scores } = this;
    const { options } = runner.rules[place] as ChoiceRule;
    const lead = advice ? 0 : FIRST_SCORES.first;
    for (let at = 0; at < open; at++) {
      const exit = exits[at];
      const { isAside, family = "" } = options[exit];
      const heals = isAside && this.foresight.healsWell(runner, place, exit, family, state);
      if (!heals && advice?.shares[exit] === 0) continue;
      const given = advice?.scores[exit] ?? (at === 0 ? lead : 0);
      exits[this.count] = exit;
      scores[this.count++] = heals ? lead + FIRST_SCORES.healing : given + (isAside ? FIRST_SCORES.aside : 0);
    }
    if (this.count > 1) this.brain.score(place, state, exits, this.count, scores);
  }

  private adviceAt(stop: number, state: State, memory: Memory): Advice | undefined {
    const advice = this.adviser.at(stop, state);
    memory.isLost ||= !advice || advice.isWishful;
    if (!advice) return undefined;
    const returns = (memory.returns.get(advice) ?? -1) + 1;
    memory.returns.set(advice, returns);
    memory.isLost ||= returns > RETURNS.lost;
    memory.advice = advice;
    if (memory.dice?.roll(++memory.stops) === 1) {
      const values = this.outline.numbers.map((slot) => state[slot]);
      memory.moment = { where: 16 * stop + Math.round(3 * advice.progress), stop, values };
    }
    return advice;
  }

  private highest(): number {
    let best = 0;
    for (let at = 1; at < this.count; at++) if (this.scores[at] > this.scores[best]) best = at;
    return best;
  }

  private drawn(dice: Dice): number {
    const { scores, chances, count } = this;
    const top = scores[this.highest()];
    let sum = 0;
    for (let at = 0; at < count; at++) {
      chances[at] = exp(scores[at] - top);
      sum += chances[at];
    }
    for (let at = 0; at < count; at++) chances[at] /= sum;
    let at = 0;
    for (let left = fractionBy(dice) - chances[0]; left > 0 && at < count - 1; left -= chances[at]) at++;
    return at;
  }
}
