// The confinement of a class, whose programs see only what the teacher has named.
import { CheckError } from "../check-error.ts";
import type { Command } from "../running/command.ts";
import type { Confinement } from "./confinement.ts";
import type { ConfinementOptions } from "./one-program.ts";
import { faultOfTool } from "./probe.ts";
import { sandboxFor } from "./sandbox.ts";
import { pathsIn } from "./toolchains.ts";
import { absolutePathsIn } from "./view.ts";

export interface ClassSandbox {
  confinement: Confinement | undefined;
  /** Throws if this tool does not work in the sandbox. Each is tried once. */
  proveTool(tool: string): Promise<void>;
}

/** `commands` are the teacher's: the words of the program's, and the build. */
export async function sandboxForClass(
  commands: readonly string[],
  secret: readonly string[],
  { unconfined, share = [], env = {} }: ConfinementOptions & { env?: Command["passed"] },
): Promise<ClassSandbox> {
  if (unconfined) return { confinement: undefined, proveTool: async () => {} };
  const tools = commands.flatMap((words) => words.match(/[\w.+-]+/g) ?? []);
  const paths = absolutePathsIn(commands);
  const { confinement, lack } = await sandboxFor({
    tools: [...tools, ...paths.filter((path) => /\/bin\/[^/]+$/.test(path))],
    shared: share,
    named: [...paths, ...Object.values(env).flatMap(pathsIn)],
    programs: [],
    secret,
  });
  if (!confinement)
    throw new CheckError(
      `nobody was graded, since students' programs cannot be confined: ${lack} (--unconfined is only for a machine that is itself thrown away)`,
    );
  const faults = new Map<string, Promise<string | undefined>>();
  return {
    confinement,
    async proveTool(tool) {
      if (!faults.has(tool)) faults.set(tool, faultOfTool(confinement, tool));
      const fault = await faults.get(tool);
      if (fault) throw new CheckError(fault);
    },
  };
}
