// Bounds best play from above by a relaxed game, which first forgets all but the numbers of its fights, and then keeps what
// forgetting turns out to cost most. The true game is searched under those bounds, until they meet the value of a policy.
import { axesForSearch } from "../analyse/axes.ts";
import { changesInPlay } from "../analyse/sample.ts";
import { type Account, attempt, type Meter, TIE } from "../budget.ts";
import type { Start, State } from "../game.ts";
import { Decisions } from "../list/decisions.ts";
import { Layout } from "../list/layout.ts";
import { Nodes } from "../list/nodes.ts";
import type { Outline } from "../play/outline.ts";
import { withNeeds } from "./relaxed-game.ts";
import { type Finding, Search } from "./search.ts";
import { UpperBounds } from "./upper-bounds.ts";

/** A round keeps the variables that bear this much of the blame. */
const SHARE_OF_BLAME = 0.8;
const NEAR = 0.03;
const MOST_REFUSALS = 3;

interface Round {
  readonly bounds: UpperBounds;
  readonly account: Account;
  readonly search: Search;
  /** The work that its bounds took. */
  readonly cost: number;
  /** The forgotten slots that have yet to be tried, the most blamed first. */
  blame?: [slot: number, loss: number][];
}

export const nothingFound = (): Finding => ({ lower: Number.NEGATIVE_INFINITY, upper: 1, policy: undefined });

/** What is never forgotten: what lasts for one calculation, the numbers of fights, and what healing costs. */
function unforgettable(outline: Outline): number[] {
  const { game, ranges, lasting, fights, isHealth, isStop } = outline;
  const slots = game.variables.flatMap(({ isOpaque }, slot) => (isOpaque || !lasting.has(slot) ? slot : []));
  for (const [place, { rule }] of game.places.entries()) {
    if (!ranges.images[place]) continue;
    const isNumber = (slot: number): boolean => ranges.at(place, slot)[1] - ranges.at(place, slot)[0] > 2;
    if (fights[place] >= 0) slots.push(...rule.reads.filter(isNumber));
    for (const [exit, { isAside, reads }] of rule.kind === "choice" && isStop[place]
      ? rule.options.entries()
      : [])
      if (isAside && outline.legsAt(place)[exit].writes.some((slot) => isHealth[slot])) slots.push(...reads);
  }
  return slots;
}

export class Proof {
  readonly found: Finding = nothingFound();
  private readonly outline: Outline;
  private readonly start: Start;
  private readonly meter: Meter;
  private made: { axes: readonly number[]; nodes: Nodes } | undefined;
  private latest: Round | undefined;
  private refusals = 0;

  constructor(outline: Outline, start: Start, meter: Meter) {
    this.outline = outline;
    this.start = start;
    this.meter = meter;
  }

  get isExact(): boolean {
    return this.found.upper - this.found.lower <= TIE;
  }

  /**
   * Narrows the range until it closes or the allowance is used. A strong player `wins` so often, and needs these `keys`. A
   * search cannot close while the bound is far above that player, so until then only the bound is lowered.
   */
  advance(
    allowance: number,
    player: { wins: number; keys: readonly number[] } | undefined,
    report: () => void,
  ): void {
    const { meter, start, found } = this;
    const until = meter.spent + allowance;
    const left = (): number => until - meter.spent;
    const keys = [...(player?.keys ?? [])];
    // If even the first relaxed game was too large, nothing is tried again.
    while (!this.isExact && left() > 0 && (this.latest || this.refusals === 0)) {
      const before = meter.spent;
      // The player's keys are tried once, all together. Blame would find them one round at a time.
      const given = keys.splice(0).filter((slot) => this.latest?.bounds.kept.has(slot) === false);
      const share = this.latest && given.length === 0 ? 1 / 2 : 1;
      // A finer game costs at least as much as the last, so what is left is better spent on the player.
      const isAffordable = share * left() > (this.latest?.cost ?? 0);
      if (!isAffordable && !player) return;
      const wanted = !this.latest
        ? unforgettable(this.outline)
        : isAffordable
          ? [...given, ...this.blamed(left())]
          : [];
      const isLast = wanted.length === 0 && this.latest !== undefined;
      if (isLast && player && found.upper - player.wins >= NEAR) return;
      if (!isLast && !this.relax(wanted, share * left())) continue;
      report();
      // A search gets as much as its bounds took, unless they are the last.
      if (isLast || !player || found.upper - player.wins < NEAR)
        this.closes(
          start.place,
          start.state,
          found,
          isLast ? left() : Math.min(left(), meter.spent - before),
        );
      if (isLast) return;
    }
  }

  /** Searches from a state, and tells whether what is `found` of it is then exact. */
  closes(place: number, state: State, found: Finding, allowance: number): boolean {
    const search = this.latest?.search;
    let isExact = false;
    this.meter.within(allowance, () => {
      while (search && !isExact) isExact = search.pass(place, state, found);
    });
    return isExact;
  }

  /** Best play's exit, once a search from the choice has closed. */
  exitAt(place: number, state: State): number {
    const search = this.latest?.search as Search;
    return new Decisions(search.values).weigh(place, state).exit;
  }

  /** Takes the next slots to keep from the blame. After a refusal it is one at a time. */
  private blamed(allowance: number): number[] {
    const { latest, refusals } = this;
    if (!latest || refusals >= MOST_REFUSALS) return [];
    this.meter.within(allowance, () => {
      latest.blame ??= [...latest.bounds.blame(this.start, this.meter)]
        .filter(([, loss]) => loss > TIE)
        .sort(([, a], [, b]) => b - a);
    });
    const { blame = [] } = latest;
    let unexplained =
      refusals > 0 ? Number.MIN_VALUE : SHARE_OF_BLAME * blame.reduce((sum, [, loss]) => sum + loss, 0);
    const slots: number[] = [];
    for (const [slot, loss] of blame) {
      if (unexplained > 0) slots.push(slot);
      unexplained -= loss;
    }
    if (slots.length === 1) blame.shift();
    return slots;
  }

  /** The true game's nodes, which every search shares. */
  private prepared(): { axes: readonly number[]; nodes: Nodes } {
    const { outline, start, meter } = this;
    const { game, ranges } = outline;
    const { stages } = ranges.problem;
    if (this.made) return this.made;
    const axes = axesForSearch(game, stages, outline, changesInPlay(ranges.problem, start.place, meter));
    this.made = { axes, nodes: new Nodes(game, new Layout(game, stages, axes, meter), meter) };
    return this.made;
  }

  private relax(wanted: readonly number[], allowance: number): boolean {
    const { outline, latest, start, found } = this;
    const { game, ranges } = outline;
    const next = attempt(this.meter, allowance, (account): Round => {
      const { axes, nodes } = this.prepared();
      const kept = withNeeds(game, ranges, [...axes, ...(latest?.bounds.kept ?? []), ...wanted], axes);
      latest?.bounds.shrink();
      nodes.pieces.forgetAll();
      const bounds = new UpperBounds(game, ranges, kept, axes, account);
      found.upper = Math.min(found.upper, bounds.boundAt(start.place, start.state));
      const search = new Search(nodes, (place, state) => bounds.boundsAt(place, state));
      return { bounds, account, search, cost: account.spent };
    });
    this.refusals += Number(!next);
    if (!next) return false;
    latest?.account.close();
    this.latest = next;
    return true;
  }
}
