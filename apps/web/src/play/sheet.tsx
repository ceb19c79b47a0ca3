import { ATTRIBUTES, attributeBonus } from "@pelikone/combat-engine";
import type { HeroSheet, Sheet as SheetData } from "@pelikone/opigs-game";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { TellingContext } from "./telling.ts";
import { HealthBar } from "./transcript.tsx";

export function Health({
  name,
  hp,
  maxHp,
  unit = "",
}: {
  name?: string;
  hp: number;
  maxHp: number;
  unit?: string;
}): JSX.Element {
  return (
    <p class="health">
      {name && <bdi>{name}</bdi>}
      <HealthBar hp={hp} maxHp={maxHp} />
      <b>
        {Math.max(0, hp)}/{maxHp} {unit}
      </b>
    </p>
  );
}

export function Legend({ isOpen }: { isOpen: boolean }): JSX.Element {
  const { words } = useContext(TellingContext);
  return (
    <details class="legend" open={isOpen}>
      <summary>{words.legend}</summary>
      <ul>
        {ATTRIBUTES.map((attribute) => (
          <li key={attribute}>
            <b>{words.attributes[attribute][0]}</b> {words.attributes[attribute][1]}.
          </li>
        ))}
        <li>{words.bonuses}</li>
      </ul>
    </details>
  );
}

function Hero({ hero }: { hero: HeroSheet }): JSX.Element {
  const { words } = useContext(TellingContext);
  return (
    <>
      <h2 dir="auto">{hero.name}</h2>
      <p class="muted">{words.level(hero.level, hero.xp)}</p>
      <Health hp={hero.hp} maxHp={hero.maxHp} unit={words.hp} />
      <dl>
        {ATTRIBUTES.map((attribute) => (
          <div key={attribute}>
            <dt>{words.attributes[attribute][0]}</dt>
            <dd>
              {hero[attribute]}{" "}
              <small>
                {attributeBonus(hero[attribute]) < 0 ? "" : "+"}
                {attributeBonus(hero[attribute])}
              </small>
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Sheet({ sheet: { hero, stats, items } }: { sheet: SheetData }): JSX.Element | null {
  const { words } = useContext(TellingContext);
  const gear = hero
    ? [
        `$${hero.cash}`,
        hero.weapon !== "none" && words.weapon(hero.weapon),
        hero.potions > 0 && words.potions(hero.potions),
      ]
    : [];
  const plain = stats.filter(({ isVital }) => !isVital);
  if (!hero && stats.length + items.length === 0) return null;
  return (
    <section class="sheet" aria-label={words.sheet}>
      {hero && <Hero hero={hero} />}
      {stats.map(
        ({ name, value, max = 0, isVital }) =>
          isVital && <Health key={name} name={name} hp={value} maxHp={max} />,
      )}
      {plain.length > 0 && (
        <dl>
          {plain.map(({ name, value, max }) => (
            <div key={name}>
              <dt dir="auto">{name}</dt>
              <dd>
                {value}
                {max !== undefined && <small>/{max}</small>}
              </dd>
            </div>
          ))}
        </dl>
      )}
      <ul class="chips">
        {[...gear, ...items].map(
          (thing) =>
            thing && (
              <li key={thing} dir="auto">
                {thing}
              </li>
            ),
        )}
      </ul>
      {hero && <Legend isOpen={false} />}
    </section>
  );
}
