// What a problem package, in the format of Kattis and DOMjudge, says of how its pairs are judged.
import { basename, dirname, join } from "node:path";
import { readStored } from "@pelikone/cli-kit";
import * as z from "zod";
import type { Suite } from "../case.ts";
import { tryTo } from "../check-error.ts";
import { exists } from "../work/files.ts";
import type { CaseEntry } from "./schema.ts";
import { readYaml } from "./yaml.ts";

export type Judging = Partial<
  Pick<CaseEntry, "compare" | "ignoreCase" | "tolerance" | "relativeTolerance" | "status" | "args">
>;

const MOST_BYTES = 2 ** 20;
/** The format's own example of a usual limit, in MiB. */
const USUAL_MEMORY = 2048;

const words = z
  .union([
    z.string(),
    z.array(z.coerce.string()),
    z.object({ flags: z.string().default("") }).transform(({ flags }) => flags),
  ])
  .transform((given) => [given].flat().join(" ").match(/\S+/g) ?? [])
  .nullish();
const settings = z.object({
  type: words,
  validation: words,
  validator_flags: words,
  output_validator_flags: words,
  output_validator_args: words,
  args: z.array(z.coerce.string()).nullish(),
  limits: z
    .object({ time_limit: z.number().positive(), memory: z.number().positive(), output: z.number() })
    .partial()
    .nullish(),
});
type Settings = z.infer<typeof settings>;

const textAt = (path: string): string => readStored(path, MOST_BYTES)?.toString() ?? "";

export class ProblemPackage {
  readonly root: string;
  readonly limits: Pick<Suite, "timeout" | "limits">;
  readonly notes: Set<string> = new Set();
  /** Why comparing with the answers would not give the package's verdict, if it would not. */
  readonly objection: string | undefined;
  private readonly problem: Settings;

  /** The package that this folder is, or that it is the data of. */
  static around(folder: string): ProblemPackage | undefined {
    const isData = basename(folder) === "data" || basename(dirname(folder)) === "data";
    const root = [folder, ...(isData ? [dirname(folder), dirname(dirname(folder))] : [])].find(
      (each) => exists(join(each, "problem.yaml")) && exists(join(each, "data")),
    );
    return root === undefined ? undefined : new ProblemPackage(root);
  }

  private constructor(root: string) {
    this.root = root;
    this.problem = this.settingsAt(join(root, "problem.yaml"));
    const { type, validation, limits } = this.problem;
    const kinds = [...(type ?? []), ...(validation ?? [])];
    const [, stated] =
      /^\s*([\d.]+)/.exec(textAt(join(root, ".timelimit"))) ??
      /^timelimit\s*=\s*['"]?([\d.]+)/m.exec(textAt(join(root, "domjudge-problem.ini"))) ??
      [];
    const timeout = limits?.time_limit ?? Number(stated);
    this.limits = { ...(timeout > 0 && { timeout }), limits: { memory: limits?.memory ?? USUAL_MEMORY } };
    const special = kinds.find((kind) => /^(?:interactive|multi-pass|submit-answer)$/.test(kind));
    const isCustom = kinds.includes("custom") || exists(join(root, "output_validator"));
    this.objection = special
      ? `its problem is ${special}`
      : isCustom
        ? "it has an output validator of its own"
        : undefined;
    const unmet = {
      "its scoring is not followed, so each case is worth the same": kinds.includes("scoring"),
      "the files in its include folder are not added to the programs": exists(join(root, "include")),
      "a program may print 1 MiB, and not what its limit says": (limits?.output ?? 1) !== 1,
    };
    for (const [note, isSo] of Object.entries(unmet)) if (isSo) this.notes.add(note);
  }

  /** Only these hold cases. The other folders test the package's own validators. */
  holdsCase(path: string): boolean {
    return ["sample", "secret"].some((group) => path.startsWith(`${join(this.root, "data", group)}/`));
  }

  /** A case has the settings of the nearest file that gives them. */
  judgingOf(input: string): Judging {
    const files = [input.replace(/\.in$/i, ".yaml")];
    for (let folder = dirname(input); folder !== this.root; folder = dirname(folder))
      files.push(join(folder, "test_group.yaml"), join(folder, "testdata.yaml"));
    const all = files.map((path) => this.settingsAt(path));
    const own = all.map((each) => each.output_validator_args ?? each.output_validator_flags).find(Boolean);
    const flags = [...(this.problem.validator_flags ?? []), ...(own ?? [])];
    const numberAfter = (...names: string[]): number | undefined => {
      const at = flags.findLastIndex((flag) => names.includes(flag));
      return at < 0 ? undefined : Number(flags[at + 1]);
    };
    const tolerance = numberAfter("float_tolerance", "float_absolute_tolerance");
    const relativeTolerance = numberAfter("float_tolerance", "float_relative_tolerance");
    const isExact =
      flags.includes("space_change_sensitive") && (tolerance ?? relativeTolerance) === undefined;
    const known = isExact
      ? /^(?:case|space_change)_sensitive$/
      : /^(?:case_sensitive|float_(?:absolute_|relative_)?tolerance)$/;
    for (const flag of flags)
      if (!known.test(flag) && Number.isNaN(Number(flag))) this.notes.add(`its flag ${flag} is not followed`);
    return {
      compare: isExact ? "exact" : "tokens",
      ignoreCase: !flags.includes("case_sensitive"),
      status: 0,
      args: all.find(({ args }) => args)?.args ?? [],
      ...(tolerance !== undefined && { tolerance }),
      ...(relativeTolerance !== undefined && { relativeTolerance }),
    };
  }

  private settingsAt(path: string): Settings {
    return tryTo(`read the package's ${path.slice(this.root.length + 1)}`, () => {
      const read = settings.safeParse(readYaml(textAt(path), path).document.toJS() ?? {});
      if (!read.success)
        throw new Error(`${read.error.issues[0]?.path.join(".")} is not as the format has it`);
      return read.data;
    });
  }
}
