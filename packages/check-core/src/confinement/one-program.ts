// The confinement of one program, which is checked by its author or on a platform's own machine.
import { isAbsolute } from "node:path";
import { CheckError } from "../check-error.ts";
import type { Command } from "../running/command.ts";
import { toolVariables } from "../running/environment.ts";
import type { Confinement } from "./confinement.ts";
import { asOtherUserAlone, isRoot, shutOutOf } from "./other-user.ts";
import { faultInHiding, faultOfTool } from "./probe.ts";
import { type Sandbox, sandboxFor } from "./sandbox.ts";
import { pathsIn } from "./toolchains.ts";
import { absolutePathsIn, withSurroundings } from "./view.ts";

export interface ConfinementOptions {
  /** Run with no sandbox. This is for a machine that is itself thrown away. */
  unconfined?: boolean | undefined;
  /** Folders and files that programs may read, besides the system's and the toolchains. */
  share?: readonly string[] | undefined;
  /** Folders and files that they cannot read, even inside a shared one. The suite and the class are always hidden. */
  hide?: readonly string[] | undefined;
}

/** The program may lean on whatever its command or its variables name, since their writer is the one who checks it. */
async function sandboxOf(command: Command, shared: readonly string[], secret: string[]): Promise<Sandbox> {
  const { words, home, copy, passed } = command;
  const [tool = ""] = words;
  const inVariables = Object.values({ ...toolVariables(), ...passed }).flatMap(pathsIn);
  const given = absolutePathsIn(words).filter((path) => path !== tool || !/\/s?bin\/[^/]*$/.test(path));
  const sandbox = await sandboxFor({
    tools: isAbsolute(tool) || !tool.includes("/") ? [tool] : [],
    shared,
    named: inVariables.flatMap(withSurroundings),
    programs: [...given, ...(copy ? [] : [home])].flatMap(withSurroundings),
    secret,
  });
  const lack = sandbox.confinement && (await faultOfTool(sandbox.confinement, tool));
  return lack ? { lack } : sandbox;
}

/**
 * Lends `use` the sandbox, if there can be one. If there cannot, root that `mustHide` runs the program as another user, who
 * is shut out of the `secret` files meanwhile.
 */
export async function withConfinement<T>(
  command: Command,
  secret: string[],
  { unconfined, share = [], mustHide }: ConfinementOptions & { mustHide?: boolean | undefined },
  use: (confinement: Confinement | undefined, isSandboxed: boolean) => Promise<T>,
): Promise<T> {
  const { confinement } = unconfined ? {} : await sandboxOf(command, share, secret);
  if (confinement || !mustHide || !isRoot()) return use(confinement, confinement !== undefined);
  const otherUser = { enclose: asOtherUserAlone };
  const letIn = shutOutOf(secret);
  try {
    const fault =
      (await faultInHiding(otherUser, secret)) ?? (await faultOfTool(otherUser, command.words[0] ?? ""));
    if (fault)
      throw new CheckError(
        `the program cannot be run as another user than root: ${fault.replace(/; give.*/, "")}`,
      );
    return await use(otherUser, false);
  } finally {
    letIn();
  }
}
