import { attributeBonus } from "@pelikone/combat-engine";
import { type Step, type StoryEvent, type StoryGame, storyAttackEffect } from "@pelikone/combat-engine/story";
import type { Narrator } from "../rulebook.ts";
import {
  attackTone,
  capitalised,
  counted,
  type Line,
  linesOf,
  resultName,
  signed,
  toned,
  withHealth,
} from "../words.ts";
import { stepAt } from "./menus.ts";
import { armText, scoreText } from "./sheets.ts";

type EventOf<Type> = Extract<StoryEvent, { type: Type }>;
type StepOf<Type> = Extract<Step, { type: Type }>;

const PAUSES: Partial<Record<StoryEvent["type"], number>> = {
  fightBegan: 900,
  attacked: 600,
  challengeBegan: 900,
  rolled: 700,
  fightEnded: 700,
};
const MS_PER_CHARACTER = 12;
const LONGEST_PAUSE = 3000;

const rollText = (roll: number, bonus: number): string => `${roll}${signed(bonus)}`;
const left = ({ hp, maxHp }: StoryEvent): string => `${Math.max(0, hp)}/${maxHp} hp`;

function attackLine(event: EventOf<"attacked">, fight: StepOf<"fight">): Line {
  const { attacker, roll, bonus, result, damage, opponentHp } = event;
  const effect = storyAttackEffect(result);
  const byHero = attacker === "hero";
  const line = { tone: attackTone(effect, attacker), die: { sides: 12, face: roll } };
  const start = `  ${byHero ? "You roll" : "Foe rolls"} ${rollText(roll, bonus)}, ${resultName(result)}`;
  switch (effect.type) {
    case "wound":
    case "kill": {
      const toHero = (effect.victim === "attacker") === byHero;
      const health = toHero ? event : { hp: opponentHp, maxHp: fight.hp };
      const loss = effect.type === "kill" ? "" : ` for ${damage}`;
      return {
        ...line,
        ...withHealth(
          `${start}${loss}: ${toHero ? "you have" : "foe has"} ${Math.max(0, health.hp)}.`,
          health,
        ),
      };
    }
    case "modify":
      return { ...line, text: `${start}: ${signed(effect.amount)} to ${byHero ? "its" : "your"} next roll.` };
    case "jam":
      return { ...line, text: `${start}: the weapon adds nothing now.` };
    case "none":
      return { ...line, text: `${start}.` };
  }
}

function rolledLine(event: EventOf<"rolled">, step: StepOf<"test" | "challenge">, sides: number): Line {
  const { roll, bonus, overcome } = event;
  const line = { tone: overcome ? "good" : "bad", die: { sides, face: roll } } as const;
  const start =
    step.type === "test" ? `A test of ${capitalised(step.attribute)}, level ${step.level}. You` : "  You";
  const text = `${start} roll ${rollText(roll, bonus)}, and ${overcome ? "succeed" : "fail"}`;
  if (overcome || step.type === "test" || step.damage === 0) return { ...line, text: `${text}.` };
  return { ...line, ...withHealth(`${text}: ${left(event)}.`, event) };
}

function gainLines({ healed, xp, cash, potions, weapon, items }: EventOf<"gained">): Line[] {
  const amounts = [
    healed > 0 && `${healed} hp`,
    xp > 0 && `${xp} xp`,
    cash > 0 && `$${cash}`,
    potions > 0 && counted(potions, "potion"),
  ];
  const gains = [...amounts, weapon && armText(weapon), ...items].filter(Boolean);
  return gains.length > 0 ? [toned("good", `You gain: ${gains.join(", ")}.`)] : [];
}

function told(event: StoryEvent, game: StoryGame): (string | Line)[] {
  const step = stepAt(game, event) as Step;
  switch (event.type) {
    case "began":
      return [`You are ${game.story.heroes[event.hero]?.name}.`];
    case "entered":
      return ["", toned("heading", game.story.scenes[event.scene]?.name ?? "")];
    case "prose":
      return [...(event.step > 0 ? [""] : []), toned("prose", (step as StepOf<"prose">).text)];
    case "chose":
      return [toned("quiet", `You choose: ${(step as StepOf<"choices">).options[event.option]?.label}`)];
    case "fightBegan": {
      const { name, hp, beef, hammer, weapon } = step as StepOf<"fight">;
      const facts = [
        `${hp} hp`,
        scoreText("beef", beef),
        scoreText("hammer", hammer),
        weapon !== "none" && armText(weapon),
      ];
      return ["", toned("mild", `A fight with ${name}: ${facts.filter(Boolean).join(", ")}.`)];
    }
    case "attacked":
      return [attackLine(event, step as StepOf<"fight">)];
    case "fleeing":
      return ["  You turn and run."];
    case "fightEnded": {
      const { name } = step as StepOf<"fight">;
      return [
        {
          won: toned("good", `You beat ${name}.`),
          lost: toned("bad", `You fall to ${name}.`),
          fled: toned("mild", "You get away."),
        }[event.outcome],
      ];
    }
    case "challengeBegan": {
      const { name, attribute, level, damage } = step as StepOf<"challenge">;
      return [
        "",
        toned(
          "mild",
          `${name}: ${capitalised(attribute)}, level ${level}${damage > 0 ? `; each failure costs ${damage} hp` : ""}.`,
        ),
      ];
    }
    case "rolled":
      return [rolledLine(event, step as StepOf<"test" | "challenge">, game.rules.challengeDie)];
    case "impassable":
      return [toned("bad", `  No roll can reach that level: your best total is ${event.bestTotal}.`)];
    case "gained":
      return gainLines(event);
    case "hurt":
      return [{ ...withHealth(`You lose ${event.amount} hp: ${left(event)}.`, event), tone: "bad" }];
    case "drank":
      return [withHealth(`  You drink a potion, and regain ${event.healed}: ${left(event)}.`, event)];
    case "camped":
      return [
        withHealth(
          event.healed > 0
            ? `You rest, and regain ${event.healed}: ${left(event)}.`
            : "You rest, though you are unhurt.",
          event,
        ),
      ];
    case "brokeCamp":
      return [];
    case "bought":
      return [`You buy ${event.weapon ? armText(event.weapon) : "a potion"} for $${event.price}.`];
    case "advanced":
      return [toned("good", `You reach level ${event.level}, and gain ${event.gain} hp: ${left(event)}.`)];
    case "raised":
      return [
        `${capitalised(event.attribute)} rises to ${event.score}, for a bonus of ${signed(attributeBonus(event.score))}.`,
      ];
  }
}

export function storyNarrator(game: StoryGame): Narrator<StoryEvent> {
  return {
    tell(event) {
      const lines = linesOf(...told(event, game));
      const reading =
        event.type === "prose"
          ? Math.min(LONGEST_PAUSE, MS_PER_CHARACTER * (lines.at(-1)?.text.length ?? 0))
          : 0;
      return { lines, pause: PAUSES[event.type] ?? reading };
    },
    rest: () => [],
  };
}
