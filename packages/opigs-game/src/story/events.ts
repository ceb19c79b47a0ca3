// The events in a save of a story. A new event or field does not compile until it is here.

import { ATTRIBUTES, WEAPON_TYPES } from "@pelikone/combat-engine";
import type { Happening, Step, StoryChoice, StoryEvent, StoryGame } from "@pelikone/combat-engine/story";
import { optionAt } from "@pelikone/story-model";
import * as z from "zod/mini";
import { eventUnion, type Shapes, stored } from "../event-schema.ts";
import { ALL_RESULTS } from "../words.ts";
import { stepAt } from "./sheets.ts";

export function storyEventSchema(): z.ZodMiniType<StoryEvent> {
  const { int, natural, text, side, health } = stored();
  const weapon = z.nullable(z.enum(WEAPON_TYPES));
  const rollSide = z.object({
    dice: z.array(z.object({ sides: natural, face: natural })),
    stats: z.array(z.object({ name: text, value: int })),
    total: z.nullable(int),
  });
  const values = z.optional(z.array(z.union([int, text])));
  const isCapped = z.optional(z.boolean());
  const shapes: Shapes<Happening, never> = {
    began: { hero: natural },
    entered: { inCall: z.optional(z.boolean()) },
    prose: { values },
    chose: { option: natural, values },
    fightBegan: {},
    attacked: {
      attacker: side,
      roll: int,
      bonus: int,
      result: z.enum(ALL_RESULTS),
      damage: natural,
      opponentHp: int,
    },
    fleeing: {},
    fightEnded: { outcome: z.enum(["won", "lost", "fled"]) },
    challengeBegan: {},
    rolled: { roll: int, bonus: int, overcome: z.boolean() },
    impassable: { bestTotal: int },
    gained: {
      healed: natural,
      xp: natural,
      cash: natural,
      potions: natural,
      weapon,
      items: z.array(text),
      isCapped,
    },
    hurt: { amount: natural },
    drank: { healed: natural },
    camped: { healed: natural },
    brokeCamp: {},
    bought: { weapon, price: natural },
    advanced: { level: natural, gain: natural },
    raised: { attribute: z.enum(ATTRIBUTES), score: natural },
    threw: {
      roll: rollSide,
      against: z.nullable(rollSide),
      comparison: z.optional(z.enum(["=", "!=", "<", "<=", ">", ">="])),
    },
    determined: { stat: text, value: int },
    changed: {
      stat: text,
      by: int,
      value: int,
      max: z.optional(int),
      isCapped,
      of: z.optional(z.enum(["initial", "local"])),
    },
    called: { rule: natural, values: z.array(z.union([int, text])) },
    dropped: { item: text, quantity: z.optional(natural) },
    took: { item: text },
    left: { item: text },
    wentOn: {},
  };
  return eventUnion(shapes, { scene: natural, step: natural, ...health });
}

/** The events whose narration reads their step, and the steps that they can come from. */
const SOURCES: Partial<Record<StoryEvent["type"], Step["type"][]>> = {
  prose: ["prose"],
  chose: ["choices", "offer"],
  fightBegan: ["fight"],
  attacked: ["fight"],
  fightEnded: ["fight"],
  challengeBegan: ["challenge"],
  rolled: ["challenge", "test"],
};

export function fitsStory(game: StoryGame, event: StoryEvent): boolean {
  const step = stepAt(game, event);
  if (!step || SOURCES[event.type]?.includes(step.type) === false) return false;
  if (event.type === "began") return event.hero < game.story.heroes.length;
  return event.type !== "chose" || optionAt(game.story, event.scene, event.option) !== undefined;
}

/** The decision whose first event this is. */
export function choiceBehind(event: StoryEvent): StoryChoice | undefined {
  switch (event.type) {
    case "began":
      return { type: "hero", index: event.hero };
    case "chose":
      return { type: "choose", index: event.option };
    case "attacked":
      return event.attacker === "hero" ? { type: "attack" } : undefined;
    case "drank":
      return { type: "drink" };
    case "fleeing":
      return { type: "flee" };
    case "took":
      return { type: "take", item: event.item };
    case "left":
      return { type: "leave", item: event.item };
    case "wentOn":
    case "brokeCamp":
      return { type: "go" };
    case "bought":
      return event.weapon ? { type: "buy", weapon: event.weapon } : { type: "buyPotion" };
    case "raised":
      return { type: "raise", attribute: event.attribute };
    default:
      return undefined;
  }
}

/** What only comments on a game, and may be missing from an older save. */
export const isRemark = (event: StoryEvent): boolean =>
  event.type === "called" || (event.type === "changed" && (event.by === 0 || event.of === "local"));
