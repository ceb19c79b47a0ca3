// A relaxed game forgets some variables. Each read of one takes whichever value is best for the player, within its range at that
// place. The player can do all that is possible in the true game, so V_relaxed(s) ≥ V(s) for each state that play can reach.
import { NO_RULE, withPins } from "../analyse/narrow.ts";
import { Points } from "../analyse/points.ts";
import type { Ranges } from "../analyse/ranges.ts";
import type { Stages } from "../analyse/stages.ts";
import {
  type ChanceRule,
  type ChoiceRule,
  CLOSED,
  type DecisionProcess,
  type Place,
  type Roll,
  type Rule,
  type State,
} from "../game.ts";

/** With more values than this to pick from, a rule may take any exit, and cannot write what is kept. */
const MOST_PICKS = 512;
const MOST_LOCAL_FLAGS = 8;

function pickingAmong(count: number): Roll {
  const totals = new Map(Array.from({ length: count }, (_, total) => [total, 1 / count]));
  return { roll: () => 0, chances: () => totals };
}

const picked = (fields: Pick<ChanceRule, "reads" | "writes" | "take">, count: number): ChanceRule => ({
  kind: "move",
  ...fields,
  roll: pickingAmong(count),
  isPicked: true,
});

/** An option is open if some forgotten values open it. Nothing reads those slots any more, so they serve for trying. */
function relaxedChoice(
  rule: ChoiceRule,
  isKept: (slot: number) => boolean,
  pointsOf: (slots: readonly number[]) => Points,
  mayAllClose: boolean,
): ChoiceRule {
  const options = rule.options.map(({ reads, isOpen }) => {
    const points = pointsOf(reads);
    function mayBeOpen(state: State): boolean {
      for (let point = 0; point < points.count && points.count <= MOST_PICKS; point++) {
        points.write(point, state);
        if (isOpen(state)) return true;
      }
      return points.count > MOST_PICKS;
    }
    return { reads: reads.filter(isKept), isOpen: mayBeOpen, isSure: points.slots.length === 0 };
  });
  function shares(state: State): number[] {
    const open: number[] = options.map(({ isOpen }) => (isOpen(state) ? 0 : CLOSED));
    const hasWay = options.some(({ isSure }, exit) => open[exit] === 0 && (isSure || !mayAllClose));
    return [...open, hasWay ? CLOSED : 0];
  }
  return {
    kind: "choice",
    reads: [...new Set(options.flatMap(({ reads }) => reads))],
    writes: [],
    weightReads: [],
    options,
    shares,
  };
}

/** The flags that only one loop writes and reads, such as those that let each thing in a room be taken once. */
function localFlags({ places, variables }: DecisionProcess, { rank }: Stages): Map<number, number[]> {
  const MANY = -1;
  const stageOf = new Map<number, number>();
  for (const [place, { rule }] of places.entries())
    for (const slot of [...rule.reads, ...rule.writes.filter((each) => !variables[each]?.isCounter)])
      stageOf.set(slot, (stageOf.get(slot) ?? rank[place]) === rank[place] ? rank[place] : MANY);
  const flags = new Map<number, number[]>();
  for (const [slot, stage] of stageOf)
    if (stage !== MANY && (variables[slot]?.max === 1 || variables[slot]?.isCounter))
      flags.set(stage, [...(flags.get(stage) ?? []), slot]);
  return flags;
}

/** These slots, and those that they cannot do without. A count that is kept would grow without end if its loop's flags were not. */
export function withNeeds(
  game: DecisionProcess,
  ranges: Ranges,
  slots: Iterable<number>,
  axes: readonly number[],
): Set<number> {
  const { places, variables } = game;
  const { stages } = ranges.problem;
  const flags = localFlags(game, stages);
  const kept = new Set(slots);
  for (let size = 0; size < kept.size; ) {
    size = kept.size;
    for (const slot of kept) kept.add(variables[slot]?.top ?? slot);
    for (const [place, { rule }] of places.entries()) {
      if (!ranges.images[place] || !rule.writes.some((slot) => kept.has(slot))) continue;
      const local = rule.writes.every((slot) => axes.includes(slot))
        ? []
        : (flags.get(stages.rank[place]) ?? []);
      const grows = rule.writes.some((slot) => kept.has(slot) && rule.reads.includes(slot));
      if (grows && local.length <= MOST_LOCAL_FLAGS) for (const slot of local) kept.add(slot);
      const forgotten = rule.reads.filter((slot) => !kept.has(slot));
      const countOf = (some: number[]): number => new Points(some, (slot) => ranges.at(place, slot)).count;
      if (countOf(forgotten) > MOST_PICKS)
        kept.add(forgotten.reduce((a, b) => (countOf([b]) > countOf([a]) ? b : a)));
    }
  }
  return kept;
}

/** `game` is a narrowed one. Its places keep their numbers, and a few more follow them. */
export function relaxed(game: DecisionProcess, ranges: Ranges, kept: ReadonlySet<number>): DecisionProcess {
  const isKept = (slot: number): boolean => kept.has(slot);
  const more: Place[] = [];
  const known = new Map<unknown, Rule>();

  function relaxedRule(rule: ChanceRule, points: Points, exits: number): ChanceRule {
    const reads = rule.reads.filter(isKept);
    const writes = rule.writes.filter(isKept);
    if (writes.length === 0 && exits === 1) return NO_RULE;
    if (points.slots.length === 0) return { ...rule, writes };
    if (points.count === 1)
      return {
        ...withPins(
          rule,
          points.slots.map((slot) => [slot, points.lowestOf(slot)]),
        ),
        writes,
      };
    if (points.count > MOST_PICKS) return picked({ reads: [], writes, take: (_, exit) => exit }, exits);
    const take: ChanceRule["take"] = (state, point) => {
      points.write(point, state);
      return rule.roll ? 0 : rule.take(state, 0);
    };
    return picked(
      rule.roll ? { reads: [], writes: points.slots, take } : { reads, writes, take },
      points.count,
    );
  }

  const places = game.places.map((place, index): Place => {
    const { rule, next } = place;
    const image = ranges.images[index];
    if (!image || rule === NO_RULE || rule.kind === "end" || [...rule.reads, ...rule.writes].every(isKept))
      return place;
    const pointsOf = (slots: readonly number[]): Points =>
      new Points(
        [...new Set(slots)].filter((slot) => !isKept(slot)),
        (slot) => ranges.at(index, slot),
      );
    const own =
      known.get(image) ??
      (rule.kind === "choice"
        ? relaxedChoice(rule, isKept, pointsOf, image.exits.at(-1) !== undefined)
        : relaxedRule(rule, pointsOf(rule.reads), next.length));
    known.set(image, own);
    if (own.writes.every(isKept)) return { ...place, rule: own };
    // The values are picked before the dice are rolled, so that takes a place of its own.
    more.push({ ...place, isBoundary: false });
    return { ...place, rule: own, next: [game.places.length + more.length - 1] };
  });
  return { ...game, places: [...places, ...more], observed: [] };
}
