import * as z from "zod";

const compare = z.enum(["exact", "trailing-space", "words", "numbers"]).describe("How text is compared.");
const tolerance = z.number().min(0).describe("How far apart two numbers may be, when comparing numbers.");
const relativeTolerance = z
  .number()
  .min(0)
  .max(1)
  .describe("The same, as a share of the expected number. It does not apply between whole numbers.");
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
      .describe("A regular expression for the rest of one line."),
    send: z
      .string()
      .regex(/^[^\n]*$/, "send takes one line")
      .optional()
      .describe("A line that is typed."),
  })
  .refine((given) => Object.keys(given).length === 1, "a step is one of expect, pattern and send");

const testCase = z.strictObject({
  name: z.string().min(1).max(100),
  about: z.string().max(200).default(""),
  points: z.number().min(0).max(1e6).default(1),
  hidden: z.boolean().default(false).describe("Feedback tells only whether it passed."),
  args: z.array(text).default([]),
  files: z.record(fileName, z.string()).default({}).describe("Files that the program finds in its folder."),
  dialogue: z
    .array(step)
    .optional()
    .describe("All that is printed and typed. Without it, the output is not judged."),
  after: z
    .record(fileName, z.string().nullable())
    .default({})
    .describe("Files that it must leave; null for one that must not exist."),
  status: z
    .union(
      [z.int().min(0).max(255), z.enum(["any", "failure"])],
      "status is a number from 0 to 255, any or failure",
    )
    .default(0),
  compare: compare.optional(),
  tolerance: tolerance.optional(),
  relativeTolerance: relativeTolerance.optional(),
});

export type Comparison = { compare: z.infer<typeof compare>; tolerance: number; relativeTolerance: number };
export type CaseEntry = z.infer<typeof testCase>;

export const suiteFile = z.strictObject({
  version: z.literal(1, "this release reads only version 1, written without quotes").default(1),
  name: z.string().min(1).max(100).optional(),
  timeout: z.number().min(1).max(3600).optional().describe("Seconds for one run."),
  compare: compare.default("exact"),
  tolerance: tolerance.default(1e-6),
  relativeTolerance: relativeTolerance.default(0),
  cases: z.array(testCase).min(1).max(1000),
});

/** The JSON Schema of a suite file, for editors. */
export function suiteJsonSchema(): object {
  return z.toJSONSchema(suiteFile, { io: "input", target: "draft-7" });
}
