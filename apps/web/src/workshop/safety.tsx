import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Asked once a visit, since Firefox puts the question to the author. */
let asking: Promise<boolean> | undefined;

/** Asks the browser to keep this site's storage, and tells an author if it has not promised to. */
export function Safety(): JSX.Element | null {
  const [isSafe, setSafe] = useState(true);
  useEffect(() => {
    asking ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
    // Firefox's question may never be answered.
    navigator.storage?.persisted?.().then(setSafe, () => undefined);
    asking.then(setSafe);
  }, []);
  if (isSafe) return null;
  return (
    <p class="safety muted">
      This browser may delete drafts: Safari does so after seven days without a visit. Download yours to keep
      it.
    </p>
  );
}
