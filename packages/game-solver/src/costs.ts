// What the budget is charged for each thing that the solver makes. A step is about one multiply and add.

export const STEPS = {
  /** Finding where one exit of a piece leads. */
  arrival: 400,
  edge: 300,
  node: 500,
  piece: 15_000,
  /** For each place of a region, and of a game that is analysed. */
  regionPlace: 3000,
  rangePlace: 400,
  liveSlot: 10,
  /** Trying a rule in one state, or for one total of its dice. */
  trial: 400,
  /** One move of a game that is played out. */
  move: 25,
  /** Setting up one game of a leg's sample. */
  sample: 250,
  /** In a key game: searching a state, finding a way, and valuing one. */
  keyState: 1200,
  lookup: 60,
  way: 300,
  sweep: 25,
  /** A learner's decision, and each weight that it reads or changes. */
  decision: 150,
  weight: 6,
} as const;

export const BYTES = {
  chainEntry: 30,
  /** While they are listed; afterwards the graph's own arrays count. */
  edge: 56,
  endpoint: 300,
  loopMember: 150,
  mass: 300,
  node: 90,
  recipe: 130,
  table: 250,
  way: 120,
} as const;
