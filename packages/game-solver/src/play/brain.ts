// The learnt part of a player. An option's score is linear in the features, with weights of its own and weights that it shares
// with its family. Each game moves them by advantage × (taken − chance), which is policy gradient. The advantage is by how much
// the game went better than a critic expected, and the critic is a logistic function of the same features.
import type { Meter } from "../budget.ts";
import { STEPS } from "../costs.ts";
import type { ChoiceRule, State } from "../game.ts";
import type { Advice } from "./advice.ts";
import { log, logistic } from "./arithmetic.ts";
import { type Features, WIDTH } from "./features.ts";
import type { Outline } from "./outline.ts";
import { Weights } from "./weights.ts";

/** How fast a brain learns, and how much it is paid for keeping its options open. */
export interface Pace {
  readonly rate: number;
  readonly curiosity: number;
}

/** Where the weights of one choice are. By exit: those of the option's family, and those of its own. */
interface Blocks {
  readonly numbers: Int32Array;
  readonly families: number[];
  readonly own: number[];
  readonly critic: number;
  /** By exit: whether what it does shows in the numbers, which the critic sees. A route or a thing may pay off only at the end. */
  readonly isTactic: boolean[];
}

/** An option whose chance was so near to what happened has nothing to learn. */
const LEAST_SURPRISE = 0.002;
const CRITIC_RATE = 0.1;
/** An option's own weights see few games, so they get this share of each gradient. */
const OWN = 0.3;
/** How much of what followed a decision is credited to it, past each later one: for the actor, and for the critic. */
const MEMORY = { actor: 0.9, critic: 0.97 };
const NOTES = 2 ** 16;

export class Brain {
  readonly features: Features;
  meanWins = 0.3;
  private readonly curiosity: number;
  private games = 10;
  private memory = MEMORY.actor;
  private readonly outline: Outline;
  private readonly meter: Meter;
  private readonly actor: Weights;
  private readonly critic: Weights;
  private readonly blocks: (Blocks | undefined)[];
  private readonly size: number;
  /** Of the choice that was scored last. */
  private readonly distances: Float64Array;
  private readonly bands: Int32Array;
  /** The decisions of the game so far, packed, and where each starts. */
  private readonly notes = new Float64Array(NOTES);
  private readonly starts = [0];

  /** From a `teacher` it takes all that does not depend on the route. */
  constructor(
    outline: Outline,
    features: Features,
    { rate, curiosity }: Pace,
    meter: Meter,
    teacher?: Brain,
  ) {
    this.outline = outline;
    this.curiosity = curiosity;
    this.features = features;
    this.meter = meter;
    this.actor = new Weights(rate);
    this.critic = new Weights(CRITIC_RATE);
    this.blocks = outline.game.places.map(() => undefined);
    this.distances = new Float64Array(features.count);
    this.bands = new Int32Array(features.count);
    this.size = 1 + WIDTH * features.count;
    this.critic.blockOf("everywhere", this.size + 1);
    if (teacher?.features !== features) return;
    this.critic.adopt(teacher.critic, "everywhere", this.size);
    for (const [place, blocks] of teacher.blocks.entries())
      for (const [exit, { family }] of blocks ? this.optionsAt(place).entries() : []) {
        if (family === undefined && outline.isStop[place]) continue;
        this.actor.adopt(teacher.actor, this.familyOf(place, exit), this.size);
        this.actor.adopt(teacher.actor, `${place} ${exit}`, 1 + (blocks as Blocks).numbers.length);
      }
  }

  /** Gives a function that swaps its way of playing with what that is now. */
  checkpoint(): () => void {
    return this.actor.checkpoint();
  }

  /** The critic does not see everything, such as a potion that is saved for later. From now on only the end of a game counts. */
  mistrustCritic(): void {
    this.memory = 1;
  }

  /** Adds to the scores of the first `count` exits. */
  score(place: number, state: State, exits: number[], count: number, scores: number[]): void {
    const { features, distances, bands } = this;
    const { numbers, families, own } = this.blocks[place] ?? this.addBlocks(place);
    const { values } = this.actor;
    this.meter.spend(STEPS.decision + STEPS.weight * (1 + count) * numbers.length);
    features.read(numbers, state, distances, bands);
    for (let at = 0; at < count; at++) {
      const family = families[exits[at]];
      const slopes = own[exits[at]] + 1;
      let score = values[family] + values[slopes - 1];
      for (let each = 0; each < numbers.length; each++)
        score +=
          (values[family + 1 + numbers[each] * WIDTH] + values[slopes + each]) * distances[each] +
          values[family + bands[each]];
      scores[at] += score;
    }
  }

