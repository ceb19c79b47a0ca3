import type { Line } from "../../words.ts";
import { linesOf, percent, toned } from "../../words.ts";
import type { Walkthrough, Waypoint } from "../walkthrough.ts";
import { askedText, rangeText } from "./odds-report.ts";
import type { Report } from "./report.ts";

const KINDS = {
  choice: "",
  camp: ", in camp",
  attribute: ", on a new level",
  battle: ", each turn against ",
  offer: ", among what is offered",
  build: ", in choosing",
  leave: ", when something must be left",
};

function waypointLines(
  { scene, kind, foe = "", visits, winProbability, advice, elseAtRandom }: Waypoint,
  lead: string,
): Line[] {
  const notes = [
    winProbability !== null && `best play wins ${percent(winProbability, 0)} from here`,
    visits < 0.995
      ? `in ${percent(visits, 0)} of games`
      : visits > 1.05 && `${visits.toFixed(1)} times a game`,
  ];
  const steps = advice.map(({ label, conditions, isAlwaysOpen }, index) => {
    const terms = [
      ...conditions,
      ...(isAlwaysOpen || (index === advice.length - 1 && !elseAtRandom) ? [] : ["you can"]),
    ];
    return `    ${index === 0 ? "" : "Otherwise: "}"${label}"${terms.length > 0 ? ` if ${terms.join(" and ")}` : ""}`;
  });
  const aside = notes.filter(Boolean).join("; ");
  return linesOf(
    "",
    toned("heading", `${lead}${scene}${KINDS[kind]}${foe}${aside && ` (${aside})`}`),
    ...steps,
    ...(elseAtRandom
      ? [`    ${steps.length > 0 ? "Otherwise pick" : "Pick"} at random among the open choices.`]
      : []),
  );
}

/** The guide in words: the route in order, and then the scenes that are called from many places. */
export function walkthroughReport(walkthrough: Walkthrough): Report {
  const { title, winProbability, upperBound, guideWinProbability, guideMethod, limits, hero, waypoints } =
    walkthrough;
  const heading = toned("heading", `A walkthrough of ${title}${askedText(walkthrough)}`);
  if ((upperBound ?? winProbability) === 0) return linesOf(heading, "It cannot be won.");
  const best = upperBound === undefined ? percent(winProbability, 2) : rangeText(winProbability, upperBound);
  const own =
    guideMethod === "exact"
      ? percent(guideWinProbability, 2)
      : `about ${percent(guideWinProbability, 0)}, by simulation`;
  return linesOf(
    heading,
    `Best play wins ${best} of games.${hero ? ` Play as ${hero}.` : ""}`,
    `This guide, followed word for word, wins ${own}.`,
    ...limits,
    ...waypoints
      .filter(({ isInCall }) => !isInCall)
      .flatMap((waypoint, index) => waypointLines(waypoint, `${index + 1}. `)),
    ...waypoints
      .filter(({ isInCall }) => isInCall)
      .flatMap((waypoint) => waypointLines(waypoint, "Whenever you come to ")),
  );
}
