import type { Line, Span } from "@pelikone/opigs-game";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { TellingContext } from "./telling.ts";

export function HealthBar({ hp, maxHp }: { hp: number; maxHp: number }): JSX.Element {
  const share = Math.max(0, Math.min(1, hp / maxHp));
  return (
    <span class={`bar ${share > 0.5 ? "good" : share > 0.25 ? "mild" : "bad"}`} aria-hidden="true">
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}

function Piece({ text, isEmphasis, isStrong, picture }: Span): JSX.Element {
  const { pictures } = useContext(TellingContext);
  if (picture !== undefined)
    return Object.hasOwn(pictures, picture) ? (
      <img src={pictures[picture]} alt={text} />
    ) : (
      <span>[{text}]</span>
    );
  if (text === "\n") return <br />;
  const leaning = isEmphasis ? <em>{text}</em> : <span>{text}</span>;
  return isStrong ? <strong>{leaning}</strong> : leaning;
}

function Dice({ dice }: { dice: { sides: number; face: number }[] }): JSX.Element {
  return (
    <span class="dice" aria-hidden="true">
      {dice.map(({ sides, face }, index) => (
        <span key={index} class={`die ${sides <= 6 ? "d6" : sides === 12 ? "d12" : "d20"}`}>
          {face}
        </span>
      ))}
    </span>
  );
}

const dashed = (text: string): string => text.replace(/^- /, "– ");

function Prose({ text, spans = [{ text }] }: Pick<Line, "text" | "spans">): JSX.Element {
  const { authors } = useContext(TellingContext);
  return (
    <p class="prose" {...authors}>
      {spans.map((span, index) => (
        <Piece key={index} {...span} text={index === 0 ? dashed(span.text) : span.text} />
      ))}
    </p>
  );
}

function TranscriptLine({
  text,
  tone,
  health,
  die,
  dice = die ? [[die]] : [],
  spans,
}: Line): JSX.Element | null {
  const { authors } = useContext(TellingContext);
  if (tone === "heading") return <h2 {...authors}>{text}</h2>;
  if (tone === "prose") return <Prose text={text} spans={spans} />;
  if (tone === "rule") return null;
  if (text === "") return <div class="gap" />;
  const [own, against] = dice;
  return (
    <p class={`line ${tone ?? ""} ${text.startsWith(" ") && !own ? "indented" : ""}`}>
      {own && <Dice dice={own} />}
      <span class="words">{text.trim()}</span>
      {against && <Dice dice={against} />}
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
