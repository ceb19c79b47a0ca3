import { Graph, layout } from "@dagrejs/dagre";
import type { Problem } from "@pelikone/opigs-game";
import type { StoryMap } from "@pelikone/opigs-game/author";

type Point = { x: number; y: number };

export interface Layout {
  width: number;
  height: number;
  /** A call is a note in its caller's box, since arrows from every fight to one scene would hide the story. */
  scenes: (StoryMap["scenes"][number] &
    Point & { width: number; height: number; calls: string[]; isUnreachable: boolean })[];
  /** One for each pair of scenes. One that `leadsBack` goes up the map. */
  ways: (StoryMap["ways"][number] & { points: Point[]; leadsBack: boolean })[];
}

const MOST_SCENES = 500;
const BOX = { width: 176, height: 50 };
const NOTE_HEIGHT = 16;
const MARGIN = 16;

function joinedWays(ways: StoryMap["ways"]): StoryMap["ways"] {
  const pairs = new Map<string, StoryMap["ways"][number]>();
  for (const way of ways.filter(({ isCall }) => !isCall)) {
    const twin = pairs.get(`${way.from} ${way.to}`) ?? { ...way, label: "" };
    const label = [twin.label, way.label].filter(Boolean).join("\n");
    pairs.set(`${way.from} ${way.to}`, { ...way, label, byChance: twin.byChance && way.byChance });
  }
  return [...pairs.values()];
}

/** A small loop on the right side of a box. */
function loopAt({ x, y, width, height }: Layout["scenes"][number]): Point[] {
  const [side, middle] = [x + width, y + height / 2];
  return [
    { x: side, y: middle - 10 },
    { x: side + 22, y: middle - 12 },
    { x: side + 22, y: middle + 12 },
    { x: side, y: middle + 10 },
  ];
}

export function layOut(map: StoryMap, problems: Problem[]): Layout | "too-large" {
  if (map.scenes.length > MOST_SCENES) return "too-large";
  const unreachable = new Set(
    problems.flatMap(({ code, line }) => (/^unreachable-(scene|ending)$/.test(code) ? line : [])),
  );
  const ways = joinedWays(map.ways);
  const callsOf = (index: number): string[] => [
    ...new Set(
      map.ways.flatMap(({ from, to, isCall }) =>
        isCall && from === index ? (map.scenes[to]?.name ?? []) : [],
      ),
    ),
  ];
  const boxes = map.scenes.map((scene, index) => {
    const calls = callsOf(index);
    const notes = Number(calls.length > 0) + Number(scene.fromAnywhere !== undefined);
    return {
      ...scene,
      calls,
      isUnreachable: unreachable.has(scene.line),
      width: BOX.width,
      height: BOX.height + notes * NOTE_HEIGHT,
    };
  });
  const graph = new Graph().setGraph({ nodesep: 28, ranksep: 34 });
  for (const [index, { width, height }] of boxes.entries()) graph.setNode(String(index), { width, height });
  for (const { from, to } of ways) if (from !== to) graph.setEdge(String(from), String(to), {});
  layout(graph);
  const placed = boxes.map((box, index) => {
    const { x, y } = graph.node(String(index));
    return { ...box, x: x - box.width / 2, y: y - box.height / 2 };
  });
  const routes = ways.map((way) => {
    const [from, to] = [placed[way.from], placed[way.to]] as [
      Layout["scenes"][number],
      Layout["scenes"][number],
    ];
    const points: Point[] = from === to ? loopAt(from) : graph.edge(String(way.from), String(way.to)).points;
    return { ...way, points, leadsBack: to.y <= from.y };
  });
  // The library's own size leaves out arrows that run outside the boxes.
  const corners = [
    ...placed,
    ...placed.map(({ x, y, width, height }) => ({ x: x + width, y: y + height })),
    ...routes.flatMap(({ points }) => points),
  ];
  const extent = (axis: keyof Point, pick: (a: number, b: number) => number): number =>
    corners.map((each) => each[axis]).reduce((a, b) => pick(a, b));
  const [left, top] = [extent("x", Math.min) - MARGIN, extent("y", Math.min) - MARGIN];
  const moved = <Some extends Point>(point: Some): Some => ({
    ...point,
    x: point.x - left,
    y: point.y - top,
  });
  return {
    width: extent("x", Math.max) + MARGIN - left,
    height: extent("y", Math.max) + MARGIN - top,
    scenes: placed.map(moved),
    ways: routes.map((route) => ({ ...route, points: route.points.map(moved) })),
  };
}
