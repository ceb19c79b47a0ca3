// What to do where the bounds cannot tell options apart, as when they differ only in what is forgotten. It is learnt from games by
// policy gradient: a tie is broken with chances ∝ exp(liking), and each game adds (won − mean) × (taken − chance) to the likings.
import type { Dice } from "../game.ts";

const RATE = 0.6;
const MEMORY = 0.02;

export class Habits {
  private readonly likings = new Map<number, number[]>();
  private steps: { likings: number[]; chances: [exit: number, chance: number][]; taken: number }[] = [];
  private mean: number;

  /** `wins` is the share of games that are won without habits. */
  constructor(wins: number) {
    this.mean = wins;
  }

  /** The best liked of some exits, or the first of those. */
  favourite(place: number, exits: number[]): number {
    const likings = this.likings.get(place) ?? [];
    return exits.reduce((best, exit) => ((likings[exit] ?? 0) > (likings[best] ?? 0) ? exit : best));
  }

  /** Picks one for a game that will be learnt from. */
  explore(place: number, exits: number[], dice: Dice): number {
    const likings = this.likings.get(place) ?? [];
    const weights = exits.map((exit) => Math.exp(likings[exit] ?? 0));
    const sum = weights.reduce((a, b) => a + b);
    const chances = exits.map((exit, at): [number, number] => [exit, weights[at] / sum]);
    let left = dice.roll(2 ** 30) / 2 ** 30;
    const [taken = exits[0]] =
      chances.find(([, chance]) => {
        left -= chance;
        return left <= 0;
      }) ?? [];
    this.likings.set(place, likings);
    this.steps.push({ likings, chances, taken });
    return taken;
  }

  learn(won: number): void {
    for (const { likings, chances, taken } of this.steps)
      for (const [exit, chance] of chances)
        likings[exit] = (likings[exit] ?? 0) + RATE * (won - this.mean) * (Number(exit === taken) - chance);
    this.mean += MEMORY * (won - this.mean);
    this.steps = [];
  }
}
