// Keeps the regions of a game and their pieces, so that each is listed once.

import { StateIndex } from "../analyse/state-index.ts";
import { Account, type Meter } from "../budget.ts";
import { STEPS } from "../costs.ts";
import type { DecisionProcess, State } from "../game.ts";
import type { Layout } from "./layout.ts";
import { Lister } from "./list-states.ts";
import { KernelPiece, ListedPiece, type Piece } from "./piece.ts";
import { Region } from "./region.ts";

/** A region, and its pieces: a node's by its index in `keys`, and a kernel's or a loop's by a text. */
interface PieceCache {
  readonly region: Region;
  readonly account: Account;
  readonly keys: StateIndex;
  readonly pieces: Map<number | string, Piece>;
  /** The same region in the base game, if no rule in it has changed. */
  readonly base: PieceCache | undefined;
}

export class Pieces {
  private readonly game: DecisionProcess;
  private readonly layout: Layout;
  private readonly meter: Meter;
  private readonly caches = new Map<number | string, PieceCache>();
  /** The names of the loops' caches, by their first place. */
  private readonly loopsAt = new Map<number, string[]>();
  private readonly base: { pieces: Pieces; changed: readonly number[] } | undefined;

  constructor(game: DecisionProcess, layout: Layout, meter: Meter, base: Pieces["base"]) {
    this.game = game;
    this.layout = layout;
    this.meter = meter;
    this.base = base;
  }

  /** The state is used up. */
  ofNode(place: number, state: State): Piece {
    const { region, account, keys, pieces, base } = this.caches.get(place) ?? this.addCache(place, [place]);
    const { kernel } = this.game.places[place];
    const mask = region.masksAt(place)[1];
    const key = kernel ? kernel.keyOf(state) : keys.add(0, state, mask);
    const known = pieces.get(key) ?? base?.pieces.get(kernel ? key : base.keys.find(0, state, mask));
    const piece =
      known ??
      (kernel
        ? new KernelPiece(kernel.at(state, account), kernel.exits, this.layout.shapeOf(state))
        : this.listed(region, state, account, (lister) => lister.addEntry(place)));
    pieces.set(key, piece);
    return piece;
  }

  /** Gives the members in the order of the piece's entries. `load` puts one into the state. */
  ofLoop<Member>(
    members: Member[],
    placeOf: (member: Member) => number,
    load: (member: Member) => State,
    inline: Set<number>,
  ): { piece: Piece; order: Member[] } {
    const starts = [...new Set(members.map(placeOf))].sort((a, b) => a - b);
    const name = `${starts} ${[...inline].sort((a, b) => a - b)}`;
    const { region, account, pieces, base } = this.caches.get(name) ?? this.addCache(name, starts, inline);
    const named = members.map((member) => {
      const state = load(member);
      const live = this.layout.live[placeOf(member)];
      return {
        member,
        name: `${placeOf(member)}:${region.keyPacking.slots.map((slot) => (live.includes(slot) ? state[slot] : ""))}`,
      };
    });
    const order = named.sort((a, b) => (a.name < b.name ? -1 : 1)).map(({ member }) => member);
    const key = named.map((each) => each.name).join(" ");
    this.meter.spend(2000 * members.length);
    const piece =
      pieces.get(key) ??
      base?.pieces.get(key) ??
      this.listed(region, load(order[0]), account, (lister) => {
        for (const member of order) {
          load(member);
          lister.addEntry(placeOf(member));
        }
      });
    pieces.set(key, piece);
    return { piece, order };
  }

  /** Frees the regions that start at a place. */
  forget(place: number): void {
    for (const name of [place, ...(this.loopsAt.get(place) ?? [])]) {
      this.caches.get(name)?.account.close();
      this.caches.delete(name);
    }
  }

  /** They are listed again if they are needed. */
  forgetAll(): void {
    for (const { account } of this.caches.values()) account.close();
    this.caches.clear();
  }

  private listed(region: Region, state: State, account: Meter, enter: (lister: Lister) => void): ListedPiece {
    account.spend(STEPS.piece);
    const lister = new Lister(region, state, account);
    enter(lister);
    return new ListedPiece(region, lister.list());
  }

  private addCache(name: number | string, starts: number[], inline?: Set<number>): PieceCache {
    const known = this.base?.pieces.caches.get(name);
    const base =
      known && !this.base?.changed.some((place) => known.region.places.has(place)) ? known : undefined;
    const region = base?.region ?? new Region(this.game, this.layout, starts, inline);
    const account = new Account(this.meter);
    account.spend(base ? 0 : STEPS.regionPlace * region.places.size);
    account.hold(base ? 0 : 500 * region.places.size);
    const cache = {
      region,
      account,
      keys: new StateIndex(region.keyPacking, account),
      pieces: new Map(),
      base,
    };
    this.caches.set(name, cache);
    if (typeof name === "string") this.loopsAt.set(starts[0], [...(this.loopsAt.get(starts[0]) ?? []), name]);
    return cache;
  }
}
