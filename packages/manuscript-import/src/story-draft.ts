// What both kinds of manuscript are read into, and how it is made a story that opens.
import { oneLine, proseLines, todoLines } from "./story-lines.ts";

export interface DraftScene {
  name: string;
  /** What the manuscript calls it, such as `section 12`. */
  called: string;
  lines: string[];
  /** The names of the scenes that its ways lead to. One with none is an ending, and has no last line yet. */
  leadsTo: string[];
  /** Its prose, by which an ending's kind is guessed. */
  words: string;
  /** Whether an earlier one has the same number or name. */
  isRepeat: boolean;
}

export interface Draft {
  title: string;
  front: string[];
  /** The start comes first. */
  scenes: DraftScene[];
  /** Scenes that the front matter leads to. */
  entrances: string[];
  /** Whole scenes that translated rules need. */
  rules: string[];
  /** What the manuscript calls a scene that it lacks. */
  called(name: string): string;
  findings: Finding[];
}

/** Something that the author should know, by the manuscript's own numbers or names. */
export interface Finding {
  code: "missing" | "repeated" | "unreached" | "not-a-section";
  message: string;
}

const WON =
  /\byou(?: have|['’]ve)? (?:won|win|succeeded)\b|congratulations|victor|triumph|success|happily|\bhero\b|voit(?:it|to|tanut)|onnittelu/i;
const LOST =
  /\byou(?: have|['’]ve)? (?:lost|lose|failed|died?)\b|\b(?:dead|death|killed|game over|ends here)\b|hävi(?:sit|nnyt)|kuol(?:et|it|lut)/i;
const LONGEST_TITLE = 200;

/** The later of the two kinds of word decides, since an ending says it last. */
function guessedKind({ words }: DraftScene): "win" | "lose" | undefined {
  const lastOf = (pattern: RegExp): number =>
    [...words.matchAll(new RegExp(pattern, "gi"))].at(-1)?.index ?? -1;
  const [won, lost] = [lastOf(WON), lastOf(LOST)];
  return won === lost ? undefined : won > lost ? "win" : "lose";
}

function winsAmong(endings: DraftScene[]): Set<DraftScene> {
  const wins = endings.filter((scene) => guessedKind(scene) === "win");
  const likeliest = endings.findLast((scene) => guessedKind(scene) === undefined) ?? endings.at(-1);
  return new Set(wins.length > 0 || !likeliest ? wins : [likeliest]);
}

const listed = (names: string[]): string =>
  names.length > 5 ? `${names.slice(0, 5).join(", ")} and ${names.length - 5} more` : names.join(", ");

export function writeStory(draft: Draft, untitled: string): { text: string; findings: Finding[] } {
  const { scenes } = draft;
  const findings = [...draft.findings];
  const found = (code: Finding["code"], message: string): string[] => {
    findings.push({ code, message });
    return todoLines(message);
  };
  const sources = new Map<string, Set<string>>(
    draft.entrances.map((name) => [name, new Set(["the introduction"])]),
  );
  for (const { name, called, leadsTo } of scenes)
    for (const to of leadsTo)
      if (to !== name) sources.set(to, (sources.get(to) ?? new Set<string>()).add(called));

  const wins = winsAmong(scenes.filter(({ leadsTo }) => leadsTo.length === 0));
  const ending = (scene: DraftScene): string[] => {
    const kind = wins.has(scene) ? "win" : "lose";
    return [...todoLines(`confirm that this is an ending, and a @${kind}`), `@${kind}`];
  };
  const body = scenes.flatMap((scene, index) => [
    "",
    `## ${scene.name}`,
    "",
    ...(scene.isRepeat
      ? found(
          "repeated",
          `${scene.called} is there twice; the ways lead to the first, and this one is now "${scene.name}"`,
        )
      : index > 0 && !sources.has(scene.name)
        ? found("unreached", `nothing leads to ${scene.called}`)
        : []),
    ...scene.lines,
    ...(scene.leadsTo.length === 0 ? ending(scene) : []),
  ]);
  const names = new Set(scenes.map(({ name }) => name));
  const missing = [...sources].flatMap(([name, from]) =>
    names.has(name)
      ? []
      : [
          "",
          `## ${name}`,
          "",
          ...found(
            "missing",
            `there is no ${draft.called(name)}, and a way leads to it from ${listed([...from])}`,
          ),
          "@lose",
        ],
  );
  const noEnding = [
    "",
    "## An ending to write",
    "",
    "@todo the manuscript has no ending, and a story needs a @win",
    "@win",
  ];
  const title = oneLine(draft.title) || oneLine(untitled) || "Untitled";
  const lines = [
    `# ${Array.from(title).slice(0, LONGEST_TITLE).join("")}`,
    ...(title.length > LONGEST_TITLE ? proseLines(title) : [""]),
    ...draft.front,
    ...body,
    ...missing,
    ...draft.rules,
    ...(wins.size === 0 ? noEnding : []),
  ];
  return {
    text: `${lines
      .join("\n")
      .replace(/\n{3,}/g, "\n\n")
      .trimEnd()}\n`,
    findings,
  };
}
