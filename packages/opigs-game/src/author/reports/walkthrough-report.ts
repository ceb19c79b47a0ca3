import { type Line, linesOf, percent, toned } from "../../words.ts";
import type { Walkthrough, Waypoint } from "../walkthrough.ts";
import { bestPlayText, chanceText } from "./chance-text.ts";
import { askedText } from "./odds-report.ts";
import type { Report } from "./report.ts";

type Advice = Waypoint["advice"];

const KINDS = {
  choice: "",
  camp: ", in camp",
  attribute: ", on a new level",
  battle: ", each turn against ",
  offer: ", among what is offered",
  build: ", in choosing",
  leave: ", when something must be left",
};

/** With `isLastWord`, nothing is left to do if the last choice is closed, so that goes without saying. */
function adviceLines(advice: Advice, isLastWord: boolean): string[] {
  return advice.map(({ label, conditions, isAlwaysOpen }, index) => {
    const terms = [
      ...conditions,
      ...(isAlwaysOpen || (index === advice.length - 1 && isLastWord) ? [] : ["you can"]),
    ];
    return `    ${index === 0 ? "" : "Otherwise: "}"${label}"${terms.length > 0 ? ` if ${terms.join(" and ")}` : ""}`;
  });
}

function notesOn({ visits, winProbability, part }: Waypoint): string {
  const notes = [
    winProbability !== null && part !== "return" && `best play wins ${percent(winProbability, 0)} from here`,
    visits < 0.995
      ? part !== "rare" && `in ${percent(visits, 0)} of games`
      : visits > 1.05 && `${visits.toFixed(1)} times a game`,
  ].filter(Boolean);
  return notes.length > 0 ? ` (${notes.join("; ")})` : "";
}

/** With `isOfOneVisit`, only the advice that applies this time. */
function waypointLines(waypoint: Waypoint, lead: string, isOfOneVisit: boolean): Line[] {
  const { scene, kind, foe = "", advice } = waypoint;
  const isPartial = isOfOneVisit && advice.some(({ isUsual }) => isUsual);
  const own = advice.filter(({ isStanding, isUsual }) => !isStanding && (!isPartial || isUsual));
  const elseAtRandom = waypoint.elseAtRandom && !isPartial;
  return linesOf(
    "",
    toned("heading", `${lead}${scene}${KINDS[kind]}${foe}${isOfOneVisit ? notesOn(waypoint) : ""}`),
    ...adviceLines(own, !elseAtRandom),
    ...(elseAtRandom
      ? [`    ${own.length > 0 ? "Otherwise pick" : "Pick"} at random among the open choices.`]
      : []),
  );
}

const part = (heading: string, lines: Line[]): Line[] =>
  lines.length > 0 ? [...linesOf("", toned("heading", heading)), ...lines] : [];

/** The guide in words: the main route in order, the standing advice, and then what is seldom needed. */
export function walkthroughReport(walkthrough: Walkthrough): Report {
  const { title, winProbability, upperBound, guideWinProbability, guideMethod, limits, hero, waypoints } =
    walkthrough;
  const heading = toned("heading", `A walkthrough of ${title}${askedText(walkthrough)}`);
  if ((upperBound ?? winProbability) === 0) return linesOf(heading, "It cannot be won.");
  const of = (...parts: Waypoint["part"][]): Waypoint[] =>
    waypoints.filter((each) => parts.includes(each.part));
  const standing =
    waypoints.find(({ advice }) => advice[0]?.isStanding)?.advice.filter(({ isStanding }) => isStanding) ??
    [];
  const hubs = of("route").filter(({ advice }) =>
    advice.some(({ isUsual, isStanding }) => isUsual === false && !isStanding),
  );
  const always = [
    ...(standing.length > 0
      ? linesOf(
          "",
          toned("heading", "At every list of choices, before you go on"),
          ...adviceLines(standing, false),
        )
      : []),
    ...of("called").flatMap((waypoint) => waypointLines(waypoint, "Whenever you come to ", true)),
  ];
  return linesOf(
    heading,
    `${bestPlayText(walkthrough)}${hero ? ` Play as ${hero}.` : ""}`,
    `This guide, followed word for word, wins ${chanceText({ method: guideMethod, winProbability: guideWinProbability })}${guideMethod === "exact" ? "" : ", by simulation"}.`,
    ...limits,
    ...(always.length > 0 ? ["The standing advice, which follows the route, holds all the way."] : []),
    ...of("route", "return").flatMap((waypoint, index) =>
      waypointLines(waypoint, `${index + 1}. ${waypoint.part === "return" ? "Back at " : ""}`, true),
    ),
    ...part("STANDING ADVICE", always),
    ...part("IF YOU LEAVE THE ROUTE", [
      ...hubs.flatMap((waypoint) => waypointLines(waypoint, "At any other time in ", false)),
      ...of("rare").flatMap((waypoint) => waypointLines(waypoint, "In ", false)),
    ]),
  );
}
