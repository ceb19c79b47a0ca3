import { attributeBonus } from "@pelikone/combat-engine";
import { type Step, type StoryEvent, type StoryGame, storyAttackEffect } from "@pelikone/combat-engine/story";
import { optionAt, type StepOf } from "@pelikone/story-model";
import type { Narrator } from "../rulebook.ts";
import { attackTone, type Line, linesOf, signed, toned, withHealth } from "../words.ts";
import { filledIn, ownLines, proseLine } from "./own-narration.ts";
import { healthText, scoreText, stepAt } from "./sheets.ts";
import { wordingOf } from "./wording/index.ts";
import type { Wording } from "./wording/wording.ts";

type EventOf<Type> = Extract<StoryEvent, { type: Type }>;

const PAUSES: Partial<Record<StoryEvent["type"], number>> = {
  fightBegan: 900,
  attacked: 600,
  challengeBegan: 900,
  rolled: 700,
  fightEnded: 700,
  threw: 600,
};
const MS_PER_CHARACTER = 12;
const LONGEST_PAUSE = 3000;
const FIGHT_TONES = { won: "good", lost: "bad", fled: "mild" } as const;

const rollText = (roll: number, bonus: number): string => `${roll}${signed(bonus)}`;

function attackLine(event: EventOf<"attacked">, fight: StepOf<"fight">, { narration }: Wording): Line {
  const { attacker, roll, bonus, result, damage, opponentHp } = event;
  const effect = storyAttackEffect(result);
  const byHero = attacker === "hero";
  const line = { tone: attackTone(effect, attacker), die: { sides: 12, face: roll } };
  const start = `  ${narration.attacked(byHero, rollText(roll, bonus), result)}`;
  switch (effect.type) {
    case "wound":
    case "kill": {
      const toHero = (effect.victim === "attacker") === byHero;
      const health = toHero ? event : { hp: opponentHp, maxHp: fight.hp };
      const loss = narration.wounded(
        toHero,
        effect.type === "kill" ? undefined : damage,
        Math.max(0, health.hp),
      );
      return { ...line, ...withHealth(start + loss, health) };
    }
    case "modify":
      return { ...line, text: start + narration.modified(byHero, signed(effect.amount)) };
    case "jam":
      return { ...line, text: start + narration.jammed };
    case "none":
      return { ...line, text: `${start}.` };
  }
}

function rolledLine(event: EventOf<"rolled">, step: StepOf<"test" | "challenge">, game: StoryGame): Line {
  const { narration, sheet } = wordingOf(game.story);
  const { roll, bonus, overcome } = event;
  const line = {
    tone: overcome ? "good" : "bad",
    die: { sides: game.rules.challengeDie, face: roll },
  } as const;
  const start = step.type === "test" ? narration.test(sheet.attributes[step.attribute], step.level) : " ";
  const text = `${start} ${narration.rolled(rollText(roll, bonus), overcome)}`;
  if (overcome || step.type === "test" || step.damage === 0) return { ...line, text: `${text}.` };
  return { ...line, ...withHealth(`${text}: ${healthText(event, sheet)}.`, event) };
}

function gainLines(
  { healed, xp, cash, potions, weapon, items, isCapped }: EventOf<"gained">,
  { narration, sheet }: Wording,
): Line[] {
  const amounts = [
    healed > 0 && sheet.hp(healed),
    xp > 0 && sheet.xp(xp),
    cash > 0 && `$${cash}`,
    potions > 0 && sheet.potions(potions),
  ];
  const gains = [...amounts, weapon && sheet.weapon(weapon), ...items].filter(Boolean);
  const text = [gains.length > 0 && narration.gained(gains.join(", ")), isCapped && narration.capped]
    .filter(Boolean)
    .join(" ");
  return text ? [toned("good", text)] : [];
}

function fightLine({ name, hp, beef, hammer, weapon }: StepOf<"fight">, { narration, sheet }: Wording): Line {
  const facts = [
    sheet.hp(hp),
    scoreText("beef", beef, sheet),
    scoreText("hammer", hammer, sheet),
    weapon !== "none" && sheet.weapon(weapon),
  ];
  return toned("mild", narration.fightBegan(name, facts.filter(Boolean).join(", ")));
}

/** `isSpaced` if what was said last needs no empty line after it. */
function told(event: StoryEvent, game: StoryGame, isSpaced: boolean): (string | Line)[] {
  const { story } = game;
  const step = stepAt(game, event) as Step;
  const wording = wordingOf(story);
  const { narration: say, sheet } = wording;
  const left = healthText(event, sheet);
  switch (event.type) {
    case "began":
      return [say.began(story.heroes[event.hero]?.name ?? "")];
    case "entered":
      if (event.inCall || !story.own.headings) return [];
      return [...(isSpaced ? [] : [""]), toned("heading", story.scenes[event.scene]?.name ?? "")];
    case "prose": {
      const line = proseLine((step as StepOf<"prose">).text, story, event.values);
      return [...(isSpaced ? [] : [""]), line];
    }
    case "chose":
      return [
        toned(
          "quiet",
          say.chose(filledIn(optionAt(story, event.scene, event.option)?.label ?? "", story, event.values)),
        ),
      ];
    case "fightBegan":
      return ["", fightLine(step as StepOf<"fight">, wording)];
    case "attacked":
      return [attackLine(event, step as StepOf<"fight">, wording)];
    case "fleeing":
      return [`  ${say.fleeing}`];
    case "fightEnded":
      return [
        toned(FIGHT_TONES[event.outcome], say.fightEnded[event.outcome]((step as StepOf<"fight">).name)),
      ];
    case "challengeBegan": {
      const { name, attribute, level, damage } = step as StepOf<"challenge">;
      return ["", toned("mild", say.challengeBegan(name, sheet.attributes[attribute], level, damage))];
    }
    case "rolled":
      return [rolledLine(event, step as StepOf<"test" | "challenge">, game)];
    case "impassable":
      return [toned("bad", `  ${say.impassable(event.bestTotal)}`)];
    case "gained":
      return gainLines(event, wording);
    case "hurt":
      return [{ ...withHealth(say.hurt(event.amount, left), event), tone: "bad" }];
    case "drank":
      return [withHealth(`  ${say.drank(event.healed, left)}`, event)];
    case "camped":
      return [withHealth(say.camped(event.healed, left), event)];
    case "brokeCamp":
      return [];
    case "bought":
      return [say.bought(event.weapon, event.price)];
    case "advanced":
      return [toned("good", say.advanced(event.level, event.gain, left))];
    case "raised":
      return [
        say.raised(sheet.attributes[event.attribute], event.score, signed(attributeBonus(event.score))),
      ];
    default:
      return ownLines(event, game);
  }
}

export function storyNarrator(game: StoryGame): Narrator<StoryEvent> {
  let isSpaced = true;
  return {
    tell(event) {
      const lines = linesOf(...told(event, game, isSpaced));
      const last = lines.at(-1);
      if (last) isSpaced = last.tone === "heading";
      const reading =
        event.type === "prose" ? Math.min(LONGEST_PAUSE, MS_PER_CHARACTER * (last?.text.length ?? 0)) : 0;
      return { lines, pause: PAUSES[event.type] ?? reading };
    },
    rest: () => [],
  };
}
