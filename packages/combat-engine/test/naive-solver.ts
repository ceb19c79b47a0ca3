// A second, slow model of the whole game, written from the rules and sharing no code with the engine.
const bonus = (score) => [2, 4, 7, 12, 17, 22, 25, 27].filter((highest) => score > highest).length - 4;
const RANKS = ["none", "wimpy", "normal", "beefy", "mega"];
const PRICES = [0, 50, 150, 500, 1500];
const HIT_DICE = { 7: [1, 4], 8: [2, 4], 9: [2, 6], 10: [2, 8], 11: [2, 10] };
const faces = (sides) => Array.from({ length: sides }, (_, face) => face + 1);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const throws = (count, sides, value = (face) => face) =>
  count === 0
    ? [0]
    : throws(count - 1, sides, value).flatMap((sum) => faces(sides).map((face) => sum + value(face)));

function memo(compute) {
  const known = new Map();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!known.has(key)) known.set(key, compute(...args));
    return known.get(key);
  };
}

/** One attack from [hp, other's hp, modifier, weapon, other's weapon], seen from the next attacker's side. */
const attack = memo(([hp, otherHp, modifier, arm, otherArm], [hammer, beef]) => {
  const outcomes = new Map();
  for (const face of faces(12)) {
    const roll = face + hammer + modifier;
    let results = [[otherHp, hp, { 4: 1, 6: -1 }[roll] ?? 0, otherArm, roll === 2 ? 0 : arm]];
    if (roll <= 1) results = [[otherHp, 0, 0, otherArm, arm]];
    if (roll >= 12) results = [[0, hp, 0, otherArm, arm]];
    if (roll === 3) results = throws(2, 4).map((sum) => [otherHp, hp - sum, 0, otherArm, arm]);
    if (HIT_DICE[roll])
      results = throws(...HIT_DICE[roll]).map((sum) => [
        otherHp - Math.max(0, sum + beef) - arm,
        hp,
        0,
        otherArm,
        arm,
      ]);
    for (const result of results)
      outcomes.set(`${result}`, [result, (outcomes.get(`${result}`)?.[1] ?? 0) + 1 / 12 / results.length]);
  }
  return [...outcomes.values()];
});

/** Pushes the chances through attack after attack, and gives the winning hero's hit points. */
const battle = memo((start, skills) => {
  const survivors = new Map();
  let states = new Map([[`${start}`, [start, 1]]]);
  for (let turn = 0; states.size > 0; turn++) {
    const next = new Map();
    for (const [state, chance] of states.values()) {
      for (const [after, share] of chance > 1e-16 ? attack(state, skills[turn % 2]) : []) {
        const [heroHp, opponentHp] = turn % 2 ? after : [after[1], after[0]];
        if (opponentHp <= 0) survivors.set(heroHp, (survivors.get(heroHp) ?? 0) + chance * share);
        else if (heroHp > 0) next.set(`${after}`, [after, (next.get(`${after}`)?.[1] ?? 0) + chance * share]);
      }
    }
    states = next;
  }
  return [...survivors];
});

export function naiveWinChance({ hero: first, encounters }, rules, policy) {
  const pick = (options) =>
    policy === "best" ? Math.max(...options.map((option) => option())) : options[0]();
  const skill = (who) => [bonus(who.hammer), bonus(who.beef)];
  const paid = (hero, { xp, cash }) => ({ ...hero, xp: hero.xp + xp, cash: hero.cash + cash });

  const grow = memo((hero, at, then) => {
    if (hero.level >= 99 || hero.xp < rules.xpPerLevel * hero.level) {
      return then === "test" ? test(hero, at) : camp(hero, at + 1, rules.restsPerCamp);
    }
    const gains = throws(hero.hitDice.count, hero.hitDice.sides, (face) =>
      Math.max(1, face + bonus(hero.coruba)),
    );
    const open = ["hammer", "beef", "coruba", "brains"].filter((name) => hero[name] < 28);
    const changes = open.length
      ? open.map((name) => ({ [name]: Math.min(28, hero[name] + rules.attributeGain) }))
      : [{}];
    const grown = (gain) => ({
      ...hero,
      level: hero.level + 1,
      hp: hero.hp + gain,
      maxHp: hero.maxHp + gain,
    });
    return mean(
      gains.map((gain) => pick(changes.map((change) => () => grow({ ...grown(gain), ...change }, at, then)))),
    );
  });
  const test = memo((hero, at) => {
    const { challenge } = encounters[at];
    const chance = mean(
      faces(rules.challengeDie).map((face) =>
        Number(face + bonus(hero[challenge.attribute]) >= challenge.level),
      ),
    );
    if (hero.hp <= 0 || chance === 0) return 0;
    const passed = grow(paid(hero, challenge), at, "camp");
    return challenge.damage
      ? chance * passed + (1 - chance) * test({ ...hero, hp: hero.hp - challenge.damage }, at)
      : passed;
  });
  const fight = (hero, at) => {
    const { opponent } = encounters[at];
    const loot = RANKS.indexOf(opponent.weapon.type);
    const arms = [Math.max(loot, hero.arm), hero.arm];
    const outcomes = battle([hero.hp, opponent.hp, 0, hero.arm, loot], [skill(hero), skill(opponent)]);
    const onward = (hp) =>
      pick(arms.map((arm) => () => grow({ ...paid(hero, opponent), hp, arm }, at, "test")));
    return outcomes.reduce((sum, [hp, chance]) => sum + chance * onward(hp), 0);
  };
  const camp = memo((hero, at, rests) => {
    if (at === encounters.length) return 1;
    if (policy === "reckless") return fight(hero, at);
    const rested = { ...hero, hp: Math.max(hero.hp, Math.min(hero.maxHp, hero.hp + hero.coruba)) };
    const onSale = [4, 3, 2, 1].filter((arm) => arm > hero.arm && PRICES[arm] <= hero.cash);
    return pick([
      ...(rests > 0 ? [() => camp(rested, at, rests - 1)] : []),
      ...onSale.map((arm) => () => camp({ ...hero, arm, cash: hero.cash - PRICES[arm] }, at, rests)),
      () => fight(hero, at),
    ]);
  });
  return camp({ ...first, arm: RANKS.indexOf(first.weapon.type) }, 0, rules.restsPerCamp);
}
