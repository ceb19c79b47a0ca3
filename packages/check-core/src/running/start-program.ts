import { type ChildProcess, type IOType, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { openSync } from "node:fs";
import { devNull } from "node:os";
import { beforeLeaving, causeOf } from "@pelikone/cli-kit";
import { CheckError } from "../check-error.ts";
import type { Command } from "./command.ts";
import { endProcesses, RUN_MARK } from "./end-processes.ts";
import { environmentIn } from "./environment.ts";

/** One start of a program. */
export interface Launch {
  command: Command;
  args: string[];
  folder: string;
  zone?: string | undefined;
}

export interface Started {
  child: ChildProcess;
  pid: number;
  /** Ends it and its descendants. That also happens when it ends by itself, and when we do. */
  end: () => void;
}

/** Our ends of the open terminals. The terminal library lets children inherit them, so each child gets nothing in their place. */
export const openTerminals = new Set<{ fd: number }>();
let nothing: number | undefined;

export function startProgram(
  { command, args: added, folder, zone }: Launch,
  streams: (IOType | number)[],
  settings: NodeJS.ProcessEnv = {},
): Promise<Started> {
  const mark = randomUUID();
  const [program = "", ...args] = [...command.words, ...added];
  const env = { ...environmentIn(folder, command, zone), ...settings, [RUN_MARK]: mark };
  nothing ??= openSync(devNull, "r");
  const hidden = Array.from(openTerminals, ({ fd }) => fd);
  const stdio = Array.from(
    { length: Math.max(2, ...hidden) + 1 },
    (_, descriptor) => streams[descriptor] ?? (hidden.includes(descriptor) ? nothing : "ignore"),
  );
  return new Promise((done, fail) => {
    const child = spawn(program, args, {
      argv0: command.typed ?? program,
      cwd: folder,
      env,
      stdio,
      detached: process.platform !== "win32",
    });
    child.on("error", (error) =>
      fail(new CheckError(`cannot start ${command.typed ?? program}: ${causeOf(error)}`)),
    );
    const { pid } = child;
    if (pid === undefined) return;
    const end = (): void => endProcesses(pid, mark);
    const callOff = beforeLeaving(end);
    child.on("exit", () => {
      end();
      callOff();
    });
    done({ child, pid, end });
  });
}
