// Small stories with every kind of step, in every place where the format allows it.
import fc from "fast-check";
import {
  change,
  choices,
  e,
  fight,
  gain,
  goto,
  hero,
  jump,
  LOSE,
  option,
  ownStory,
  plainStory,
  RETURN,
  set,
  stat,
  WIN,
} from "./builders.ts";

export const between = (min, max) => fc.integer({ min, max });
export const oneOf = (...values) => fc.constantFrom(...values);
export const made = (make, ...parts) => fc.tuple(...parts).map((all) => make(...all));
export const record = (model, more = {}) =>
  fc.record({ ...model, ...more }, { requiredKeys: Object.keys(model), noNullPrototype: true });
const item = oneOf("a", "b");
const items = fc.uniqueArray(item, { maxLength: 1 });

/** Scores are at the edge of a bonus, and cash is near the prices. */
function opigs(maxHp, target) {
  const [score, hp] = [oneOf(3, 12, 17, 22, 27, 28), between(1, maxHp)];
  const [xp, cash, weapon] = [oneOf(0, 0, 4, 9), oneOf(0, 30, 60), oneOf("none", "none", "wimpy", "mega")];
  const test = { attribute: oneOf("beef", "brains", "hammer", "coruba"), level: between(0, 22) };
  return {
    cash,
    step: fc.oneof(
      record({ hp, beef: score, hammer: between(1, 20), weapon, xp, cash }, { flee: target }).map(fight),
      record({ type: oneOf("challenge"), name: oneOf("C"), ...test, damage: between(0, 3), xp, cash }),
      record({ type: oneOf("test"), ...test, to: target }),
      record({ type: oneOf("if"), condition: record({ type: oneOf("item"), name: item }), to: target }),
      record({ hp: between(0, 3), xp, cash, potions: between(0, 2), weapon, items }).map(gain),
      record({ type: oneOf("damage"), amount: between(0, 3).map(e) }),
      oneOf({ type: "camp" }, { type: "prose", text: "Two words." }),
    ),
    heroes: fc.array(
      record({
        hp,
        beef: score,
        hammer: score,
        coruba: oneOf(1, 3, 17, 28),
        cash,
        potions: between(0, 2),
        items,
      }).map(hero),
      { minLength: 1, maxLength: 2 },
    ),
    rules: record({
      deadly: fc.boolean(),
      hpPerLevel: between(0, 1),
      potionHeal: between(1, 4),
      potionPrice: oneOf(0, 20, 40),
      maxPotions: between(0, 2),
    }),
  };
}

/** With OPIGS's rules alone. */
export function anyPlainStory(count, maxHp) {
  const scenes = Array.from({ length: count }, (_, index) => {
    const [later, onward] = [between(index + 1, count + 1), between(index + 1, Math.min(count, index + 2))];
    const { step, cash } = opigs(maxHp, later);
    const list = made(
      (to, other, more) => choices(option(to), option(other, more)),
      onward,
      later,
      record({}, { needs: items, without: items, costs: cash }),
    );
    return fc.tuple(step, step, fc.oneof(onward.map(goto), list, list, oneOf(WIN, LOSE)));
  });
  const { heroes, rules } = opigs(maxHp, oneOf(0));
  return made(
    (cast, settings, ...all) => plainStory(cast, [...all, [WIN], [LOSE]], settings),
    heroes,
    rules,
    ...scenes,
  );
}

const NAMES = ["A", "B"];
const name = oneOf(...NAMES);

function expression(sceneCount, hasDice, more) {
  const leaves = [
    between(0, 3),
    name,
    name,
    record({ type: oneOf("initial"), name }),
    record({ type: oneOf("item"), name: item }),
    record({ type: oneOf("visited"), scene: between(0, sceneCount - 1) }),
    ...(hasDice ? [oneOf("1d2", "1d3", "2d2"), oneOf("1d2", "1d3")] : []),
    ...more,
  ];
  const binary = oneOf("+", "-", "*", "/", "mod", "=", "!=", "<", "<=", ">", ">=", "and", "or", "min", "max");
  const comparison = oneOf("=", "!=", "<", "<=", ">", ">=");
  const over = (part) =>
    fc.oneof(
      part,
      fc.tuple(binary, part, part),
      fc.tuple(binary, part, part),
      fc.tuple(oneOf("not", "-"), part),
      fc.tuple(oneOf("pick"), part, part, part),
      record({
        type: oneOf("chain"),
        operators: fc.tuple(comparison, comparison),
        of: fc.tuple(part.map(e), part.map(e), part.map(e)),
      }),
    );
  return over(fc.oneof(fc.oneof(...leaves), over(fc.oneof(...leaves)))).map(e);
}

function withoutGrowth(step) {
  if (step.type === "gain")
    return { ...step, amounts: { hp: step.amounts.hp, potions: step.amounts.potions } };
  return "xp" in step ? { ...step, xp: 0, cash: 0 } : step;
}

