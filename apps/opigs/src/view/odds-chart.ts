import type { Adventure, Encounter } from "@pelikone/combat-engine";
import type { EstimatedOdds, Odds } from "@pelikone/combat-engine/odds";
import { nameOf, percent, type Style, widthOf } from "./words.ts";

const NAME_WIDTH = 28;
const BAR_WIDTH = 20;

interface Danger {
  name: string;
  encounter: number;
  chance: number;
  cells: string[];
}

function fitted(name: string, width: number): string {
  let kept = Array.from(name).slice(0, width + 1);
  while (widthOf(kept.join("")) > width) kept = [...kept.slice(0, -2), "…"];
  return kept.join("") + " ".repeat(width - widthOf(kept.join("")));
}

/** The distance to the farther end of an interval. */
function margin(value: number, interval: [number, number] | null | undefined, scale: number): string {
  return interval ? ` ±${(Math.max(value - interval[0], interval[1] - value) * scale).toFixed(2)}` : "";
}

function dangersOf(adventure: Adventure, odds: Odds | EstimatedOdds): Danger[] {
  return odds.encounters.flatMap((each, encounter) => {
    const { opponent, challenge } = adventure.encounters[encounter] as Encounter;
    const intervals = "games" in odds ? odds.encounters[encounter]?.intervals : undefined;
    const cell = (figure: "reach" | "dieInBattle" | "dieInChallenge"): string =>
      percent(each[figure]) + margin(each[figure], intervals?.[figure], 100);
    const hp =
      each.meanHp === null ? "-" : each.meanHp.toFixed(1) + margin(each.meanHp, intervals?.meanHp, 1);
    return [
      {
        name: nameOf(opponent),
        encounter,
        chance: each.dieInBattle,
        cells: [cell("reach"), "", cell("dieInBattle")],
      },
      {
        name: nameOf(challenge),
        encounter,
        chance: each.dieInChallenge,
        cells: ["", hp, cell("dieInChallenge")],
      },
    ];
  });
}

/** Two rows an encounter: its battle and its challenge. On a terminal, a bar shows the deaths in each. */
export function oddsChart(
  adventure: Adventure,
  odds: Odds | EstimatedOdds,
  { paint, bars }: Style,
): string[] {
  const dangers = dangersOf(adventure, odds);
  if (!dangers[0]) return [];
  const worst = dangers.reduce((a, b) => (b.chance > a.chance ? b : a));
  const headings = ["reach", "hp after", "die"];
  const widest = (least: number, size: (danger: Danger) => number): number =>
    dangers.reduce((most, danger) => Math.max(most, size(danger)), least);
  const widths = headings.map((heading, column) =>
    widest(heading.length, ({ cells }) => cells[column]?.length ?? 0),
  );
  const nameWidth = Math.min(
    NAME_WIDTH,
    widest(18, ({ name }) => widthOf(name)),
  );
  const row = (number: string, name: string, cells: string[]): string =>
    [
      number.padStart(String(odds.encounters.length).length),
      fitted(name, nameWidth),
      ...cells.map((cell, column) => cell.padStart(widths[column] ?? 0)),
    ].join("  ");
  const deadly = worst.chance > 1e-12;
  const rows = dangers.map((danger, index) => {
    const text = row(index % 2 === 0 ? String(danger.encounter + 1) : "", danger.name, danger.cells);
    const length =
      bars && deadly
        ? Math.round((danger.chance / worst.chance) * ("games" in odds ? BAR_WIDTH / 3 : BAR_WIDTH))
        : 0;
    return length === 0 ? text : `${text} ${paint(danger === worst ? "red" : "yellow", "█".repeat(length))}`;
  });
  const verdict = `Deadliest: ${worst.name}, in encounter ${worst.encounter + 1}, ends ${percent(worst.chance)} of all games.`;
  return [
    "",
    paint("dim", row("", "battle / challenge", headings)),
    ...rows,
    ...(deadly ? ["", verdict] : []),
  ];
}
