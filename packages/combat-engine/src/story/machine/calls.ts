// A call: what it gives its rule, what it puts aside meanwhile, and where it goes on afterwards.

import { type Argument, bracedIn, type Parameter } from "@pelikone/story-model";
import { type Context, formulaIn, toScene } from "./context.ts";
import { Formula, formulaOf } from "./formula.ts";
import { keptKey, type Slot } from "./slots.ts";
import { countingMove } from "./stat-moves.ts";
import type { Call, Exit, Teller, Transition } from "./transition.ts";

/** Whether a call of this rule needs nothing but a place to come back to. */
export const isBareCall = ({ story, locals, make }: Context, rule: number): boolean =>
  !story.scenes[rule]?.takes && locals.keptAround(make.scene, make.step, rule).length === 0;

/** A routine is a rule that every scene calls, before anything can have been let. */
export function callMoves(
  context: Context,
  rule: number,
  given: readonly Argument[],
  next: Exit,
  isRoutine = false,
): Exit {
  const { story, slots, locals, make } = context;
  const takes = story.scenes[rule]?.takes ?? [];
  const kept = isRoutine ? [] : locals.keptAround(make.scene, make.step, rule);
  const aside = (name: string): Slot => slots.stat(kept.includes(name) ? keptKey(name, rule) : name);
  const copying = (from: (name: string) => Slot, to: (name: string) => Slot, last: Exit): Exit =>
    kept.reduce(
      (exit, name) => countingMove(context, to(name), "=", new Formula({ slot: from(name) }), exit),
      last,
    );
  const own = (name: string): Slot => slots.stat(name);
  const argumentFor = ({ name }: Pick<Parameter, "name">): Argument | undefined =>
    given.find((each) => each.name === name);

  const exits = new Map<string, Transition>();
  function exitBy(name: string): Transition {
    const argument = argumentFor({ name });
    if (!argument && takes.some((each) => each.name === name)) return back;
    const onward: Exit = argument?.kind === "exit" ? toScene(context, argument.to) : { kind: "exit", name };
    exits.set(name, exits.get(name) ?? make.move({}, copying(aside, own, onward)));
    return exits.get(name) as Transition;
  }
  const texts = takes.flatMap((parameter): [string, string][] => {
    const argument = argumentFor(parameter);
    return parameter.kind === "text"
      ? [[parameter.name, argument?.kind === "text" ? argument.text : String(parameter.usual)]]
      : [];
  });
  const call: Call = { texts: new Map(texts), isRoutine, exitBy };
  const back = make.move({ call }, copying(aside, own, next));
  context.keep("back", back);

  function announce(tell: Teller): void {
    const line = isRoutine ? undefined : story.scenes[rule]?.printedCall;
    if (!line) return;
    const names = bracedIn(line).filter((name) => slots.shown(name));
    tell.say({
      type: "called",
      rule,
      values: names.flatMap((name) => call.texts.get(name) ?? tell.show([name])),
    });
  }

  // What is given is worked out from the caller's names, also where the rule takes the same ones.
  const giving = takes.reduceRight(
    (exit: Exit, parameter) => {
      if (parameter.kind === "text") return exit;
      const argument = argumentFor(parameter);
      const value =
        argument?.kind === "number"
          ? formulaOf(argument.value, slots, make.scene, aside)
          : formulaIn(
              context,
              parameter.kind === "exit" ? Number(argument !== undefined) : (parameter.usual ?? 0),
            );
      return countingMove(context, own(parameter.name), "=", value, exit);
    },
    make.telling(announce, { kind: "call", to: rule, back }),
  );
  return copying(own, aside, giving);
}
