"""Calls a solution's function as LeetCode does."""

import numbers
import os
import sys
import types
from contextlib import suppress
from typing import Any, Callable, Optional

# LeetCode's implicit imports. The built-ins come last, or math's pow would replace Python's.
OPENED = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json builtins""".split()
IMPORTED = [*OPENED, "array", "os"]


def skip_prints(names: dict[str, Any]) -> None:
    nowhere = sys.stdout = open(os.devnull, "w")

    def print_elsewhere(*values: Any, **options: Any) -> None:
        if (options.get("file") or sys.stdout) is not nowhere:
            print(*values, **options)

    names["print"] = print_elsewhere


def supply(names: dict[str, Any]) -> None:
    ambient: dict[str, Any] = {}
    if os.environ.get("CHESSBOARD_QUIET"):
        skip_prints(names)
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


def shown(value: Any) -> str:
    if isinstance(value, numbers.Integral) and not isinstance(value, bool):
        return str(int(value))
    return repr(value).replace("\n", " ")


def answer_each(code: types.CodeType, names: dict[str, Any]) -> None:
    to_cells = bytes.maketrans(b"01", b"\0\1")
    with open("boards.txt", "rb") as boards, \
            open("answers.txt", "w", 1, "utf-8", "backslashreplace") as answers:
        try:
            supply(names)
            exec(code, names)
            solve = function_in(names)
            answers.write("ready\n" if solve else "absent\n")
            if not solve:
                return
            for line in boards:
                size, digits = line.split()
                n, cells = int(size), digits.translate(to_cells)
                board = [list(cells[k:k + n]) for k in range(0, n * n, n)]
                answers.write(f"= {shown(solve(board))}\n")
        except MemoryError:
            answers.write("memory\n")
            raise
