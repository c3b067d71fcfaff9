"""Writes a learner's values as short text, on one line."""

import dis
import functools
import types
from collections import deque
from typing import Any

LONGEST_VALUE = 3000  # Enough for the largest board.
LONGEST_LINE = 100_000  # The judge reads no more of one.
BRACKETS = {list: "[%s]", tuple: "(%s)", set: "{%s}", dict: "{%s}", deque: "[%s]"}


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


def shown(value: Any, room: int = LONGEST_VALUE) -> str:
    try:
        text = limited_repr(value, room + 1).replace("\n", " ").replace("\t", " ")
    except Exception:  # A learner's __repr__ may fail, and so does that of a huge int.
        text = f"<{type(value).__name__}>"
    return text if len(text) <= room else text[:room] + "..."


def is_data(name: str, value: Any) -> bool:
    is_code = callable(value) or isinstance(value, types.ModuleType)
    return not is_code and name != "self" and not name.startswith((".", "__"))


def listed(variables: dict[str, Any]) -> list[str]:
    """NAME=VALUE for each that is data. The more there are, the shorter each one is."""
    data = {name: value for name, value in variables.items() if is_data(name, value)}
    room = min(LONGEST_VALUE, LONGEST_LINE // (len(data) or 1))
    return [f"{name}={shown(value, room)}" for name, value in data.items()]


@functools.cache
def globals_used_in(code: types.CodeType) -> list[str]:
    return [step.argval for step in dis.get_instructions(code) if step.opname.endswith("_GLOBAL")]


def variables_in(frame: types.FrameType) -> dict[str, Any]:
    """Its own, the fields of its `self` and of that one's class, and the globals that it uses."""
    variables = dict(frame.f_locals)
    if "self" in variables:
        for owner in (type(variables["self"]), variables["self"]):
            fields = getattr(owner, "__dict__", {})
            variables |= {f"self.{name}": getattr(owner, name) for name in fields
                          if not name.startswith(("__", "_abc_"))}
    used = [name for name in globals_used_in(frame.f_code) if name in frame.f_globals]
    return variables | {name: frame.f_globals[name] for name in used}
