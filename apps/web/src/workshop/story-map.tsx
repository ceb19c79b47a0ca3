import type { GameOdds, StoryMap } from "@pelikone/opigs-game/author";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { MapDrawing } from "./map-drawing.tsx";
import { BOX, bestRoute, neighbourhood, overview, STEP } from "./map-layout.ts";

interface Props {
  map: StoryMap;
  unreachable: number[];
  /** The name of the scene at the cursor. */
  here: string | undefined;
  odds: GameOdds | undefined;
  /** By scene, under best play. */
  bestReach: number[] | undefined;
  /** Whether the map is of the text as it is now, so that play can start from it. */
  isCurrent: boolean;
  onPick: (name: string) => void;
  onPlay: (scene: number) => void;
}

const [LEAST_ZOOM, MOST_ZOOM, ZOOM_STEP] = [0.02, 1.6, 1.4];
const MOST_IN_OVERVIEW = 2000;

/** A mouse that has moved further than this is dragging, and not clicking. */
const SLIP_PX = 5;

/** A finger scrolls the frame by itself. */
function useDragging(): JSX.IntrinsicElements["div"] {
  const dragged = useRef(0);
  return {
    onPointerDown() {
      dragged.current = 0;
    },
    onPointerMove({ pointerType, buttons, movementX, movementY, currentTarget }) {
      if (pointerType !== "mouse" || buttons !== 1) return;
      dragged.current += Math.hypot(movementX, movementY);
      currentTarget.scrollBy(-movementX, -movementY);
    },
    onClickCapture(event) {
      if (event.detail > 0 && dragged.current > SLIP_PX) event.stopPropagation();
    },
  };
}

export function MapPanel({
  map,
  unreachable,
  here,
  odds,
  bestReach,
  isCurrent,
  onPick,
  onPlay,
}: Props): JSX.Element {
  const [isOverview, setOverview] = useState(false);
  const [isLarge, setLarge] = useState(false);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  /** Absent while the map is as large as suits its frame. */
  const [chosenZoom, setZoom] = useState<number>();
  const frame = useRef<HTMLDivElement>(null);
  const dragging = useDragging();
  /** The point of the layout that stays in the middle while the zoom changes. */
  const pivot = useRef<{ x: number; y: number } | undefined>(undefined);
  // A scene that is new, or half renamed, is not on the map yet.
  const last = useRef(0);
  const found = map.scenes.findIndex(({ name }) => name === here);
  const picked = found >= 0 ? found : Math.min(last.current, map.scenes.length - 1);
  last.current = picked;
  const columns = Math.max(1, Math.floor((room.width - 14) / STEP.x));
  const layout = useMemo(
    () => (isOverview ? overview(map) : neighbourhood(map, picked, columns)),
    [map, isOverview, isOverview || picked, columns],
  );
  const route = useMemo(() => (bestReach ? bestRoute(map, bestReach) : new Set<number>()), [map, bestReach]);
  const fitted = Math.max(
    LEAST_ZOOM,
    Math.min(1, (room.width - 2) / layout.width, (room.height - 2) / layout.height),
  );
  const zoom = chosenZoom ?? (isOverview ? fitted : 1);

  useLayoutEffect(() => {
    const view = frame.current as HTMLElement;
    const measure = (): void => setRoom({ width: view.offsetWidth, height: view.offsetHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(view);
    measure();
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const { x = 0, y = 0 } = layout.boxes.find(({ scene }) => scene === picked) ?? {};
    const middle = pivot.current ?? { x: x + BOX.width / 2, y: y + BOX.height / 2 };
    pivot.current = undefined;
    frame.current?.scrollTo(middle.x * zoom - room.width / 2, middle.y * zoom - room.height / 2);
  }, [picked, zoom, isOverview, room.width]);

  function zoomBy(factor: number): void {
    const { scrollLeft, scrollTop } = frame.current as HTMLElement;
    const next = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, zoom * factor));
    // A map that is smaller than its frame stands in the middle of it.
    const middleOf = (scroll: number, seen: number, whole: number): number =>
      Math.min(whole / 2 + scroll / zoom, (scroll + seen / 2) / zoom);
    if (next !== zoom)
      pivot.current = {
        x: middleOf(scrollLeft, room.width, layout.width),
        y: middleOf(scrollTop, room.height, layout.height),
      };
    setZoom(next);
  }
  function show(isWhole: boolean): void {
    setOverview(isWhole);
    setZoom(undefined);
  }
  const tool = (label: string, act: () => void, more: JSX.IntrinsicElements["button"] = {}): JSX.Element => (
    <button type="button" onClick={act} {...more}>
      {label}
    </button>
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape only repeats a button inside
    <div
      class={`map-panel ${isLarge ? "large" : ""} ${isOverview ? "overview" : ""}`}
      onKeyDown={({ key }) => key === "Escape" && setLarge(false)}
    >
      <p class="row map-tools">
        {tool("Nearby", () => show(false), { "aria-pressed": !isOverview })}
        {tool("Overview", () => show(true), {
          "aria-pressed": isOverview,
          disabled: map.scenes.length > MOST_IN_OVERVIEW,
        })}
        {tool("−", () => zoomBy(1 / ZOOM_STEP), { "aria-label": "Zoom out" })}
        {tool("+", () => zoomBy(ZOOM_STEP), { "aria-label": "Zoom in" })}
        {tool("Whole window", () => setLarge(!isLarge), { "aria-pressed": isLarge })}
        {tool("Play from here", () => onPlay(picked), {
          disabled: map.scenes[picked]?.isCalled || !isCurrent,
        })}
      </p>
      <div class="map" ref={frame} {...dragging}>
        <div style={{ width: `${layout.width * zoom}px`, height: `${layout.height * zoom}px` }}>
          <div
            style={{ width: `${layout.width}px`, height: `${layout.height}px`, transform: `scale(${zoom})` }}
          >
            <MapDrawing {...{ map, layout, picked, route, unreachable, onPick }} places={odds?.places} />
          </div>
        </div>
      </div>
      {isOverview && <small class="muted">Green is the best route, and red is where games are lost.</small>}
    </div>
  );
}
