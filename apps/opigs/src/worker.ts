import { parentPort, workerData } from "node:worker_threads";
import { playBlocks, type Simulation } from "@pelikone/opigs-game/author";

const { simulation, nextBlock } = workerData as { simulation: Simulation; nextBlock: Int32Array };
parentPort?.postMessage(playBlocks(simulation, () => Atomics.add(nextBlock, 0, 1)));
