// The assignment asks for error messages, but not for their words or their stream.
import type { Failure, Printed } from "../case.ts";

const STACK_TRACE =
  /^Traceback \(most recent call last\)|^Exception in thread|^\s+at .*:\d+\)?$|panicked at/m;
const ERROR_WORDS =
  /virhe|rikki|viall|vioit|kelpaa|kelvot|voi(tu|da)? |error|broken|invalid|corrupt|cannot|could not|fail/i;

function failureUnless(hasMessage: boolean, { stderr }: Printed): Failure | undefined {
  if (STACK_TRACE.test(stderr))
    return { message: "it crashed with a stack trace, instead of printing an error message" };
  return hasMessage ? undefined : { message: "it printed no error message" };
}

/** A bad command must make it say something that a plain look does not. */
export function commandMessageFailure(bad: Printed, look: Printed): Failure | undefined {
  const isNews = (stream: keyof Printed): boolean =>
    bad[stream].trim() !== "" && bad[stream].replace(/\d/g, "") !== look[stream].replace(/\d/g, "");
  return failureUnless(isNews("stderr") || isNews("stdout"), bad);
}

/** A bad file must make it say something other than an ordinary pet. */
export function fileMessageFailure(printed: Printed): Failure | undefined {
  const { stdout, stderr } = printed;
  return failureUnless(
    stderr.trim() !== "" || (stdout.trim() !== "" && (!stdout.startsWith("I: ") || ERROR_WORDS.test(stdout))),
    printed,
  );
}
