// How a simple player decides.

import type { State } from "@pelikone/game-solver";
import type { Policy } from "../../rules/choosing.ts";
import type { Dice } from "../../rules/dice.ts";
import type { Decision } from "./transition.ts";

export function checkPolicy(policy: Policy): void {
  if (policy !== "steady" && policy !== "reckless") throw new RangeError(`unknown policy ${String(policy)}`);
}

/** Fills in how much a policy wants each offer, and gives the sum. If it may take some and wants none, it wants each alike. */
export function weighOffers({ offers }: Decision, state: State, policy: Policy, weights: number[]): number {
  let sum = 0;
  for (let index = 0; index < offers.length; index++) {
    const offer = offers[index];
    const weigh = policy === "steady" ? offer.weights.steady : offer.weights.reckless;
    const weight = weigh && offer.isOpen(state) ? weigh(state) : -1;
    weights[index] = weight;
    if (weight > 0) sum += weight;
  }
  const isEven = sum === 0;
  for (let index = 0; index < offers.length; index++) {
    if (weights[index] < 0) weights[index] = 0;
    else if (isEven) {
      weights[index] = 1;
      sum++;
    }
  }
  return sum;
}

/** The exit that a policy takes. Dice are rolled only if it wants several. `weights` is memory to work in. */
export function policyExit(
  decision: Decision,
  state: State,
  policy: Policy,
  dice: Dice,
  weights: number[] = [],
): number {
  const sum = weighOffers(decision, state, policy, weights);
  const { length } = decision.offers;
  let index = 0;
  while (index < length && weights[index] === 0) index++;
  if (index === length || weights[index] === sum) return index;
  for (let face = dice.roll(sum); face > weights[index]; index++) face -= weights[index];
  return index;
}
