import fc from "fast-check";
import { expect, test } from "vitest";
import { createAdvisor, menuLines, percent, resumeSession, startSession, withRules } from "../src/index.ts";
import { fileOf, fixture, playWith, story } from "./helpers.ts";

const SAVES = ["format-1.save.json", "story-format-1.save.json"];
const start = (file, seed = 1, more = {}) => startSession(file, { id: "id", seed, ...more });
const stored = (session) => JSON.parse(session.save().text);
const said = (session, answer) =>
  session
    .answer(answer)
    .lines.map(({ text }) => text)
    .join("\n");

const OLD_SAVES = [
  ...SAVES,
  "story-format-2.save.json",
  "story-battle-1.save.json",
  "story-battle-2.save.json",
  "story-format-3.save.json",
];

test.each(OLD_SAVES)("%s opens whole, and plays to its end", (name) => {
  const { session } = resumeSession(fixture(name));
  const { version: _, ...kept } = JSON.parse(fixture(name));
  expect(stored(session)).toMatchObject(kept);
  expect(playWith(session, [..."01".repeat(400)])).toMatch(/\nSummary\n.*(Victory|Defeat)/s);
});

test("a save of version 2 that is still in a call which was fled from goes on outside it", () => {
  const labels = resumeSession(fixture("fled-2.save.json"))
    .session.menu()
    .entries.map(({ label }) => label);
  expect(labels).toEqual(["Force the door", "Give up", "Eat"]);
});

test("a game resumed at every prompt equals the unbroken one", { tags: ["slow"] }, () => {
  const answers = fc.array(fc.constantFrom("0", "0", "1", "2", "3"), { minLength: 60, maxLength: 60 });
  const phases = new Set();
  fc.assert(
    fc.property(
      fc.constantFrom("cellar", "winter", "ferry", "sauna", "salt"),
      fc.bigInt(),
      answers,
      (name, seed, script) => {
        const unbroken = start(fileOf(name), seed);
        let broken = start(fileOf(name), seed);
        for (const answer of script) {
          for (const session of [unbroken, broken]) playWith(session, [answer]);
          phases.add(`${broken.kind} ${broken.game.phase}`);
          const resumed = resumeSession(broken.save().text).session;
          // The shop is a page of the camp's menu, and a save there resumes at the camp.
          if (broken.menu()?.title === "Select a weapon to buy") resumed.answer("buy");
          broken = resumed;
        }
        expect(stored(broken)).toEqual(stored(unbroken));
      },
    ),
    { numRuns: 30 },
  );
  const wanted = ["camp", "loot", "attribute"].map((phase) => `adventure ${phase}`);
  expect([...phases]).toEqual(
    expect.arrayContaining([
      ...wanted,
      ...["choice", "camp", "battle", "attribute"].map((phase) => `story ${phase}`),
    ]),
  );
});

test.each(SAVES)("a mutated %s is refused by name, or plays to its end", (name) => {
  const save = fixture(name);
  const tokens = [...save.matchAll(/"(?:[^"\\]|\\.)*"|-?\d+|true|false|null/g)];
  const state = tokens.filter(
    ({ index }) => index > save.indexOf('"rules"') && index < save.indexOf('"generator"'),
  );
  const values =
    '0 -1 1 6 0.5 1e9 1e400 null [] {} "" "loot" "attribute" "won" "lost" "battle" "hero" "camp" , '.split(
      " ",
    );
  const outcomes = new Set();
  fc.assert(
    fc.property(
      fc.oneof(fc.constantFrom(...tokens), fc.constantFrom(...state)),
      fc.constantFrom(...values),
      (token, value) => {
        const { session, errors } = resumeSession(
          save.slice(0, token.index) + value + save.slice(token.index + token[0].length),
        );
        if (session) playWith(session, [..."00123".repeat(500)]);
        outcomes.add(
          session
            ? [...session.replay()].length > 0 && (session.menu() ? "stuck" : "over")
            : errors[0].message && "refused",
        );
      },
    ),
    { numRuns: 500 },
  );
  expect([...outcomes].sort()).toEqual(["over", "refused"]);
});

test("a save in the middle of a battle's telling resumes with what was unread", () => {
  const session = start(fileOf("ralph"));
  session.answer("go");
  session.read();
  expect(resumeSession(session.save().text).session.read()).toEqual(session.read());
});

