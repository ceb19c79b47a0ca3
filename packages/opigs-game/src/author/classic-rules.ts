import text from "../../games/classic-rules.story";

const [stats = "", luck = "", skill = "", combat = ""] = text.split(/^(?=## (?:Test your \w+|Combat)$)/m);

/**
 * Skill, Stamina and Luck, as story text: the lines that roll them, and the scenes of each rule. A story that takes them in needs
 * a scene named Death.
 */
export const CLASSIC_RULES: Readonly<Record<"stats" | "luck" | "skill" | "combat", string>> = {
  stats,
  luck,
  skill,
  combat,
};
