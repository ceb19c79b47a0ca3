import { useEffect, useState } from "preact/hooks";
import { load, store, watch } from "./storage.ts";

const inThisTab = new EventTarget();

/** A setting that every part of the page, in every tab, shares. */
export function useSetting(
  name: string,
  otherwise: string,
): [value: string, change: (value: string) => void] {
  const read = (): string => load("setting", name)?.text ?? otherwise;
  const [value, setValue] = useState(read);
  useEffect(() => {
    const follow = (): void => setValue(read());
    const stop = watch("setting", name, follow);
    inThisTab.addEventListener(name, follow);
    return () => {
      stop();
      inThisTab.removeEventListener(name, follow);
    };
  }, [name]);
  function change(next: string): void {
    store("setting", name, "", next);
    setValue(next);
    inThisTab.dispatchEvent(new Event(name));
  }
  return [value, change];
}
