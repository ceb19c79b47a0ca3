import { type Command, type Setting, visitPet } from "@pelikone/eekotsi-game";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LABELS } from "./labels.ts";

interface Props {
  file: Uint8Array | undefined;
  setting: Omit<Setting, "now"> & { language: keyof typeof LABELS };
  isAway: boolean;
  onAct: (command: Command) => void;
}

/** Care, play and food. What would kill the pet is tried on a copy first, so the warning is by the rules themselves. */
export function Actions({ file, setting, isAway, onAct }: Props): JSX.Element {
  const [amount, setAmount] = useState("1");
  const say = LABELS[setting.language];
  const kills = (command: Command): boolean =>
    !isAway && visitPet(file, command, { ...setting, now: Date.now() }).view?.state === "dead";
  const play: Command = { type: "play" };
  const feed: Command = { type: "feed", amount: Number(amount) };
  function act(command: Command, warning: string): void {
    if (!kills(command) || confirm(`${warning} ${say.anyway}`)) onAct(command);
  }
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    act(feed, say.foodKills);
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
          onClick={() => act(play, say.playKills)}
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
