/**
 * What a key does to the digits that have been typed for a menu of `count` entries, which are numbered from 0. A number
 * is picked once no longer one can start with it, or by Enter. No clock is involved, so a slow typist is safe too.
 */
export function afterKey(typed: string, key: string, count: number): { typed: string; picked?: number } {
  if (key === "Enter" && typed !== "") return { typed: "", picked: Number(typed) };
  if (key === "Backspace" || key === "Escape") return { typed: "" };
  if (!/^\d$/.test(key)) return { typed };
  const number = Number(typed + key);
  if (number >= count) return { typed: "" };
  return number > 0 && 10 * number < count ? { typed: String(number) } : { typed: "", picked: number };
}
