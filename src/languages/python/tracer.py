"""Tells the judge each step of a call in the learner's file."""

import os
import sys
import time
import types
from collections import deque
from typing import Any, Callable, Optional

from values import listed, shown, variables_in

# Steps are told in stretches of this length. Outside them, a line is told only now and then.
STRETCH = 500
REPEAT_SECONDS = 0.05
# Flags of a code object. `inspect` has them too, but is slow to import, as `traceback` is.
OPTIMIZED, VARARGS, GENERATOR = 0x1, 0x4, 0x20
MOST_CALLS = 4  # From each end.
MOST_CAUGHT = 3
SLIPS = (NameError, AttributeError, TypeError)  # No one raises these on purpose.
COMPREHENSIONS = ("<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>")


def is_helper(code: types.CodeType) -> bool:
    is_function = code.co_flags & (OPTIMIZED | GENERATOR)
    return is_function == OPTIMIZED and not code.co_name.startswith(("<", "__"))


def arguments_of(frame: types.FrameType) -> list[str]:
    code = frame.f_code
    count = code.co_argcount + code.co_kwonlyargcount + bool(code.co_flags & VARARGS)
    return listed({name: frame.f_locals[name] for name in code.co_varnames[:count]})


def returns_minus_one(code: types.CodeType, value: Any) -> bool:
    """A -1 that only comes of arithmetic, or from a lambda or a yield, is no verdict on a board."""
    is_function = code.co_name != "<lambda>" and not code.co_flags & GENERATOR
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
        self.arguments: dict[types.FrameType, list[str]] = {}
        self.call_count = 0
        self.last_calls: deque[str] = deque(maxlen=MOST_CALLS)
        self.raising: Optional[types.FrameType] = None
        self.raised_at = 0
        self.caught: dict[int, str] = {}

    def run(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Calls the function. The last step is where the call ended."""
        sys.settrace(self.enter)
        try:
            value = function(*arguments)
        except BaseException as error:
            sys.settrace(None)
            self.tell_facts(error)
            self.tell_raise(error)
            raise
        sys.settrace(None)
        self.tell_facts(None)
        if self.last_return:
            line, frame = self.last_return
            self.tell_step(line, variables_in(frame))
        return value

    def enter(self, frame: types.FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        is_own = code.co_filename == self.file and code.co_name not in COMPREHENSIONS
        if is_own and self.line_of and is_helper(code):
            self.arguments[frame] = arguments_of(frame)
        return self.follow if is_own else None

    def follow(self, frame: types.FrameType, event: str, argument: Any) -> Any:
        line = frame.f_lineno
        if event == "return":
            self.last_return = (self.line_of.pop(frame, line), frame)
            if frame in self.arguments:
                self.add_call(frame, "" if frame is self.raising else shown(argument))
            if not self.has_told_minus_one and returns_minus_one(frame.f_code, argument):
                self.has_told_minus_one = True
                self.tell_step(self.last_return[0], variables_in(frame), "minus-one")
        elif event == "line":
            self.line_of[frame] = line
            self.count += 1
            self.raising = None
            now = time.monotonic()
            if self.count in self.wanted or now > self.told_at.get(line, 0) + REPEAT_SECONDS:
                self.told_at[line] = now
                self.tell_step(line, variables_in(frame))
        elif event == "exception":
            self.raising = frame
            if argument[1] is not self.error:
                self.note_caught()
                self.error, self.raised_at, self.variables_at_error = argument[1], line, {}
            # On its way out, the error takes a comprehension's own variables away.
            self.variables_at_error.setdefault(frame, variables_in(frame))
        return self.follow

    def add_call(self, frame: types.FrameType, result: str) -> None:
        self.call_count += 1
        start = f"call {self.call_count} {frame.f_code.co_name}"
        call = [start, result, *self.arguments.pop(frame)]
        (self.tell if self.call_count <= MOST_CALLS else self.last_calls.append)("\t".join(call))

    def note_caught(self) -> None:
        """The code has gone on after its last error. Loops and generators end by one too."""
        if self.error and not isinstance(self.error, (StopIteration, GeneratorExit)):
            import traceback
            lines = traceback.format_exception_only(type(self.error), self.error)
            words = lines[-1].strip().partition("\n")[0]
            word = "caught-slip" if isinstance(self.error, SLIPS) else "caught"
            self.caught[self.raised_at] = f"{word} {self.raised_at} {words[:200]}"

    def tell_facts(self, uncaught: Optional[BaseException]) -> None:
        if self.error is not uncaught:
            self.note_caught()
        for fact in [*list(self.caught.values())[-MOST_CAUGHT:], *self.last_calls]:
            self.tell(fact)

    def tell_raise(self, error: BaseException) -> None:
        import traceback
        variables: dict[str, Any] = {}
        last = None
        frames = [place for place in traceback.walk_tb(error.__traceback__)
                  if place[0].f_code.co_filename == self.file]
        if isinstance(error, RecursionError):
            frames = frames[:-1]  # In the last call, the stack may end at any line.
        for frame, line in frames:
            outer = variables if frame.f_code.co_name in COMPREHENSIONS else {}
            variables = outer | (self.variables_at_error.get(frame) or variables_in(frame))
            last = line
        if last:
            self.tell_step(last, variables)

    def tell_step(self, line: int, variables: dict[str, Any], word: str = "step") -> None:
        place = f"{word} {line} {self.count} {len(self.line_of)}"
        self.tell("\t".join([place, *listed(variables)]))
