import { resolve } from "node:path";
import { CheckError } from "../check-error.ts";
import { commandIn } from "../running/command.ts";
import { inTemporaryFolder } from "../running/temporary-folder.ts";
import { terminals } from "../running/terminal.ts";

const A_DAY = 86_400;

/** Lets a person play the model until it ends, and gives what they typed, as an input for `record`. */
export async function playModel(
  model: readonly string[],
  person: { show: (text: string) => void; readLine: () => Promise<string | undefined> },
): Promise<string> {
  const command = commandIn(resolve("."), model);
  const onTerminal = await terminals();
  if (!onTerminal)
    throw new CheckError(
      "no terminal can be had here, so put what you would type in a file, and record that",
    );
  return inTemporaryFolder(
    {},
    (folder) =>
      onTerminal({ command, args: [], folder, seconds: A_DAY }, async (terminal) => {
        let [shown, typed] = [0, ""];
        const showNews = (): boolean => {
          person.show(terminal.screen.slice(shown));
          shown = terminal.screen.length;
          return false;
        };
        const over = terminal.until(showNews).then(() => undefined);
        for (;;) {
          const line = await Promise.race([over, person.readLine()]);
          if (line === undefined) break;
          typed += `${line}\n`;
          terminal.type(line);
        }
        terminal.endInput();
        await over;
        return typed;
      }),
    command.copy,
  );
}
