// The numbers of a file, as knobs on a private copy of it.
import type { FieldName, Place } from "@pelikone/adventure-parser";
import {
  ATTRIBUTES,
  attributeBonus,
  nextBonusScore,
  WEAPON_TYPES,
  type WeaponType,
} from "@pelikone/combat-engine";
import type { AdventureFile, GameFile, StoryFile } from "../game-file.ts";
import { capitalised } from "../words.ts";

export interface Knob {
  /** Whose number it is, and which. */
  readonly of: string;
  readonly field: string;
  readonly owner: "hero" | "opponent" | "challenge" | "other";
  /** The index of its encounter or scene; -1 for a hero or the rules. */
  readonly index: number;
  readonly place: Place;
  /** As it is in the file. A weapon's is its rank. */
  readonly written: number;
  readonly isRead: boolean;
  value: number;
}

type Fields = Record<string, unknown>;

const LIMITS: Record<string, [number, number]> = {
  hp: [1, 1e6],
  maxHp: [1, 1e6],
  "hitDice.count": [1, 100],
  "hitDice.sides": [1, 1000],
  challengeDie: [1, 1000],
  xpPerLevel: [1, 1e9],
  potionHeal: [1, 1e6],
};
const AMOUNTS = ["xp", "cash", "damage", "amount", "costs", "potionPrice"];
const CHARACTER_FIELDS: FieldName[] = [
  ...ATTRIBUTES,
  "hp",
  "maxHp",
  "hitDice.count",
  "hitDice.sides",
  "level",
  "xp",
  "cash",
  "weapon.type",
];
/** Of an opponent, play reads no more than these. */
const READ_OF_OPPONENTS: FieldName[] = ["beef", "hammer", "hp", "xp", "cash", "weapon.type"];

const isWeapon = (field: string): boolean => field.startsWith("weapon");
export const isAttribute = (field: string): boolean => ATTRIBUTES.some((attribute) => attribute === field);

function knobOn(record: object, about: Omit<Knob, "written" | "value">): Knob {
  const [outer = "", inner] = about.field.split(".");
  const [holder, key] = inner ? [(record as Fields)[outer] as Fields, inner] : [record as Fields, outer];
  const read = (): number =>
    isWeapon(about.field) ? WEAPON_TYPES.indexOf(holder[key] as WeaponType) : (holder[key] as number);
  return {
    ...about,
    written: read(),
    get value() {
      return read();
    },
    set value(value) {
      holder[key] = isWeapon(about.field) ? WEAPON_TYPES[value] : value;
    },
  };
}

function adventureKnobs(file: AdventureFile, copy: AdventureFile["adventure"]): Knob[] {
  const { hero, encounters } = file.adventure;
  const on = (
    record: Parameters<typeof file.locate>[0],
    twin: object,
    owner: Knob["owner"],
    index: number,
    fields: FieldName[],
  ): Knob[] =>
    fields.map((field) => {
      const isRead = owner !== "opponent" || READ_OF_OPPONENTS.includes(field);
      return knobOn(twin, {
        of: record.name,
        field,
        owner,
        index,
        place: file.locate(record, field),
        isRead,
      });
    });
  return [
    ...on(hero, copy.hero, "hero", -1, CHARACTER_FIELDS),
    ...encounters.flatMap(({ opponent, challenge }, index) => [
      ...on(opponent, copy.encounters[index]?.opponent as object, "opponent", index, CHARACTER_FIELDS),
      ...on(challenge, copy.encounters[index]?.challenge as object, "challenge", index, [
        "level",
        "damage",
        "xp",
        "cash",
      ]),
    ]),
  ];
}

function storyKnobs({ story, locate }: StoryFile, copy: StoryFile["story"]): Knob[] {
  const on = (
    record: Parameters<typeof locate>[0],
    twin: object | undefined,
    of: string,
    owner: Knob["owner"],
    index: number,
  ): Knob[] =>
    Object.entries(record).flatMap(([field, value]) => {
      const place =
        (typeof value === "number" || isWeapon(field)) && field !== "flee"
          ? locate(record, field)
          : undefined;
      return place ? knobOn(twin as object, { of, field, owner, index, place, isRead: true }) : [];
    });
  return [
    ...story.heroes.flatMap((hero, index) => on(hero, copy.heroes[index], hero.name, "hero", -1)),
    ...on(story.rules, copy.rules, "the rules", "other", -1),
    ...story.scenes.flatMap((scene, index) =>
      scene.steps.flatMap((step, at) => {
        const twin = copy.scenes[index]?.steps[at];
        if (step.type === "fight" || step.type === "challenge")
          return on(step, twin, step.name, step.type === "fight" ? "opponent" : "challenge", index);
        if (step.type !== "choices" || twin?.type !== "choices")
          return on(step, twin, `@${step.type} in ${scene.name}`, "other", index);
        return step.options.flatMap((option, number) =>
          on(option, twin.options[number], option.label, "other", index),
        );
      }),
    ),
  ];
}

/** A copy of the file, and the knobs that change it. */
export function knobsOf(file: GameFile): { draft: GameFile; knobs: Knob[] } {
  if (file.kind === "story") {
    const story = structuredClone(file.story);
    return { draft: { ...file, story }, knobs: storyKnobs(file, story) };
  }
  const adventure = structuredClone(file.adventure);
  return { draft: { ...file, adventure }, knobs: adventureKnobs(file, adventure) };
}

/** One step up or down: to the next bonus, the next weapon, 1 for a challenge's level, and about a fifth for the rest. */
export function stepped({ field, owner, value }: Knob, direction: 1 | -1): number | undefined {
  if (isWeapon(field)) return WEAPON_TYPES[value + direction] && value + direction;
  if (isAttribute(field)) {
    if (direction > 0) return nextBonusScore(value);
    for (let score = Math.min(value, 28); score >= 0; score--)
      if (attributeBonus(score) < attributeBonus(value)) return score;
    return undefined;
  }
  const isCharacterLevel = field === "level" && (owner === "hero" || owner === "opponent");
  const [least, most] = isCharacterLevel
    ? [1, 1e6]
    : (LIMITS[field] ?? [0, AMOUNTS.includes(field) ? 1e9 : 1e6]);
  const next =
    value + direction * (field === "level" && !isCharacterLevel ? 1 : Math.max(1, Math.round(value / 5)));
  return next >= least && next <= most ? next : undefined;
}

/** A place in a file, the text that stands there, and its replacement. */
export interface Edit {
  line: number;
  column: number;
  /** Whose number it is, and which. */
  of: string;
  field: string;
  from: string;
  to: string;
}

export function editOf({ of, field, place: { line, column, lineText } }: Knob, value: number): Edit {
  const from = /^(?:[+$\s]*\d+|\p{L}+)/u.exec([...lineText].slice(column - 1).join(""))?.[0] ?? "";
  const weapon = WEAPON_TYPES[value] ?? "";
  const to = isWeapon(field)
    ? from === from.toLowerCase()
      ? weapon
      : capitalised(weapon)
    : from.replace(/\d+/, String(value));
  return { line, column, of, field, from, to };
}
