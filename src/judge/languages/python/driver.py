import numbers
import sys
import textwrap
import tokenize
import traceback
import types
from typing import Any, Callable, Optional, TextIO

# LeetCode's implicit imports. The built-ins come last, or math's pow would replace Python's.
MODULES = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json builtins""".split()
PRELUDE = [f"from {name} import *" for name in MODULES] + [f"import {name}" for name in MODULES]


def compiled() -> Any:
    # A method pasted without its class is still indented.
    with tokenize.open("solution.py") as file:
        return compile(textwrap.dedent(file.read()), "solution.py", "exec")


def is_method(value: Any) -> bool:
    return isinstance(value, types.FunctionType) and value.__code__.co_varnames[:1] == ("self",)


def load() -> Optional[Callable[[list[list[int]]], Any]]:
    # Under this name, the solution's own main does not run.
    module = sys.modules["solution"] = types.ModuleType("solution")
    exec("\n".join(PRELUDE), vars(module))
    exec(compiled(), vars(module))
    methods = {name: value for name, value in vars(module).items() if is_method(value)}
    solution: Any = getattr(module, "Solution", None) or type("Solution", (), methods)
    if hasattr(solution, "movesToChessboard"):
        return lambda board: solution().movesToChessboard(board)
    return getattr(module, "movesToChessboard", None)


def shown(value: Any) -> str:
    if isinstance(value, numbers.Integral) and not isinstance(value, bool):
        return str(int(value))
    return repr(value).replace("\n", " ")


def answer_each(answers: TextIO) -> None:
    with open("boards.txt", "rb") as boards:
        solve = load()
        print("ready" if solve else "absent", file=answers)
        if not solve:
            return
        to_cells = bytes.maketrans(b"01", b"\0\1")
        for line in boards:
            size, digits = line.split()
            n, cells = int(size), digits.translate(to_cells)
            board = [list(cells[k:k + n]) for k in range(0, n * n, n)]
            answers.write(f"= {shown(solve(board))}\n")


def main() -> None:
    with open("answers.txt", "w", 1, "utf-8", "backslashreplace") as answers:
        try:
            if "--check" in sys.argv:
                compiled()
            else:
                answer_each(answers)
        except Exception as error:
            frames = error.__traceback__
            while frames and frames.tb_frame.f_globals is globals():
                frames = frames.tb_next
            traceback.print_exception(type(error), error, frames)
            if isinstance(error, MemoryError):
                answers.write("memory\n")
            sys.exit(1)


main()
