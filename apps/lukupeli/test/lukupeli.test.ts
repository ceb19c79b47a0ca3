// The assignment's own transcripts are cases of apps/checker. These tests cover our rulings and options.
import { builtBin } from "@pelikone/cli-kit/testing";
import { expect, test, vi } from "vitest";

const lukupeli = builtBin(new URL("../dist/lukupeli.cjs", import.meta.url));

test.each([
  ["14", 107, 110],
  ["352", 889, 910],
  ["-14", 107, 110],
  ["0", 845, 865],
])("seed %s draws what each Python does", (seed, python2, python3) => {
  expect(lukupeli.run(["--seed", seed], { input: `${python2}\n` }).stdout).toContain(
    `on ${python2}\nKaytit 1 arv`,
  );
  expect(lukupeli.run(["--python", "3"], { input: `${seed}\n${python3}` }).stdout).toContain(
    `on ${python3}\n`,
  );
});

test("what int() refuses is asked again and not counted", () => {
  const { stdout, stderr, status } = lukupeli.run([], {
    input: "x\n +014 \r\n1e3\n0x10\n14.0\n\n1_0\n\x1b[2J\n5000\n107\n",
  });
  expect(status).toBe(0);
  expect(stdout.match(/Anna siemenluku/g)).toHaveLength(2);
  expect(stdout.match(/Anna seuraava arvaus/g)).toHaveLength(8);
  expect(stdout).toContain("Kaytit 2 arvauskertaa.\n");
  expect(stderr.trimEnd().split("\n")).toHaveLength(7);
  expect(stderr).not.toContain("\x1b");
});

test("--max and English", () => {
  // Python 2.7: random.seed(14); random.randint(1, 10**20)
  const secret = "85815028503973011890";
  const { stdout } = lukupeli.run(["--seed=14", `--max=${10n ** 20n}`], {
    input: secret,
    env: { PELIKONE_LANG: "en" },
  });
  expect(stdout).toContain(`the number is indeed ${secret}\nYou used 1 guess.\n`);
});

test("input that ends early is one line on stderr and status 1", () => {
  expect(lukupeli.run([], { input: "14\n3\n" })).toMatchObject({
    status: 1,
    stderr: "lukupeli: the input ended before the number was guessed\n",
  });
});

test.each(["--seed x", "--max 0", "--python 4", "--lang sv", "--sead 1", "14"])(
  "%s is wrong usage",
  (line) => {
    expect(lukupeli.run(line.split(" "))).toMatchObject({ status: 2, stdout: "" });
  },
);

test("--help and --version", () => {
  expect(lukupeli.run(["--help"]).stdout).toMatch(/^Usage: lukupeli/);
  expect(lukupeli.run(["--version"]).stdout).toMatch(/^lukupeli \d+\.\d+\.\d+\n$/);
});

test("a closed stdout and Ctrl-C end it quietly", async () => {
  const [closed, interrupted] = [lukupeli.start(), lukupeli.start()];
  await vi.waitUntil(() => closed.seen.stdout && interrupted.seen.stdout, 30_000);
  closed.child.stdout.destroy();
  closed.child.stdin.write(`14\n${"1\n".repeat(1000)}`);
  interrupted.child.kill("SIGINT");
  expect(await closed.ended).toMatchObject({ status: 0, stderr: "" });
  expect(await interrupted.ended).toMatchObject({ signal: "SIGINT", stderr: "" });
});
