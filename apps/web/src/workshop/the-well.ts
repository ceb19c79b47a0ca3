import { CLASSIC_RULES } from "@pelikone/opigs-game/author";
import classic from "./classic.story";

const { stats, luck, combat } = CLASSIC_RULES;

/** The starter that has the classic rules, which an import brings in too. */
export const THE_WELL: string = classic
  .replace("{{stats}}", stats.trim())
  .replace("{{rules}}", luck + combat);
