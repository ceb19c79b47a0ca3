import { isMap, isNode, LineCounter, parseDocument } from "yaml";
import * as z from "zod";
import { CheckError } from "../check-error.ts";

/** What a teacher has decided for one student. */
export interface OwnMark {
  name: string;
  points?: number | undefined;
  comment?: string | undefined;
}

const HOW = 'write lines like: Ada One: { points: 4, comment: "Well argued." }';

/** Reads a teacher's own marks, which give at most `max` points. A mistake throws a CheckError with its line. */
export function parseOwnMarks(text: string, fileName: string, max: number): OwnMark[] {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, schema: "failsafe" });
  const errorAt = (offset: number, message: string): CheckError =>
    new CheckError(`${fileName}:${lineCounter.linePos(offset).line}: ${message}; ${HOW}`);
  const {
    contents,
    errors: [broken],
  } = document;
  if (broken) throw errorAt(broken.pos[0], broken.message);
  if (contents && !isMap(contents)) throw errorAt(0, "this is no list of names");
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
      throw errorAt(isNode(key) ? key.range[0] : 0, `${key}: ${read.error.issues[0]?.message}`);
    return { name: String(key), ...read.data };
  });
}
