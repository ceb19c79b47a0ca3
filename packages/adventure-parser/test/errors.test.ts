import fc from "fast-check";
import { expect, test } from "vitest";
import { checkAdventure, MAX_ADVENTURE_BYTES, parseAdventure } from "../src/index.ts";
import { edited, ralphText } from "./ralph.ts";

const lines = ralphText.trimEnd().split("\n");
const errorsOf = (input) =>
  parseAdventure(input).errors.map(
    ({ line, column, code, message, hint }) => `${line}:${column} ${code}: ${message}; ${hint}`,
  );
const hero = (from, to) => ({ 1: lines[0].replace(from, to) });

test.each(
  [
    [{ 18: "Hamer:15:10:10:10" }, /^18:1 unknown-keyword: .*"Hamer"; did you mean Hammer\?/],
    [{ 18: "Luck:15:10:10:10" }, /^18:1 unknown-keyword: .*Beef, Brains, Hammer or Coruba/],
    [hero("None", "Nrmal"), /^1:48 unknown-keyword: .*did you mean Normal/],
    [{ 2: "5" }, /^2:1 count-mismatch: .* 5, .* 4;/],
    [{ 2: "3" }, /^2:1 count-mismatch: .* 3, .* 4;/],
    [{ 2: "four" }, /^2:1 not-a-number/],
    [{ 2: "50001" }, /^2:1 too-large: .*50000/],
    [hero("Ralph", "Sir: Ralph"), /^1:4 colon-in-name/],
    [hero("Ralph the Rogue", "Agent:47"), /^1:41 field-count: .*has 12.*no colon in the name/],
    [hero(":17", ""), /^1:57 field-count: .*14 fields.* 13/],
    [hero(":17", ";17"), /^1:60 field-count/],
    [hero("17:", "17;"), /^1:19 wrong-separator/],
    [hero(/:/g, ";"), /^1:16 wrong-separator: .*semicolons/],
    [hero(/:/g, "\t"), /^1:16 wrong-separator: .*tabs/],
    [{ 6: "Coruba,1,1,1,0" }, /^6:7 wrong-separator: .*commas/],
    [{ 6: "Coruba 1 1 1 0" }, /^6:7 wrong-separator: .*spaces/],
    [{ 6: "Coruba:1:1:1" }, /^6:13 field-count: .*5 fields.* 4/],
    [{ 6: "Coruba:1:1:1:0:9" }, /^6:16 field-count/],
    [{ 6: "Coruba:1:1:$1:0" }, /^6:12 not-a-number: .*swapped/],
    [{ 6: "Coruba:-1:1:1:0" }, /^6:8 not-a-number: .*negative/],
    [{ 6: "Coruba:1.5:1:1:0" }, /^6:8 not-a-number/],
    [{ 6: "Coruba::1:1:0" }, /^6:8 not-a-number/],
    [hero("Ralph the Rogue:17", "🐷:1e3"), /^1:3 not-a-number: Beef/],
    [hero(":10:14", ":0:14"), /^1:29 out-of-range: hit points .*1 to 1000000/],
    [hero(":3:", ":101:"), /^1:35 out-of-range: hit dice count/],
    [hero("100", "9".repeat(400)), /^1:44 out-of-range: cash/],
    [hero("Ralph the Rogue", ""), /^1:1 bad-text: the name is empty/],
    [hero("the", "\x1b[2J"), /^1:7 not-text: .*U\+001B/],
    [{ 4: "x".repeat(4001) }, /^4:1 bad-text/],
    [{ 4: "x".repeat(10_001) }, /^4:1 too-large/],
    [{ 4: "a\0" }, /^4:2 not-text: this is not a text file/],
    [{ 5: "A pit\nthat goes on" }, /^6:1 extra-line/],
    [{ 7: `# the rat\n${lines[6]}` }, /^7:1 extra-line: .*comments go above the hero/],
    [{ 19: "The End" }, /^19:1 extra-line/],
    [{ 7: "Rob the Rat" }, /^7:12 field-count/],
    [{ 1: "Ralph" }, /^1:6 field-count/],
  ].map(([changes, expected]) => [JSON.stringify(changes).slice(0, 70), changes, expected]),
)("%s is one located error", (_, changes, expected) => {
  expect(errorsOf(edited(changes))).toEqual([expect.stringMatching(expected)]);
});

test.each(lines.map((_, index) => index + 1))(
  "line %i missing is one error, at or beside its place",
  (number) => {
    const { errors } = parseAdventure(edited({ [number]: null }));
    expect(errors).toMatchObject([{ code: "missing-line" }]);
    expect(Math.abs(errors[0].line - number)).toBeLessThanOrEqual(1);
  },
);

test("every problem is reported at once, with the records that were sound", () => {
  const { errors, partial } = parseAdventure(
    edited({ 2: "7", 6: "Corba:x:1:1:0", 9: null, 18: "Hammer;1;1;1;1" }),
  );
  expect(errors.map(({ line, code }) => `${line} ${code}`)).toEqual([
    "2 count-mismatch",
    "6 unknown-keyword",
    "6 not-a-number",
    "9 missing-line",
    "17 wrong-separator",
  ]);
  expect(partial.encounters.map(({ challenge }) => challenge?.name)).toEqual([
    undefined,
    undefined,
    "Needle",
    undefined,
  ]);
});

test("an empty file, and the limits", () => {
  expect(errorsOf("")).toEqual([expect.stringMatching(/^1:1 missing-line: the file ends without the hero/)]);
  expect(errorsOf(new Uint8Array(MAX_ADVENTURE_BYTES + 1))).toEqual([expect.stringContaining("16 MiB")]);
  expect(errorsOf("x\n".repeat(300_000))).toEqual([expect.stringContaining("too-large")]);
  expect(errorsOf(`${ralphText}${"x\n".repeat(5000)}`)).toHaveLength(1001);
  const longest = `${lines[0]}\n50000\n${`${lines.slice(2, 6).join("\n")}\n`.repeat(50_000)}`;
  expect(parseAdventure(longest).adventure.encounters).toHaveLength(50_000);
});

test("a mutated file gives a sound adventure or located errors", () => {
  const bytes = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.constantFrom(":", "\n", "#", "9", ";", ...lines).map((text) => Buffer.from(text)),
  );
  const edits = fc.array(fc.tuple(fc.nat(ralphText.length), fc.oneof(fc.nat(2), fc.nat(200)), bytes), {
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(edits, (changes) => {
      const file = changes.reduce(
        (all, [at, cut, added]) => Buffer.concat([all.subarray(0, at), added, all.subarray(at + cut)]),
        Buffer.from(ralphText),
      );
      const result = parseAdventure(file);
      expect(result.ok ? checkAdventure(result.adventure).ok : result.errors.length > 0).toBe(true);
      for (const { line, column, lineText, message, hint } of result.errors ?? []) {
        expect(line >= 1 && column >= 1 && column <= [...lineText].length + 1).toBe(true);
        expect(`${message} ${hint}`).not.toMatch(/\p{Cc}|undefined/u);
      }
    }),
    { numRuns: 3000 },
  );
});
