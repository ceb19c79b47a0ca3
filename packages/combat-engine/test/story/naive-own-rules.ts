// A second model of a story with its own rules and no hero, written from the rules, in exact fractions. It lists every
// state, solves the equations, and improves its choices until none is better.
const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));
const fraction = (top, bottom = 1n) => {
  const divisor = gcd(top < 0n ? -top : top, bottom);
  return [top / divisor, bottom / divisor];
};
const [ZERO, ONE] = [fraction(0n), fraction(1n)];
const plus = ([a, b], [c, d]) => fraction(a * d + c * b, b * d);
const times = ([a, b], [c, d]) => fraction(a * c, b * d);
const isMore = ([a, b], [c, d]) => a * d > c * b;

const BINARY = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => (b ? Math.floor(a / b) : 0),
  mod: (a, b) => (b ? a - b * Math.floor(a / b) : 0),
  "=": (a, b) => +(a === b),
  "!=": (a, b) => +(a !== b),
  "<": (a, b) => +(a < b),
  "<=": (a, b) => +(a <= b),
  ">": (a, b) => +(a > b),
  ">=": (a, b) => +(a >= b),
  and: (a, b) => +!!(a && b),
  or: (a, b) => +!!(a || b),
  min: Math.min,
  max: Math.max,
  not: (a) => +!a,
  pick: (n, ...list) => list[Math.min(list.length, Math.max(1, n)) - 1],
};

/** Every way that the dice can fall, each as likely as the next. */
function valuesOf(node, game) {
  const all = (lists) =>
    lists.reduce((ways, list) => ways.flatMap((way) => list.map((value) => [...way, value])), [[]]);
  if (node.type === "number") return [node.value];
  if (node.type === "stat") return [game.stats[node.name]];
  if (node.type === "initial") return [game.initial[node.name]];
  if (node.type === "item") return [+!!game.flags[node.name]];
  if (node.type === "visited") return [+((game.flags[node.scene] ?? 0) > +(node.scene === game.scene))];
  if (node.type === "dice")
    return all(Array(node.count).fill(Array.from({ length: node.sides }, (_, face) => face + 1))).map(
      (faces) => faces.reduce((a, b) => a + b),
    );
  if (node.type === "chain")
    return all(node.of.map((each) => valuesOf(each, game))).map(
      (values) => +node.operators.every((operator, at) => BINARY[operator](values[at], values[at + 1])),
    );
  const negates = node.operator === "-" && node.of.length === 1;
  return all(node.of.map((each) => valuesOf(each, game))).map((values) =>
    negates ? -values[0] : BINARY[node.operator](...values),
  );
}

