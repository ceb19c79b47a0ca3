import { counted, linesOf, percent, toned } from "../../words.ts";
import { type FatalChoice, NO_EFFECT } from "../choices.ts";
import { type Explanation, type LeverEffect, sureEffectOf } from "../explain.ts";
import { chanceText } from "./chance-text.ts";
import { askedText } from "./odds-report.ts";
import { points, type Report, type ReportTable, section } from "./report.ts";

const LEVERS_SHOWN = 20;
const MARKS = { simulation: "~", "lower-bound": "≥" };

const choiceText = ({ line, scene, label }: FatalChoice): string => `  line ${line}, ${scene}: ${label}`;

/** The strongest levers, the numbers that do nothing, and a story's idle choices. */
export function explanationReport(explanation: Explanation): Report {
  const {
    policy,
    winProbability,
    levers,
    idle,
    choices,
    games,
    method = "exact",
    essentialItems = [],
    fatalChoices = [],
  } = explanation;
  // An estimate that may be chance is not worth a row, and nor is a step that does nothing.
  const sure = levers.filter((lever) => sureEffectOf(lever, winProbability) > NO_EFFECT * winProbability);
  const own = sure.filter(({ isInRule }) => !isInRule).slice(0, LEVERS_SHOWN);
  const inRules = sure.filter(({ isInRule }) => isInRule).slice(0, LEVERS_SHOWN / 4);
  const rowsOf = (some: LeverEffect[]): ReportTable["rows"] =>
    some.map(({ line, of, field, from, to, winProbability: after, method, margin }) => ({
      cells: [
        String(line),
        of,
        `${field} ${from} -> ${to}`,
        (method ? MARKS[method] : "") + percent(after, margin ? 1 : 2),
        points(after - winProbability),
        margin ? `±${(100 * margin).toFixed(2)}` : "",
      ],
    }));
  const columns = [
    { heading: "line" },
    { heading: "of", isText: true, rank: 1 },
    { heading: "step", isText: true },
    { heading: "wins", rank: 2 },
    { heading: "points" },
    { heading: "", rank: 3 },
  ];
  const byLine = new Map<number, string>();
  for (const { line, of, field, from, neverRead, method } of idle)
    if (!neverRead && !method)
      byLine.set(
        line,
        `${byLine.has(line) ? `${byLine.get(line)},` : `  line ${line}, ${of}:`} ${field} ${from}`,
      );
  const unmet = idle.filter((each) => each.method).length;
  const unread = [...new Set(idle.flatMap(({ field, neverRead }) => (neverRead ? field : [])))];
  const judged = (verdict: string): string[] =>
    choices.flatMap((each) => (each.verdict === verdict ? choiceText(each) : []));
  return [
    ...linesOf(
      toned(
        "heading",
        `The ${explanation.hasNoHero ? "player" : "hero"} wins ${chanceText({ method, winProbability })} of games ${policy === "best" && method !== "exact" ? "with the best play found" : `under the ${policy} policy`}${askedText(explanation)}.`,
      ),
      ...(games
        ? [
            `~ marks an estimate, from up to ${games} games by the same player on the same dice. Its ± is what chance may have added.`,
          ]
        : []),
      ...([...own, ...inRules].some(({ method }) => method === "lower-bound")
        ? [
            "≥ marks the chance for a player who learns of the change only on meeting it. Best play wins at least so often.",
          ]
        : []),
      sure.length > 0
        ? `These are the strongest ${own.length + inRules.length} of ${counted(levers.length, "step")}.`
        : "No single step of a number was found to change that.",
      "",
    ),
    { columns, rows: rowsOf(own) },
    ...(inRules.length > 0
      ? [
          ...linesOf("", toned("heading", "Inside the rules that are called")),
          { columns, rows: rowsOf(inRules) },
        ]
      : []),
    ...(explanation.builds ?? []).flatMap(({ line, quantity, chances }) =>
      section(
        `Builds, the strongest first (line ${line})`,
        chances.map(
          ({ items, winProbability: chance, method }) =>
            `  ${((method ? MARKS[method] : "") + percent(chance, 2)).padStart(8)}  ${items.length < quantity ? "any with " : ""}${items.join(", ")}`,
        ),
      ),
    ),
    ...section("Numbers where a step does nothing", [
      ...byLine.values(),
      ...(unmet > 0 ? [`  A step of ${counted(unmet, "number")} changed no simulated game.`] : []),
      ...(unread.length > 0 ? [`  Play never reads an opponent's ${unread.join(", ")}.`] : []),
    ]),
    ...section(
      "Items without which it cannot be won",
      essentialItems.map((item) => `  ${item}`),
    ),
    ...section("Choices after which it can no longer be won", fatalChoices.map(choiceText)),
    ...section("Choices that are never best", judged("never-best")),
    ...section("Choices that make no difference", judged("no-difference")),
  ];
}
