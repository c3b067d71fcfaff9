"""Calls a solution's function as LeetCode does."""

import numbers
import os
import types
from contextlib import suppress
from typing import Any, Callable, Optional

import values

# LeetCode's implicit imports. The built-ins come last, or math's pow would replace Python's.
OPENED = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json builtins""".split()
IMPORTED = [*OPENED, "array", "os"]


def supply(names: dict[str, Any]) -> None:
    ambient: dict[str, Any] = {}
    for module in OPENED:
        exec(f"from {module} import *", ambient)
    exec(f"import {', '.join(IMPORTED)}", ambient)
    with suppress(ImportError):
        exec("import sortedcontainers; from sortedcontainers import *", ambient)
    names.update(ambient | names)


def is_method(value: Any) -> bool:
    return isinstance(value, types.FunctionType) and value.__code__.co_varnames[:1] == ("self",)


def function_in(names: dict[str, Any]) -> Optional[Callable[[list[list[int]]], Any]]:
    methods = {name: value for name, value in names.items() if is_method(value)}
    solution: Any = names.get("Solution") or type("Solution", (), methods)
    if hasattr(solution, "movesToChessboard"):
        return lambda board: solution().movesToChessboard(board)
    return names.get("movesToChessboard")


def why_absent(names: dict[str, Any]) -> str:
    owners = [name for name, value in names.items()
              if isinstance(value, type) and "movesToChessboard" in vars(value)]
    return f"Its class is named {owners[0]}, but it must be named Solution." if owners else ""


def shown(value: Any) -> str:
    if isinstance(value, numbers.Integral) and not isinstance(value, bool):
        return str(int(value))
    return values.shown(value) or f"<{type(value).__name__}>"


def run_file(load: Callable[..., Any], names: dict[str, Any], tell: Callable[[str], Any]) -> None:
    """Runs the file. Its own tests may stop it, once the function is there."""
    supply(names)
    try:
        load(names)
    except (Exception, SystemExit) as error:
        if not function_in(names) or isinstance(error, (ImportError, MemoryError)):
            raise
        import traceback
        line = traceback.extract_tb(error.__traceback__)[1].lineno
        cause = "exit()" if isinstance(error, SystemExit) else type(error).__name__
        if isinstance(error, EOFError):
            cause += ", as there is no input to read"
        tell(f"note The file's own code stopped at line {line}, with {cause}. "
             "Its function was judged without the rest.")


def answer_each(load: Callable[..., Any], names: dict[str, Any], run: Callable[..., Any],
                tell: Callable[[str], Any]) -> None:
    to_cells = bytes.maketrans(b"01", b"\0\1")
    is_traced = "CHESSBOARD_TRACE" in os.environ
    with open(f"boards{os.environ.get('CHESSBOARD_SHARE', '')}.txt", "rb") as boards:
        run_file(load, names, tell)
        solve: Any = function_in(names)
        tell("ready" if solve else f"absent {why_absent(names)}")
        for line in boards if solve else []:
            size, digits = line.split()
            n = int(size)
            cells = memoryview(digits.translate(to_cells)).cast("B", (n, n))
            board = cells.tolist()
            try:
                value = run(solve, board) if is_traced else solve(board)
            finally:
                if is_traced and values.shown(board, 1 << 20) != repr(cells.tolist()):
                    tell("changed")
            tell(f"= {value if type(value) is int else shown(value)}")  # An int is faster so.
