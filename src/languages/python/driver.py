"""Usage: driver.py function|program FOLDER, where FOLDER holds the learner's own file."""

import io
import os
import re
import sys
import types
from contextlib import suppress
from functools import partial
from typing import Any, Callable

FILE = "solution.py"
CELL = b"# Notebook cell\n"  # As src/languages/source.hpp has it.
HERE = sys.path[0]


def indent_of_all(source: bytes, error: SyntaxError) -> bytes:
    """The indent that the error is about, if it is that of the first statement."""
    import ast
    *above, line = source.split(b"\n")[:error.lineno]
    with suppress(SyntaxError):
        if not ast.parse(b"\n".join(above)).body:
            return line.removesuffix(line.lstrip())
    return b""


def compiled(source: bytes) -> types.CodeType:
    code: types.CodeType
    indent = b""
    try:
        code = compile(source, FILE, "exec", dont_inherit=True)
    except IndentationError as error:
        if not (indent := indent_of_all(source, error)):
            raise
    if indent:  # As in a method that was pasted without its class.
        source = b"\n".join(line.removeprefix(indent) for line in source.split(b"\n"))
        code = compile(source, FILE, "exec", dont_inherit=True)
    if "CHESSBOARD_DIALECT" in os.environ:
        import python2
        code = compile(python2.translated(source), FILE, "exec", dont_inherit=True)
    return code


def without_magics(cell: bytes) -> types.CodeType:
    """Skips each line that Python refuses, and that starts as a magic or a shell command does."""
    lines = cell.split(b"\n")
    while True:
        try:
            return compiled(b"\n".join(lines))
        except SyntaxError as error:
            index = min(error.lineno or 1, len(lines)) - 1
            magic = re.match(rb"(\s*)([\w, ]+=\s*)?[%!]", lines[index])
            if not magic:
                raise
            lines[index] = magic[1] + b"pass"


def loader(source: bytes, tell: Callable[[str], Any]) -> Callable[[dict[str, Any]], None]:
    """What runs the file. In a notebook, a cell that is not Python, or that raises, is left out."""
    if not source.startswith(CELL):
        return partial(exec, compiled(source))

    def run_cells(names: dict[str, Any]) -> None:
        left_out, lines_above = [], 1
        for number, cell in enumerate(source.split(CELL)[1:], 1):
            try:
                exec(without_magics(b"\n" * lines_above + cell), names)
            except (Exception, SystemExit) as error:
                missing = f": {error}" if isinstance(error, ImportError) else ""
                left_out.append(f"{number} ({type(error).__name__}{missing})")
            lines_above += cell.count(b"\n") + 1
        if left_out:
            tell(f"note These code cells of the notebook were left out: {', '.join(left_out)}.")

    return run_cells


def allow_deep_recursion() -> None:
    sys.setrecursionlimit(100_000)
    with suppress(ImportError, ValueError):  # A browser has no such limit, and macOS may refuse.
        import resource
        _, most = resource.getrlimit(resource.RLIMIT_STACK)
        resource.setrlimit(resource.RLIMIT_STACK, (most, most))


def call(function: Callable[..., Any], *arguments: Any) -> Any:
    return function(*arguments)


def execute(load: Callable[[dict[str, Any]], None], mode: str, beside: str,
            tell: Callable[[str], Any]) -> None:
    # A function's file is not __main__, so its own main does not run.
    module = types.ModuleType("__main__" if mode == "program" else "__solution__")
    module.__file__ = FILE
    names = vars(module)
    if python2 := sys.modules.get("python2"):
        python2.supply(names)
    run = call
    if "CHESSBOARD_TRACE" in os.environ and mode != "worker":
        import tracer
        run = tracer.Tracer(FILE, tell).run
    if mode != "program":
        import leetcode
        if "CHESSBOARD_UNSEEN" in os.environ and isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(write_through=False)  # A write for each word is slow.
    # The learner may have modules with the names of ours. Their folder comes last, so that no
    # file there hides a standard module.
    for name in ("leetcode", "python2", "tracer", "values"):
        sys.modules.pop(name, None)
    sys.path = [*sys.path[1:], beside]
    sys.argv = [FILE]
    sys.modules[module.__name__] = module
    allow_deep_recursion()
    if mode == "program":
        run(load, names)
    elif mode == "worker":
        leetcode.run_file(load, names, tell)
    else:
        leetcode.answer_each(load, names, run, tell)


def show(error: BaseException) -> str:
    """Prints the trace, and gives the error in one line."""
    import traceback
    parts = traceback.format_exception(type(error), error, error.__traceback__, limit=-50)
    parts = [part for part in parts if not part.startswith(f'  File "{HERE}{os.sep}')]
    if not any(part.startswith("  File") and ", in " in part for part in parts):
        # With no frames, as after an error in the syntax, it needs no heading.
        parts = [part for part in parts if not part.startswith("Traceback")]
    print("".join(parts).rstrip(), file=sys.stderr)
    return f"{type(error).__name__}: {error}".partition("\n")[0].removesuffix(": ")[:200]


def main(mode: str, beside: str) -> int:
    with open(FILE, "rb") as file:
        source = file.read()
    share = os.environ.get("CHESSBOARD_SHARE", "")
    with open(f"answers{share}.txt", "wb", buffering=256 if share else 0) as answers:
        def tell(line: str) -> None:
            answers.write(f"{line}\n".encode("utf-8", "backslashreplace"))

        load = None
        try:
            load = loader(source, tell)
            execute(load, mode, beside, tell)
        except Exception as error:
            tell(f"error {show(error)}")
            if load is None or isinstance(error, MemoryError):
                tell("memory" if load else "invalid")
            return 1
    return 0


def load_in_worker() -> None:
    """A worker that multiprocessing starts without a fork must find the learner's functions."""
    sys.path.insert(0, os.path.dirname(__file__))

    def tell_nobody(line: str) -> None:
        pass

    with open(FILE, "rb") as file:
        execute(loader(file.read(), tell_nobody), "worker", sys.path.pop(), tell_nobody)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
if __name__ == "__mp_main__":
    load_in_worker()
