// The arrows are drawn, and the scenes are real buttons laid over them.
import { percent } from "@pelikone/opigs-game";
import type { PlaceOdds, StoryMap } from "@pelikone/opigs-game/author";
import type { JSX } from "preact";
import { BOX, type Box, type Layout } from "./map-layout.ts";

export interface Marks {
  picked: number;
  route: Set<number>;
  unreachable: number[];
  places: PlaceOdds[] | undefined;
}

interface Props extends Marks {
  map: StoryMap;
  layout: Layout;
  onPick: (name: string) => void;
}

function SceneBox({
  box,
  map,
  picked,
  route,
  unreachable,
  places,
  onPick,
}: Props & { box: Box }): JSX.Element {
  const { name, kind, fromAnywhere, isCalled } = map.scenes[box.scene] as StoryMap["scenes"][number];
  const odds = places?.[box.scene];
  const lost = odds?.fatal ?? 0;
  const isUnreachable = unreachable.includes(box.scene);
  const marks = {
    called: isCalled,
    unreachable: isUnreachable,
    "on-route": route.has(box.scene),
    costly: lost > 0,
  };
  return (
    <button
      type="button"
      class={["scene", kind, ...Object.entries(marks).flatMap(([mark, isOn]) => (isOn ? mark : []))].join(
        " ",
      )}
      style={{
        left: `${box.x}px`,
        top: `${box.y}px`,
        width: `${BOX.width}px`,
        height: `${BOX.height}px`,
        "--lost": `${12 + 40 * Math.sqrt(lost)}%`,
      }}
      title={[name, fromAnywhere && `from anywhere: ${fromAnywhere.join(", ")}`].filter(Boolean).join("\n")}
      aria-pressed={box.scene === picked}
      onClick={() => onPick(name)}
    >
      <b dir="auto">{name}</b>
      {isUnreachable ? (
        <small>no play reaches it</small>
      ) : (
        odds && (
          <small>
            {odds.reachMethod && (odds.reachMethod === "simulation" ? "~" : "≤")}
            {percent(odds.reach, 0)} reach{lost > 0 && ` · ${percent(lost, 0)} lost`}
          </small>
        )
      )}
    </button>
  );
}

export function MapDrawing(props: Props): JSX.Element {
  const { layout, picked, route } = props;
  return (
    <>
      <svg width={layout.width} height={layout.height} aria-hidden="true">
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
        {layout.ways.map(({ from, to, path, byChance, leadsBack, label }) => (
          <path
            key={`${from} ${to}`}
            class={`way ${byChance ? "by-chance" : ""} ${leadsBack ? "leads-back" : ""} ${route.has(from) && route.has(to) ? "on-route" : ""} ${from === picked || to === picked ? "picked" : ""}`}
            d={path}
            marker-end="url(#head)"
          >
            <title>{label}</title>
          </path>
        ))}
      </svg>
      {layout.boxes.map((box) => (
        <SceneBox key={box.scene} {...props} box={box} />
      ))}
    </>
  );
}
