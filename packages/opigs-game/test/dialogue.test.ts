// The fixtures are the assignment's four examples, without their trailing spaces.
import { startGame } from "@pelikone/combat-engine";
import { expect, test } from "vitest";
import { ADVENTURES } from "../src/adventure/rulebook.ts";
import { GameSession } from "../src/session.ts";
import { fileOf, fixture, playWith } from "./helpers.ts";

const example = (name) => fixture(`${name}.txt`).trimEnd();
const ralph = fileOf("ralph").adventure;

function scene({ encounter = 0, hero = {}, rules }, rolls, answers) {
  const game = startGame(
    { hero: { ...ralph.hero, hp: 14, ...hero }, encounters: [ralph.encounters[encounter]] },
    rules,
  );
  const dice = { roll: () => rolls.shift() ?? expect.unreachable("a roll too many"), clone: () => dice };
  const text = playWith(
    new GameSession(ADVENTURES, { game, dice, seed: 0n, log: [], shown: 0, content: {} }),
    answers,
  );
  expect([rolls, answers]).toEqual([[], []]);
  return text;
}

test("a roll of 8 has its article", () => {
  expect(scene({}, [12, 8], ["0"])).toContain("The player rolls an 8 with");
});

test("a challenge", () => {
  expect(scene({}, [12, 9], ["0"])).toContain(example("challenge"));
});

test("an advancement", () => {
  expect(scene({ hero: { xp: 9 } }, [12, 9, 1, 2, 4], ["0", "1"])).toContain(example("advancement"));
});

test("the attribute menu, repeated after bad input", () => {
  const text = scene({ hero: { xp: 9 } }, [12, 9, 1, 2, 4], ["0", "4", "1"]);
  expect(text).toContain(example("attribute-menu"));
  expect(text).toContain("Brains: 24");
});

test("a battle", () => {
  const text = scene({ encounter: 3 }, [3, 1, 1, 11, 6, 6], ["0"]);
  expect(text).toContain(example("battle").replace("a A Small", "A Small"));
  expect(text).toMatch(/Defeat: Ralph the Rogue fell in battle with Fighter1\.$/);
});

test("an advancement with nothing to raise has no menu, and is closed", () => {
  const hero = { xp: 9, beef: 28, brains: 28, hammer: 28, coruba: 28 };
  expect(scene({ hero }, [12, 9, 1, 1, 1], ["0"])).toMatch(/go up by 15 to 29\.\n\*{58}\n\nSummary/);
});

test("camp, shop and loot say what they do, and refuse what cannot be done", () => {
  const answers = ["rest", "1", "2", "2", "0", "3", "GO", "0"];
  const text = scene({ encounter: 3, hero: { hp: 3 }, rules: { challengeDie: 14 } }, [12], answers);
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