function modelOf({ scenes, own }) {
  const asked = JSON.stringify([scenes, own]);
  const flagged = (game, flag, value) => ({
    ...game,
    flags: Object.fromEntries(
      Object.entries({ ...game.flags, [flag]: value })
        .filter(([, each]) => each)
        .sort(),
    ),
  });
  function canReturn(scene, seen = []) {
    const leadsTo = (step) => step.options ?? step.rows ?? (step.type === "call" ? [] : [step]);
    const { steps } = scenes[scene];
    const onward = steps.flatMap(leadsTo).filter(({ to }) => to !== undefined && !seen.includes(to));
    return (
      steps.some(({ type }) => type === "return") || onward.some(({ to }) => canReturn(to, [...seen, to]))
    );
  }
  const enter = (game, scene) => ({
    ...(asked.includes(`"scene":${scene}`)
      ? flagged(game, scene, Math.min(2, (game.flags[scene] ?? 0) + 1))
      : game),
    scene,
    calls: canReturn(scene) ? game.calls : [],
    step: 0,
    todo: [],
  });
  const rolling = (node, game, then) =>
    valuesOf(node, game).map((value, _, all) => [fraction(1n, BigInt(all.length)), then(value)]);
  const surely = (game) => [[ONE, game]];

  function act(game) {
    const [[action], rest] = [game.todo, { ...game, todo: game.todo.slice(1) }];
    if (action.type === "gain" || action.type === "drop")
      return surely(flagged(rest, action.item, +(action.type === "gain")));
    if (action.type === "go")
      return surely(enter(action.back ? { ...rest, calls: [...rest.calls, action.back] } : rest, action.to));
    const { name, min, max, maxIsInitial, at, start } = own.stats.find((each) => each.name === action.stat);
    if (action.type === "start")
      return rolling(start, game, (rolled) => {
        const value = Math.min(max, Math.max(min, rolled));
        return {
          ...rest,
          stats: { ...game.stats, [name]: value },
          initial: { ...game.initial, [name]: value },
        };
      });
    const { operator = "-=", value: node = { type: "number", value: action.amount } } = action;
    return rolling(node, game, (amount) => {
      const before = game.stats[name];
      const value = Math.max(
        min,
        Math.min(
          maxIsInitial ? game.initial[name] : max,
          operator === "=" ? amount : BINARY[operator[0]](before, amount),
        ),
      );
      const after = { ...rest, stats: { ...game.stats, [name]: value } };
      const trigger = value !== before && at.find((each) => each.value === value);
      return trigger ? enter({ ...after, calls: [] }, trigger.to) : after;
    });
  }

  function list(game, options) {
    const offered = [...options, ...(game.calls.length === 0 ? own.anytime : [])];
    return offered.flatMap(({ to, conditions, effects, once, weight }, index) => {
      const isOwn = index < options.length;
      const flag = `took ${isOwn ? `${game.scene} ${index}` : index - options.length}`;
      const due = (name) =>
        effects.reduce((sum, each) => sum + (each.type === "pay" && each.stat === name ? each.amount : 0), 0);
      const isOpen =
        !game.flags[flag] &&
        conditions.every((each) => valuesOf(each, game)[0]) &&
        own.stats.every(({ name, min }) => game.stats[name] - due(name) >= min);
      const todo = [...effects, { type: "go", to, back: isOwn ? undefined : [game.scene, game.step] }];
      return isOpen
        ? [
            [
              BigInt(Math.max(0, weight ? valuesOf(weight, game)[0] : 1)),
              { ...flagged(game, flag, +!!once), todo },
            ],
          ]
        : [];
    });
  }

  /** The step that continues the block that this one is in. */
  function partner({ scene, step }, types) {
    for (let at = step + 1, depth = 0; ; at++) {
      const { type } = scenes[scene].steps[at];
      if (depth === 0 && types.includes(type)) return at;
      depth += +(type === "block") - +(type === "end");
    }
  }

  function next(game) {
    if (game.todo.length > 0) return { ways: act(game) };
    const step = scenes[game.scene].steps[game.step];
    const on = { ...game, step: game.step + 1, tries: undefined };
    const testing = (value) => (value ? on : { ...game, step: partner(game, ["else", "end"]), tries: true });
    if (step.type === "win" || step.type === "lose") return { end: step.type };
    if (step.type === "choices")
      return list(game, step.options).length > 0 ? { options: list(game, step.options) } : { end: "stuck" };
    const ways = {
      goto: () => surely(enter(game, step.to)),
      if: () => rolling(step.condition, game, (value) => (value ? enter(game, step.to) : on)),
      roll: () =>
        rolling(
          step.total,
          game,
          (total) =>
            step.rows.flatMap((row) =>
              total >= row.lowest && total <= row.highest ? enter(game, row.to) : [],
            )[0] ?? on,
        ),
      block: () => rolling(step.condition, game, testing),
      else: () =>
        !game.tries
          ? surely({ ...game, step: partner(game, ["end"]) })
          : step.condition
            ? rolling(step.condition, game, testing)
            : surely(on),
      set: () => surely({ ...on, todo: step.changes }),
      drop: () => surely({ ...on, todo: [step] }),
      gain: () => surely({ ...on, todo: step.items.map((item) => ({ type: "gain", item })) }),
      call: () =>
        surely({
          ...on,
          todo: [...step.changes, { type: "go", to: step.to, back: [game.scene, game.step + 1] }],
        }),
      return: () =>
        surely({
          ...game,
          scene: game.calls.at(-1)[0],
          step: game.calls.at(-1)[1],
          calls: game.calls.slice(0, -1),
        }),
    };
    return { ways: ways[step.type]?.() ?? surely(on) };
  }

  const todo = [...own.stats.map(({ name }) => ({ type: "start", stat: name })), { type: "go", to: 0 }];
  return { next, first: { stats: {}, initial: {}, flags: {}, calls: [], scene: 0, step: 0, todo } };
}

