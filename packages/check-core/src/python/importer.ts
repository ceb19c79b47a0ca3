// The start of each Python program that tests a student's module. It gives `load`, `tell` and `told_of`.

/**
 * `load` imports a module just as Python does when stdin is empty. If that fails because the module wants input or exits, it is
 * run again a statement at a time, without the statements that do so and those that fail for want of them.
 */
export const IMPORTER = `
import os, sys
own_folders = [each for each in sys.path if os.path.abspath(each) == os.getcwd()]
sys.path[:] = [each for each in sys.path if each not in own_folders]
import __future__, ast, builtins, importlib.machinery, importlib.util, io, json, traceback, types

given = json.loads(sys.stdin.buffer.read().decode())
path = given["path"]
answers = os.fdopen(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

def tell(**answer): print(json.dumps(answer), file=answers, flush=True)

def told_of(error):
    lines = traceback.format_exception_only(type(error), error)
    while isinstance(error, SyntaxError) and len(lines) > 1 and lines[0].startswith(" "): del lines[0]
    numbers = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == path]
    if isinstance(error, SyntaxError) and error.filename == path: numbers = [error.lineno]
    return dict(raised="".join(lines), place="line %s of %s" % (numbers[-1], os.path.basename(path)) if numbers else "")

class Asked(BaseException): pass

def interrupt(*_): raise Asked

class EmptyInput(io.RawIOBase):
    name, mode, reads, patience = "<stdin>", "rb", 0, 100
    def readable(self): return True
    def fileno(self): return 0
    def readinto(self, _):
        EmptyInput.reads += 1
        if EmptyInput.reads <= EmptyInput.patience: return 0
        # A bare except in a loop would ask for ever, so its first line raises again.
        frame = sys._getframe(1)
        while frame.f_code.co_filename != "<string>":
            frame.f_trace = lambda frame, event, _: interrupt() if event == "line" else frame.f_trace
            frame = frame.f_back
        sys.settrace(lambda *_: None)
        raise Asked

def new_module(name):
    sys.stdin = sys.__stdin__ = io.TextIOWrapper(io.BufferedReader(EmptyInput()), "utf-8")
    sys.stdin.mode = "r"
    loader = importlib.machinery.SourceFileLoader(name, path)
    sys.modules[name] = importlib.util.module_from_spec(importlib.util.spec_from_file_location(name, path, loader=loader))
    return sys.modules[name]

def names_in(node): return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}

def by_statements(module):
    tree, flags, wanting = ast.parse(open(path, "rb").read(), path), 0, set()
    module.__doc__ = ast.get_docstring(tree, False)
    is_data = lambda name: not hasattr(builtins, name) and not isinstance(vars(module).get(name), (types.FunctionType, types.ModuleType, type))
    for statement in list(tree.body):
        if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant): continue
        tree.body = [statement]
        try:
            code = compile(tree, path, "exec", flags)
            flags |= code.co_flags & getattr(__future__, "CO_FUTURE_ANNOTATIONS", 0)
            exec(code, vars(module))
            continue
        except (Asked, SystemExit): sys.settrace(None)
        except Exception as error:
            if not isinstance(error, NameError) and not wanting & names_in(statement): raise
        wanting |= set(filter(is_data, names_in(statement)))

def load(name):
    sys.path[:0] = [os.path.dirname(path), os.getcwd()]
    sys.argv = [path]
    try:
        try:
            module = new_module(name)
            module.__loader__.exec_module(module)
        except BaseException as error:
            sys.settrace(None)
            if EmptyInput.reads == 0 and not isinstance(error, SystemExit): raise
            EmptyInput.patience = 0
            module = new_module(name)
            by_statements(module)
    except Exception as error:
        tell(**told_of(error))
        os._exit(0)
    EmptyInput.patience = float("inf")
    tell()
    return module

path = os.path.abspath(path)
`;
