// The second tap of a double one lands on whatever the first brought there, which nobody has seen yet.
import { useEffect, useState } from "preact/hooks";

const DOUBLE_TAP_MS = 450;

/** `isFresh` for a moment after `noteTap`, and after the screen appears. */
export function useDoubleTap(): [isFresh: boolean, noteTap: () => void] {
  const [taps, setTaps] = useState(0);
  const [settled, setSettled] = useState(-1);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(taps), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [taps]);
  return [settled !== taps, () => setTaps((before) => before + 1)];
}
