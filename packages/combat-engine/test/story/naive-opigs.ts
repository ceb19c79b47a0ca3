// A second, slow model of a story, written from the rules and sharing no code with the engine.
const STEPS = [2, 4, 7, 12, 17, 22, 25, 27];
const bonus = (score) => STEPS.filter((highest) => score > highest).length - 4;
const RANKS = ["none", "wimpy", "normal", "beefy", "mega"];
const PRICES = [0, 50, 150, 500, 1500];
const faces = (sides) => Array.from({ length: sides }, (_, face) => face + 1);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function memo(compute) {
  const known = new Map();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!known.has(key)) known.set(key, compute(...args));
    return known.get(key);
  };
}

const throws = memo((count, sides) =>
  count === 0 ? [0] : throws(count - 1, sides).flatMap((sum) => faces(sides).map((face) => sum + face)),
);

/** The outcomes of an attack: [harm to the defender, harm to the attacker, the defender's modifier, jammed, chance]. */
const attack = memo((deadly, skill, beef, arm) => {
  const outcomes = new Map();
  for (const face of faces(12)) {
    const roll = face + skill;
    const hit =
      { 7: [1, 4], 8: [2, 4], 9: [2, 6], 10: [2, 8], 11: [2, 10] }[roll] ??
      (roll >= 12 && !deadly && [3, 10]);
    const self = roll === 3 ? [2, 4] : roll <= 1 && !deadly && [2, 8];
    let results = [
      [roll >= 12 ? 99 : 0, roll <= 1 ? 99 : 0, { 4: 1, 6: -1 }[roll] ?? 0, deadly && roll === 2],
    ];
    if (hit) results = throws(...hit).map((sum) => [Math.max(0, sum + beef) + arm, 0, 0, false]);
    if (self) results = throws(...self).map((sum) => [0, sum, 0, false]);
    for (const result of results)
      outcomes.set(`${result}`, [...result, (outcomes.get(`${result}`)?.[4] ?? 0) + 1 / 12 / results.length]);
  }
  return [...outcomes.values()];
});

const costOf = ({ effects }) => effects[0]?.amount ?? 0;