/** The chance of coming to one of these ends from each state, by eliminating the states one at a time. */
function solved(states, waysOf, ends) {
  const rows = states.map((state, index) => {
    const row = new Map(ends.includes(state.end) ? [["end", ONE]] : []);
    for (const [chance, to] of state.end ? [] : waysOf(index))
      if (chance[0] > 0n) row.set(to, plus(row.get(to) ?? ZERO, chance));
    return row;
  });
  const users = rows.map(() => new Set());
  for (const [index, row] of rows.entries()) for (const to of row.keys()) users[to]?.add(index);
  for (let index = rows.length - 1; index >= 0; index--) {
    const row = rows[index];
    const [stays, of] = row.get(index) ?? ZERO;
    row.delete(index);
    for (const [to, chance] of row) row.set(to, times(chance, fraction(of, of - stays)));
    for (const user of [...users[index]].filter((each) => each < index)) {
      for (const [to, chance] of row) {
        rows[user].set(to, plus(rows[user].get(to) ?? ZERO, times(rows[user].get(index), chance)));
        users[to]?.add(user);
      }
      rows[user].delete(index);
    }
  }
  const values = [];
  for (const row of rows)
    values.push(
      [...row].reduce(
        (sum, [to, chance]) => plus(sum, to === "end" ? chance : times(chance, values[to])),
        ZERO,
      ),
    );
  return values;
}

/** Undefined for a story with too many states. */
export function naiveOdds(story, mostStates) {
  const { next, first } = modelOf(story);
  const [games, numbers, states] = [[first], new Map(), []];
  const numbered = (ways) =>
    ways?.map(([share, game]) => {
      const key = JSON.stringify(game);
      if (!numbers.has(key)) numbers.set(key, games.push(game) - 1);
      return [share, numbers.get(key)];
    });
  for (const game of games) {
    const { end, ways, options } = next(game);
    if (
      states.push({ end, ways: numbered(ways), options: numbered(options), scene: game.scene }) > mostStates
    )
      return undefined;
  }
  function steady(index) {
    const { ways, options } = states[index];
    const sum = options?.reduce((all, [weight]) => all + weight, 0n);
    return (
      ways ??
      options.map(([weight, to]) => [sum ? fraction(weight, sum) : fraction(1n, BigInt(options.length)), to])
    );
  }
  const picks = states.map(({ options }) => options?.[0][1]);
  let values = [];
  for (let isBetter = true; isBetter; ) {
    values = solved(states, (index) => states[index].ways ?? [[ONE, picks[index]]], ["win"]);
    isBetter = false;
    for (const [index, { options = [] }] of states.entries())
      for (const [, to] of options)
        if (isMore(values[to], values[picks[index]])) [picks[index], isBetter] = [to, true];
  }
  const number = ([top, bottom]) => Number((top * 10n ** 15n) / bottom) / 1e15;
  const chance = (...ends) => number(solved(states, steady, ends)[0]);
  return {
    best: number(values[0]),
    steady: chance("win"),
    stuck: chance("stuck"),
    endless: 1 - chance("win", "lose", "stuck"),
    canBeStuck: states.some(({ end }) => end === "stuck"),
    scenes: new Set(states.map(({ scene }) => scene)),
    canBeEndless: solved(
      states,
      (index) =>
        states[index].ways ??
        states[index].options.map(([, to], _, all) => [fraction(1n, BigInt(all.length)), to]),
      ["win", "lose", "stuck"],
    ).some(([top]) => top === 0n),
  };
}
