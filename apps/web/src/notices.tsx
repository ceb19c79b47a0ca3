import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** What a notice is about. A new one replaces the last of its cause, and `withdraw` ends it. */
export type Cause = "storage" | "draft" | "input" | "solver";

interface Notice {
  message: string;
  cause: Cause | undefined;
}

const MOST_SHOWN = 3;

let notices: Notice[] = [];
let onArrival: Notice[] = [];
let redraw: ((notices: Notice[]) => void) | undefined;

function set(next: Notice[]): void {
  notices = next;
  redraw?.(next);
}

/** Says something at the top of the window, until it is dismissed, its cause is gone, or the visitor goes elsewhere. */
export function tell(message: string, cause?: Cause): void {
  const others = notices.filter((each) => each.message !== message && (!cause || each.cause !== cause));
  set([...others, { message, cause }].slice(-MOST_SHOWN));
}

/** For the screen that is about to open. */
export function tellOnArrival(message: string, cause?: Cause): void {
  onArrival.push({ message, cause });
}

export function withdraw(cause: Cause): void {
  if (notices.some((each) => each.cause === cause)) set(notices.filter((each) => each.cause !== cause));
}

/** A failing storage is the only cause that follows the visitor from screen to screen. */
export function changeScreen(): void {
  set([...notices.filter(({ cause }) => cause === "storage"), ...onArrival]);
  onArrival = [];
}

export function Notices({ dismiss = "Dismiss" }: { dismiss?: string }): JSX.Element {
  const [shown, setShown] = useState(notices);
  useEffect(() => {
    redraw = setShown;
    setShown(notices);
  }, []);
  return (
    <div class="notices" role="alert">
      {shown.map((notice) => (
        <p key={notice.message}>
          <span>{notice.message}</span>
          <button type="button" class="quiet" onClick={() => set(notices.filter((each) => each !== notice))}>
            {dismiss}
          </button>
        </p>
      ))}
    </div>
  );
}
