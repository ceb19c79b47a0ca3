// A second model of a story with its own rules and no hero, written from the rules. A game is plain data, with a list of what is
// still to do in its step, and a scope of names for its scene and for each open call.
import { fraction, ONE } from "./fractions.ts";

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

const surely = (game) => [[ONE, game]];
const evenly = (games) => games.map((game) => [1n, game]);
const flagged = (game, flag, value) => ({
  ...game,
  flags: Object.fromEntries(
    Object.entries({ ...game.flags, [flag]: value })
      .filter(([, each]) => each)
      .sort(),
  ),
});
const held = (game, item) => game.flags[item] ?? 0;
const nearest = (heads, value) => {
  const distances = heads.map(({ lowest = -Infinity, highest = Infinity }) =>
    Math.max(0, lowest - value, value - highest),
  );
  return distances.indexOf(Math.min(...distances));
};

export function modelOf({ scenes, own }) {
  const asked = JSON.stringify([scenes, own]);
  const packNamed = (name) => own.packs.find((pack) => pack.name === name);
  const isPacked = (item) => own.packs.some(({ items }) => items.includes(item));

  /** Every way that the dice can fall, each as likely as the next. */
  function valuesOf(node, game) {
    const all = (lists) =>
      lists.reduce((ways, each) => ways.flatMap((way) => each.map((value) => [...way, value])), [[]]);
    if (node.type === "number") return [node.value];
    if (node.type === "stat") return [game.stats[node.name]];
    if (node.type === "initial") return [game.initial[node.name]];
    if (node.type === "item") return [held(game, node.name)];
    if (node.type === "pack")
      return [packNamed(node.name).items.reduce((sum, item) => sum + held(game, item), 0)];
    if (node.type === "local") return [game.scopes.findLast((scope) => node.name in scope)[node.name]];
    if (node.type === "visited") return [+(held(game, node.scene) > +(node.scene === game.scene))];
    if (node.type === "dice")
      return all(Array(node.count).fill(Array.from({ length: node.sides }, (_, face) => face + 1))).map(
        (faces) => faces.reduce((a, b) => a + b),
      );
    const table = own.tables.find(({ name }) => name === node.name);
    return all(node.of.map((each) => valuesOf(each, game))).map((values) => {
      if (table) return table.cells[nearest(table.rows, values[0])][nearest(table.columns, values[1])];
      if (node.type === "chain")
        return +node.operators.every((operator, at) => BINARY[operator](values[at], values[at + 1]));
      return node.operator === "-" && values.length === 1 ? -values[0] : BINARY[node.operator](...values);
    });
  }
  const rolling = (node, game, then) =>
    valuesOf(node, game).map((value, _, all) => [fraction(1n, BigInt(all.length)), then(value)]);

  function canReturn(scene, seen = []) {
    const leadsTo = (step) =>
      step.options ?? step.rows ?? (step.type === "call" ? (step.given ?? []) : [step]);
    const { steps } = scenes[scene];
    const onward = steps.flatMap(leadsTo).filter(({ to }) => to !== undefined && !seen.includes(to));
    return (
      steps.some(({ type }) => type === "return" || type === "exit") ||
      onward.some(({ to }) => canReturn(to, [...seen, to]))
    );
  }
  function enter(game, scene) {
    const marked = asked.includes(`"scene":${scene}`)
      ? flagged(game, scene, Math.min(2, held(game, scene) + 1))
      : game;
    const isEnding = scenes[scene].steps.every(({ type }) => type === "win" || type === "lose");
    const there = { ...marked, scene, step: 0, todo: isEnding ? [] : [{ type: "lower" }, { type: "fit" }] };
    if (canReturn(scene)) return there;
    const rules = own.always.filter(
      (rule) => !scenes[scene].steps.some((step) => step.type === "skip" && step.rule === rule),
    );
    return {
      ...there,
      calls: [],
      scopes: [{}],
      todo: [...there.todo, ...rules.map((to) => ({ type: "call", to }))],
    };
  }
  const doing = (game, ...actions) => ({ ...game, todo: [...actions, ...game.todo] });
  const back = (game) => ({
    ...game,
    ...game.calls.at(-1).place,
    calls: game.calls.slice(0, -1),
    scopes: game.scopes.slice(0, -1),
  });
  const withStat = (game, name, value) => ({ ...game, stats: { ...game.stats, [name]: value } });
  const within = (game, { name, min, max, maxIsInitial, top }, value) =>
    Math.max(
      min,
      Math.min(
        max,
        maxIsInitial ? (game.initial[name] ?? max) : max,
        top ? valuesOf(top, game)[0] : max,
        value,
      ),
    );
  const statNamed = (name) => own.stats.find((each) => each.name === name);
  const canPay = (game, effects) =>
    effects.every(({ type, stat, isItem }) => {
      const due = effects.reduce(
        (sum, each) => sum + (each.type === "pay" && each.stat === stat ? each.amount : 0),
        0,
      );
      return (
        type !== "pay" || (isItem ? held(game, stat) >= due : game.stats[stat] - due >= statNamed(stat).min)
      );
    });
  const leaving = (game, { items }, ...then) =>
    items.filter((item) => held(game, item)).map((item) => doing(game, { type: "drop", item }, ...then));

  function change(game, { stat: name, operator, value: node, isLet, isInitial }) {
    const stat = statNamed(name);
    return rolling(node, game, (amount) => {
      if (isInitial) {
        const wanted = operator === "=" ? amount : BINARY[operator[0]](game.initial[name], amount);
        const initial = { ...game.initial, [name]: Math.max(stat.min, Math.min(stat.max, wanted)) };
        const zero = { type: "number", value: 0 };
        const fall = stat.maxIsInitial
          ? { type: "set", stat: name, operator: "+=", value: zero }
          : { type: "lower" };
        return doing({ ...game, initial }, fall);
      }
      const depth = isLet ? game.scopes.length - 1 : game.scopes.findLastIndex((scope) => name in scope);
      const before = stat ? game.stats[name] : game.scopes[depth][name];
      const wanted = operator === "=" ? amount : BINARY[operator[0]](before, amount);
      if (!stat)
        return { ...game, scopes: game.scopes.with(depth, { ...game.scopes[depth], [name]: wanted }) };
      const value = within(game, stat, wanted);
      const trigger = value !== before && stat.at.find((each) => each.value === value);
      return trigger
        ? enter(withStat(game, name, value), trigger.to)
        : doing(withStat(game, name, value), { type: "lower" });
    });
  }

  function call(game, { to, given = [] }) {
    const number = given.find(({ kind }) => kind === "number");
    return rolling(number?.value ?? { type: "number", value: 0 }, game, (value) => {
      const argumentFor = (name) => given.find((each) => each.name === name);
      const takes = scenes[to].takes ?? [];
      const scope = takes.map(({ kind, name, usual }) => [
        name,
        kind === "exit" ? +!!argumentFor(name) : number?.name === name ? value : usual,
      ]);
      const exits = takes.flatMap(({ kind, name }) =>
        kind === "exit" ? [[name, argumentFor(name)?.to ?? null]] : [],
      );
      const open = {
        place: { scene: game.scene, step: game.step, todo: game.todo },
        exits: Object.fromEntries(exits),
      };
      return enter(
        { ...game, calls: [...game.calls, open], scopes: [...game.scopes, Object.fromEntries(scope)] },
        to,
      );
    });
  }

  /** `again` is what is to do when an `anytime` choice comes back. */
  function list(game, options, again = []) {
    const offered = [...options, ...(game.calls.length === 0 ? own.anytime : [])];
    return offered.flatMap(({ to, conditions, effects, once, weight }, index) => {
      const isOwn = index < options.length;
      const flag = `took ${isOwn ? `${game.scene} ${index}` : index - options.length}`;
      if (game.flags[flag] || !conditions.every((each) => valuesOf(each, game)[0]) || !canPay(game, effects))
        return [];
      const taken = doing(
        flagged(game, flag, +!!once),
        ...effects,
        { type: "fit" },
        { type: isOwn ? "go" : "call", to },
        ...again,
      );
      return [[BigInt(Math.max(0, weight ? valuesOf(weight, game)[0] : 1)), taken]];
    });
  }

  const asking = (options, otherwise) =>
    options.length > 0 ? { options: evenly(options) } : surely(otherwise);
  const counting = (game, item, count) =>
    surely(
      doing(flagged(game, item, Math.max(0, isPacked(item) ? count : Math.min(1, count))), { type: "lower" }),
    );
  const ACTIONS = {
    gain: (game, { item, quantity = 1 }) => counting(game, item, held(game, item) + quantity),
    drop: (game, { item, quantity = 1 }) =>
      counting(game, item, quantity === "all" ? 0 : held(game, item) - quantity),
    empty: (game, { pack }) =>
      surely(
        doing(
          packNamed(pack).items.reduce((each, item) => flagged(each, item, 0), game),
          { type: "lower" },
        ),
      ),
    set: change,
    pay: (game, { stat, amount, isItem }) =>
      isItem
        ? ACTIONS.drop(game, { item: stat, quantity: amount })
        : change(game, { stat, operator: "-=", value: { type: "number", value: amount } }),
    go: (game, { to }) => surely(enter(game, to)),
    call,
    start: (game, { stat }) =>
      rolling(stat.start, game, (rolled) => {
        const value = within(game, stat, rolled);
        return { ...withStat(game, stat.name, value), initial: { ...game.initial, [stat.name]: value } };
      }),
    lower(game) {
      const over = own.stats.find(
        (stat) => within(game, stat, game.stats[stat.name]) < game.stats[stat.name],
      );
      return over
        ? change(game, { stat: over.name, operator: "+=", value: { type: "number", value: 0 } })
        : surely(game);
    },
    fit(game, action) {
      const over = own.packs.find(
        ({ name, limit }) => limit && valuesOf({ type: "pack", name }, game)[0] > valuesOf(limit, game)[0],
      );
      return asking(over ? leaving(game, over, action) : [], game);
    },
    dropAny: (game, { pack }) => asking(leaving(game, packNamed(pack)), game),
    choose: (game, { quantity, items }) =>
      asking(
        items
          .filter((item) => quantity > 0 && !held(game, item))
          .map((item) =>
            doing(
              game,
              { type: "gain", item },
              { type: "fit" },
              { type: "choose", quantity: quantity - 1, items },
            ),
          ),
        game,
      ),
    offer(game, { wares }) {
      const takings = wares.flatMap((ware, index) => {
        const prices = ware.price ? [ware.price] : [];
        const isOpen =
          ware.quantity > 0 && (isPacked(ware.item) || !held(game, ware.item)) && canPay(game, prices);
        const rest = { type: "offer", wares: wares.with(index, { ...ware, quantity: ware.quantity - 1 }) };
        return isOpen ? doing(game, ...prices, { type: "gain", item: ware.item }, { type: "fit" }, rest) : [];
      });
      return { options: [...evenly([game, ...takings]), ...list(game, [], [{ type: "offer", wares }])] };
    },
  };

  /** The step that continues the block that this one is in. */
  function partner({ scene, step }, types) {
    for (let at = step + 1, depth = 0; ; at++) {
      const { type } = scenes[scene].steps[at];
      if (depth === 0 && types.includes(type)) return at;
      depth += +(type === "block") - +(type === "end");
    }
  }

  function leaveBy(game, name) {
    const to = game.calls.at(-1).exits[name];
    return to === undefined ? leaveBy(back(game), name) : to === null ? back(game) : enter(back(game), to);
  }

  function stepOf(game) {
    const step = scenes[game.scene].steps[game.step];
    const on = { ...game, step: game.step + 1, tries: undefined };
    const then = (...actions) => surely(doing(on, ...actions, { type: "fit" }));
    const testing = (value) => (value ? on : { ...game, step: partner(game, ["else", "end"]), tries: true });
    if (step.type === "win" || step.type === "lose") return { end: step.type };
    const ways = {
      choices: () =>
        list(game, step.options).length > 0 ? { options: list(game, step.options) } : { end: "stuck" },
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
      set: () => then(...step.changes),
      let: () => then(...step.changes.map((each) => ({ ...each, isLet: true }))),
      gain: () =>
        then(...step.items.map((item, at) => ({ type: "gain", item, quantity: step.quantities?.[at] }))),
      call: () => then(...step.changes, { type: "fit" }, step),
      return: () => surely(back(game)),
      exit: () => surely(leaveBy(game, step.name)),
    };
    return ways[step.type]?.() ?? (step.type in ACTIONS ? then(step) : surely(on));
  }

  /** What is sure and changes no scene is done at once, so that it makes no states of its own. */
  function next(game) {
    const [action, ...todo] = game.todo;
    const found = action ? ACTIONS[action.type]({ ...game, todo }, action) : stepOf(game);
    if (!Array.isArray(found)) return found;
    const [[, only], another] = found;
    return another ||
      only.scene !== game.scene ||
      only.step < game.step ||
      (only.step === 0 && only.todo.length > todo.length && action?.type !== "lower")
      ? { ways: found }
      : next(only);
  }

  const todo = [...own.stats.map((stat) => ({ type: "start", stat })), { type: "go", to: 0 }];
  return {
    next,
    first: { stats: {}, initial: {}, flags: {}, calls: [], scopes: [{}], scene: 0, step: 0, todo },
  };
}
