// Every job that is under way in the workshop, so that one button can stop them all.
import { useEffect, useRef, useState } from "preact/hooks";

const stoppers = new Set<() => void>();
const changes = new EventTarget();

export function useRunning(isRunning: boolean, stop: () => void): void {
  const latest = useRef(stop);
  latest.current = stop;
  useEffect(() => {
    if (!isRunning) return undefined;
    const stopper = (): void => latest.current();
    stoppers.add(stopper);
    changes.dispatchEvent(new Event("change"));
    return () => {
      stoppers.delete(stopper);
      changes.dispatchEvent(new Event("change"));
    };
  }, [isRunning]);
}

/** Gives a way to stop them all, while there are any. */
export function useStopAll(): (() => void) | undefined {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const follow = (): void => setCount(stoppers.size);
    changes.addEventListener("change", follow);
    follow();
    return () => changes.removeEventListener("change", follow);
  }, []);
  function stopAll(): void {
    for (const stop of stoppers) stop();
  }
  return count > 0 ? stopAll : undefined;
}