test("one game continues another only along the same way", () => {
  const [rested, went, first] = [
    start(fileOf("ralph")),
    start(fileOf("ralph")),
    resumeSession(start(fileOf("ralph")).save().text).session,
  ];
  playWith(rested, ["rest", "go"]);
  playWith(went, ["go"]);
  const reopened = resumeSession(went.save().text).session;
  expect([
    rested.continues(first),
    went.continues(reopened),
    first.continues(rested),
    rested.continues(reopened),
  ]).toEqual([true, true, false, false]);
});

test("help, first letters and whole labels work at a prompt", () => {
  const session = start(
    story("## A\n- Save the cat -> B\n- Sit -> B\n- Hide -> B (needs cloak)\n## B\n@win"),
  );
  for (const answer of ["help", "?"]) expect(said(session, answer)).toContain("first letter");
  expect(said(session, "s")).toBe('"s" could be Save the cat or Sit. Type its number.');
  expect(said(session, "h")).toContain("needs cloak");
  expect(said(session, "show")).toContain("H, level 1");
  expect(session.answer("save my.json")).toMatchObject({ action: "save", name: "my.json" });
  expect(["save", "q", "save the cat"].map((answer) => session.answer(answer).action)).toEqual([
    "save",
    "quit",
    "played",
  ]);
  expect(playWith(start(fileOf("ralph")), ["r", "s", "b", "b", "g"])).toMatch(
    /Resting.*Showing.*Looking.*Buying nothing.*Going on/s,
  );
});

test("a raise shows the bonus that it gives, or that it gives none", () => {
  const session = start(fileOf("cellar"), 3);
  while (session.game.phase !== "attribute") session.answer("0");
  expect(
    session
      .menu()
      .entries.map(({ note }) => note)
      .slice(0, 2),
  ).toEqual(["to 18: the bonus becomes +1", "to 15: no new bonus until 18"]);
});

test("a story's round is a line for each attack, with the die and its bonus", () => {
  const text = playWith(start(story("## A\n@fight Rat: hp 30, hammer 8\n@win", "hp 99, hammer 18")), []);
  expect(text).toMatch(/A fight with Rat.*\n {2}You roll \d+\+1, an? .*\n {2}Foe rolls \d+[+-]\d, an? /);
});

test("a story starts from any scene, and settings go over its own", () => {
  const { file } = withRules(fileOf("ferry"), '{"potionPrice": 7}');
  const session = start(file, 1, { scene: 5 });
  playWith(session, ["0"]);
  expect(
    menuLines(session.menu())
      .map(({ text }) => text)
      .join("\n"),
  ).toContain("Buy a potion for $7");
  expect(session.game.rules.xpPerLevel).toBe(8);
  expect(withRules(file, '{"restsPerCamp": 1}').errors[0].message).toContain("is not a setting");
});

test("automatic play repeats, also across a save", () => {
  const played = (breaks) => {
    let session = start(fileOf("salt"), 5);
    while (session.menu()) {
      session.play(createAdvisor().choose(session, "steady"));
      if (breaks) session = resumeSession(session.save().text).session;
    }
    return stored(session);
  };
  expect(played(true)).toEqual(played(false));
});

test("only the impossible is 0%", () => {
  expect([0, 4.6e-13, 1 - 1e-15, 1].map((chance) => percent(chance, 2))).toEqual([
    "0.00%",
    "<0.01%",
    ">99.99%",
    "100.00%",
  ]);
});

test("a seed or an id that no save could hold throws", () => {
  for (const bad of [{ seed: 0.5 }, { seed: 10n ** 100n }, { id: "x".repeat(10_001) }])
    expect(() => start(fileOf("ralph"), 1, bad)).toThrow(RangeError);
});

test("a save goes on with its story as that was read when it was made", () => {
  const labels = (save) =>
    resumeSession(save)
      .session.menu()
      .entries.map(({ label }) => label);
  const old = fixture("word-arrow-1.save.json");
  expect([labels(old), labels(resumeSession(old).session.save().text)]).toEqual([
    ["Run", "Hide"],
    ["Run", "Hide"],
  ]);
  expect(labels(start(fileOf("word-arrow")).save().text)).toEqual(["Fight", "Run", "Hide"]);
});
