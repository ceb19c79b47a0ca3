// The question of what to leave, which is asked of a pack until it fits its limit.

import { operation, type Pack } from "@pelikone/story-model";
import { type Context, formulaIn } from "./context.ts";
import { droppingMoves, slotsOfItems } from "./item-moves.ts";
import { BY_EITHER_POLICY, type Decision, type Exit, type Offer } from "./transition.ts";

/** One thing is left, and play goes on to `next`. With an empty pack it goes to `otherwise`. */
export function leavingDecision(context: Context, { items }: Pack, next: Exit, otherwise: Exit): Decision {
  const { make, slots } = context;
  const offers = items.map((item): Offer => {
    const { index } = slots.item(item);
    return {
      choice: { type: "leave", item },
      reads: [index],
      isOpen: (state) => state[index] !== 0,
      weights: BY_EITHER_POLICY,
    };
  });
  const decision = make.decision("leave", offers);
  const inside = { ...context, make: make.inner };
  for (const item of items)
    decision.exits.push(
      inside.make.telling(
        (tell) => tell.say({ type: "left", item }),
        droppingMoves(inside, item, 1, next, false),
        { role: "chose" },
      ),
    );
  decision.exits.push(otherwise);
  context.keep("leave", decision);
  return decision;
}

/** The packs that may be over their limits when these slots have changed, or when anything has. */
function packsAtRisk(
  context: Context,
  changed: readonly number[] | undefined,
  grown: readonly string[],
): Pack[] {
  const { packs, stats } = context.story.own;
  const limited = packs.filter(({ limit }) => limit);
  if (!changed || limited.length === 0) return limited;
  const touched = new Set(changed);
  const atRisk = new Set(limited.filter(({ items }) => grown.some((item) => items.includes(item))));
  const isTouched = (limit: Pack["limit"]): boolean =>
    limit !== undefined && formulaIn(context, limit).reads.some((slot) => touched.has(slot));
  // What is left behind can lower a maximum, or another limit.
  for (let size = -1; size < touched.size + atRisk.size; ) {
    size = touched.size + atRisk.size;
    for (const { name, top } of stats) if (isTouched(top)) touched.add(context.slots.stat(name).index);
    for (const pack of limited) if (isTouched(pack.limit)) atRisk.add(pack);
    for (const { items } of atRisk) for (const slot of slotsOfItems(context, items)) touched.add(slot);
  }
  return limited.filter((pack) => atRisk.has(pack));
}

/** `grown` are the items that have been given. */
export function fittingMoves(
  context: Context,
  changed: readonly number[] | undefined,
  grown: readonly string[],
  last: Exit,
): Exit {
  const packs = packsAtRisk(context, changed, grown);
  const checks = packs.map(({ name, limit }) => {
    const { reads, value } = formulaIn(
      context,
      operation(">", { type: "pack", name }, limit as NonNullable<typeof limit>),
    );
    return context.make.move({ reads, take: (state) => value(state) });
  });
  for (const [index, check] of checks.entries()) {
    const next = checks[index + 1] ?? last;
    check.exits.push(next, leavingDecision(context, packs[index], checks[0], next));
  }
  return checks[0] ?? last;
}
