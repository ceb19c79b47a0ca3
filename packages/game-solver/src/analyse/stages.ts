// Puts the places of a game in an order in which play only goes forwards.
import { componentLists, edgesOf } from "./components.ts";

/** The places of a game in stages: those of one stage all lead to each other, and play never goes back to an earlier one. */
export class Stages {
  /** In the order of play. */
  readonly members: number[][];
  /** Each place's stage. */
  readonly rank: Int32Array;
  private readonly next: readonly (readonly number[])[];
  private back: number[][] | undefined;

  constructor(next: readonly (readonly number[])[]) {
    this.next = next;
    this.members = componentLists(edgesOf(next)).reverse();
    this.rank = new Int32Array(next.length);
    for (let stage = 0; stage < this.members.length; stage++)
      for (const place of this.members[stage]) this.rank[place] = stage;
  }

  isLoop(stage: number): boolean {
    const [first = 0, another] = this.members[stage];
    return another !== undefined || (this.next[first] as number[]).includes(first);
  }

  /** These places, and all from which they can be reached without passing through one that `stops`. */
  leadingTo(places: readonly number[], stops: (place: number) => boolean = () => false): Set<number> {
    if (!this.back) {
      this.back = this.next.map(() => []);
      for (const [place, targets] of this.next.entries())
        for (const target of targets) this.back[target]?.push(place);
    }
    const found = new Set(places);
    for (const place of found) if (!stops(place)) for (const from of this.back[place]) found.add(from);
    return found;
  }

  /** For each stage, the most that `amountOf` the stages can add up to on any way from it, itself included. */
  mostAhead(
    amountOf: (stage: number) => number,
    add = (a: number, b: number): number => a + b,
  ): Float64Array {
    const most = new Float64Array(this.members.length);
    for (let stage = most.length - 1; stage >= 0; stage--) {
      let beyond = 0;
      for (const place of this.members[stage])
        for (const target of this.next[place] as number[])
          if (target >= 0) beyond = Math.max(beyond, most[this.rank[target]]);
      most[stage] = add(beyond, amountOf(stage));
    }
    return most;
  }
}
