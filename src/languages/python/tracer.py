"""Tells the events of a call in the learner's file."""

import dis
import functools
import os
import sys
import types
from typing import Any, Callable, Optional

from values import LONGEST_VALUE, fields_of, shown

NOTHING, VALUES = 0, 2
LONGEST_EVENT = 100_000  # The judge reads no more of one.
# Flags of a code object. `inspect` has them too, but is slow to import.
OPTIMIZED, VARARGS, GENERATOR = 0x1, 0x4, 0x20
SLIPS = (NameError, AttributeError, TypeError)  # No one raises these on purpose.
COMPREHENSIONS = ("<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>")


@functools.cache
def globals_used_in(code: types.CodeType) -> list[str]:
    inner = [globals_used_in(part) for part in code.co_consts
             if isinstance(part, types.CodeType) and part.co_name in COMPREHENSIONS]
    own = [step.argval for step in dis.get_instructions(code) if step.opname.endswith("_GLOBAL")]
    return sum(inner, own)


def variables_in(frame: types.FrameType) -> dict[str, Any]:
    """Its own, the fields of its `self` and of that one's class, and the globals that it uses."""
    variables = dict(frame.f_locals)
    if "self" in variables:
        fields = {**vars(type(variables["self"])), **fields_of(variables.pop("self"))}
        variables |= {f"self.{name}": value for name, value in fields.items()
                      if not name.startswith(("__", "_abc_"))}
    used = [name for name in globals_used_in(frame.f_code) if name in frame.f_globals]
    return variables | {name: frame.f_globals[name] for name in used}


def arguments_of(frame: types.FrameType) -> dict[str, Any]:
    code = frame.f_code
    count = code.co_argcount + code.co_kwonlyargcount + bool(code.co_flags & VARARGS)
    return {name: frame.f_locals.get(name) for name in code.co_varnames[:count] if name != "self"}


def listed(variables: dict[str, Any]) -> str:
    """The more there are, the shorter each one is."""
    room = min(LONGEST_VALUE, LONGEST_EVENT // (len(variables) or 1))
    texts = {name: shown(value, room) for name, value in variables.items()
             if not name.startswith((".", "__"))}
    return "".join(f"\t{name}={text}" for name, text in texts.items() if text) + "\t"


def name_of(frame: types.FrameType) -> str:
    """Empty for what is no helper. A lambda has the name under which its caller knows it."""
    code, caller = frame.f_code, frame.f_back
    if code.co_flags & (OPTIMIZED | GENERATOR) != OPTIMIZED or code.co_name.endswith("__"):
        return ""
    if code.co_name != "<lambda>" or not caller:
        return code.co_name
    known: dict[str, Any] = {name: caller.f_globals.get(name) for name in caller.f_code.co_names}
    return next((name for name, value in {**known, **caller.f_locals}.items()
                 if issubclass(type(value), types.FunctionType) and value.__code__ is code), "")


def in_words(error: BaseException) -> str:
    kind = type(error)
    is_builtin = kind.__module__ == "builtins" and {*map(type, error.args)} <= {str, int}
    words = str(error) if is_builtin else ", ".join(map(shown, error.args))
    return f"{kind.__name__}: {words}".partition("\n")[0].removesuffix(": ")[:200]


class Tracer:
    def __init__(self, file: str, tell: Callable[[str], Any]) -> None:
        self.file = file
        self.tell = tell
        self.plan = [*map(int, os.environ["CHESSBOARD_TRACE"].split())]
        self.detail = self.plan[1]
        self.count = self.depth = 0
        self.outer = (0, 0)
        self.error: Optional[BaseException] = None

    def run(self, function: Callable[..., Any], *arguments: Any) -> Any:
        if hasattr(os, "register_at_fork"):  # Another process's events would mix with ours.
            os.register_at_fork(after_in_child=lambda: sys.settrace(None))
        sys.settrace(self.enter)
        try:
            value = function(*arguments)
        finally:
            sys.settrace(None)
        self.tell_caught()
        return value

    def enter(self, frame: types.FrameType, event: str, argument: Any) -> Any:
        if frame.f_code.co_filename != self.file or frame.f_code.co_name in COMPREHENSIONS:
            return None
        self.depth += 1
        if self.detail != NOTHING:
            values = listed(arguments_of(frame)) if self.detail == VALUES else ""
            self.tell(f"enter {name_of(frame)}{values}")
        return self.follow

    def follow(self, frame: types.FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            self.count += 1
            if self.count == self.plan[0]:
                _, self.detail, *self.plan = self.plan
            if self.depth == 1:
                self.outer = (self.count, frame.f_lineno)
            if self.detail != NOTHING:
                values = listed(variables_in(frame)) if self.detail == VALUES else ""
                self.tell(f"line {self.count} {frame.f_lineno}{values}")
        elif event == "return":
            self.leave(frame, argument)
        elif not issubclass(argument[0], (StopIteration, GeneratorExit)):  # These end loops.
            self.tell_raise(frame, argument[1], argument[2])
        return self.follow

    def leave(self, frame: types.FrameType, value: Any) -> None:
        if self.detail != NOTHING:
            # An error that leaves the function is told as a return of None.
            if dis.opname[frame.f_code.co_code[frame.f_lasti]].startswith(("RETURN", "YIELD")):
                self.tell(f"gave {shown(value)}\t" if self.detail == VALUES
                          else f"gave {shown(value, 2)}")
            self.tell("leave")
        self.depth -= 1
        if self.depth == 0:
            self.tell(f"end {self.count} {self.outer[0]} {self.outer[1]}")

    def tell_raise(self, frame: types.FrameType, error: BaseException,
                   path: Optional[types.TracebackType]) -> None:
        is_new = error is not self.error
        if is_new:
            self.tell_caught()
            self.error = error
        if is_new and self.detail == VALUES:
            variables = variables_in(frame)
            while path := path and path.tb_next:
                inner = path.tb_frame
                if inner.f_code.co_filename == self.file:  # A comprehension.
                    variables |= variables_in(inner)
            self.tell(f"raise {listed(variables)}")
        elif self.detail != NOTHING:
            self.tell("raise")

    def tell_caught(self) -> None:
        """The code has gone on after its last error."""
        if self.error is not None and self.detail != NOTHING:
            word = "caught-slip" if issubclass(type(self.error), SLIPS) else "caught"
            self.tell(f"{word} {in_words(self.error)}")
