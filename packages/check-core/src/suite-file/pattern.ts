import { createContext, Script } from "node:vm";

const LIMIT_MS = 1000;

export class SlowPattern extends Error {}

// Only a script can be stopped in the middle of a match.
const script = new Script("pattern.test(text)");
let scope: Record<string, unknown> | undefined;

/** Whether all of the text fits. A match that takes a second of a processor's time throws. */
export function fitsPattern(source: string, text: string, ignoreCase: boolean): boolean {
  scope ??= createContext({});
  Object.assign(scope, { pattern: new RegExp(`^(?:${source})$`, ignoreCase ? "i" : ""), text });
  const before = process.cpuUsage();
  for (let timeout = LIMIT_MS; process.cpuUsage(before).user < 500 * LIMIT_MS; timeout *= 2) {
    try {
      return script.runInContext(scope, { timeout });
    } catch (error) {
      if ((error as { code?: string }).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    }
  }
  throw new SlowPattern();
}
