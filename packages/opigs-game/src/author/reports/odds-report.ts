import type { GameFile } from "../../game-file.ts";
import { counted, linesOf, percent, provisionalText, toned } from "../../words.ts";
import type { OddsByStat } from "../odds/by-stat.ts";
import type { GameOdds } from "../odds/game-odds.ts";
import { causeText, deadliest, type PlaceOdds } from "../odds/places.ts";
import { statsText } from "../odds/rolled-stats.ts";
import { subjectOf } from "../subjects/subject-of.ts";
import { bestPlayText, chanceText, fixedChanceText, isOfBestFound, limitOf } from "./chance-text.ts";
import type { Report, ReportTable } from "./report.ts";

type OddsOfStory = Extract<GameOdds, { scenes: unknown }>;

const DEADLIEST_SHOWN = 5;
const REACH_MARKS = { simulation: "~", "upper-bound": "≤" };
const REACH_NOTES = {
  simulation: "~ marks a reach that is simulated.",
  "upper-bound": "≤ marks a reach that is only an upper bound.",
};

const fixed = (value: number | null, decimals: number): string => value?.toFixed(decimals) ?? "";

/** A simulation cannot show that something is impossible, or certain, so those get no figure. Its interval follows. */
export function shareText(odds: GameOdds): string {
  const extreme = "games" in odds ? { 0: "none", 1: "all" }[odds.winProbability] : undefined;
  return extreme ? `${extreme} of the simulated games` : `${chanceText(odds)} of games`;
}

/** How the figures were found. */
export function methodText(odds: GameOdds): string {
  const play = odds.isSteady ? "the steady policy, since the game is too large for any better" : "that play";
  if ("games" in odds) {
    const [low, high] = odds.winInterval.map((end) => percent(end, 2));
    const estimates = `The figures are estimates${isOfBestFound(odds) ? ` for ${play}` : ""}.`;
    return `${estimates} Simulated: ${counted(odds.games, "game")}, seed ${odds.seed}. 95% interval: ${low} to ${high}.`;
  }
  const marks =
    "scenes" in odds ? [...new Set(odds.scenes.flatMap(({ reachMethod }) => reachMethod ?? []))] : [];
  const solved = isOfBestFound(odds) ? `The figures are solved for ${play}` : "The figures are exact";
  return marks.length > 0
    ? `${solved}, but ${marks.map((mark) => REACH_NOTES[mark]).join(" ")}`
    : `${solved}.`;
}

/** The deadliest places of a story. An adventure's table is short enough to show them. */
function lossTable(places: PlaceOdds[]): Report {
  const worst = deadliest(places).slice(0, DEADLIEST_SHOWN);
  const columns = [
    { heading: "where games are lost", isText: true },
    { heading: "of all games" },
    { heading: "of arrivals", rank: 1 },
  ];
  const rows = worst.map(({ name, fatal, fatalRisk }) => ({
    cells: [name, percent(fatal), percent(fatalRisk)],
  }));
  return rows.length > 0 ? [{ text: "" }, { columns, rows }] : [];
}

const isShown = ({ kind, reach }: PlaceOdds): boolean => kind !== "scene" || reach > 0;

