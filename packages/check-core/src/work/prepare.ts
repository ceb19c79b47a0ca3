// Gets one student's work ready to run: by its Makefile, by its language or by the teacher's commands.
import type { Suite } from "../case.ts";
import { CheckError } from "../check-error.ts";
import { BuildFailure, isInstalled } from "./build.ts";
import { commandsFor, refuseIfAbsent } from "./commands.ts";
import { makeCommand, programMade, programsIn } from "./make.ts";
import type { Source } from "./sources.ts";

export interface Bench {
  suite: Suite;
  folder: string;
  sources: Source[];
  /** The teacher's. With no command, the program is found. */
  command: readonly string[];
  script: string;
  build(words: string[]): Promise<void>;
}

async function asGiven({ suite, folder, sources, command, script, build }: Bench): Promise<string[]> {
  const { build: building, run } = commandsFor(suite, folder, sources, command, script);
  if (building) await build(building);
  refuseIfAbsent(suite, folder, command);
  return run;
}

/** It gives the command that runs the program. A Makefile that makes none is passed over, and blamed if nothing else does. */
export async function prepared(bench: Bench): Promise<string[]> {
  const { suite, folder, sources, command } = bench;
  const make = command.length === 0 ? makeCommand(sources, suite) : undefined;
  if (!make) return asGiven(bench);
  const before = programsIn(folder);
  let fault: CheckError | undefined = new CheckError("its Makefile needs make, which is not installed here");
  if (isInstalled("make"))
    fault = await bench.build(make).then(
      () => undefined,
      (error: unknown) => (error instanceof CheckError ? error : Promise.reject(error)),
    );
  const program = fault ? undefined : programMade(folder, before, suite);
  if (program) return [`./${program}`];
  return asGiven(bench).catch((error: unknown) => {
    if (!fault && error instanceof BuildFailure)
      throw new CheckError(
        "its Makefile made no one program; a suite can name the expected one with program",
      );
    throw fault ?? error;
  });
}
