import { counted, type Line, linesOf, percent, toned } from "../../words.ts";
import type { Walkthrough, Waypoint } from "../walkthrough/walkthrough.ts";
import { askedText } from "./odds-report.ts";
import type { Report } from "./report.ts";

/** A decision that fewer games than this come to is left out. */
const RARE = 0.01;
const KINDS = { choice: "", camp: ", in camp", attribute: ", on a new level" };

function waypointLines(
  { scene, kind, visits, winProbability, advice, agreement }: Waypoint,
  lead: string,
): Line[] {
  const often =
    visits < 0.995
      ? `in ${percent(visits, 0)} of games`
      : visits > 1.005
        ? `${visits.toFixed(1)} times a game`
        : "";
  const steps = advice.map(({ label, conditions, isAlwaysOpen }, index) => {
    const isLast = index === advice.length - 1;
    const terms = [...conditions, ...(isAlwaysOpen || isLast ? [] : ["you can"])];
    return `    ${index === 0 ? "" : "Otherwise: "}"${label}"${terms.length > 0 ? ` if ${terms.join(" and ")}` : ""}`;
  });
  return linesOf(
    "",
    toned("heading", `${lead}${scene}${KINDS[kind]}`),
    toned(
      "quiet",
      `    ${[`${percent(winProbability)} to win from here`, often].filter(Boolean).join("; you come here ")}`,
    ),
    ...steps,
    ...(agreement < 0.99
      ? [toned("quiet", `    Best play does just so ${percent(agreement, 0)} of the time.`)]
      : []),
  );
}

/** The guide in words: the route in order, and then the scenes that are called from many places. */
export function walkthroughReport(walkthrough: Walkthrough): Report {
  const { title, winProbability, hero, waypoints } = walkthrough;
  const heading = toned("heading", `A walkthrough of ${title}${askedText(walkthrough)}`);
  if (winProbability === 0) return linesOf(heading, "It cannot be won.");
  const common = waypoints.filter(({ visits }) => visits >= RARE);
  const rare = waypoints.length - common.length;
  return linesOf(
    heading,
    `Best play wins ${percent(winProbability, 2)} of games.${hero ? ` Play as ${hero}.` : ""}`,
    ...common
      .filter(({ isInCall }) => !isInCall)
      .flatMap((waypoint, index) => waypointLines(waypoint, `${index + 1}. `)),
    ...common
      .filter(({ isInCall }) => isInCall)
      .flatMap((waypoint) => waypointLines(waypoint, "Whenever you come to ")),
    ...(rare > 0
      ? ["", `This leaves out ${counted(rare, "decision")} that fewer than 1% of games come to.`]
      : []),
  );
}