/** With loops, calls and blocks. The scenes are the story's own, two that are called, a win and a loss. `more` adds to what they hold. */
export function anyOwnStory(count, hasHero = false, more = {}) {
  const { leaves = [], effects = [], steps = [], calls = (call) => call, exits = [] } = more;
  const [called, end] = [count, count + 2];
  const readable = [...(hasHero ? [oneOf("hp", "cash", "potions", "level")] : []), ...leaves];
  const [rolled, sure] = [expression(count, true, readable), expression(count, false, readable)];
  const plain = made(change, name, oneOf("=", "+=", "-="), rolled);
  const changed = fc.oneof(
    { arbitrary: plain, weight: 6 },
    plain.map((each) => ({ ...each, isInitial: true })),
  );
  const effect = fc.oneof(
    changed,
    record({ type: oneOf("pay"), stat: name, amount: between(0, 2) }),
    record({ type: oneOf("gain", "drop"), item }),
    ...effects,
  );
  const settings = record(
    {},
    {
      needs: items,
      without: items,
      conditions: fc.tuple(sure),
      effects: fc.array(effect, { minLength: 1, maxLength: 2 }),
      once: oneOf(true),
      weight: sure,
    },
  );

  function scene(target, callee, last) {
    const { step: ofHero } = opigs(3, target);
    const step = fc.oneof(
      record({ type: oneOf("set"), changes: fc.array(changed, { minLength: 1, maxLength: 2 }) }),
      record({ type: oneOf("if"), condition: rolled, to: target }),
      made(
        (total, to, other) => ({
          type: "roll",
          total,
          rows: [
            { lowest: 1, highest: 1, to },
            { lowest: 3, highest: 4, to: other },
          ],
        }),
        rolled,
        target,
        target,
      ),
      fc.oneof(
        items.map((given) => gain({ items: given })),
        record({ type: oneOf("drop"), item }),
        oneOf({ type: "prose", text: "Two words." }),
      ),
      ...(callee
        ? [
            calls(
              record({ type: oneOf("call"), to: callee, changes: fc.array(changed, { maxLength: 1 }) }),
              rolled,
              target,
            ),
          ]
        : []),
      ...steps,
      // What grows in a loop must not grow for ever.
      ...(hasHero ? [ofHero.map(withoutGrowth)] : []),
    );
    const closing = fc.oneof(target.map(goto), last);
    const branch = fc.oneof(fc.tuple(step), fc.tuple(step, closing));
    const block = made(
      (condition, first, other, second) => [
        { type: "block", condition },
        ...first,
        { type: "else", condition: other },
        ...second,
        { type: "end" },
      ],
      rolled,
      branch,
      fc.option(rolled, { freq: 2 }),
      fc.tuple(step),
    );
    const list = fc
      .array(made(option, target, fc.oneof(oneOf({}), settings)), { minLength: 1, maxLength: 3 })
      .map((options) => choices(...options));
    return made(
      (body, ending) => [...body.flat(), ending],
      fc.array(fc.oneof(step, step, block), { maxLength: 2 }),
      fc.oneof(closing, list, list),
    );
  }

  const anywhere = fc.oneof(between(0, count - 1), between(0, count - 1), between(end, end + 1));
  const limits = record({ max: between(1, 3) }, { min: oneOf(-1), maxIsInitial: oneOf(true), to: anywhere });
  const stats = NAMES.map((each) =>
    made(
      (start, { to, ...rest }) =>
        stat(each, start, { ...rest, at: to === undefined ? [] : [{ value: rest.min ?? 0, to }] }),
      oneOf(1, 2, "1d2", "1d3"),
      limits,
    ),
  );
  const { heroes, rules } = opigs(4, oneOf(0));
  return made(
    (own, scenes, anytime, cast, given) =>
      ownStory(own, [...scenes, [WIN], [LOSE]], {
        anytime,
        codewords: hasHero ? [] : ["b"],
        heroes: hasHero ? cast : [],
        rules: given,
      }),
    fc.tuple(...stats),
    fc.tuple(
      ...Array.from({ length: count }, () => scene(anywhere, between(called, called + 1), oneOf(WIN, LOSE))),
      scene(oneOf(called, called + 1, called + 1, end, 0, ...exits), oneOf(called + 1), oneOf(RETURN)),
      scene(oneOf(called + 1, end + 1, ...exits), undefined, oneOf(RETURN)),
    ),
    fc.array(made(option, between(called, called + 1), settings), { maxLength: 1 }),
    heroes,
    rules,
  );
}

/** A line of forks, whose branches give, take and ask for keys, and hurt. Forgetting a key makes it easier. */
export function anyKeyStory(count) {
  const key = oneOf("a", "b", "c", "d");
  const keys = fc.uniqueArray(key, { maxLength: 1 });
  const lost = 3 * count + 1;
  const branch = (onward) =>
    made(
      (given, needed, odds, hurt) => [
        gain({ items: given }),
        jump(["and", ["not", { type: "item", name: needed }], ["<=", "1d3", odds]], lost),
        set("A", "-=", hurt),
        goto(onward),
      ],
      keys,
      key,
      between(0, 2),
      oneOf(0, 1, "1d2"),
    );
  const fork = (at) =>
    made(
      (needs, left, right) => [[choices(option(at + 1), option(at + 2, { needs }))], left, right],
      keys,
      branch(at + 3),
      branch(at + 3),
    );
  const life = stat("A", count, { max: count, at: [{ value: 0, to: lost }] });
  return made(
    (...forks) => ownStory([life], [...forks.flat(), [WIN], [LOSE]]),
    ...Array.from({ length: count }, (_, index) => fork(3 * index)),
  );
}
