import { expect, test } from "vitest";
import { parse } from "yaml";
import { check, parseSuite, record, stripSuite, updateSuite } from "../src/index.ts";
import { folderOf } from "./classes.ts";

const MODEL = ["sh", "model.sh"];
const modelIn = (script) => ({ cwd: folderOf({ "model.sh": script }) });
const greeter = (word) =>
  modelIn(`printf "Name? "; read name; echo "${word} $name $1"; cat note.txt 2>/dev/null; true`);
const SKELETON = `# Week 1
cases:
  - name: plain # the first
    points: 3
    args: [twice]
    files: { note.txt: "a note\\n" }
    dialogue:
      - send: Ann
  - name: loose
    hidden: true
    dialogue:
      - contains: ""
      - send: Bo
      # Any greeting will do.
      - contains: Bo
`;

test("an update fills in what is expected, and keeps points, comments and loose steps", {
  tags: "slow",
}, async () => {
  const { yaml } = await updateSuite(SKELETON, "a.yaml", MODEL, greeter("Hi"));
  const [plain, loose] = parse(yaml).cases;
  expect(plain.points).toBe(3);
  expect(plain.dialogue.map((step) => step.expect ?? `<${step.send}>`).join("")).toBe(
    "Name? <Ann>Hi Ann twice\na note\n",
  );
  expect(loose).toEqual(parse(SKELETON).cases[1]);
  for (const comment of ["# Week 1", "# the first", "# Any greeting will do."])
    expect(yaml).toContain(comment);
  expect((await check(parseSuite(yaml, "a.yaml"), MODEL, greeter("Hi"))).points).toBe(4);

  expect((await updateSuite(yaml, "a.yaml", MODEL, greeter("Hi"))).yaml).toBe(yaml);
  expect((await updateSuite(yaml, "a.yaml", MODEL, greeter("Hello"))).yaml).toBe(
    yaml.replace("Hi Ann", "Hello Ann"),
  );
});

test("the students' copy has nothing of a hidden case, not even through an anchor", () => {
  const text = `cases:
  # the answer is 1234
  - { name: secret, hidden: true, dialogue: &talk [{ expect: shared }], args: ["1234"] }
  - { name: open, dialogue: *talk }
`;
  const copy = stripSuite(text, "a.yaml");
  expect(copy).not.toMatch(/1234|secret/);
  expect(parse(copy).cases).toEqual([{ name: "open", dialogue: [{ expect: "shared" }] }]);
});

test.each(["\n", "\r\n", "\r"])("input may end its lines with %j", async (ending) => {
  const { yaml } = await record(
    MODEL,
    new Map([["a", `1${ending}2${ending}`]]),
    modelIn("read a; read b; echo $((a + b))"),
  );
  expect(parse(yaml).cases[0].dialogue).toEqual([{ send: "1" }, { send: "2" }, { expect: "3\n" }]);
});

test("a model's crash is shown with its stderr", async () => {
  const { warnings } = await record(
    MODEL,
    new Map([["a", ""]]),
    modelIn("echo 'NameError: nope' >&2; exit 1"),
  );
  expect(warnings.join("\n")).toContain("NameError: nope");
});

test("no path of this machine is recorded", async () => {
  const options = modelIn('echo "in $PWD as $0"');
  const { yaml } = await record(MODEL, new Map([["a", ""]]), options);
  expect(yaml).not.toMatch(/\/tmp|\/var|pelikone-\w{6}/);
  expect((await check(parseSuite(yaml, "a.yaml"), MODEL, options)).ok).toBe(true);
});

test("a model that differs only on its tenth run is found out", async () => {
  const counter = `${folderOf({})}/count`;
  const model = modelIn(`echo >> ${counter}; [ $(wc -l < ${counter}) = 10 ] && echo rare; echo done`);
  expect((await record(MODEL, new Map([["a", ""]]), model)).warnings.join("\n")).toMatch(/differ/);
});
