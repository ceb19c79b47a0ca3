// The libraries never import each other. The type checker fails here if they stop fitting.
import type * as parser from "@pelikone/adventure-parser";
import type * as engine from "@pelikone/combat-engine";
import type { RandomSource } from "@pelikone/seeded-rng";

type Fits<Given extends Wanted, Wanted> = Given;

export type LibrariesFit = [
  Fits<parser.Adventure, engine.Adventure>,
  Fits<engine.Adventure, parser.Adventure>,
  Fits<RandomSource, engine.Dice>,
];
