// The authors' findings in words and tables, for a front end to lay out.
import { nameKey } from "@pelikone/adventure-parser/story";
import type { GameFile } from "../game-file.ts";
import { counted, type Line, linesOf, percent, toned } from "../words.ts";
import type { Explanation } from "./explain.ts";
import type { GameOdds } from "./odds.ts";
import { causeText, type PlaceOdds } from "./places.ts";

/** A table. Where there is no room for every column, those of the highest `rank` go first. */
export interface Table {
  columns: { heading: string; isText?: boolean; rank?: number }[];
  /** `bar` is from 0 to 1. */
  rows: { cells: string[]; bar?: number }[];
}

/** Lines and tables, in order. */
export type Report = (Line | Table)[];

const LEVERS_SHOWN = 20;

const fixed = (value: number | null, decimals: number): string => value?.toFixed(decimals) ?? "";
const points = (change: number): string =>
  `${change < -5e-5 ? "-" : "+"}${Math.abs(change * 100).toFixed(2)}`;

function chanceText(odds: GameOdds): string {
  // A simulation cannot show that something is impossible, or certain.
  if ("games" in odds && odds.winProbability === 0) return `under ${percent(odds.winInterval[1], 2)}`;
  if ("games" in odds && odds.winProbability === 1) return `over ${percent(odds.winInterval[0], 2)}`;
  return `${odds.method === "lower-bound" ? "at least " : ""}${percent(odds.winProbability, 2)}`;
}

function methodText(odds: GameOdds): string {
  if (odds.method === "lower-bound")
    return "The figures are exact for the strongest policy that could be solved.";
  if (!("games" in odds)) return "The figures are exact.";
  const [low, high] = odds.winInterval.map((end) => percent(end, 2));
  return `Simulated: ${counted(odds.games, "game")}, seed ${odds.seed}. 95% interval: ${low} to ${high}.`;
}

function placeTable(places: PlaceOdds[], worst: PlaceOdds): Table {
  const rows = places.map((place) => {
    const { kind, index, name, reach, die, risk, dieInterval, meanHp, meanLevel, meanCash } = place;
    const margin = dieInterval
      ? ` ±${(Math.max(die - dieInterval[0], dieInterval[1] - die) * 100).toFixed(2)}`
      : "";
    const deaths =
      die > 0 || kind !== "scene" ? [percent(die) + margin, risk === null ? "-" : percent(risk)] : ["", ""];
    const cells = [kind === "battle" ? String(index + 1) : "", name, percent(reach), ...deaths];
    return {
      cells: [...cells, fixed(meanLevel, 1), fixed(meanCash, 0), fixed(meanHp, 1), causeText(place)],
      bar: die / worst.die || 0,
    };
  });
  const figures = [
    ["reach", 3],
    ["die", 0],
    ["risk", 1],
    ["level", 5],
    ["cash", 6],
    ["hp after", 4],
  ] as const;
  const name = { heading: worst.kind === "scene" ? "scene" : "battle / challenge", isText: true };
  return {
    columns: [
      { heading: "" },
      name,
      ...figures.map(([heading, rank]) => ({ heading, rank })),
      { heading: "cause", isText: true, rank: 2 },
    ],
    rows,
  };
}

function listing(heading: string, figure: string, rows: [string, number][]): Report {
  const columns = [{ heading, isText: true }, { heading: figure }];
  return [
    { text: "" },
    { columns, rows: rows.map(([name, chance]) => ({ cells: [name, percent(chance, 2)] })) },
  ];
}

/** The chance of winning, where heroes die and why, and a story's heroes and endings. */
export function oddsReport(file: GameFile, odds: GameOdds): Report {
  const heroes = file.kind === "story" ? file.story.heroes : [file.adventure.hero];
  const who = heroes.length === 1 ? heroes[0]?.name : "The hero";
  const report: Report = linesOf(
    toned("heading", `${who} wins ${chanceText(odds)} of games under the ${odds.policy} policy.`),
    methodText(odds),
  );
  if ("endings" in odds) {
    if (heroes.length > 1)
      report.push(
        ...listing(
          "hero",
          "wins",
          odds.heroes.map(({ hero, winProbability }) => [hero, winProbability]),
        ),
      );
    report.push(
      ...listing(
        "ending",
        "reach",
        odds.endings.map(({ scene, win, probability }) => [
          `${scene} (${win ? "won" : "lost"})`,
          probability,
        ]),
      ),
    );
  }
  if (!odds.places[0]) return report;
  const worst = odds.places.reduce((a, b) => (b.die > a.die ? b : a));
  report.push({ text: "" }, placeTable(odds.places, worst));
  if (worst.die === 0) return report;
  const [where, causes] = [
    worst.kind === "scene" ? "" : `, in encounter ${worst.index + 1},`,
    causeText(worst),
  ];
  const verdict = `Deadliest: ${worst.name}${where} ends ${percent(worst.die)} of all games, and kills ${percent(worst.risk ?? 0)} of those who arrive`;
  return [...report, ...linesOf("", `${verdict}${causes && ` (${causes})`}.`)];
}

