import { useState } from "preact/hooks";

const kept = new Map<string, unknown>();

/** State that lasts as long as the page is open, so that it outlasts a test play. */
export function useKept<Value>(draft: string, name: string, first: Value): [Value, (value: Value) => void] {
  const key = `${draft} ${name}`;
  const [value, setValue] = useState(kept.has(key) ? (kept.get(key) as Value) : first);
  return [
    value,
    (next) => {
      kept.set(key, next);
      setValue(next);
    },
  ];
}
