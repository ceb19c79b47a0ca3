/** "3" is the same as "3.13". */
export type PythonVersion = "2.7" | "3" | "3.6" | "3.7" | "3.8" | "3.9" | "3.10" | "3.11" | "3.12" | "3.13";

export const VERSION_RULE = 'version must be the string "2.7" or "3", or one from "3.6" to "3.13"';

export function isVersion(value: unknown): value is PythonVersion {
  return typeof value === "string" && /^(2\.7|3(\.([6-9]|1[0-3]))?)$/.test(value);
}

/** A version as a number that can be compared: 207, 306, … 313. */
export function releaseOf(version: PythonVersion): number {
  const [major, minor = 13] = version.split(".");
  return 100 * Number(major) + Number(minor);
}
