// The working memory of one solve. It is used again and again, since fresh memory is slow to get.
import { AbsorbingChain } from "./absorbing-chain.ts";
import { FoundEdges } from "./sparse-rows.ts";

/** An array that is good until it is next asked for. */
export class Scratch<Numbers extends Float64Array | Int32Array> {
  private numbers: Numbers;
  private readonly kind: new (
    length: number,
  ) => Numbers;

  constructor(kind: new (length: number) => Numbers) {
    this.kind = kind;
    this.numbers = new kind(0);
  }

  of(length: number): Numbers {
    if (this.numbers.length < length) this.numbers = new this.kind(length);
    return this.numbers;
  }
}

export class Workspace {
  /** For the piece that is being listed, and for those that values and chances are carried through. */
  edges: FoundEdges = new FoundEdges();
  readonly values: Scratch<Float64Array> = new Scratch(Float64Array);
  readonly chances: Scratch<Float64Array> = new Scratch(Float64Array);
  readonly surplus: Scratch<Float64Array> = new Scratch(Float64Array);
  /** For the loop that is being solved. */
  readonly chain: AbsorbingChain = new AbsorbingChain();
  readonly ofMembers: Scratch<Float64Array> = new Scratch(Float64Array);
  readonly picks: Scratch<Int32Array> = new Scratch(Int32Array);
  readonly earlierPicks: Scratch<Int32Array> = new Scratch(Int32Array);
  readonly waysOut: Scratch<Int32Array> = new Scratch(Int32Array);
}
