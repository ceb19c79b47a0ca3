import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

let messages: string[] = [];
let redraw: ((messages: string[]) => void) | undefined;

function set(next: string[]): void {
  messages = next;
  redraw?.(next);
}

/** Says something at the foot of the window, until it is dismissed. */
export function tell(message: string): void {
  if (!messages.includes(message)) set([...messages.slice(-2), message]);
}

export function Notices(): JSX.Element {
  const [shown, setShown] = useState(messages);
  useEffect(() => {
    redraw = setShown;
    setShown(messages);
  }, []);
  return (
    <div class="notices" role="alert">
      {shown.map((message) => (
        <p key={message}>
          <span>{message}</span>
          <button
            type="button"
            class="quiet"
            onClick={() => set(messages.filter((each) => each !== message))}
          >
            Dismiss
          </button>
        </p>
      ))}
    </div>
  );
}
