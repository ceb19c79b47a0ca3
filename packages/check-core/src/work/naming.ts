// What the name of one entry of a class's download says.

/** Who a learning platform says that the work is from. A Moodle `id` may be a group's, which its name alone does not show, and the default group's is empty. */
export interface Origin {
  system: "moodle" | "canvas";
  name: string;
  id: string;
  /** Canvas says so in the name of a file. */
  isLate?: true;
}

export interface Naming {
  origin: Origin;
  /** The name that the student gave the file; empty for a folder. */
  file: string;
  /** Typed into the platform, and no file of the student's. */
  isText: boolean;
}

export function moodleNaming(entry: string): Naming | undefined {
  const [, name, id = "", plugin, file = ""] =
    /^(.*?)(?:_(\d+))?_assignsubmission_([a-z]+)(?:_(.*))?$/s.exec(entry) ?? [];
  return name === undefined
    ? undefined
    : { origin: { system: "moodle", name, id }, file, isText: plugin !== "file" };
}

/** A group's name may end in a number, and a file's may start with one. So of the readings, one with a student's id is taken. */
function likeliestReading(entry: string, ids: readonly string[]): (string | undefined)[] | undefined {
  const readings = Array.from(entry.matchAll(/(?<=.)_/g)).flatMap(({ index }) => {
    const [, id, text, attachment = "", file] =
      /^_(?:LATE_)?(\d+)_(?:((?:text|link)\.html)|(\d+)_(.+))$/is.exec(entry.slice(index)) ?? [];
    // Without a gradebook, a number of one or two digits is seldom an id.
    const likelihood =
      4 * Number(ids.includes(id ?? "")) + 2 * Number(!ids.includes(attachment)) + Number(Number(id) > 99);
    return id ? { parts: [entry, entry.slice(0, index), id, text, file], likelihood } : [];
  });
  return readings.sort((a, b) => b.likelihood - a.likelihood)[0]?.parts;
}

export function canvasNaming(entry: string, ids: readonly string[] = []): Naming | undefined {
  const [, name, id, text, file = text] =
    /^(?:LATE_)?(anon)_([a-z\d]+)_(?:((?:text|link)\.html)|(?:\d+_)?(.+))$/is.exec(entry) ??
    /^(.*?\D)(\d+)_question_\d+_\d+_(?:(text\.html)|(.+))$/s.exec(entry) ??
    likeliestReading(entry, ids) ??
    [];
  const isLate = entry.startsWith("LATE_anon_") || entry.startsWith(`${name}_LATE_`);
  return name && id && file
    ? { origin: { system: "canvas", name, id, ...(isLate && { isLate }) }, file, isText: text !== undefined }
    : undefined;
}
