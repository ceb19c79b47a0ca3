import type { GameFile } from "../../game-file.ts";
import { counted, linesOf, percent, provisionalText, toned } from "../../words.ts";
import { adviceOn } from "../odds/advice.ts";
import type { OddsByStat } from "../odds/by-stat.ts";
import type { FixedChance, GameOdds } from "../odds/game-odds.ts";
import { causeText, type PlaceOdds } from "../odds/places.ts";
import { rolledStats, statsText } from "../odds/rolled-stats.ts";
import type { Report, Table } from "./report.ts";

type StoryOdds = Extract<GameOdds, { scenes: unknown }>;

const REACH_MARKS = { simulation: "~", "upper-bound": "≤" };
const REACH_NOTES = {
  simulation: "~ marks a reach that is simulated.",
  "upper-bound": "≤ marks a reach that is only an upper bound.",
};

const fixed = (value: number | null, decimals: number): string => value?.toFixed(decimals) ?? "";

type Chance = Pick<GameOdds, "method" | "winProbability" | "upperBound">;

/** Whether it is only the lower end of what is known of best play. */
const isRange = ({ method, upperBound }: Chance): boolean => method !== "exact" && upperBound !== undefined;

/** The ends are rounded outwards, so that the range holds what it held. */
export function rangeText(lower: number, upper: number): string {
  const shown = (chance: number, round: (value: number) => number): string =>
    `${(round(chance * 1e4) / 100).toFixed(2)}%`;
  return `between ${shown(Math.min(lower, upper) + 1e-12, Math.floor)} and ${shown(Math.max(0, upper - 1e-12), Math.ceil)}`;
}

export function chanceText(odds: GameOdds): string {
  if (isRange(odds)) return rangeText(odds.winProbability, odds.upperBound as number);
  // A simulation cannot show that something is impossible, or certain, so these get no figure. Its interval follows.
  if ("games" in odds && odds.winProbability === 0) return "none";
  if ("games" in odds && odds.winProbability === 1) return "all";
  return percent(odds.winProbability, 2);
}

export function methodText(odds: GameOdds): string {
  if (!isRange(odds)) return figuresText(odds);
  const policy = odds.isSteady ? "the steady policy" : "the strongest policy that was found";
  return `The upper figure is proved. The lower one, and all that follows, is for ${policy}. ${figuresText(odds)}`;
}

function figuresText(odds: GameOdds): string {
  const marks =
    "scenes" in odds ? [...new Set(odds.scenes.flatMap(({ reachMethod }) => reachMethod ?? []))] : [];
  if (!("games" in odds))
    return marks.length > 0
      ? `The figures are exact, but ${marks.map((mark) => REACH_NOTES[mark]).join(" ")}`
      : "The figures are exact.";
  const [low, high] = odds.winInterval.map((end) => percent(end, 2));
  return `Simulated: ${counted(odds.games, "game")}, seed ${odds.seed}. 95% interval: ${low} to ${high}.`;
}

