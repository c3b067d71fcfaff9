"""Usage: driver.py check|function|program FOLDER, where FOLDER holds the learner's own file."""

import os
import resource
import sys
import types
from contextlib import suppress

FILE = "solution.py"
HERE = sys.path[0]


def compiled(source: bytes) -> types.CodeType:
    code: types.CodeType
    try:
        code = compile(source, FILE, "exec")
    except IndentationError:
        # A method pasted without its class is still indented.
        import textwrap
        source = textwrap.dedent(source.decode()).encode()
        code = compile(source, FILE, "exec")
    if "CHESSBOARD_PYTHON_2" in os.environ:
        import python2
        code = compile(python2.translated(source), FILE, "exec")
    return code


def allow_deep_recursion() -> None:
    sys.setrecursionlimit(100_000)
    _, most = resource.getrlimit(resource.RLIMIT_STACK)
    with suppress(ValueError):  # macOS may refuse.
        resource.setrlimit(resource.RLIMIT_STACK, (most, most))


def execute(mode: str, beside: str) -> None:
    with open(FILE, "rb") as file:
        code = compiled(file.read())
    if mode == "check":
        return
    if mode == "function":
        import leetcode
    # The learner's folder comes last, so that no file there hides a standard module.
    sys.path = [*sys.path[1:], beside]
    sys.argv = [FILE]
    allow_deep_recursion()
    # A function's file is not __main__, so its own main does not run.
    module = types.ModuleType("__main__" if mode == "program" else "__solution__")
    module.__file__ = FILE
    sys.modules[module.__name__] = module
    if python2 := sys.modules.pop("python2", None):
        python2.supply(vars(module))
    if mode == "program":
        exec(code, vars(module))
    else:
        del sys.modules["leetcode"]  # The learner may have a module of this name.
        leetcode.answer_each(code, vars(module))


def main() -> None:
    try:
        execute(*sys.argv[1:])
    except Exception as error:
        import traceback
        parts = traceback.format_exception(type(error), error, error.__traceback__, limit=-50)
        parts = [part for part in parts if not part.startswith(f'  File "{HERE}{os.sep}')]
        # An error in the syntax has no frames, and so needs no heading.
        sys.exit("".join(parts[isinstance(error, SyntaxError):]).rstrip())


main()
