const MOST_LOOKED_AT = 4000;

/** The title line of a text that may not be sound yet; "" if it has none. */
export const titleOf = (text: string): string =>
  /^(?:\s*\/\/.*\n)*\s*#(?!#)(.*)/.exec(text.slice(0, MOST_LOOKED_AT))?.[1]?.trim().slice(0, 200) ?? "";

/** A draft's name follows its title, until its author gives it another. */
export const nameAfterEdit = (name: string, before: string, after: string): string =>
  name === titleOf(before) ? titleOf(after) : name;