/** Two versions side by side. Scenes are matched by name, and battles and challenges by their place. */
export function comparisonReport(names: [string, string], a: GameOdds, b: GameOdds): Report {
  const keyOf = ({ kind, name, index }: PlaceOdds): string =>
    kind === "scene" ? nameKey(name) : `${kind} ${index}`;
  const [inA, inB] = [a, b].map(({ places }) => new Map(places.map((place) => [keyOf(place), place])));
  const rows = [...new Set([...a.places, ...b.places].map(keyOf))].flatMap((key) => {
    const pair = [inA?.get(key), inB?.get(key)];
    const [first, second] = pair;
    if (!first?.die && !second?.die) return [];
    const shown = (figure: "die" | "risk"): string[] =>
      pair.map((place) => (place && place[figure] !== null ? percent(place[figure]) : "-"));
    const name = [...new Set(pair.flatMap((place) => place?.name ?? []))].join(" / ");
    return {
      cells: [name, ...shown("die"), ...shown("risk"), points((second?.risk ?? 0) - (first?.risk ?? 0))],
    };
  });
  const figures = ["die A", "die B", "risk A", "risk B", "change"].map((heading, index) => ({
    heading,
    rank: index < 2 ? 2 : index === 4 ? 1 : 0,
  }));
  return [
    ...[a, b].map((odds, index) => ({
      text: `${"AB"[index]}: ${names[index]} is won in ${chanceText(odds)} of games. ${methodText(odds)}`,
    })),
    ...linesOf(
      toned(
        "heading",
        `From A to B the chance changes by ${points(b.winProbability - a.winProbability)} points, under the ${a.policy} policy.`,
      ),
      "",
    ),
    { columns: [{ heading: "place", isText: true }, ...figures], rows },
  ];
}

/** The strongest levers, the numbers that do nothing, and a story's idle choices. */
export function explanationReport({ policy, winProbability, levers, idle, choices }: Explanation): Report {
  const rows = levers.slice(0, LEVERS_SHOWN).map(({ line, of, field, from, to, winProbability: after }) => ({
    cells: [String(line), of, `${field} ${from} -> ${to}`, percent(after, 2), points(after - winProbability)],
  }));
  const columns = [
    { heading: "line" },
    { heading: "of", isText: true, rank: 1 },
    { heading: "step", isText: true },
    { heading: "wins", rank: 2 },
    { heading: "points" },
  ];
  const byLine = new Map<number, string>();
  for (const { line, of, field, from, neverRead } of idle)
    if (!neverRead)
      byLine.set(
        line,
        `${byLine.has(line) ? `${byLine.get(line)},` : `  line ${line}, ${of}:`} ${field} ${from}`,
      );
  const unread = [...new Set(idle.flatMap(({ field, neverRead }) => (neverRead ? field : [])))];
  const section = (heading: string, lines: string[]): Line[] =>
    lines.length > 0 ? linesOf("", toned("heading", heading), ...lines) : [];
  const judged = (verdict: string): string[] =>
    choices.flatMap((each) =>
      each.verdict === verdict ? `  line ${each.line}, ${each.scene}: ${each.label}` : [],
    );
  return [
    ...linesOf(
      toned("heading", `The hero wins ${percent(winProbability, 2)} of games under the ${policy} policy.`),
      `These are the strongest ${rows.length} of ${counted(levers.length, "step")}.`,
      "",
    ),
    { columns, rows },
    ...section("Numbers where a step does nothing", [
      ...byLine.values(),
      ...(unread.length > 0 ? [`  Play never reads an opponent's ${unread.join(", ")}.`] : []),
    ]),
    ...section("Choices that are never best", judged("never-best")),
    ...section("Choices that make no difference", judged("no-difference")),
  ];
}
