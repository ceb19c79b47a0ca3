// Where the scenes of a map stand. The order is the story's own, and nothing is optimised, so an edit moves little.
import type { StoryMap } from "@pelikone/opigs-game/author";

export interface Box {
  scene: number;
  x: number;
  y: number;
}

export interface Layout {
  width: number;
  height: number;
  boxes: Box[];
  /** One for each pair of scenes. One that `leadsBack` does not go down the map. */
  ways: { from: number; to: number; label: string; byChance: boolean; leadsBack: boolean; path: string }[];
}

export const BOX = { width: 136, height: 44 };
export const STEP = { x: BOX.width + 10, y: BOX.height + 26 };
const MARGIN = 12;

const unique = (scenes: number[]): number[] => [...new Set(scenes)];

export const sourcesOf = ({ ways }: StoryMap, scene: number): number[] =>
  unique(ways.flatMap(({ from, to }) => (to === scene && from !== scene ? from : [])));

function targetsOf({ scenes, ways }: StoryMap): number[][] {
  const targets = scenes.map((): number[] => []);
  for (const { from, to, isCall } of ways) if (!isCall) targets[from]?.push(to);
  return targets;
}

function pathBetween(from: Box, to: Box): string {
  const [x1, x2] = [from.x + BOX.width / 2, to.x + BOX.width / 2];
  if (from === to) return `M${x1 + 20},${from.y} c0,-22 30,-22 30,0`;
  const [y1, y2] = [from.y + (to.y > from.y ? BOX.height : 0), to.y + (to.y < from.y ? BOX.height : 0)];
  const [out, into] = [to.y > from.y ? 18 : -18, to.y < from.y ? 18 : -18];
  // A way back runs beside the way down.
  const shift = to.y < from.y ? 14 : 0;
  return `M${x1 + shift},${y1} C${x1 + shift},${y1 + out} ${x2 + shift},${y2 + into} ${x2 + shift},${y2}`;
}

/** A way past a row goes between its boxes. Behind one, it would seem to start or end there. */
function pathAround(from: Box, to: Box, isFromCentre: boolean): string {
  if (Math.abs(to.y - from.y) <= STEP.y) return pathBetween(from, to);
  const down = Math.sign(to.y - from.y);
  const shift = down < 0 ? 14 : 0;
  const [x1, x2] = [from.x + BOX.width / 2 + shift, to.x + BOX.width / 2 + shift];
  const [y1, y2] = [from.y + (down > 0 ? BOX.height : 0), to.y + (down > 0 ? 0 : BOX.height)];
  const gutter = (isFromCentre ? to : from).x - (STEP.x - BOX.width) / 2;
  const gap = (down * (STEP.y - BOX.height)) / 2;
  return `M${x1},${y1} V${y1 + gap} H${gutter} V${y2 - gap} H${x2} V${y2}`;
}

/** With a `centre`, every way starts or ends at that scene. */
function layOut(levels: number[][], columns: number, ways: StoryMap["ways"], centre?: number): Layout {
  const rows = levels.flatMap((level) =>
    Array.from({ length: Math.ceil(level.length / columns) }, (_, row) =>
      level.slice(row * columns, (row + 1) * columns),
    ),
  );
  // Where ways must pass between boxes, those stand in whole columns.
  const isGrid = centre !== undefined && levels.some(({ length }) => length > columns);
  const indentOf = (row: number[]): number =>
    isGrid && row[0] !== centre ? (columns - row.length) >> 1 : (columns - row.length) / 2;
  const boxes = rows.flatMap((row, down) =>
    row.map((scene, across) => ({
      scene,
      x: MARGIN + (across + indentOf(row)) * STEP.x,
      y: 2 * MARGIN + down * STEP.y,
    })),
  );
  const placed = new Map(boxes.map((box) => [box.scene, box]));
  const pairs = new Map<string, Layout["ways"][number]>();
  for (const way of ways) {
    const [from, to, twin] = [placed.get(way.from), placed.get(way.to), pairs.get(`${way.from} ${way.to}`)];
    if (!from || !to) continue;
    const label = [twin?.label, way.label].filter(Boolean).join("\n");
    const byChance = way.byChance && twin?.byChance !== false;
    pairs.set(`${way.from} ${way.to}`, {
      ...way,
      label,
      byChance,
      leadsBack: to.y <= from.y,
      path: isGrid ? pathAround(from, to, way.from === centre) : pathBetween(from, to),
    });
  }
  const width = 2 * MARGIN + (columns - 1) * STEP.x + BOX.width;
  return {
    width,
    height: 3 * MARGIN + (rows.length - 1) * STEP.y + BOX.height,
    boxes,
    ways: [...pairs.values()],
  };
}

/** A scene, with those that lead to it above and those that it leads to below. */
export function neighbourhood(map: StoryMap, scene: number, columns: number): Layout {
  const ways = map.ways.filter(({ from, to }) => from === scene || to === scene);
  const below = unique(ways.flatMap(({ to }) => (to === scene ? [] : to)));
  return layOut(
    [sourcesOf(map, scene).filter((each) => !below.includes(each)), [scene], below],
    columns,
    ways,
    scene,
  );
}

/** Every scene, by the fewest ways that lead to it from the start. Calls are left out, since they would hide the story. */
export function overview(map: StoryMap): Layout {
  const targets = targetsOf(map);
  const seen = new Set([0]);
  const levels: number[][] = [];
  for (
    let level = [0];
    level.length > 0;
    level = level.flatMap((from) => targets[from] ?? []).filter((to) => !seen.has(to) && seen.add(to))
  )
    levels.push(level);
  levels.push(map.scenes.flatMap((_, scene) => (seen.has(scene) ? [] : scene)));
  const columns = Math.min(
    Math.max(...levels.map(({ length }) => length)),
    4 * Math.ceil(Math.sqrt(map.scenes.length) / 4),
  );
  return layOut(
    levels,
    columns,
    map.ways.filter(({ isCall }) => !isCall),
  );
}

/** The scenes that best play reaches in most games, and its likeliest way on from the start to a win. */
export function bestRoute(map: StoryMap, reach: number[]): Set<number> {
  const targets = targetsOf(map);
  const reachOf = (scene: number): number => reach[scene] ?? 0;
  const seen = new Set([0]);
  const path = [0];
  for (let at = path[0]; at !== undefined && map.scenes[at]?.kind !== "win"; at = path.at(-1)) {
    const [next] = (targets[at] ?? [])
      .filter((to) => !seen.has(to) && reachOf(to) > 0)
      .sort((a, b) => reachOf(b) - reachOf(a));
    if (next === undefined) path.pop();
    else {
      seen.add(next);
      path.push(next);
    }
  }
  return new Set([...path, ...map.scenes.flatMap((_, scene) => (reachOf(scene) > 0.5 ? scene : []))]);
}
