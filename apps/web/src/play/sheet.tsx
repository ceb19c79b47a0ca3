import { ATTRIBUTES, attributeBonus } from "@pelikone/combat-engine";
import type { HeroSheet } from "@pelikone/opigs-game";
import type { JSX } from "preact";
import { HealthBar } from "./transcript.tsx";

export function Sheet({ hero }: { hero: HeroSheet }): JSX.Element {
  const { name, hp, maxHp, level, xp, cash, weapon, potions, items } = hero;
  const held = [
    `$${cash}`,
    weapon !== "none" && `${weapon} weapon`,
    potions > 0 && `${potions} potion${potions > 1 ? "s" : ""}`,
    ...items,
  ];
  return (
    <section class="sheet" aria-label="The hero">
      <h2>{name}</h2>
      <p class="muted">
        Level {level} · {xp} xp
      </p>
      <p class="health">
        <HealthBar hp={hp} maxHp={maxHp} />
        <b>
          {Math.max(0, hp)}/{maxHp} hp
        </b>
      </p>
      <dl>
        {ATTRIBUTES.map((attribute) => (
          <div key={attribute}>
            <dt>{attribute}</dt>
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
      <ul class="chips">{held.map((thing) => thing && <li key={thing}>{thing}</li>)}</ul>
    </section>
  );
}
