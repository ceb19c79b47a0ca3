import * as z from "zod";

const compare = z
  .enum(["exact", "trailing-space", "tokens", "words", "numbers"])
  .describe("How text is compared.");
const tolerance = z
  .number()
  .min(0)
  .describe("How far apart two numbers may be, when comparing numbers. The default is 0.000001.");
const relativeTolerance = z
  .number()
  .min(0)
  .max(1)
  .describe("The same, as a share of the expected number. It does not apply between whole numbers.");
const ignoreCase = z.boolean().describe("Whether capital and small letters are the same.");
const streams = z.enum(["stdout", "both"]).describe("Whether stderr also counts as printed.");
const status = z
  .union(
    [z.int().min(0).max(255), z.enum(["any", "failure"])],
    "status is a number from 0 to 255, any or failure",
  )
  .describe("The exit status. Without it, that must be 0 only where the case gives the exact text.");
const answer = z
  .enum(["returned", "printed"])
  .describe("How the calls of a doctest must give their answers.");
const limits = z.strictObject({
  memory: z
    .int()
    .min(16)
    .max(2 ** 20)
    .exactOptional()
    .describe("MiB for all the program's processes. The default is 1024."),
  processes: z
    .int()
    .min(1)
    .max(4096)
    .exactOptional()
    .describe("Processes and threads at once. The default is 256."),
  fileSize: z
    .int()
    .min(1)
    .max(2 ** 20)
    .exactOptional()
    .describe("MiB for each file that it writes. The default is 64."),
});
const text = z
  .string()
  .refine((value) => !value.includes("\0"), "a NUL character cannot be passed to a program");
const fileName = z
  .string()
  .regex(
    /^(?!(.*\/)?\.\.?(\/|$))[^/\\:]+(\/[^/\\:]+)*$/,
    "a file's name must stay inside the program's folder",
  );

function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

const step = z
  .strictObject({
    expect: z.string().optional().describe("Text that the program prints, with its newlines."),
    pattern: z
      .string()
      .refine(isPattern, "this is not a regular expression")
      .optional()
      .describe("A regular expression for the rest of one line, or for a prompt."),
    contains: z
      .string()
      .optional()
      .describe("Text that is anywhere in what is printed before the next send, or the end."),
    lacks: z
      .string()
      .min(1, "every text has the empty one in it")
      .optional()
      .describe("Text that is nowhere there."),
    send: z
      .string()
      .regex(/^[^\n]*$/, "send takes one line")
      .optional()
      .describe("A line that is typed."),
  })
  .refine(
    (given) => Object.keys(given).length === 1,
    "a step is one of expect, pattern, contains, lacks and send",
  );

const points = z.number().min(0).max(1e6).default(1);
const hint = z.string().max(1000).optional().describe("Advice for whoever fails it.");
/** What a case, or a folder of them, may have of its own. */
const judging = {
  status: status.optional(),
  compare: compare.optional(),
  tolerance: tolerance.optional(),
  relativeTolerance: relativeTolerance.optional(),
  ignoreCase: ignoreCase.optional(),
  streams: streams.optional(),
};
const testFolder = z
  .strictObject({
    folder: text
      .min(1)
      .optional()
      .describe("A folder of input and output files, from the suite's own folder."),
    file: text.min(1).optional().describe("A Python file of unittest or pytest tests."),
    points: points.describe("For each of its cases."),
    hidden: z
      .boolean()
      .default(false)
      .describe("Whether all are hidden, and not only those under secret or hidden."),
    hint,
    ...judging,
  })
  .refine(({ folder, file }) => !folder !== !file, "tests are in a folder or in a file");
const flags = z.union([text, z.array(text)], "flags are a line, or a list of words").exactOptional();

const testCase = z
  .strictObject({
    name: z.string().min(1).max(100),
    about: z.string().max(200).default(""),
    points,
    hidden: z.boolean().default(false).describe("Feedback tells only whether it passed."),
    hint,
    args: z.array(text).default([]),
    files: z.record(fileName, z.string()).default({}).describe("Files that the program finds in its folder."),
    dialogue: z
      .array(step)
      .optional()
      .describe("All that is printed and typed. Without it, the output is not judged."),
    stdin: z
      .string()
      .optional()
      .describe("The whole input, exactly as it is piped in. The dialogue then has no send."),
    judge: z
      .union([text.min(1), z.array(text).min(1)], "judge is a command, as a line or a list of words")
      .optional()
      .describe("A command that has the dialogue and judges it. It runs in the suite's folder."),
    runs: z.int().min(1).max(1000).optional().describe("How many times the judge has it."),
    after: z
      .record(fileName, z.string().nullable())
      .default({})
      .describe("Files that it must leave; null for one that must not exist."),
    doctest: text
      .regex(/^ *>>> +[^\s#]/m, "a session needs a line that starts with >>>")
      .optional()
      .describe("A Python session, which is run against the student's module."),
    answer: answer.optional(),
    ...judging,
  })
  .refine(
    ({ doctest, judge, dialogue, stdin, args, after }) =>
      !doctest || !(judge || dialogue || stdin || args.length + Object.keys(after).length > 0),
    {
      path: ["doctest"],
      message: "a case with a doctest has no dialogue, judge, stdin, args or after",
    },
  )
  .refine(({ judge, dialogue }) => !judge || !dialogue, {
    path: ["judge"],
    message: "a case has a judge or a dialogue, not both",
  })
  .refine(
    ({ stdin, judge, dialogue = [] }) =>
      stdin === undefined || (!judge && dialogue.every(({ send }) => send === undefined)),
    { path: ["stdin"], message: "a case with stdin has no send and no judge" },
  )
  .refine(({ judge, runs }) => judge || runs === undefined, {
    path: ["runs"],
    message: "only a case with a judge has runs",
  });

export type Comparison = {
  compare: z.infer<typeof compare>;
  tolerance: number;
  relativeTolerance: number;
  /** Whether the suite gives either. */
  hasTolerance: boolean;
  ignoreCase: boolean;
};
export type SuiteEntry = z.infer<typeof suiteFile>;
export type CaseEntry = z.infer<typeof testCase>;

export const suiteFile = z.strictObject({
  version: z.literal(1, "this release reads only version 1, written without quotes").default(1),
  name: z.string().min(1).max(100).optional(),
  timeout: z.number().min(1).max(3600).optional().describe("Seconds for one run."),
  limits: limits.optional(),
  status: status.optional(),
  compare: compare.default("exact"),
  tolerance: tolerance.optional(),
  relativeTolerance: relativeTolerance.optional(),
  answer: answer.optional(),
  ignoreCase: ignoreCase.default(false),
  streams: streams.default("stdout"),
  program: fileName
    .optional()
    .describe("The name that a student's program is expected to have, with its extension or without."),
  flags: z
    .strictObject({ c: flags, cpp: flags, java: flags })
    .optional()
    .describe("Added to each language's build."),
  tests: z
    .array(testFolder)
    .max(100)
    .default([])
    .describe(
      "Folders of input and output files, and files of unit tests. Each pair and each test is a case.",
    ),
  cases: z.array(testCase).max(1000).default([]),
});

/** The JSON Schema of a suite file, for editors. */
export function suiteJsonSchema(): object {
  return z.toJSONSchema(suiteFile, { io: "input", target: "draft-7" });
}
