// Reads a foe's line, alone or as a row under the heads SKILL and STAMINA.

const NAME = String.raw`([\p{L}][\p{L}\p{M} '’-]{0,60}?)`;
const LINE = new RegExp(
  String.raw`^${NAME}[\s:,(-]+SKILL[:\s]*(\d{1,3})[\s,]+STAMINA[:\s]*(\d{1,3})\)?\.?$`,
  "iu",
);
const ROW = new RegExp(String.raw`^${NAME}\s+(\d{1,2})\s+(\d{1,3})$`, "u");
export const FOE_HEADS: RegExp = /^SKILL\s+STAMINA$/i;

export const looksLikeFoe = (line: string): boolean => [LINE, ROW, FOE_HEADS].some((form) => form.test(line));

export function fightLine(text: string, isUnderHeads: boolean): string | undefined {
  const [, name, skill, stamina] = LINE.exec(text) ?? (isUnderHeads ? ROW.exec(text) : undefined) ?? [];
  if (!name || /\b(?:you|your|has|with|is)\b/i.test(name)) return undefined;
  return `@call Combat: Foe = "${name.trim().replace(/\s+/g, " ")}", Foe Skill = ${Number(skill)}, Foe Stamina = ${Number(stamina)}`;
}
