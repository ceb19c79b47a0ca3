import { nameKey } from "@pelikone/adventure-parser/story";
import { linesOf, percent, toned } from "../../words.ts";
import type { GameOdds } from "../odds/game-odds.ts";
import type { PlaceOdds } from "../odds/places.ts";
import { isOfBestFound } from "./chance-text.ts";
import { askedText, methodText, shareText } from "./odds-report.ts";
import { points, type Report } from "./report.ts";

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
      text: `${"AB"[index]}: ${names[index]} is won in ${shareText(odds)}${isOfBestFound(odds) ? " by the best play found" : ""}${askedText(odds)}. ${methodText(odds)}`,
    })),
    ...linesOf(
      toned(
        "heading",
        `From A to B the chance changes by ${"games" in a || "games" in b ? "about " : ""}${points(b.winProbability - a.winProbability)} points, under the ${a.policy} policy.`,
      ),
      "",
    ),
    { columns: [{ heading: "place", isText: true }, ...figures], rows },
  ];
}
