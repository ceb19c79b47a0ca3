import { parentPort, workerData } from "node:worker_threads";
import { type Job, playBlocks } from "./blocks.ts";

parentPort?.postMessage(playBlocks(workerData as Job));
