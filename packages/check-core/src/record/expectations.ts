// What is expected of others, from what the model did. No path of this machine goes into it.
import { homedir } from "node:os";
import { dirname, isAbsolute } from "node:path";
import { linesOf } from "../difference.ts";
import type { Command } from "../running/command.ts";
import type { Observation } from "./observe.ts";

export type Expectation = { expect: string } | { pattern: string };

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

function pathPattern({ paths }: Observation, { home, words }: Command): RegExp {
  const folders = [...paths.map(dirname), home, homedir(), ...words.filter(isAbsolute).map(dirname)].filter(
    (path) => dirname(path) !== path,
  );
  return new RegExp(
    `(?:${
      folders
        .sort((a, b) => b.length - a.length)
        .map(literal)
        .join("|") || "(?!)"
    })(?![^\\s/\\\\"':,)])[^\\s"':,)]*`,
    "g",
  );
}

export function expectationsOf(
  name: string,
  seen: Observation,
  command: Command,
): { turns: Expectation[][]; after: Observation["after"]; warnings: string[] } {
  const path = pathPattern(seen, command);
  const hasPath = (text: string | null): boolean => text !== null && text.search(path) >= 0;
  const turns = seen.printed.map((text) => {
    const steps: Expectation[] = [];
    for (const line of linesOf(text)) {
      const last = steps.at(-1);
      if (hasPath(line)) steps.push({ pattern: line.replace(/\n$/, "").split(path).map(literal).join(".+") });
      else if (last && "expect" in last) last.expect += line;
      else steps.push({ expect: line });
    }
    return steps;
  });
  const files = Object.entries(seen.after);
  const warnings = [
    ...seen.warnings,
    ...(seen.printed.some(hasPath)
      ? [`${name}: the model printed a path of this machine, so a pattern stands for it`]
      : []),
    ...files.flatMap(([file, text]) =>
      hasPath(text) ? `${name}: ${file} holds a path of this machine, so it is not recorded` : [],
    ),
  ];
  return { turns, after: Object.fromEntries(files.filter(([, text]) => !hasPath(text))), warnings };
}