export function naiveWinChance({ heroes, scenes }, rules, policy) {
  const best = policy === "best";
  const drunk = (hero) => ({
    ...hero,
    hp: Math.min(hero.max, hero.hp + rules.potionHeal),
    potions: hero.potions - 1,
  });
  const canDrink = (hero) => hero.potions > 0 && hero.hp < hero.max;
  const chanceOf = (hero, { attribute, level }) =>
    mean(faces(rules.challengeDie).map((face) => +(face + bonus(hero[attribute]) >= level)));

  const grow = memo((hero, scene, at) => {
    if (hero.xp < rules.xpPerLevel * hero.level) return run(hero, scene, at + 1);
    const gain = Math.max(1, rules.hpPerLevel + bonus(hero.coruba));
    const grown = { ...hero, level: hero.level + 1, hp: hero.hp + gain, max: hero.max + gain };
    const open = ["hammer", "beef", "coruba", "brains"].filter((name) => hero[name] < 28);
    const raised = open.map((name) => ({
      ...grown,
      [name]: STEPS.find((highest) => highest >= hero[name]) + 1,
    }));
    return Math.max(
      ...(raised.length === 0 ? [grown] : raised.slice(0, best ? 4 : 1)).map((each) => grow(each, scene, at)),
    );
  });
  const paid = (hero, { xp, cash, weapon = "none" }, scene, at) =>
    grow(
      { ...hero, xp: hero.xp + xp, cash: hero.cash + cash, arm: Math.max(hero.arm, RANKS.indexOf(weapon)) },
      scene,
      at,
    );

  const camp = memo((hero, scene, at) => {
    const weapons = [4, 3, 2, 1]
      .filter((arm) => arm > hero.arm && PRICES[arm] <= hero.cash)
      .map((arm) => ({ ...hero, arm, cash: hero.cash - PRICES[arm] }));
    if (!best) return run((policy === "steady" && weapons[0]) || hero, scene, at + 1);
    const others = [...weapons, ...(canDrink(hero) ? [drunk(hero)] : [])];
    if (hero.cash >= rules.potionPrice && hero.potions < rules.maxPotions)
      others.push({ ...hero, cash: hero.cash - rules.potionPrice, potions: hero.potions + 1 });
    return Math.max(run(hero, scene, at + 1), ...others.map((each) => camp(each, scene, at)));
  });

  /** The six values of one position: the hero to move under each modifier, then the opponent. Misses are iterated away. */
  const position = memo((hero, scene, at, left, own, foe) => {
    const fight = scenes[scene].steps[at];
    const heroAttack = (modifier) =>
      attack(rules.deadly, bonus(hero.hammer) + modifier, bonus(hero.beef), own);
    const foeAttack = (modifier) =>
      attack(rules.deadly, bonus(fight.hammer) + modifier, bonus(fight.beef), foe);
    const after = (toHero, toFoe, next) =>
      hero.hp <= toHero
        ? 0
        : left <= toFoe
          ? paid(hero, fight, scene, at)
          : next({ ...hero, hp: hero.hp - toHero });
    const split = (outcomes, byHero) => {
      const [fixed, misses] = [[0], []];
      for (const [dealt, taken, modifier, jams, chance] of outcomes) {
        const [toHero, toFoe] = byHero ? [taken, dealt] : [dealt, taken];
        const arms = [byHero && jams ? 0 : own, !byHero && jams ? 0 : foe];
        if (dealt + taken === 0 && arms[0] === own && arms[1] === foe)
          misses.push([(byHero ? 4 : 1) + modifier, chance]);
        else
          fixed[0] +=
            chance *
            after(toHero, toFoe, (hurt) => position(hurt, scene, at, left - toFoe, ...arms)[byHero ? 4 : 1]);
      }
      return [fixed[0], misses];
    };
    const turns = [
      ...[-1, 0, 1].map((modifier) => split(heroAttack(modifier), true)),
      ...[-1, 0, 1].map((modifier) => split(foeAttack(modifier), false)),
    ];
    const drink =
      canDrink(hero) && policy !== "reckless" ? position(drunk(hero), scene, at, left, own, foe)[4] : -1;
    const fleeing = best && fight.flee !== null ? foeAttack(0) : [];
    const flee = fleeing.reduce(
      (sum, [dealt, taken, , , chance]) =>
        sum + chance * after(dealt, taken, (hurt) => run(hurt, fight.flee, 0)),
      0,
    );
    let values = [0, 0, 0, 0, 0, 0];
    for (let round = 0; round < 70; round++) {
      values = turns.map(([fixed, misses], turn) => {
        const attacking = misses.reduce((sum, [next, chance]) => sum + chance * values[next], fixed);
        if (turn > 2) return attacking;
        return best
          ? Math.max(attacking, drink, flee)
          : drink >= 0 && 3 * hero.hp <= hero.max
            ? drink
            : attacking;
      });
    }
    return values;
  });

  const run = memo((hero, scene, at) => {
    const step = scenes[scene].steps[at];
    const next = (changes) => run({ ...hero, ...changes }, scene, at + 1);
    const healed = (amount) => Math.min(hero.max, hero.hp + amount);
    if (hero.hp <= 0 || step.type === "lose") return 0;
    if (step.type === "win") return 1;
    if (step.type === "goto" || (step.type === "if" && hero.items.includes(step.condition.name)))
      return run(hero, step.to, 0);
    if (step.type === "damage") return next({ hp: hero.hp - step.amount.value });
    if (step.type === "camp") return camp({ ...hero, hp: healed(hero.coruba) }, scene, at);
    if (step.type === "fight")
      return position(hero, scene, at, step.hp, hero.arm, RANKS.indexOf(step.weapon))[1];
    if (step.type === "test")
      return chanceOf(hero, step) * run(hero, step.to, 0) + (1 - chanceOf(hero, step)) * next();
    if (step.type === "gain") {
      const [hp, xp, cash, more] = ["hp", "xp", "cash", "potions"].map(
        (field) => step.amounts[field]?.value ?? 0,
      );
      const potions = Math.max(hero.potions, Math.min(rules.maxPotions, hero.potions + more));
      return paid(
        { ...hero, hp: healed(hp), potions, items: [...hero.items, ...step.items] },
        { ...step, xp, cash },
        scene,
        at,
      );
    }
    if (step.type === "challenge") {
      const chance = chanceOf(hero, step);
      const passed = chance && paid(hero, step, scene, at);
      return step.damage && chance
        ? chance * passed + (1 - chance) * run({ ...hero, hp: hero.hp - step.damage }, scene, at)
        : passed;
    }
    if (step.type !== "choices") return next();
    const has = (item) => hero.items.includes(item);
    const open = step.options.filter(
      (option) =>
        option.conditions.every(({ name, of }) => (of ? !has(of[0].name) : has(name))) &&
        costOf(option) <= hero.cash,
    );
    const values = open.map((option) => run({ ...hero, cash: hero.cash - costOf(option) }, option.to, 0));
    return best ? Math.max(...values, canDrink(hero) ? run(drunk(hero), scene, at) : 0) : mean(values);
  });

  const chances = heroes.map(({ name: _, weapon, ...hero }) =>
    run({ ...hero, max: hero.hp, level: 1, xp: 0, arm: RANKS.indexOf(weapon) }, 0, 0),
  );
  return best ? Math.max(...chances) : mean(chances);
}
