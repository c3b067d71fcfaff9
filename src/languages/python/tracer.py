"""Tells the judge each step of a call in the learner's file."""

import inspect
import os
import sys
import time
import traceback
import types
from collections import deque
from typing import Any, Callable, Optional

# Steps are told in stretches of this length. Outside them, a line is told only now and then.
STRETCH = 500
REPEAT_SECONDS = 0.05
MOST_VARIABLES = 24
LONGEST_VALUE = 3000  # Enough for the largest board.
BRACKETS = {list: "[%s]", tuple: "(%s)", set: "{%s}", dict: "{%s}", deque: "[%s]"}
COMPREHENSIONS = ("<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>")


def limited_repr(value: Any, room: int, depth: int = 0) -> str:
    """It stops soon after `room` letters. Unlike reprlib, it keeps the order of dicts and sets."""
    kind = next((kind for kind in BRACKETS if isinstance(value, kind)), None)
    # Only for speed: a board is shown at every step.
    is_row = kind is list and len(value) < 99 and {*map(type, value)} == {int}
    if not kind or not value or is_row:
        return repr(value)[:room]
    items = []
    for item in value:
        if room <= 0 or depth > 5:
            items.append("...")
            break
        parts = [item, value[item]] if kind is dict else [item]
        items.append(": ".join(limited_repr(part, room, depth + 1) for part in parts))
        room -= len(items[-1]) + 2
    text = BRACKETS[kind] % (", ".join(items) + "," * (kind is tuple and len(value) == 1))
    return text if type(value) in (list, tuple, set, dict) else f"{type(value).__name__}({text})"


def shown(value: Any) -> str:
    try:
        text = limited_repr(value, LONGEST_VALUE + 1).replace("\n", " ").replace("\t", " ")
    except Exception:  # A learner's __repr__ may fail, and so does that of a huge int.
        text = f"<{type(value).__name__}>"
    return text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "..."


def is_data(name: str, value: Any) -> bool:
    is_code = callable(value) or isinstance(value, types.ModuleType)
    return not is_code and name != "self" and not name.startswith((".", "__"))


def returns_minus_one(code: types.CodeType, value: Any) -> bool:
    """A -1 that only comes of arithmetic, or from a lambda or a yield, is no verdict on a board."""
    is_function = code.co_name != "<lambda>" and not code.co_flags & inspect.CO_GENERATOR
    return is_function and type(value) is int and value == -1 and -1 in code.co_consts


class Tracer:
    def __init__(self, file: str, tell: Callable[[str], Any]) -> None:
        self.file = file
        self.tell = tell
        self.count = 0
        ends = [int(end) for end in os.environ["CHESSBOARD_TRACE"].strip("[]").split(",") if end]
        self.wanted = {end - k for end in ends and [STRETCH, *ends] for k in range(STRETCH)}
        self.error: Optional[BaseException] = None
        self.variables_at_error: dict[types.FrameType, dict[str, Any]] = {}
        self.has_told_minus_one = False
        self.told_at: dict[int, float] = {}
        self.last_return: Optional[tuple[int, types.FrameType]] = None
        self.line_of: dict[types.FrameType, int] = {}

    def run(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Calls the function. The last step is where the call ended."""
        sys.settrace(self.enter)
        try:
            value = function(*arguments)
        except BaseException as error:
            sys.settrace(None)
            self.tell_raise(error)
            raise
        sys.settrace(None)
        if self.last_return:
            line, frame = self.last_return
            self.tell_step(line, frame.f_locals)
        return value

    def enter(self, frame: types.FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        is_own = code.co_filename == self.file and code.co_name not in COMPREHENSIONS
        return self.follow if is_own else None

    def follow(self, frame: types.FrameType, event: str, argument: Any) -> Any:
        line = frame.f_lineno
        if event == "return":
            self.last_return = (self.line_of.pop(frame, line), frame)
            if not self.has_told_minus_one and returns_minus_one(frame.f_code, argument):
                self.has_told_minus_one = True
                self.tell_step(self.last_return[0], frame.f_locals, "minus-one")
        elif event == "line":
            self.line_of[frame] = line
            self.count += 1
            now = time.monotonic()
            if self.count in self.wanted or now > self.told_at.get(line, 0) + REPEAT_SECONDS:
                self.told_at[line] = now
                self.tell_step(line, frame.f_locals)
        elif event == "exception":
            # On its way out, the error takes a comprehension's own variables away.
            if argument[1] is not self.error:
                self.error, self.variables_at_error = argument[1], {}
            self.variables_at_error.setdefault(frame, dict(frame.f_locals))
        return self.follow

    def tell_raise(self, error: BaseException) -> None:
        variables: dict[str, Any] = {}
        last = None
        frames = [place for place in traceback.walk_tb(error.__traceback__)
                  if place[0].f_code.co_filename == self.file]
        if isinstance(error, RecursionError):
            frames = frames[:-1]  # In the last call, the stack may end at any line.
        for frame, line in frames:
            outer = variables if frame.f_code.co_name in COMPREHENSIONS else {}
            variables, last = {**outer, **self.variables_at_error.get(frame, frame.f_locals)}, line
        if last:
            self.tell_step(last, variables)

    def tell_step(self, line: int, variables: dict[str, Any], word: str = "step") -> None:
        fields = getattr(variables.get("self"), "__dict__", {})
        items = [*variables.items(), *((f"self.{name}", value) for name, value in fields.items())]
        data = [f"{name}={shown(value)}" for name, value in items if is_data(name, value)]
        place = f"{word} {line} {self.count} {len(self.line_of)}"
        self.tell("\t".join([place, *data[:MOST_VARIABLES]]))
