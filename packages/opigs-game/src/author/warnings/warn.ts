import type { Place } from "@pelikone/adventure-parser";

export type Warn = (code: string, place: Place | undefined, message: string, hint: string) => void;
