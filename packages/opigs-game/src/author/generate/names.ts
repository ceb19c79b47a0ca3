import type { Attribute, WeaponType } from "@pelikone/combat-engine";

const list = (words: string): string[] => words.split(", ");

export const HERO_NAMES: string[] = list(
  "Aino, Bruno, Cilla, Dagny, Eero, Freja, Gustav, Helmi, Ilmari, Juno, Kaisa, Lumi, Otso, Runa, Sampo, Vilja",
);
export const HERO_TITLES: string[] = list(
  "Bold, Unready, Tinker, Wanderer, Beekeeper, Lucky, Stubborn, Mapmaker, Younger, Sleepless",
);
export const TRAITS: string[] = list(
  "Mossy, Grumbling, One-Eyed, Ancient, Hungry, Rusty, Pale, Giggling, Tar-Black, Sleepwalking, Royal, Lost, Frostbitten, Boastful",
);
export const CREATURES: string[] = list(
  "Troll, Bandit, Wolverine, Scarecrow, Goblin, Adder, Ghost, Elk, Skeleton, Witch, Raven, Bog Giant, Tax Collector, Gnome",
);
export const PLACES: string[] = list(
  "in the Marsh, under the Mill, at the Ford, of the Old King, on the Fell, in the Mine, by the Sauna, at the Border, in the Ruins, beyond the Pines",
);

export const WEAPONS: Record<WeaponType, string[]> = {
  none: list("Bare hands, Teeth and temper, A hard stare"),
  wimpy: list("A birch whisk, A rusty fork, A walking stick"),
  normal: list("A hunting knife, A short spear, A woodsman's axe"),
  beefy: list("A smith's sledgehammer, A two-handed sword, A bear spear"),
  mega: list("A thunderbolt, A whole pine tree, A dragon's jawbone"),
};

export const OBSTACLES: Record<Attribute, [name: string, description: string][]> = {
  beef: [
    ["The Boulder", "It fills the path from side to side. Push."],
    ["The Portcullis", "The chain has snapped, so it has to be lifted by hand."],
    ["The Rapids", "The only way on is upstream."],
  ],
  brains: [
    ["The Riddle", "A stone face asks it, and spits gravel at wrong answers."],
    ["The Three Levers", "One opens the way. The other two were labelled by a liar."],
    ["The Maze", "Its hedges are thorny, and its map is upside down."],
  ],
  hammer: [
    ["The Bell", "Hit it with a stone from forty paces, and the ferry comes. Miss, and the wasps do."],
    ["The Padlock", "One sharp blow in the right place will do it."],
    ["The Swinging Log", "Cut its rope as it passes."],
  ],
  coruba: [
    ["The Ledge", "It is as wide as your foot, on a good day."],
    ["The Stepping Stones", "Some of them are turtles."],
    ["The Tripwires", "Each one is tied to something heavy."],
  ],
};