function placeTable(odds: GameOdds, worst: PlaceOdds): ReportTable {
  const scenes = "scenes" in odds ? odds.scenes : [];
  const hasLoops = scenes.some(({ visits, reach }) => visits === null || (visits ?? 0) > reach + 1e-9);
  const hasOtherLosses = odds.places.some(({ die, fatal }) => Math.abs(fatal - die) > 1e-9);
  const rows = odds.places.filter(isShown).map((place) => {
    const { reachMethod, visits, stuck = 0 } = scenes[place.index] ?? {};
    const { kind, index, name, reach, die, fatal, risk, dieInterval, meanHp, meanLevel, meanCash } = place;
    const margin = dieInterval
      ? ` ±${(Math.max(die - dieInterval[0], dieInterval[1] - die) * 100).toFixed(2)}`
      : "";
    const deaths =
      die > 0 || kind !== "scene" ? [percent(die) + margin, risk === null ? "-" : percent(risk)] : ["", ""];
    const loop = [
      !hasLoops ? "" : visits === null ? "for ever" : fixed(visits ?? null, 2),
      hasOtherLosses && fatal > 0 ? percent(fatal) : "",
      stuck > 0 ? percent(stuck) : "",
    ];
    const reached = (reachMethod ? REACH_MARKS[reachMethod] : "") + percent(reach);
    const cells = [kind === "battle" ? String(index + 1) : "", name, reached, ...loop, ...deaths];
    return {
      cells: [...cells, fixed(meanLevel, 1), fixed(meanCash, 0), fixed(meanHp, 1), causeText(place)],
      bar: fatal / worst.fatal || 0,
    };
  });
  const figures = [
    ["reach", 3],
    ["visits", 2],
    ["fatal", 0],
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

/** What to know of a story that was too large to solve. */
export const budgetNotes = (file: GameFile, odds: GameOdds): string[] => subjectOf(file).budgetNotes(odds);

export const endingText = ({
  scene,
  win,
  isOtherWin,
}: Omit<Extract<GameOdds, { scenes: unknown }>["endings"][number], "probability">): string =>
  `${scene} (${win ? "won" : isOtherWin ? "a win, but not the goal" : "lost"})`;

function storyReport(
  { heroes, endings, stuck = 0, endless = 0, meanWords, meanChoices }: OddsOfStory,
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
    ...(length ? linesOf("", length) : []),
    ...(hasCast
      ? listing(
          "hero",
          "wins",
          heroes.map(({ hero, winProbability }) => [hero, winProbability]),
        )
      : []),
    ...listing("ending", "reach", [
      ...endings.flatMap((ending): [string, number][] =>
        ending.probability > 0 || ending.win ? [[endingText(ending), ending.probability]] : [],
      ),
      ...others.filter(([, chance]) => chance > 0),
    ]),
  ];
}

/** The chance for each starting value of a stat, and for the lowest rolls of all. */
export function byStatReport(odds: OddsByStat): Report {
  const { stat, values, lowestRolls } = odds;
  const isExact = values.every(({ method }) => method === "exact");
  const rows = values.map((each) => ({
    cells: [
      String(each.value),
      odds.isItem ? "" : percent(each.chance),
      chanceText(each),
      limitOf(each) ?? "",
    ],
    bar: each.winProbability,
  }));

  return [
    ...linesOf(
      toned(
        "heading",
        `The chance of winning ${odds.isItem ? `without ${stat} (0) and with it (1)` : `by starting ${stat}`}, under the ${values[0]?.policy} policy${askedText(odds)}.`,
      ),
      isExact
        ? "The figures are exact."
        : `A figure with "about" is an estimate, from simulated games.${values.some(isOfBestFound) ? " Those that are not exact are for the best play that was found." : ""}`,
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

/** The chance of winning, where games are lost and why, and a story's heroes and endings. */
export function oddsReport(file: GameFile, odds: GameOdds): Report {
  const { heroes } = subjectOf(file);
  const who = heroes.length === 1 ? heroes[0]?.name : heroes.length > 0 ? "The hero" : "The player";
  const heading = isOfBestFound(odds)
    ? bestPlayText(odds, askedText(odds))
    : `${who} wins ${shareText(odds)} under the ${odds.policy} policy${askedText(odds)}.`;
  const report: Report = linesOf(toned("heading", heading), methodText(odds), ...budgetNotes(file, odds));
  if ("endings" in odds) report.push(...lossTable(odds.places), ...storyReport(odds, heroes.length > 1));
  const [worst = odds.places[0]] = deadliest(odds.places);
  if (!worst) return report;
  report.push({ text: "" }, placeTable(odds, worst));
  const unreached = odds.places.filter((place) => !isShown(place)).length;
  if (unreached > 0)
    report.push(
      ...linesOf(
        `Left out: ${counted(unreached, "scene")} that no ${"games" in odds ? "simulated " : ""}game reaches.`,
      ),
    );
  if (!("fatalRisk" in worst)) return report;
  const where = worst.kind === "scene" ? "" : `, in encounter ${worst.index + 1},`;
  const causes = causeText(worst);
  const verdict = `Deadliest: ${worst.name}${where} ends ${percent(worst.fatal)} of all games, and kills ${percent(worst.fatalRisk as number)} of those who arrive`;
  return [...report, ...linesOf("", `${verdict}${causes && ` (${causes})`}.`)];
}
