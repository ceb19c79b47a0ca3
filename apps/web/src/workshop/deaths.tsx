import { percent } from "@pelikone/opigs-game";
import { causeText, deadliest, endingText, type GameOdds } from "@pelikone/opigs-game/author";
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
  const deadly = deadliest(odds.places);
  const { stuck = 0, endless = 0, meanWords, meanChoices } = "endings" in odds ? odds : {};
  const others: [string, number, string][] = [
    ["Stuck, with no choice open", stuck, "mild"],
    ["Endless", endless, "mild"],
  ];
  return (
    <>
      <h3>Where games are lost{"games" in odds && ", by estimate"}</h3>
      {deadly.length === 0 ? (
        <p class="muted">Nowhere.</p>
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
                <td>{percent(place.fatal)}</td>
                <td>{percent(place.fatalRisk)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {"endings" in odds && (
        <Shares
          heading="Endings"
          rows={[
            ...odds.endings
              .filter(({ win, probability }) => win || probability > 0)
              .map((ending): [string, number, string] => [
                endingText(ending),
                ending.probability,
                ending.win ? "good" : ending.isOtherWin ? "mild" : "bad",
              ]),
            ...others.filter(([, chance]) => chance > 0),
          ]}
        />
      )}
      {typeof meanWords === "number" && (
        <p class="muted">
          A game shows {Math.round(meanWords)} words and takes {meanChoices?.toFixed(1)} choices, on average.
        </p>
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
