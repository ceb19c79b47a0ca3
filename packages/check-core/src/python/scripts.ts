// The two Python programs of a doctest. Each reads JSON or text on stdin, and prints lines of JSON.

/**
 * Imports the student's module a statement at a time, so that one which asks for input can be left out, and then makes the
 * session's calls. It prints what came of the import, and of each call: its output, its exception, and where that was raised.
 */
export const CALLER = `
import sys
if sys.path[0] == "": del sys.path[0]
import __future__, ast, doctest, io, json, os, traceback, types

session, path = sys.stdin.buffer.read().decode(), sys.argv[1]
answers = os.fdopen(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

def answer(got="", error=None):
    raised, place = None, ""
    if error is not None:
        raised = traceback.format_exception_only(type(error), error)[-1]
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == path]
        if isinstance(error, SyntaxError) and error.filename == path: lines = [error.lineno]
        if lines: place = "line %s of %s" % (lines[-1], os.path.basename(path))
    print(json.dumps([got, raised, place]), file=answers, flush=True)

class Asked(BaseException): pass

def interrupt(*_): raise Asked

class NoKeyboard:
    wasAsked = False
    def __getattr__(self, name):
        if not name.startswith("read") and name != "buffer": raise AttributeError(name)
        NoKeyboard.wasAsked = True
        # A bare except in a loop would ask for ever, so its first line raises again.
        frame = sys._getframe(1)
        while frame.f_back:
            frame.f_trace = lambda frame, event, _: interrupt() if event == "line" else frame.f_trace
            frame = frame.f_back
        sys.settrace(lambda *_: None)
        raise Asked
    def __iter__(self): return self.read

module = types.ModuleType(os.path.splitext(os.path.basename(path))[0])
module.__file__ = path
sys.modules[module.__name__] = module
sys.path.insert(0, os.path.dirname(os.path.abspath(path)))
sys.argv, sys.stdin, flags = [path], NoKeyboard(), 0
try:
    tree = ast.parse(open(path, "rb").read(), path)
    for statement in list(tree.body):
        tree.body = [statement]
        try:
            code = compile(tree, path, "exec", flags)
            flags |= code.co_flags & getattr(__future__, "CO_FUTURE_ANNOTATIONS", 0)
            exec(code, vars(module))
        except (Asked, SystemExit): pass
        except Exception:
            if not NoKeyboard.wasAsked: raise
        sys.settrace(None)
except Exception as error:
    answer(error=error)
    os._exit(0)
answer()
sys.stdin = io.StringIO()

class Runner(doctest.DocTestRunner):
    def report_success(self, out, test, example, got): answer(got)
    report_failure = report_success
    def report_unexpected_exception(self, out, test, example, info): answer(error=info[1])

Runner(verbose=False).run(doctest.DocTestParser().get_doctest(session, dict(vars(module)), "session", None, 0))
os._exit(0)
`;

/** Holds the answers against the session. It prints the index, the call and the expected text of the first that is wrong or missing. */
export const JUDGE = `
import doctest, json, sys

session, answers = json.loads(sys.stdin.buffer.read().decode())
check = doctest.OutputChecker().check_output
kind = lambda message: message.split(":")[0].strip().split(".")[-1]
examples = [each for each in doctest.DocTestParser().get_examples(session) if not each.options.get(doctest.SKIP)]
for index, example in enumerate(examples):
    flags = sum(flag for flag, isOn in example.options.items() if isOn)
    got, raised, _ = answers[index] if index < len(answers) else (None, None, "")
    if raised is None:
        isRight = got is not None and example.exc_msg is None and check(example.want, got, flags)
    else:
        isRight = example.exc_msg is not None and (
            check(example.exc_msg, raised, flags) or flags & doctest.IGNORE_EXCEPTION_DETAIL and kind(example.exc_msg) == kind(raised))
    if not isRight:
        print(json.dumps([index, example.source, example.exc_msg or example.want]))
        break
`;
