import type { Option, Step, Story } from "@pelikone/adventure-parser/story";
import { allIn, calledScenes, expressionText, hasDice, lackedItem, pricesOf } from "@pelikone/story-model";
import type { StoryFile } from "../game-file.ts";

/** A story's scenes, and the ways between them by their indexes. */
export interface StoryMap {
  scenes: {
    name: string;
    line: number;
    kind: "scene" | "fight" | "win" | "lose";
    /** Whether it leads to a `@return`, so that no game can start from it. */
    isCalled?: boolean;
    /** How play can come to it from anywhere: by a stat's `at`, or by an `@anytime` choice. */
    fromAnywhere?: string[];
  }[];
  /** `byChance` unless the player or the story decides. A call comes back. */
  ways: { from: number; to: number; label: string; byChance: boolean; isCall?: boolean }[];
}

type Way = Omit<StoryMap["ways"][number], "from">;

/** Mermaid draws no chart with more arrows than this, unless its `maxEdges` is raised. */
const MERMAID_MAX_EDGES = 500;
/** Nor one with more characters, unless its `maxTextSize` is. */
const MERMAID_MAX_TEXT = 50_000;

function labelOf(option: Option, story: Story): string {
  const terms = [
    ...option.conditions.map((each) =>
      lackedItem(each) ? `without ${lackedItem(each)}` : `needs ${expressionText(each, story)}`,
    ),
    ...pricesOf(story, option).map(
      ({ stat, amount }) => `costs ${amount}${stat === "cash" ? "" : ` ${stat}`}`,
    ),
    ...(option.once ? ["once"] : []),
  ];
  return terms.length > 0 ? `${option.label} (${terms.join(", ")})` : option.label;
}

function waysOf(step: Step, story: Story): Way[] {
  switch (step.type) {
    case "goto":
      return [{ to: step.to, label: "", byChance: false }];
    case "call":
      return [
        { to: step.to, label: "", byChance: false, isCall: true },
        ...(step.given ?? []).flatMap((each) =>
          each.kind === "exit" ? { to: each.to, label: each.name, byChance: true } : [],
        ),
      ];
    case "if":
      return [
        {
          to: step.to,
          label: `${step.condition.type === "item" ? "with " : ""}${expressionText(step.condition, story)}`,
          byChance: hasDice(step.condition),
        },
      ];
    case "test":
      return [{ to: step.to, label: `${step.attribute} ${step.level}`, byChance: true }];
    case "fight":
      return step.flee === null ? [] : [{ to: step.flee, label: "flee", byChance: true }];
    case "roll":
      return step.rows.map(({ lowest, highest, to }) => ({
        to,
        label: `${expressionText(step.total, story)}: ${lowest}${highest > lowest ? `-${highest}` : ""}`,
        byChance: true,
      }));
    case "choices":
      return step.options.map((option) => ({
        to: option.to,
        label: labelOf(option, story),
        byChance: false,
      }));
    default:
      return allIn([step], "targets").map((to) => ({ to, label: "", byChance: false }));
  }
}

/** The shape of a story, for drawing. */
export function mapOf({ story, locate }: StoryFile): StoryMap {
  const called = calledScenes(story);
  const { stats, anytime } = story.own;
  const doors = [
    ...stats.flatMap(({ name, at }) => at.map(({ value, to }) => ({ to, label: `${name} ${value}` }))),
    ...anytime,
    ...story.own.always.map((to) => ({ to, label: "every scene" })),
  ];
  return {
    scenes: story.scenes.map((scene, index) => {
      const last = scene.steps.at(-1)?.type;
      const hasFight = scene.steps.some(({ type }) => type === "fight");
      const fromAnywhere = doors.filter(({ to }) => to === index).map(({ label }) => label);
      return {
        name: scene.name,
        line: locate(scene)?.line ?? 1,
        kind: last === "win" || last === "lose" ? last : hasFight ? "fight" : "scene",
        ...(called.has(index) && { isCalled: true }),
        ...(fromAnywhere.length > 0 && { fromAnywhere }),
      };
    }),
    ways: story.scenes.flatMap(({ steps }, from) =>
      steps.flatMap((step) => waysOf(step, story)).map((way) => ({ from, ...way })),
    ),
  };
}

/** In quotes, with every character that Mermaid or HTML could read as markup, or Markdown as a list or a link, written as its code. Mermaid finds "direction LR" even there. */
const quoted = (text: string): string =>
  `"${text.replace(/[^\p{L}\p{M}\p{N} ,.'!?()-]|^[- ]|(?<=^\d+)[.)]|(?<=\bwww)\.|(?<=direction) /giu, (character) => `#${character.codePointAt(0)};`)}"`;

/** A map as a Mermaid flowchart. `notice` hears if Mermaid will not draw so large a one. */
export function mermaidOf({ scenes, ways }: StoryMap, notice?: (message: string) => void): string {
  const edges = scenes.reduce((sum, { fromAnywhere = [] }) => sum + fromAnywhere.length, ways.length);
  if (edges > MERMAID_MAX_EDGES)
    notice?.(
      `the chart has ${edges} arrows, and Mermaid draws only ${MERMAID_MAX_EDGES} unless its setting maxEdges is raised`,
    );
  const SHAPES = {
    scene: ["[", "]"],
    fight: ["{{", "}}"],
    win: ["([", "]):::win"],
    lose: ["([", "]):::lose"],
  };
  const chart = [
    "flowchart TD",
    ...scenes.map(
      ({ name, kind, isCalled }, index) =>
        `  s${index}${(isCalled ? ["[[", "]]"] : SHAPES[kind]).join(quoted(name))}`,
    ),
    ...ways.map(
      ({ from, to, label, byChance, isCall }) =>
        `  s${from} ${isCall ? "<==>" : byChance ? "-.->" : "-->"}${label && `|${quoted(label)}|`} s${to}`,
    ),
    ...scenes.flatMap(({ fromAnywhere = [] }, index) =>
      fromAnywhere.map((label) => `  anywhere(("anywhere")) -.->|${quoted(label)}| s${index}`),
    ),
    "  classDef win fill:#cde8cf,color:#000",
    "  classDef lose fill:#f3cfcb,color:#000",
    "",
  ].join("\n");
  if (chart.length > MERMAID_MAX_TEXT)
    notice?.(
      `the chart has ${chart.length} characters, and Mermaid draws only ${MERMAID_MAX_TEXT} unless its setting maxTextSize is raised`,
    );
  return chart;
}
