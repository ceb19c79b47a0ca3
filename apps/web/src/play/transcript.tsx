import type { Line } from "@pelikone/opigs-game";
import type { JSX } from "preact";

export function HealthBar({ hp, maxHp }: { hp: number; maxHp: number }): JSX.Element {
  const share = Math.max(0, Math.min(1, hp / maxHp));
  return (
    <span class={`bar ${share > 0.5 ? "good" : share > 0.25 ? "mild" : "bad"}`} aria-hidden="true">
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}

function TranscriptLine({ text, tone, health, die }: Line): JSX.Element | null {
  if (tone === "heading") return <h2>{text}</h2>;
  if (tone === "prose") return <p class="prose">{text.replace(/^- /, "– ")}</p>;
  if (tone === "rule") return null;
  if (text === "") return <div class="gap" />;
  return (
    <p class={`line ${tone ?? ""} ${text.startsWith(" ") && !die ? "indented" : ""}`}>
      {die && (
        <span class={`die ${die.sides === 12 ? "d12" : "d20"}`} aria-hidden="true">
          {die.face}
        </span>
      )}
      <span class="words">{text.trim()}</span>
      {health && <HealthBar {...health} />}
    </p>
  );
}

export function Transcript({ lines }: { lines: Line[] }): JSX.Element {
  return (
    <>
      {lines.map((line, index) => (
        <TranscriptLine key={index} {...line} />
      ))}
    </>
  );
}
