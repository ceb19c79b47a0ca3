// Fills in the values of a graph's states from those of its exits.
import type { Meter } from "../budget.ts";
import { Loop } from "./loop.ts";
import type { Lane, StateGraph } from "./state-graph.ts";

/** Most states have two or three edges, so the first two are taken in one go. */
function pullStates(graph: StateGraph, values: Float64Array, lanes: number, from: number, end: number): void {
  const { first, staying, to, chance, isChoice } = graph;
  for (let vertex = from; vertex < end; vertex++) {
    const own = vertex * lanes;
    const start = first[vertex];
    const last = staying[vertex];
    if (start === last) {
      values.fill(graph.endless, own, own + lanes);
      continue;
    }
    const second = start + 1 < last ? start + 1 : start;
    const a = to[start] * lanes - own;
    const b = to[second] * lanes - own;
    const stop = own + lanes;
    if (isChoice[vertex] === 1) {
      for (let at = own; at < stop; at++) values[at] = Math.max(values[at + a], values[at + b]);
      for (let edge = second + 1; edge < last; edge++)
        for (let at = own, c = to[edge] * lanes; at < stop; at++, c++)
          if (values[c] > values[at]) values[at] = values[c];
      continue;
    }
    const ofA = chance[start];
    const ofB = second > start ? chance[second] : 0;
    for (let at = own; at < stop; at++) values[at] = ofA * values[at + a] + ofB * values[at + b];
    for (let edge = second + 1; edge < last; edge++) {
      const share = chance[edge];
      for (let at = own, c = to[edge] * lanes; at < stop; at++, c++) values[at] += share * values[c];
    }
  }
}

export function pull(graph: StateGraph, values: Float64Array, lanes: number, meter: Meter): void {
  const { spans } = graph;
  const at: Lane = { numbers: values, lanes, lane: 0 };
  meter.spend(graph.to.length * (4 + 2 * lanes));
  let done = 0;
  for (let span = 0; span < spans.length; span += 2) {
    pullStates(graph, values, lanes, done, spans[span]);
    const loop = new Loop(graph, span / 2, meter);
    for (at.lane = 0; at.lane < lanes; at.lane++) loop.pull(at);
    done = loop.end;
  }
  pullStates(graph, values, lanes, done, graph.count);
}
