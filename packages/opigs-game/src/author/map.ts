import type { Step } from "@pelikone/adventure-parser/story";
import type { StoryFile } from "../game-file.ts";

/** A story's scenes, and the ways between them by their indexes. */
export interface StoryMap {
  scenes: { name: string; line: number; kind: "scene" | "fight" | "win" | "lose" }[];
  /** `byChance` unless the player or the story decides. */
  ways: { from: number; to: number; label: string; byChance: boolean }[];
}

function waysOf(step: Step): Omit<StoryMap["ways"][number], "from">[] {
  if (step.type === "goto") return [{ to: step.to, label: "", byChance: false }];
  if (step.type === "if") return [{ to: step.to, label: `with ${step.item}`, byChance: false }];
  if (step.type === "test")
    return [{ to: step.to, label: `${step.attribute} ${step.level}`, byChance: true }];
  if (step.type === "fight" && step.flee !== null) return [{ to: step.flee, label: "flee", byChance: true }];
  return (step.type === "choices" ? step.options : []).map(({ label, to, needs, without, costs }) => {
    const conditions = [
      ...needs.map((item) => `needs ${item}`),
      ...without.map((item) => `without ${item}`),
      ...(costs > 0 ? [`costs ${costs}`] : []),
    ];
    return {
      to,
      label: conditions.length > 0 ? `${label} (${conditions.join(", ")})` : label,
      byChance: false,
    };
  });
}

/** The shape of a story, for drawing. */
export function mapOf({ story, locate }: StoryFile): StoryMap {
  return {
    scenes: story.scenes.map((scene) => {
      const last = scene.steps.at(-1)?.type;
      const kind =
        last === "win" || last === "lose"
          ? last
          : scene.steps.some(({ type }) => type === "fight")
            ? "fight"
            : "scene";
      return { name: scene.name, line: locate(scene)?.line ?? 1, kind };
    }),
    ways: story.scenes.flatMap(({ steps }, from) => steps.flatMap(waysOf).map((way) => ({ from, ...way }))),
  };
}

/** In quotes, with every character that Mermaid or HTML could read as markup written as its code. */
const quoted = (text: string): string =>
  `"${text.replace(/[^\p{L}\p{M}\p{N} ,.'!?()-]/gu, (character) => `#${character.codePointAt(0)};`)}"`;

/** A map as a Mermaid flowchart. */
export function mermaidOf({ scenes, ways }: StoryMap): string {
  const SHAPES = {
    scene: ["[", "]"],
    fight: ["{{", "}}"],
    win: ["([", "]):::win"],
    lose: ["([", "]):::lose"],
  };
  return [
    "flowchart TD",
    ...scenes.map(({ name, kind }, index) => `  s${index}${SHAPES[kind].join(quoted(name))}`),
    ...ways.map(
      ({ from, to, label, byChance }) =>
        `  s${from} ${byChance ? "-.->" : "-->"}${label && `|${quoted(label)}|`} s${to}`,
    ),
    "  classDef win fill:#cde8cf,color:#000",
    "  classDef lose fill:#f3cfcb,color:#000",
    "",
  ].join("\n");
}
