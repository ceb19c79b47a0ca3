import fc from "fast-check";

const between = (min, max) => fc.integer({ min, max });
const oneOf = (...values) => fc.constantFrom(...values);
const written = (parts, ...values) => fc.tuple(...values).map((all) => String.raw({ raw: parts }, ...all));

/** The text of a small story that uses every kind of step, with scores at the edge of a bonus and cash near the prices. */
export function anyStory(count, maxHp) {
  const [score, hp, item] = [oneOf(3, 12, 17, 22, 27, 28), between(1, maxHp), oneOf("a", "b")];
  const [xp, cash, weapon] = [oneOf(0, 0, 4, 9), oneOf(0, 30, 60), oneOf("none", "none", "wimpy", "mega")];
  const test = written`${oneOf("beef", "brains", "hammer", "coruba")} ${between(0, 22)}`;
  const scenes = Array.from({ length: count }, (_, index) => {
    const later = written`S${between(index + 1, count + 1)}`;
    const onward = written`S${between(index + 1, Math.min(count, index + 2))}`;
    const fight = written`@fight F: hp ${hp}, beef ${score}, hammer ${between(1, 20)}, weapon ${weapon}, xp ${xp}, cash ${cash}`;
    const step = fc.oneof(
      fight,
      written`${fight}, flee -> ${later}`,
      written`@challenge C: ${test}, damage ${between(0, 3)}, xp ${xp}`,
      written`@test ${test} -> ${later}`,
      written`@if ${item} -> ${later}`,
      written`@gain hp ${between(0, 3)}, xp ${xp}, cash ${cash}, potions ${between(0, 2)}, item ${item}`,
      written`@damage ${between(0, 3)}`,
      oneOf("@camp", "Prose."),
    );
    const condition = fc.oneof(written`needs ${item}`, written`without ${item}`, written`costs ${cash}`);
    const end = fc.oneof(
      written`-> ${onward}`,
      written`- One -> ${onward}\n- Two -> ${later} (${condition})`,
      oneOf("@win", "@lose"),
    );
    return written`## S${fc.constant(index)}\n${step}\n${step}\n${end}\n`;
  });
  const hero = written`@hero H: hp ${hp}, beef ${score}, hammer ${score}, coruba ${oneOf(1, 3, 17, 28)}, cash ${cash}, potions ${between(0, 2)}\n`;
  const rules = written`@rules deadly ${oneOf("no", "yes")}, hpPerLevel ${between(0, 1)}, potionHeal ${between(1, 4)}, potionPrice ${oneOf(0, 20, 40)}, maxPotions ${between(0, 2)}\n`;
  return fc
    .tuple(fc.array(hero, { minLength: 1, maxLength: 2 }), rules, ...scenes)
    .map(
      ([heroes, ...rest]) =>
        `# T\n${heroes.join("")}${rest.join("")}## S${count}\n@win\n## S${count + 1}\n@lose\n`,
    );
}
