import type { Gauge, Outlook } from "@pelikone/eekotsi-game";
import { FATAL } from "@pelikone/pet-core";
import type { JSX } from "preact";

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [420, 190, 30, 10, 24];

/** A line for each value, from now to the pet's death, with its sleep shaded. */
export function Chart({
  now,
  outlook,
  label,
  asleep,
}: {
  now: Gauge[];
  outlook: Outlook;
  label: string;
  asleep: string;
}): JSX.Element {
  const { hours } = outlook;
  const step = (WIDTH - LEFT - 12) / hours.length;
  const x = (index: number): number => LEFT + index * step;
  const y = (value: number): number => TOP + ((FATAL - value) / (2 * FATAL)) * (HEIGHT - TOP - BOTTOM);
  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
        {hours.map(
          (hour, index) =>
            hour.asleep && (
              <rect
                key={hour.at}
                class="night"
                x={x(index + 1)}
                y={TOP}
                width={step}
                height={y(-FATAL) - TOP}
              />
            ),
        )}
        {[FATAL, 0, -FATAL].map((value) => (
          <g key={value}>
            <line
              class={value === 0 ? "axis" : "limit"}
              x1={LEFT}
              x2={x(hours.length)}
              y1={y(value)}
              y2={y(value)}
            />
            <text x={LEFT - 6} y={y(value) + 4} text-anchor="end">
              {value === 0 ? "0" : value > 0 ? "+X" : "-X"}
            </text>
          </g>
        ))}
        {hours.map(
          ({ at, hour }, index) =>
            hour % 3 === 0 && (
              <text key={at} x={x(index + 1)} y={HEIGHT - 6} text-anchor="middle">
                {hour}
              </text>
            ),
        )}
        {now.map(({ letter, value }, need) => (
          <polyline
            key={letter}
            class={`need-${letter}`}
            points={[value, ...hours.map(({ gauges }) => gauges[need]?.value ?? 0)]
              .map((each, index) => `${x(index)},${y(each)}`)
              .join(" ")}
          />
        ))}
      </svg>
      <figcaption>
        {now.map(({ letter, label: name }) => (
          <span key={letter} class={`need-${letter}`}>
            {name}
          </span>
        ))}
        <span class="night">{asleep}</span>
      </figcaption>
    </figure>
  );
}