function placeTable(odds: GameOdds, worst: PlaceOdds): Table {
  const scenes = "scenes" in odds ? odds.scenes : [];
  const hasLoops = scenes.some(({ visits, reach }) => visits === null || (visits ?? 0) > reach + 1e-9);
  const rows = odds.places.map((place) => {
    const { reachMethod, visits, stuck = 0 } = scenes[place.index] ?? {};
    const { kind, index, name, reach, die, risk, dieInterval, meanHp, meanLevel, meanCash } = place;
    const margin = dieInterval
      ? ` ±${(Math.max(die - dieInterval[0], dieInterval[1] - die) * 100).toFixed(2)}`
      : "";
    const deaths =
      die > 0 || kind !== "scene" ? [percent(die) + margin, risk === null ? "-" : percent(risk)] : ["", ""];
    const loop = [
      !hasLoops ? "" : visits === null ? "for ever" : fixed(visits ?? null, 2),
      stuck > 0 ? percent(stuck) : "",
    ];
    const reached = (reachMethod ? REACH_MARKS[reachMethod] : "") + percent(reach);
    const cells = [kind === "battle" ? String(index + 1) : "", name, reached, ...loop, ...deaths];
    return {
      cells: [...cells, fixed(meanLevel, 1), fixed(meanCash, 0), fixed(meanHp, 1), causeText(place)],
      bar: die / worst.die || 0,
    };
  });
  const figures = [
    ["reach", 3],
    ["visits", 2],
    ["stuck", 0],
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

/** How a question was narrowed, and whether its answer is provisional, as a clause. */
export function askedText({
  goal,
  fixed: stats = {},
  todos,
}: Pick<GameOdds, "goal" | "fixed" | "todos">): string {
  const terms = [statsText(stats), goal !== undefined && `"${goal}" as the goal`].filter(Boolean);
  return `${terms.length > 0 ? `, with ${terms.join(" and ")}` : ""}${todos ? ` (${provisionalText(todos)})` : ""}`;
}

function fixedChanceText(chance: Omit<FixedChance, "stats">): string {
  const { policy, method, winProbability, upperBound = 1 } = chance;
  const figure = isRange(chance)
    ? rangeText(winProbability, upperBound)
    : `${method === "exact" ? "exactly" : "about"} ${percent(winProbability, 2)}`;
  return `${figure} of games under the ${policy} policy`;
}

/** What to know of a story that was too large to solve. */
export function budgetNotes(file: GameFile, { multipliers, middleRoll }: GameOdds): string[] {
  const rolled = file.kind === "story" && middleRoll ? rolledStats(file).map(({ name }) => name) : [];
  return [
    ...(middleRoll
      ? [`The middle starting roll (${statsText(middleRoll.stats)}) wins ${fixedChanceText(middleRoll)}.`]
      : []),
    ...(file.kind === "story" ? adviceOn(file, multipliers ?? [], rolled) : []),
  ];
}

function storyReport(
  { heroes, endings, stuck = 0, endless = 0, meanWords, meanChoices }: StoryOdds,
  hasCast: boolean,
): Report {
  const others: [string, number][] = [
    ["stuck, with no choice open", stuck],
    ["endless", endless],
  ];
  const length =
    typeof meanWords === "number"
      ? `A game shows ${Math.round(meanWords)} words and takes ${meanChoices?.toFixed(1)} choices, on average.`
      : "";
  return [
    ...(length ? linesOf(length) : []),
    ...(hasCast
      ? listing(
          "hero",
          "wins",
          heroes.map(({ hero, winProbability }) => [hero, winProbability]),
        )
      : []),
    ...listing("ending", "reach", [
      ...endings.map(({ scene, win, probability }): [string, number] => [
        `${scene} (${win ? "won" : "lost"})`,
        probability,
      ]),
      ...others.filter(([, chance]) => chance > 0),
    ]),
  ];
}

/** The chance for each starting value of a stat, and for the lowest rolls of all. */
export function byStatReport(odds: OddsByStat): Report {
  const { stat, values, lowestRolls } = odds;
  const isExact = values.every(({ method }) => method === "exact");
  const rows = values.map(({ value, chance, method, winProbability, upperBound }) => ({
    cells: [
      String(value),
      odds.isItem ? "" : percent(chance),
      `${method === "simulation" ? "~" : ""}${percent(winProbability, 2)}`,
      upperBound === undefined ? "" : percent(upperBound, 2),
    ],
    bar: winProbability,
  }));

  return [
    ...linesOf(
      toned(
        "heading",
        `The chance of winning ${odds.isItem ? `without ${stat} (0) and with it (1)` : `by starting ${stat}`}, under the ${values[0]?.policy} policy${askedText(odds)}.`,
      ),
      isExact
        ? "The figures are exact."
        : `~ marks a figure that is simulated.${values.some(isRange) ? " Best play wins between the two figures." : ""}`,
      "",
    ),
    {
      columns: [{ heading: stat }, { heading: "rolled" }, { heading: "wins" }, { heading: "at most" }],
      rows,
    },
    ...linesOf(
      "",
      Object.keys(lowestRolls.stats).length === 0
        ? `As it is, the story is won in ${fixedChanceText(lowestRolls)}.`
        : lowestRolls.method === "exact" && lowestRolls.winProbability === 0
          ? `The lowest rolls (${statsText(lowestRolls.stats)}) cannot win.`
          : `The lowest rolls (${statsText(lowestRolls.stats)}) win ${fixedChanceText(lowestRolls)}.`,
    ),
  ];
}

/** The chance of winning, where heroes die and why, and a story's heroes and endings. */
export function oddsReport(file: GameFile, odds: GameOdds): Report {
  const heroes = file.kind === "story" ? file.story.heroes : [file.adventure.hero];
  const who = heroes.length === 1 ? heroes[0]?.name : heroes.length > 0 ? "The hero" : "The player";
  const chance = chanceText(odds);
  const games = chance.endsWith("%") ? "games" : "the simulated games";
  const report: Report = linesOf(
    toned(
      "heading",
      isRange(odds)
        ? `Best play wins ${chance} of games${askedText(odds)}.`
        : `${who} wins ${chance} of ${games} under the ${odds.policy} policy${askedText(odds)}.`,
    ),
    methodText(odds),
    ...budgetNotes(file, odds),
  );
  if ("endings" in odds) report.push(...storyReport(odds, heroes.length > 1));
  if (!odds.places[0]) return report;
  const worst = odds.places.reduce((a, b) => (b.die > a.die ? b : a));
  report.push({ text: "" }, placeTable(odds, worst));
  if (worst.die === 0) return report;
  const [where, causes] = [
    worst.kind === "scene" ? "" : `, in encounter ${worst.index + 1},`,
    causeText(worst),
  ];
  const verdict = `Deadliest: ${worst.name}${where} ends ${percent(worst.die)} of all games, and kills ${percent(worst.risk ?? 0)} of those who arrive`;
  return [...report, ...linesOf("", `${verdict}${causes && ` (${causes})`}.`)];
}
