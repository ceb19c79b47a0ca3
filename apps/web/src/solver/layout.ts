import { Graph, layout } from "@dagrejs/dagre";
import type { StoryMap } from "@pelikone/opigs-game/author";

export interface Layout {
  width: number;
  height: number;
  scenes: (StoryMap["scenes"][number] & { x: number; y: number; width: number; height: number })[];
  ways: (StoryMap["ways"][number] & { points: { x: number; y: number }[] })[];
}

const MOST_SCENES = 500;
const BOX = { width: 176, height: 50 };

export function layOut({ scenes, ways }: StoryMap): Layout | "too-large" {
  if (scenes.length > MOST_SCENES) return "too-large";
  const graph = new Graph({ multigraph: true }).setGraph({
    nodesep: 18,
    ranksep: 30,
    marginx: 8,
    marginy: 8,
  });
  for (const index of scenes.keys()) graph.setNode(String(index), { ...BOX });
  for (const [index, { from, to }] of ways.entries())
    graph.setEdge(String(from), String(to), {}, String(index));
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    scenes: scenes.map((scene, index) => {
      const { x, y } = graph.node(String(index));
      return { ...scene, ...BOX, x: x - BOX.width / 2, y: y - BOX.height / 2 };
    }),
    ways: ways.map((way, index) => ({
      ...way,
      points: graph.edge(String(way.from), String(way.to), String(index)).points,
    })),
  };
}
