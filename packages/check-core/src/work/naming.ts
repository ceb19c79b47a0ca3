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

export function canvasNaming(entry: string): Naming | undefined {
  const [, name, id, text, file = text] =
    /^(?:LATE_)?(anon)_([a-z\d]+)_(?:((?:text|link)\.html)|(?:\d+_)?(.+))$/is.exec(entry) ??
    /^(.*?\D)(\d+)_question_\d+_\d+_(?:(text\.html)|(.+))$/s.exec(entry) ??
    /^(.+?)_(?:LATE_)?(\d+)_(?:((?:text|link)\.html)|\d+_(.+))$/is.exec(entry) ??
    [];
  const isLate = entry.startsWith("LATE_anon_") || entry.startsWith(`${name}_LATE_`);
  return name && id && file
    ? { origin: { system: "canvas", name, id, ...(isLate && { isLate }) }, file, isText: text !== undefined }
    : undefined;
}
