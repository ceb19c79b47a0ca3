import type { Command, Setting } from "@pelikone/eekotsi-game";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LABELS } from "./labels.ts";
import { isFatal } from "./pet-store.ts";

interface Props {
  file: Uint8Array | undefined;
  setting: Omit<Setting, "now"> & { language: keyof typeof LABELS };
  isAway: boolean;
  onAct: (command: Command) => void;
}

/** Care, play and food, with a warning of what would kill the pet. */
export function Actions({ file, setting, isAway, onAct }: Props): JSX.Element {
  const [amount, setAmount] = useState("1");
  const say = LABELS[setting.language];
  const kills = (command: Command): boolean => isFatal(file, command, { ...setting, now: Date.now() });
  const play: Command = { type: "play" };
  const feed: Command = { type: "feed", amount: Number(amount) };

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onAct(feed);
  }
  return (
    <>
      <div class="row">
        <button type="button" class="primary" disabled={isAway} onClick={() => onAct({ type: "care" })}>
          {say.care}
        </button>
        <button
          type="button"
          class={kills(play) ? "deadly" : ""}
          disabled={isAway}
          onClick={() => onAct(play)}
        >
          {say.play}
        </button>
        <form class="row" onSubmit={submit}>
          <input
            type="number"
            aria-label={say.amount}
            min={1}
            max={99}
            value={amount}
            onInput={(event) => setAmount(event.currentTarget.value)}
            required
          />
          <button type="submit" class={kills(feed) ? "deadly" : ""} disabled={isAway}>
            {say.feed}
          </button>
        </form>
      </div>
      <p class="bad dangers" role="status">
        {[kills(play) && say.playKills, kills(feed) && say.foodKills].filter(Boolean).join(" ")}
      </p>
    </>
  );
}
