import type { Setting } from "../types.ts";
import { english } from "./english.ts";
import { finnish } from "./finnish.ts";
import type { Wording } from "./wording.ts";

export function wordingOf({ language }: Setting): Wording {
  return language === "en" ? english : finnish;
}
