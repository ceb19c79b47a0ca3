// Solves the second model of a story in exact fractions. It lists every state, solves the equations, and improves its choices
// until none is better.
import { fraction, isMore, ONE, plus, times, ZERO } from "./fractions.ts";
import { modelOf } from "./naive-model.ts";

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
