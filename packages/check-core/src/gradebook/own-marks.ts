import { isMap, isNode } from "yaml";
import * as z from "zod";
import { readYaml } from "../suite-file/yaml.ts";

/** What a teacher has decided for one student. */
export interface OwnMark {
  name: string;
  points?: number | undefined;
  comment?: string | undefined;
}

const HOW = '; write lines like: Ada One: { points: 4, comment: "Well argued." }';

/** Reads a teacher's own marks, which give at most `max` points. A mistake throws a CheckError with its line. */
export function parseOwnMarks(text: string, fileName: string, max: number): OwnMark[] {
  const { document, blamed } = readYaml(text, fileName, { schema: "failsafe" }, HOW);
  const { contents } = document;
  if (contents && !isMap(contents)) throw blamed(0, "this is no list of names");
  const range = `the points are a number from 0 to ${max}`;
  const entry = z.strictObject({
    points: z
      .string()
      .regex(/^\d+(?:[.,]\d+)?$/, range)
      .transform((written) => Number(written.replace(",", ".")))
      .pipe(z.number().max(max, range))
      .optional(),
    comment: z.string().max(10_000).optional(),
  });
  return (contents?.items ?? []).map(({ key, value }) => {
    const read = entry.safeParse(isMap(value) ? value.toJSON() : undefined);
    if (!read.success)
      throw blamed((isNode(key) && key.range?.[0]) || 0, `${key}: ${read.error.issues[0]?.message}`);
    return { name: String(key), ...read.data };
  });
}
