import { mkdirSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import {
  attempt,
  CliError,
  counted,
  parseArguments,
  readInput,
  refuseToOverwrite,
  siblingBundle,
  textOption,
  write,
  writeOutput,
} from "@pelikone/cli-kit";
import type * as Importer from "@pelikone/manuscript-import";
import { required } from "../inputs.ts";
import { notice } from "../terminal/progress.ts";

export async function importCommand(argv: string[]): Promise<number> {
  const { options, positionals, lists } = parseArguments(argv, { "--output": "value", "--link": "many" }, 1);
  const name = required("the manuscript", positionals[0]);
  const output = textOption("--output", options["--output"]);
  refuseToOverwrite({ "--output": output }, [name]);
  const { importManuscript, MAX_MANUSCRIPT_BYTES } = siblingBundle<typeof Importer>("importer");
  const made = await importManuscript(readInput(name, MAX_MANUSCRIPT_BYTES), {
    name: name === "-" ? undefined : parse(name).name,
    links: lists["--link"],
  });
  if (!made.ok) throw new CliError(`${name} cannot be imported: ${made.problem}`);
  if (output) writeOutput(output, made.text, notice);
  else write(made.text);
  const paths = Array.from(made.pictures, ([path, bytes]) => {
    const target = join(dirname(output ?? "."), path);
    attempt(`make the folder ${dirname(target)}`, () => mkdirSync(dirname(target), { recursive: true }));
    writeOutput(target, bytes, notice);
    return target;
  });
  for (const { message } of made.findings) notice(message);
  if (paths[0])
    notice(
      `${counted(paths.length, "picture")} went to ${dirname(paths[0])}, which must stay beside the story`,
    );
  notice(
    `imported ${counted(made.sections, "section")} and ${counted(made.ways, "way")}, with ${counted(made.todos, "to-do")}; "opigs check" lists them, but read the book through for rules that they miss`,
  );
  return 0;
}
