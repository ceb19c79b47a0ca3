import { percent } from "@pelikone/opigs-game";
import { causeText, type GameOdds } from "@pelikone/opigs-game/author";
import type { JSX } from "preact";

export function Shares({
  heading,
  rows,
}: {
  heading: string;
  rows: [name: string, chance: number, tone: string][];
}): JSX.Element {
  return (
    <>
      <h3>{heading}</h3>
      <ul class="shares">
        {rows.map(([name, chance, tone], index) => (
          <li key={index}>
            <span>{name}</span>
            <span class={`bar ${tone}`} aria-hidden="true">
              <span style={{ width: `${chance * 100}%` }} />
            </span>
            <b>{percent(chance)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Deaths({ odds }: { odds: GameOdds }): JSX.Element {
  const deadly = odds.places.filter(({ die }) => die > 0).sort((a, b) => b.die - a.die);
  const hasHero = !("heroes" in odds) || odds.heroes.length > 0;
  const { stuck = 0, endless = 0, meanWords, meanChoices } = "endings" in odds ? odds : {};
  const others: [string, number, string][] = [
    ["Stuck, with no choice open", stuck, "mild"],
    ["Endless", endless, "mild"],
  ];
  return (
    <>
      {typeof meanWords === "number" && (
        <p class="muted">
          A game shows {Math.round(meanWords)} words and takes {meanChoices?.toFixed(1)} choices, on average.
        </p>
      )}
      {hasHero && <h3>Where heroes die</h3>}
      {deadly.length === 0 ? (
        hasHero && <p class="muted">Nobody dies.</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th>Place</th>
              <th>Of all games</th>
              <th>Of arrivals</th>
            </tr>
          </thead>
          <tbody>
            {deadly.map((place) => (
              <tr key={`${place.kind} ${place.index}`}>
                <th scope="row">
                  {place.name}
                  <small>
                    {[
                      causeText(place),
                      place.meanLevel &&
                        `level ${place.meanLevel.toFixed(1)}, $${place.meanCash?.toFixed(0)}`,
                    ]
                      .filter(Boolean)
                      .join(" · ")}
                  </small>
                </th>
                <td>{percent(place.die)}</td>
                <td>{percent(place.risk ?? 0)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {"endings" in odds && (
        <Shares
          heading="Endings"
          rows={[
            ...odds.endings.map(({ scene, win, probability }): [string, number, string] => [
              `${scene} (${win ? "won" : "lost"})`,
              probability,
              win ? "good" : "bad",
            ]),
            ...others.filter(([, chance]) => chance > 0),
          ]}
        />
      )}
      {"heroes" in odds && odds.heroes.length > 1 && (
        <Shares
          heading="Each hero's chance"
          rows={odds.heroes.map(({ hero, winProbability }) => [hero, winProbability, "good"])}
        />
      )}
    </>
  );
}
