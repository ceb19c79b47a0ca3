import type { Adventure, Encounter } from "@pelikone/combat-engine";
import type { Causes, Danger, EstimatedOdds, Odds } from "@pelikone/combat-engine/odds";
import type { EstimatedStoryOdds, StoryOdds } from "@pelikone/combat-engine/story";

/** A battle, a challenge or a scene, in the order of the file. A simulation has no causes, level or cash. */
export interface PlaceOdds {
  name: string;
  kind: "battle" | "challenge" | "scene";
  /** The index of its encounter or scene. */
  index: number;
  /** Shares of all games. */
  reach: number;
  die: number;
  /** `die`, and for a scene every other loss that it causes, such as a stat that runs out in a call from it. */
  fatal: number;
  /** The share of those who arrive that die here; null if nobody arrives. */
  risk: number | null;
  /** `die`, by its cause. */
  causes: Causes | null;
  /** On arrival. */
  meanLevel: number | null;
  meanCash: number | null;
  /** On leaving the scene, or the encounter's challenge, alive. */
  meanHp: number | null;
  /** From a simulation: a 95% interval of `die`. */
  dieInterval?: [low: number, high: number] | undefined;
  /** For a scene on a long loop: how `reach` was found, if not as the other figures were. */
  reachMethod?: "upper-bound" | "simulation";
}

const riskOf = (die: number, reach: number): number | null =>
  reach > 0 ? (die / reach > 1 - 1e-13 ? 1 : die / reach) : null;

export function adventurePlaces(
  adventure: Adventure,
  odds: Odds | EstimatedOdds,
  dangers: Record<"battle" | "challenge", Danger>[] = [],
): PlaceOdds[] {
  return odds.encounters.flatMap((each, index) => {
    const { opponent, challenge } = adventure.encounters[index] as Encounter;
    const intervals = "games" in odds ? odds.encounters[index]?.intervals : undefined;
    return (["battle", "challenge"] as const).map((kind): PlaceOdds => {
      const [isBattle, danger] = [kind === "battle", dangers[index]?.[kind]];
      const field = isBattle ? "dieInBattle" : "dieInChallenge";
      const reach = isBattle ? each.reach : (danger?.reach ?? each.reach - each.dieInBattle);
      const { causes = null, meanLevel = null, meanCash = null } = danger ?? {};
      const { name } = isBattle ? opponent : challenge;
      const [die, meanHp] = [each[field], isBattle ? null : each.meanHp];
      return {
        name,
        kind,
        index,
        reach,
        die,
        fatal: die,
        risk: riskOf(die, reach),
        causes,
        meanLevel,
        meanCash,
        meanHp,
        dieInterval: intervals?.[field],
      };
    });
  });
}

export function storyPlaces(odds: Pick<StoryOdds, "scenes"> | EstimatedStoryOdds): PlaceOdds[] {
  return odds.scenes.map(
    (
      {
        scene: name,
        reach,
        reachMethod,
        die,
        fatal,
        meanHp,
        causes = null,
        meanLevel = null,
        meanCash = null,
      },
      index,
    ) => {
      const dieInterval = "games" in odds ? odds.scenes[index]?.intervals.die : undefined;
      return {
        name,
        kind: "scene",
        index,
        reach,
        die,
        fatal,
        risk: riskOf(die, reach),
        causes,
        meanLevel,
        meanCash,
        meanHp,
        dieInterval,
        ...(reachMethod && { reachMethod }),
      };
    },
  );
}

/** The places that lose any games, the deadliest first, with the share of those who arrive that they lose. */
export const deadliest = (places: readonly PlaceOdds[]): (PlaceOdds & { fatalRisk: number })[] =>
  places
    .flatMap((place) =>
      place.fatal > 0 ? { ...place, fatalRisk: riskOf(place.fatal, place.reach) ?? 0 } : [],
    )
    .sort((a, b) => b.fatal - a.fatal);

const CAUSE_NAMES: Record<keyof Causes, string> = {
  instantKill: "Instant Kill",
  backfire: "Backfire",
  wounds: "wounds",
  challenge: "the challenge",
};

/** What kills at a place, as in "Instant Kill 60%, wounds 35%". A cause under a twentieth is left out. */
export function causeText({ causes, die }: PlaceOdds): string {
  const shares = Object.entries(causes ?? {}).map(([cause, chance]) => ({
    name: CAUSE_NAMES[cause as keyof Causes],
    share: chance / die,
  }));
  const main = shares.filter(({ share }) => share >= 0.05).sort((a, b) => b.share - a.share);
  return main
    .map(({ name, share }) => (main.length > 1 ? `${name} ${Math.round(share * 100)}%` : name))
    .join(", ");
}
