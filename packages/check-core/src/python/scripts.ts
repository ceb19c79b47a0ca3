// Our Python programs. Each reads JSON on stdin, and prints lines of JSON.

/** Follows the importer. It makes a session's calls, and tells of each what it gave or raised. */
export const CALLER = `
import doctest
module = load(os.path.splitext(os.path.basename(path))[0])
show, returned = sys.__displayhook__, []

def show_and_note(value):
    show(value)
    returned.append(value is not None)

class Runner(doctest.DocTestRunner):
    def report_start(self, out, test, example): returned.clear()
    def report_success(self, out, test, example, got): tell(got=got, isReturned=any(returned))
    report_failure = report_success
    def report_unexpected_exception(self, out, test, example, info): tell(**told_of(info[1]))

sys.__displayhook__ = show_and_note
test = doctest.DocTestParser().get_doctest(given["calls"], dict(vars(module)), module.__name__, None, 0)
for example in test.examples: example.options = {doctest.SKIP: example.options.get(doctest.SKIP, False)}
Runner(verbose=False).run(test)
os._exit(0)
`;

/**
 * Holds the answers against the session, as doctest does. It prints each call, its expected text and whether that came. A call
 * `isAmbiguous` if printing or returning would both look like that text.
 */
export const JUDGE = `
import ast, doctest, json, sys

session, answers = json.loads(sys.stdin.buffer.read().decode())
check = doctest.OutputChecker().check_output
kind = lambda message: message.split("\\n")[0].split(":")[0].strip().split(".")[-1]

def expression(text):
    try: return ast.parse(text, mode="eval").body
    except (SyntaxError, ValueError): return None

def verdict(index, example):
    flags = sum(flag for flag, isOn in example.options.items() if isOn)
    answer = answers[index] if index < len(answers) else {}
    raised, call, value = answer.get("raised"), expression(example.source), expression(example.want)
    if raised is None:
        isRight = "got" in answer and check(example.want, answer["got"], flags)
    else:
        isRight = example.exc_msg is not None and (
            check(example.exc_msg, raised, flags) or flags & doctest.IGNORE_EXCEPTION_DETAIL and kind(example.exc_msg) == kind(raised))
    isCall = isinstance(call, ast.Call) and getattr(call.func, "id", "") not in ("print", "pprint")
    isValue = value is not None and not isinstance(value, (ast.Name, ast.BinOp, ast.Compare))
    return dict(call=example.source, expected=example.exc_msg or example.want, isRight=bool(isRight), isCall=isCall, isAmbiguous=isCall and isValue)

examples = [each for each in doctest.DocTestParser().get_examples(session) if not each.options.get(doctest.SKIP)]
print(json.dumps([verdict(*each) for each in enumerate(examples)]))
`;

/** Lists a file's tests without running it, and the modules that it imports and that this machine does not have. */
export const LISTER = `
import ast, importlib.util, json, sys

try: tree = ast.parse(sys.stdin.buffer.read())
except SyntaxError as error: sys.exit("%s: %s" % (error.lineno, error.msg))
classes = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
last_word = lambda node: last_word(node.func) if isinstance(node, ast.Call) else getattr(node, "attr", getattr(node, "id", ""))
is_skipped = lambda node: any(last_word(each) == "skip" for each in node.decorator_list)
tests_in = lambda body: {node.name: node for node in body if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))
    and node.name.startswith("test") and not any(last_word(each) == "fixture" for each in node.decorator_list)}
parents = lambda node: [classes[name] for name in map(last_word, node.bases) if name in classes and classes[name].lineno < node.lineno]
is_case = lambda node: any(last_word(base).endswith("TestCase") for base in node.bases) or any(map(is_case, parents(node)))
methods = lambda node: {name: each for found in [*map(methods, reversed(parents(node))), tests_in(node.body)] for name, each in found.items()}

def entry(owner, node):
    about = (ast.get_docstring(node) or "").split("\\n")[0]
    return dict(id=[owner.name, node.name] if owner else [node.name], about=about, isSkipped=is_skipped(node) or bool(owner) and is_skipped(owner))

tests = [entry(None, node) for node in tests_in(tree.body).values()]
tests += [entry(owner, node) for owner in classes.values() if is_case(owner) or owner.name.startswith("Test") for node in methods(owner).values()]
imported = [name.split(".")[0] for node in ast.walk(tree) for name in (
    [each.name for each in node.names] if isinstance(node, ast.Import) else [node.module or ""] if isinstance(node, ast.ImportFrom) else [])]
print(json.dumps(dict(tests=tests, imported=imported, absent=[name for name in imported if name and not importlib.util.find_spec(name)])))
`;

/** Follows the importer. It runs one test: by unittest if it is a method of a TestCase, and otherwise by pytest. */
export const TESTER = `
import unittest
try: import pytest
except ImportError: pytest = None
tests, test_id = os.path.abspath(given["file"]), given["id"]
beside = [os.path.join(folder, given["module"] + ending) for folder in (os.path.dirname(path), os.getcwd()) for ending in (".py", "/__init__.py")]
path = next(filter(os.path.isfile, beside), path)
load(given["module"] or os.path.splitext(os.path.basename(path))[0])
problems = []

def note(error, message=None):
    told = told_of(error)
    lines = [frame.line for frame in traceback.extract_tb(error.__traceback__) if frame.filename == tests]
    problems.append(dict(told, got=lines[-1] if lines else "", **({"raised": message} if message else {})))

def skip(why): problems.append(dict(lacks="it was skipped (%s), so leave it out with --skip" % why))

class Result(unittest.TestResult):
    def addError(self, test, info): note(info[1])
    addFailure = addError
    def addSubTest(self, test, subtest, info): info and note(info[1])
    def addSkip(self, test, why): skip(why)
    def addUnexpectedSuccess(self, test): problems.append(dict(raised="it passed, and was expected to fail"))

class Plugin:
    has_run = False
    def pytest_exception_interact(self, node, call): note(call.excinfo.value)
    def pytest_runtest_logreport(self, report):
        self.has_run |= report.when == "call"
        if report.skipped and not hasattr(report, "wasxfail"): skip(report.longrepr[-1])

def run():
    if pytest and (len(test_id) == 1 or "pytest" in given["imported"] or "unittest" not in given["imported"]):
        plugin, folder = Plugin(), os.path.dirname(tests)
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        status = pytest.main(["::".join([tests, *test_id]), "-qx", "--capture=sys", "-p", "no:cacheprovider", "-c", os.devnull, "--rootdir", folder, "--confcutdir", folder], [plugin])
        if not problems and (status != 0 or not plugin.has_run): problems.append(dict(raised="pytest did not pass it"))
        return
    if "pytest" in given["imported"]: return problems.append(dict(lacks="it needs pytest, which is not installed here"))
    spec = importlib.util.spec_from_file_location("the_tests", tests)
    module = sys.modules["the_tests"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    owner = getattr(module, test_id[0])
    if isinstance(owner, type) and issubclass(owner, unittest.TestCase): return unittest.TestSuite([owner(test_id[1])]).run(Result())
    if isinstance(owner, type) or owner.__code__.co_argcount or owner.__code__.co_flags & 0x80 or any(name.startswith("setup") for name in vars(module)):
        return problems.append(dict(lacks="it needs pytest, which is not installed here"))
    owner()

try: run()
except BaseException as error: note(error)
tell(**(problems[0] if problems else {}))
os._exit(0)
`;
