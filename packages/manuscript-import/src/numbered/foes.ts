// Reads a foe's line, and writes the rule that fights it.

export const FOE_LINE: RegExp =
  /^([\p{L}][\p{L}\p{M} '’-]{0,60}?)[\s:,(]+SKILL:? *(\d{1,3})[\s,]+STAMINA:? *(\d{1,3})\)?\.?$/iu;

export function fightLine(paragraph: string): string | undefined {
  const [, name, skill, stamina] = FOE_LINE.exec(paragraph) ?? [];
  if (!name || /\b(?:you|your|has|with|is)\b/i.test(name)) return undefined;
  return `@call Combat: Foe = "${name.trim()}", Foe Skill = ${Number(skill)}, Foe Stamina = ${Number(stamina)}`;
}

export const COMBAT: string[] = `
## Combat

@takes Foe, Foe Skill, Foe Stamina
@todo confirm that fights go by this rule, which is the usual one without Luck
@print call: **{Foe}** SKILL {Foe Skill} STAMINA {Foe Stamina}. Fight by {-> Combat}.
@print rule:
  In each round, roll two dice and add your SKILL. Then roll two dice and add your foe's. The one with the lower total loses
  2 STAMINA, and nothing happens in a tie. When your foe has no STAMINA left, go back and read on.
@end
@let Edge = 2d6 + Skill - (2d6 + Foe Skill)
@if Edge > 0
  @set Foe Stamina -= 2
  You wound {Foe}.
@else if Edge < 0
  @set Stamina -= 2
@end
@if Foe Stamina <= 0
  @return
@end
-> Combat`.split("\n");