  // A note is the place, the critic's bias, the number of options, the one taken and the progress; then each number's distance
  // and band; and then each option's exit and chance.
  /** Notes what was done at the choice that was scored last. `advice` is the latest that the game has had. */
  note(
    place: number,
    advice: Advice | undefined,
    exits: number[],
    chances: number[],
    count: number,
    taken: number,
  ): void {
    const { notes, starts } = this;
    const { length } = (this.blocks[place] as Blocks).numbers;
    let at = starts[starts.length - 1];
    if (at + 5 + 2 * (length + count) > NOTES) return;
    notes[at++] = place;
    notes[at++] = this.critic.blockOf(advice, 1);
    notes[at++] = count;
    notes[at++] = taken;
    notes[at++] = advice?.progress ?? 0;
    for (let each = 0; each < length; each++) {
      notes[at++] = this.distances[each];
      notes[at++] = this.bands[each];
    }
    for (let each = 0; each < count; each++) {
      notes[at++] = exits[each];
      notes[at++] = chances[each];
    }
    starts.push(at);
  }

  /** Learns from the notes of a game, from its end backwards. */
  learn(won: number): void {
    const { notes, starts, critic } = this;
    const { values } = critic;
    this.meanWins += Math.max(0.002, 1 / ++this.games) * (won - this.meanWins);
    const scale = 1 / Math.sqrt(Math.max(0.003, this.meanWins * (1 - this.meanWins)));
    let later = won;
    let target = won;
    for (starts.pop(); starts.length > 0; ) {
      const at = starts.pop() as number;
      const blocks = this.blocks[notes[at] | 0] as Blocks;
      const { numbers } = blocks;
      const bias = notes[at + 1] | 0;
      const seen = at + 5;
      let sum = values[0] + values[this.size] * notes[at + 4] + values[bias] + values[blocks.critic];
      for (let each = 0; each < numbers.length; each++)
        sum +=
          (values[1 + numbers[each] * WIDTH] + values[blocks.critic + 1 + each]) * notes[seen + 2 * each] +
          values[notes[seen + 2 * each + 1] | 0];
      const expected = logistic(sum);
      const error = (target - expected) * scale;
      critic.nudge(this.size, error * notes[at + 4]);
      critic.nudge(bias, error);
      this.nudge(critic, 0, blocks.critic, numbers, seen, error);
      this.reinforce(blocks, at, (later - expected) * scale, (won - expected) * scale);
      target = expected + MEMORY.critic * (target - expected);
      later = expected + this.memory * (later - expected);
    }
    starts.push(0);
  }

  /** The advantage is given as the critic saw it soon afterwards, and as it was at the end. */
  private reinforce(
    { numbers, families, own, isTactic }: Blocks,
    at: number,
    soon: number,
    atEnd: number,
  ): void {
    const { notes, curiosity } = this;
    const first = at + 5 + 2 * numbers.length;
    const end = first + 2 * notes[at + 2];
    let entropy = 0;
    for (let from = first; curiosity > 0 && from < end; from += 2)
      entropy -= notes[from + 1] * log(notes[from + 1] + 1e-3);
    for (let from = first; from < end; from += 2) {
      const exit = notes[from] | 0;
      const chance = notes[from + 1];
      const surprise = Number(from === first + 2 * notes[at + 3]) - chance;
      if (Math.abs(surprise) <= LEAST_SURPRISE) continue;
      const boredom = curiosity > 0 ? curiosity * chance * (log(chance + 1e-3) + entropy) : 0;
      const gradient = (isTactic[exit] ? soon : (soon + atEnd) / 2) * surprise - boredom;
      this.nudge(this.actor, families[exit], own[exit], numbers, at + 5, gradient);
    }
  }

  private nudge(
    weights: Weights,
    shared: number,
    own: number,
    numbers: Int32Array,
    seen: number,
    gradient: number,
  ): void {
    const { notes } = this;
    this.meter.spend(3 * STEPS.weight * (2 + numbers.length));
    weights.nudge(shared, gradient);
    weights.nudge(own, OWN * gradient);
    for (let each = 0; each < numbers.length; each++) {
      const along = gradient * notes[seen + 2 * each];
      weights.nudge(shared + 1 + numbers[each] * WIDTH, along);
      weights.nudge(own + 1 + each, OWN * along);
      weights.nudge(shared + (notes[seen + 2 * each + 1] | 0), gradient);
    }
  }

  private optionsAt(place: number): ChoiceRule["options"] {
    return (this.outline.toChoice.rules[place] as ChoiceRule).options;
  }

  /** An option of a rule is the same object wherever the rule is called. */
  private familyOf(place: number, exit: number): unknown {
    const option = this.optionsAt(place)[exit];
    return option.family ?? option;
  }

  private addBlocks(place: number): Blocks {
    const { actor, critic } = this;
    const numbers = this.features.at(place);
    const exits = [...this.optionsAt(place).keys()];
    this.blocks[place] = {
      numbers,
      isTactic: this.optionsAt(place).map(
        ({ isAside = false }) => isAside || this.outline.fights[place] >= 0,
      ),
      families: exits.map((exit) => actor.blockOf(this.familyOf(place, exit), this.size)),
      own: exits.map((exit) => actor.blockOf(`${place} ${exit}`, 1 + numbers.length)),
      critic: critic.blockOf(place, 1 + numbers.length),
    };
    return this.blocks[place];
  }
}
