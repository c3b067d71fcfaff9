"""Tells the judge each step of a call in the learner's file."""

import inspect
import itertools
import reprlib
import sys
import time
import traceback
import types
from typing import Any, Callable, Optional

# More than the judge keeps. After these, a line is told only if it has not just been told.
FULL_STEPS = 600
REPEAT_SECONDS = 0.05
MOST_VARIABLES = 24
LONGEST_VALUE = 100
COMPREHENSIONS = ("<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>")


class Brief(reprlib.Repr):
    def repr_dict(self, x: dict[Any, Any], level: int) -> str:
        """In its own order, where reprlib would sort it."""
        if x and level <= 0:
            return "{...}"
        items = [f"{self.repr1(key, level - 1)}: {self.repr1(value, level - 1)}"
                 for key, value in itertools.islice(x.items(), self.maxdict)]
        return "{" + ", ".join(items + ["..."] * (len(x) > self.maxdict)) + "}"


brief = Brief()
brief.maxlist = brief.maxtuple = brief.maxset = brief.maxdict = brief.maxdeque = 10
brief.maxstring = brief.maxother = LONGEST_VALUE


def shown(value: Any) -> str:
    try:
        text = " ".join(brief.repr(value).split())
    except Exception:  # A learner's __repr__ may fail, and so does that of a huge int.
        text = f"<{type(value).__name__}>"
    return text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE - 3] + "..."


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
            if self.count <= FULL_STEPS or now > self.told_at.get(line, 0) + REPEAT_SECONDS:
                self.told_at[line] = now
                self.tell_step(line, frame.f_locals)
        return self.follow

    def tell_raise(self, error: BaseException) -> None:
        variables: dict[str, Any] = {}
        last = None
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename == self.file:
                outer = variables if frame.f_code.co_name in COMPREHENSIONS else {}
                variables, last = {**outer, **frame.f_locals}, line
        if last:
            self.tell_step(last, variables)

    def tell_step(self, line: int, variables: dict[str, Any], word: str = "step") -> None:
        fields = getattr(variables.get("self"), "__dict__", {})
        items = [*variables.items(), *((f"self.{name}", value) for name, value in fields.items())]
        data = [f"{name}={shown(value)}" for name, value in items if is_data(name, value)]
        self.tell("\t".join([f"{word} {line}", *data[:MOST_VARIABLES]]))
