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
  move: 60,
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
} as const;
