// The fixtures are the assignment's four examples, without their trailing spaces.
import { readFileSync } from "node:fs";
import { startGame } from "@pelikone/combat-engine";
import { expect, test } from "vitest";
import { adventureOf, playWith } from "./helpers.ts";

const example = (name) => readFileSync(new URL(`fixtures/${name}.txt`, import.meta.url), "utf8").trimEnd();
const ralph = adventureOf("ralph");

async function scene({ encounter = 0, hero = {}, rules }, rolls, answers) {
  const game = startGame(
    { hero: { ...ralph.hero, hp: 14, ...hero }, encounters: [ralph.encounters[encounter]] },
    rules,
  );
  const dice = { roll: () => rolls.shift() ?? expect.unreachable("a roll too many") };
  const { text } = await playWith({ game, dice, seed: 0n, log: [], shown: 0 }, answers);
  expect([rolls, answers]).toEqual([[], []]);
  return text;
}

test("a challenge", async () => {
  expect(await scene({}, [12, 9], ["0"])).toContain(example("challenge"));
});

test("an advancement", async () => {
  expect(await scene({ hero: { xp: 9 } }, [12, 9, 1, 2, 4], ["0", "1"])).toContain(example("advancement"));
});

test("the attribute menu, repeated after bad input", async () => {
  const text = await scene({ hero: { xp: 9 } }, [12, 9, 1, 2, 4], ["0", "4", "1"]);
  expect(text).toContain(example("attribute-menu"));
  expect(text).toContain("Brains: 24");
});

test("a battle", async () => {
  const text = await scene({ encounter: 3 }, [3, 1, 1, 11, 6, 6], ["0"]);
  expect(text).toContain(example("battle").replace("a A Small", "A Small"));
  expect(text).toMatch(/Defeat: Ralph the Rogue fell in battle with Fighter1\.$/);
});

test("an advancement with nothing to raise has no menu, and is closed", async () => {
  const hero = { xp: 9, beef: 28, brains: 28, hammer: 28, coruba: 28 };
  expect(await scene({ hero }, [12, 9, 1, 1, 1], ["0"])).toMatch(/go up by 15 to 29\.\n\*{58}\n\nSummary/);
});

test("camp, shop and loot say what they do, and refuse what cannot be done", async () => {
  const answers = ["rest", "1", "2", "2", "0", "3", "GO", "0"];
  const text = await scene({ encounter: 3, hero: { hp: 3 }, rules: { challengeDie: 14 } }, [12], answers);
  const said = [
    "regains 11 hit points, to 14/14",
    "cannot choose that now: no rests left",
    "cannot choose that now: too dear",
    "Buying nothing",
    "Hit Dice: 3D10",
    "Going on",
    "Fighter1 is killed outright",
    "takes the weapon: A Small Sword",
    "the best total is 14",
    "Defeat: Ralph the Rogue could not pass Door",
  ];
  expect(text).toMatch(new RegExp(said.join(".*"), "s"));
});
