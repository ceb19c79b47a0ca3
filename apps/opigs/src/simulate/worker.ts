import { parentPort, workerData } from "node:worker_threads";
import { type Job, playBlocks } from "./blocks.ts";

/** Keywords that crossed from another thread compare letter by letter; those that JSON.parse makes, at once. */
const reparsed = <T>(value: T): T => JSON.parse(JSON.stringify(value));

const { start, policy, ...job } = workerData as Job;
parentPort?.postMessage(
  playBlocks({
    ...job,
    start: reparsed(start),
    policy: typeof policy === "string" ? reparsed(policy) : policy,
  }),
);
