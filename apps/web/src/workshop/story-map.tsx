import { percent } from "@pelikone/opigs-game";
import type { GameOdds } from "@pelikone/opigs-game/author";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Layout } from "../solver/layout.ts";

interface Props {
  layout: Layout;
  odds: GameOdds | undefined;
  onPick: (line: number) => void;
  onPlay: (scene: number) => void;
}

/** A smooth line that starts and ends on the route, and bends at its other points. */
function curve([first, ...rest]: Layout["ways"][number]["points"]): string {
  const bends = rest.slice(0, -1).map(({ x, y }, index) => {
    const [next = { x, y }, isLast] = [rest[index + 1], index === rest.length - 2];
    return `Q${x},${y} ${isLast ? next.x : (x + next.x) / 2},${isLast ? next.y : (y + next.y) / 2}`;
  });
  return `M${first?.x},${first?.y} ${bends.join(" ")}`;
}

/** The arrows are drawn, and the scenes are real buttons laid over them. */
export function StoryMap({
  layout: { width, height, scenes, ways },
  odds,
  onPick,
  onPlay,
}: Props): JSX.Element {
  const [picked, setPicked] = useState(-1);
  return (
    <>
      <p class="row map-tools">
        <button type="button" disabled={!scenes[picked]} onClick={() => onPlay(picked)}>
          Play from here
        </button>
        <span class="muted">{scenes[picked]?.name ?? "Pick a scene to go to its text."}</span>
      </p>
      <div class="map">
        <div style={{ width: `${width}px`, height: `${height}px` }}>
          <svg width={width} height={height} aria-hidden="true">
            <marker
              id="head"
              viewBox="0 0 8 8"
              refX="8"
              refY="4"
              markerWidth="6"
              markerHeight="6"
              orient="auto"
            >
              <path d="M0 0L8 4L0 8z" />
            </marker>
            {ways.map(({ points, byChance, label }, index) => (
              <path
                key={index}
                class={byChance ? "way by-chance" : "way"}
                d={curve(points)}
                marker-end="url(#head)"
              >
                <title>{label}</title>
              </path>
            ))}
          </svg>
          {scenes.map(({ name, line, kind, x, y, ...size }, index) => {
            const { reach = 0, die = 0 } = odds?.places[index] ?? {};
            const pick = (): void => {
              setPicked(index);
              onPick(line);
            };
            return (
              <button
                key={index}
                type="button"
                class={`scene ${kind}`}
                style={{
                  left: `${x}px`,
                  top: `${y}px`,
                  width: `${size.width}px`,
                  height: `${size.height}px`,
                }}
                title={name}
                aria-pressed={index === picked}
                onClick={pick}
              >
                <b>{name}</b>
                {odds && (
                  <small>
                    {percent(reach, 0)} reach{die > 0 && <span class="bad"> · {percent(die, 0)} die</span>}
                  </small>
                )}
              </button>
            );
          })}
        </div>
      </div>
    </>
  );
}
