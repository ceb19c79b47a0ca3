// The strongly connected components of a graph: the groups of vertices that all lead to each other.

/** A graph whose vertex v has the edges from `first[v]` up to `first[v + 1]`. A negative target is ignored. */
export interface Edges {
  readonly first: ArrayLike<number>;
  readonly to: ArrayLike<number>;
}

/** The vertices by strongly connected component, each component after all that it leads to, and where each one ends. */
export interface Components {
  readonly order: Int32Array;
  readonly ends: number[];
}

export function edgesOf(targets: readonly (readonly number[])[]): Edges {
  const first = [0];
  const to: number[] = [];
  for (const list of targets) {
    for (const target of list) if (target >= 0) to.push(target);
    first.push(to.length);
  }
  return { first, to };
}

/** Tarjan's algorithm, with stacks of its own since a game can be deeper than the call stack. */
export function componentsOf({ first, to }: Edges): Components {
  const count = first.length - 1;
  const DONE = 2 ** 31 - 1;
  const order = new Int32Array(count);
  const ends: number[] = [];
  // 0 until a vertex is met; then the earliest vertex on the stack that it is known to reach.
  const lowest = new Int32Array(count);
  const stack = new Int32Array(count);
  const path: number[] = [];
  let stacked = 0;
  let placed = 0;
  for (let root = 0; root < count; root++) {
    if (lowest[root] !== 0) continue;
    let vertex = root;
    let edge = first[root];
    stack[stacked++] = root;
    lowest[root] = stacked;
    for (;;) {
      if (edge < first[vertex + 1]) {
        const target = to[edge];
        if (target >= 0 && lowest[target] === 0) {
          path.push(vertex, edge);
          vertex = target;
          edge = first[target];
          stack[stacked++] = target;
          lowest[target] = stacked;
          continue;
        }
        if (target >= 0 && lowest[target] < lowest[vertex]) lowest[vertex] = lowest[target];
        edge++;
        continue;
      }
      const bottom = lowest[vertex] - 1;
      if (stack[bottom] === vertex) {
        for (let at = bottom; at < stacked; at++) {
          order[placed++] = stack[at];
          lowest[stack[at]] = DONE;
        }
        stacked = bottom;
        ends.push(placed);
      }
      if (path.length === 0) break;
      edge = path.pop() as number;
      vertex = path.pop() as number;
    }
  }
  return { order, ends };
}

/** The same as lists. */
export function componentLists(edges: Edges): number[][] {
  const { order, ends } = componentsOf(edges);
  return ends.map((end, index) => {
    const members: number[] = [];
    for (let at = ends[index - 1] ?? 0; at < end; at++) members.push(order[at]);
    return members;
  });
}
