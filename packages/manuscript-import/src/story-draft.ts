// What both kinds of manuscript are read into, and how it is made a story that opens.
import { oneLine, proseLines, todoLines } from "./story-lines.ts";

export interface DraftScene {
  name: string;
  /** What the manuscript calls it, such as `section 12`. */
  called: string;
  lines: string[];
  /** The names of the scenes that its ways lead to. */
  leadsTo: string[];
  /** An ending has no last line yet. */
  isEnding: boolean;
  /** What the author must see to in it. They make one to-do. */
  todos: string[];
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
  code: "missing" | "repeated" | "unreached" | "not-a-section" | "no-ways";
  message: string;
}

const WON =
  /\byou(?: have|['’]ve)? (?:won|win|succeeded|triumphed)\b(?!['’])|\bcongratulations\b|\bvictory is yours\b|\byour (?:quest|mission|adventure) (?:is|has been) (?:complete|a success)|\bvoitit\b|olet voittanut|onnittelu/i;
const LOST =
  /\byou(?: have|['’]ve)? (?:lost|failed|died?|drown|perish)\b|\byou(?: are|['’]re) (?:dead|killed|slain)\b|\bkill(?:s|ing) you\b|\bgame over\b|\byour (?:life|quest|adventure|mission|journey)\b.{0,30}\b(?:ends? here|ended here|is over|to an end)|\bhävisit\b|olet (?:kuollut|hävinnyt)|\bkuol(?:et|it)\b/i;
const LONGEST_TITLE = 200;
const LAST_WORDS = 300;
const READ_THROUGH =
  "read the book through, since a rule in any scene may have been missed; delete this line last";

/** Nothing unless its last words say one and not the other. */
function toldKind({ words }: DraftScene): "win" | "lose" | undefined {
  const [isWon, isLost] = [WON, LOST].map((pattern) => pattern.test(words.slice(-LAST_WORDS)));
  return isWon === isLost ? undefined : isWon ? "win" : "lose";
}

/** A story needs a win, so with none that is told, the last ending that is not told to be a loss stands for it. */
function winsAmong(endings: DraftScene[]): Set<DraftScene> {
  const wins = endings.filter((scene) => toldKind(scene) === "win");
  return new Set(wins.length > 0 ? wins : endings.filter((scene) => !toldKind(scene)).slice(-1));
}

const listed = (names: string[]): string =>
  names.length > 5 ? `${names.slice(0, 5).join(", ")} and ${names.length - 5} more` : names.join(", ");

export function writeStory(draft: Draft, untitled: string): { text: string; findings: Finding[] } {
  const { scenes } = draft;
  const findings = [...draft.findings];
  const found = (code: Finding["code"], message: string): string[] => {
    findings.push({ code, message });
    return [message];
  };
  const sources = new Map<string, Set<string>>(
    draft.entrances.map((name) => [name, new Set(["the introduction"])]),
  );
  for (const { name, called, leadsTo } of scenes)
    for (const to of leadsTo)
      if (to !== name) sources.set(to, (sources.get(to) ?? new Set<string>()).add(called));

  const wins = winsAmong(scenes.filter(({ isEnding }) => isEnding));
  // With no way at all, every scene would seem an unreached ending.
  const hasWays = !findings.some(({ code }) => code === "no-ways");
  function todosOf(scene: DraftScene, index: number): string[] {
    const { isRepeat, called, name, isEnding } = scene;
    const kind = toldKind(scene);
    return [
      ...(isRepeat
        ? found(
            "repeated",
            `${called} is there twice; the ways lead to the first, and this one is now "${name}"`,
          )
        : []),
      ...(!isRepeat && hasWays && index > 0 && !sources.has(name)
        ? found("unreached", `nothing leads to ${called}`)
        : []),
      ...scene.todos,
      ...(isEnding && hasWays
        ? [
            kind
              ? `confirm that this is an ending, and a @${kind}`
              : "no way leads on: is this a @win, a @lose, or no ending at all?",
          ]
        : []),
    ];
  }
  const body = scenes.flatMap((scene, index) => {
    const todo = todosOf(scene, index).join("; ");
    const last = scene.isEnding ? [wins.has(scene) ? "@win" : "@lose"] : [];
    return ["", `## ${scene.name}`, "", ...(todo ? todoLines(todo) : []), ...scene.lines, ...last];
  });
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
          ).flatMap(todoLines),
          "@lose",
        ],
  );
  const noEnding = [
    "",
    "## An ending to write",
    "",
    "@todo no ending of the manuscript is a win, and a story needs a @win",
    "@win",
  ];
  const title = oneLine(draft.title) || oneLine(untitled) || "Untitled";
  const lines = [
    `# ${Array.from(title).slice(0, LONGEST_TITLE).join("")}`,
    ...(title.length > LONGEST_TITLE ? proseLines(title) : [""]),
    ...todoLines(READ_THROUGH),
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
