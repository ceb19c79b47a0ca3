// What a reader can know at a decision: the sheet, what is on offer, and where they have been.

import type { State } from "@pelikone/game-solver";
import { allIn, allSteps, bracedIn, type Effect, optionsOf, type Story } from "@pelikone/story-model";
import type { Setting } from "../machine/context.ts";
import { formulaOf } from "../machine/formula.ts";
import { FOE_HP, HP, POTIONS, type Slot, type Slots, XP } from "../machine/slots.ts";
import { always, type Decision } from "../machine/transition.ts";
import type { Multiplier } from "../solve/solving.ts";

/** Where a reader comes by a codeword: in a scene, or by one of its choices. */
export interface Source {
  scene: number;
  option?: number;
}

/**
 * Something that advice may depend on. For "offer" it is whether the choice with the index `name` is open, and for "lack" by how
 * much a stat is below its maximum.
 */
export interface Fact {
  name: string;
  kind: Multiplier["kind"] | "offer" | "lack";
  /** For a codeword, which the screen does not show: it is held by those who have been at one of these. */
  sources?: Source[];
}

export type Readable = Fact & { reads: readonly number[]; valueIn(state: State): number };

const OF_BATTLE = [HP, POTIONS, FOE_HP];

/** Nothing if having it does not simply follow from where one has been. */
function sourcesOf(story: Story, codeword: string): Source[] | undefined {
  const gives = ({ type, ...effect }: Effect): boolean =>
    type === "gain" && "item" in effect && effect.item === codeword;
  const sources = story.scenes.flatMap(({ steps }, scene): Source[] => {
    const sure = steps.findIndex(({ type }) => type !== "prose" && type !== "gain");
    return [
      ...(allIn(steps.slice(0, sure), "effects").some(gives) ? [{ scene }] : []),
      ...optionsOf(story, scene).flatMap(({ effects }, option) =>
        effects.some(gives) ? { scene, option } : [],
      ),
    ];
  });
  const uses = allIn(allSteps(story), "effects").filter(
    (effect) => "item" in effect && effect.item === codeword,
  );
  return uses.length === sources.length ? sources : undefined;
}

/** What a call gives is printed where the reader came from, and the reader keeps count of it. */
const isGiven = (story: Story, name: string): boolean =>
  story.scenes.some(({ takes }) => takes?.some((each) => each.name === name && each.kind === "number"));

/** A stat whose maximum can differ has its lack too, which is what healing goes by. */
function factsOf(slots: Slots, { index, name, kind, top, limit }: Slot): Readable[] {
  const own: Readable = { name, kind, reads: [index], valueIn: (state) => state[index] };
  if (kind !== "stat" || (!limit && top === undefined)) return [own];
  const { reads, value } = limit
    ? formulaOf(limit, slots, 0)
    : { reads: [top as number], value: (state: State) => state[top as number] };
  return [
    { name, kind: "lack", reads: [index, ...reads], valueIn: (state) => value(state) - own.valueIn(state) },
    own,
  ];
}

/** What advice on the `anytime` choices may go by: the stats on the sheet, and how many are left of what those choices use. */
export function standingFacts({ story, slots }: Setting): Readable[] {
  const used = story.own.anytime.flatMap(({ effects }) =>
    effects.flatMap((effect) => (effect.type === "pay" ? effect.stat : [])),
  );
  return slots.all.flatMap((slot) =>
    !slot.hidden && (slot.kind === "stat" || (slot.kind === "item" && used.includes(slot.name)))
      ? factsOf(slots, slot)
      : [],
  );
}

/** `live` are the slots that can still matter there. Those that the reader cannot know are `unknown`. */
export function factsAt(
  { story, slots }: Setting,
  decision: Decision,
  live: readonly number[],
): { facts: Readable[]; unknown: string[] } {
  const { scene, phase, offers } = decision;
  const shown = allIn(story.scenes[scene]?.steps ?? [], "prose").flatMap(bracedIn);
  const flagsOfVisits = Array.from(slots.visited, ([visited, flags]) => flags[Number(visited === scene)]);
  const facts: Readable[] = [];
  const unknown: string[] = [];
  for (const index of phase === "battle" ? OF_BATTLE : live) {
    const slot = slots.all[index];
    const { name, kind, hidden } = slot;
    const sources = kind === "item" && hidden ? sourcesOf(story, name) : undefined;
    const isKnown =
      !hidden ||
      sources ||
      (kind === "local" && isGiven(story, name)) ||
      kind === "once" ||
      flagsOfVisits.includes(slot) ||
      shown.includes(name);
    if (isKnown && index !== XP)
      facts.push(...factsOf(slots, slot).map((fact) => ({ ...fact, ...(sources && { sources }) })));
    else if (kind === "stat" || kind === "item" || kind === "local") unknown.push(name);
  }
  for (const [exit, { reads, isOpen }] of phase === "choice" || phase === "offer" ? offers.entries() : [])
    if (isOpen !== always)
      facts.push({ name: String(exit), kind: "offer", reads, valueIn: (state) => Number(isOpen(state)) });
  return { facts, unknown };
}
