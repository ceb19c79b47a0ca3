import type { FieldName } from "@pelikone/adventure-parser";
import { ATTRIBUTES } from "@pelikone/combat-engine";
import type { AdventureFile } from "../../game-file.ts";
import { type Lever, leverOn } from "./lever.ts";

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

export function adventureLevers(file: AdventureFile, copy: AdventureFile["adventure"]): Lever[] {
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
