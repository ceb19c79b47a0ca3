import type { FieldName } from "@pelikone/adventure-parser";
import { ATTRIBUTES } from "@pelikone/combat-engine";
import type { AdventureFile, GameFile } from "../../game-file.ts";
import { type Lever, leverOn } from "./lever.ts";
import { storyLevers } from "./story-levers.ts";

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

function adventureLevers(file: AdventureFile, copy: AdventureFile["adventure"]): Lever[] {
  const { hero, encounters } = file.adventure;
  const on = (
    record: Parameters<typeof file.locate>[0],
    twin: object,
    owner: Lever["owner"],
    index: number,
    fields: FieldName[],
  ): Lever[] =>
    fields.map((field) => {
      const isRead = owner !== "opponent" || READ_OF_OPPONENTS.includes(field);
      return leverOn(twin, {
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

/** A copy of the file, and the levers that change it. */
export function leversOf(file: GameFile): { draft: GameFile; levers: Lever[] } {
  if (file.kind === "story") {
    const story = structuredClone(file.story);
    return { draft: { ...file, story }, levers: storyLevers(file, story) };
  }
  const adventure = structuredClone(file.adventure);
  return { draft: { ...file, adventure }, levers: adventureLevers(file, adventure) };
}
