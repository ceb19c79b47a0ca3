import { percent } from "@pelikone/opigs-game";
import type { GameOdds, PlaceOdds } from "@pelikone/opigs-game/author";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Layout } from "../solver/layout.ts";

interface Props {
  layout: Layout;
  odds: GameOdds | undefined;
  isShown: boolean;
  /** Whether it is of the text as it is now, so that its lines and scenes can be trusted. */
  isCurrent: boolean;
  onPick: (line: number) => void;
  onPlay: (scene: number) => void;
}

const [LEAST_ZOOM, LEAST_READABLE, MOST_ZOOM] = [0.05, 0.75, 1.6];
const ZOOM_STEP = 1.25;

/** A smooth line that starts and ends on the route, and bends at its other points. */
function curve([first, ...rest]: Layout["ways"][number]["points"]): string {
  const bends = rest.slice(0, -1).map(({ x, y }, index) => {
    const [next = { x, y }, isLast] = [rest[index + 1], index === rest.length - 2];
    return `Q${x},${y} ${isLast ? next.x : (x + next.x) / 2},${isLast ? next.y : (y + next.y) / 2}`;
  });
  return `M${first?.x},${first?.y} ${bends.join(" ")}`;
}

function SceneBox({
  scene,
  odds,
  isPicked,
  onPick,
}: {
  scene: Layout["scenes"][number];
  odds: Pick<PlaceOdds, "reach" | "die" | "reachMethod"> | undefined;
  isPicked: boolean;
  onPick: () => void;
}): JSX.Element {
  const { name, kind, x, y, width, height, calls, fromAnywhere, isCalled, isUnreachable } = scene;
  return (
    <button
      type="button"
      class={`scene ${kind} ${isCalled ? "called" : ""} ${isUnreachable ? "unreachable" : ""}`}
      style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }}
      title={name}
      aria-pressed={isPicked}
      onClick={onPick}
    >
      <b dir="auto">{name}</b>
      {isUnreachable ? (
        <small>no play reaches it</small>
      ) : (
        odds && (
          <small>
            {odds.reachMethod && (odds.reachMethod === "simulation" ? "~" : "≤")}
            {percent(odds.reach, 0)} reach
            {odds.die > 0 && <span class="bad"> · {percent(odds.die, 0)} die</span>}
          </small>
        )
      )}
      {calls.length > 0 && <small>calls {calls.join(", ")}</small>}
      {fromAnywhere && <small>from anywhere: {fromAnywhere.join(", ")}</small>}
    </button>
  );
}

/** The arrows are drawn, and the scenes are real buttons laid over them. */
export function StoryMap({
  layout: { width, height, scenes, ways },
  odds,
  isShown,
  isCurrent,
  onPick,
  onPlay,
}: Props): JSX.Element {
  const [picked, setPicked] = useState(-1);
  const [zoom, setZoom] = useState(1);
  const frame = useRef<HTMLDivElement>(null);
  /** The point of the map that is at the top middle of the frame. It is kept, since a hidden frame forgets its scroll. */
  const anchor = useRef<{ x: number; y: number }>(undefined);
  const zoomTo = (next: number): void => setZoom(Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, next)));

  useLayoutEffect(() => {
    const view = frame.current;
    if (!view || !isShown) return;
    if (!anchor.current && scenes[0]) {
      anchor.current = { x: scenes[0].x + scenes[0].width / 2, y: scenes[0].y - 20 };
      zoomTo(Math.max(LEAST_READABLE, Math.min(1, view.clientWidth / width)));
    }
    view.scrollTo((anchor.current?.x ?? 0) * zoom - view.clientWidth / 2, (anchor.current?.y ?? 0) * zoom);
  }, [isShown, zoom]);

  function scrolled({ currentTarget: view }: { currentTarget: HTMLDivElement }): void {
    if (view.clientWidth > 0)
      anchor.current = { x: (view.scrollLeft + view.clientWidth / 2) / zoom, y: view.scrollTop / zoom };
  }
  function fit(): void {
    const { clientWidth = width, clientHeight = height } = frame.current ?? {};
    zoomTo(Math.min(1, (clientWidth - 2) / width, (clientHeight - 2) / height));
  }
  const tool = (label: string, name: string, act: () => void): JSX.Element => (
    <button type="button" aria-label={name} onClick={act}>
      {label}
    </button>
  );
  const scene = scenes[picked];
  return (
    <>
      <p class="row map-tools">
        {tool("−", "Zoom out", () => zoomTo(zoom / ZOOM_STEP))}
        {tool("+", "Zoom in", () => zoomTo(zoom * ZOOM_STEP))}
        {tool("Fit", "Fit", fit)}
        <button
          type="button"
          disabled={!scene || scene.isCalled || !isCurrent}
          onClick={() => onPlay(picked)}
        >
          Play from here
        </button>
        <span class="muted">
          {scene
            ? `${scene.name}${scene.isCalled ? " is played only in a call." : ""}`
            : "Pick a scene to go to its text."}
        </span>
      </p>
      <div class="map" ref={frame} onScroll={scrolled}>
        <div style={{ width: `${width * zoom}px`, height: `${height * zoom}px` }}>
          <div style={{ width: `${width}px`, height: `${height}px`, transform: `scale(${zoom})` }}>
            <svg width={width} height={height} aria-hidden="true">
              <marker
                id="head"
                viewBox="0 0 8 8"
                refX="8"
                refY="4"
                markerWidth="8"
                markerHeight="8"
                markerUnits="userSpaceOnUse"
                orient="auto"
              >
                <path d="M0 0L8 4L0 8z" />
              </marker>
              {ways.map(({ from, to, points, byChance, leadsBack, label }, index) => (
                <path
                  key={index}
                  class={`way ${byChance ? "by-chance" : ""} ${leadsBack ? "leads-back" : ""} ${from === picked || to === picked ? "picked" : ""}`}
                  d={curve(points)}
                  marker-end="url(#head)"
                >
                  <title>{label}</title>
                </path>
              ))}
            </svg>
            {scenes.map((each, index) => {
              const pick = (): void => {
                setPicked(index);
                onPick(each.line);
              };
              return (
                <SceneBox
                  key={index}
                  scene={each}
                  odds={odds?.places[index]}
                  isPicked={index === picked}
                  onPick={pick}
                />
              );
            })}
          </div>
        </div>
      </div>
    </>
  );
}
