"""Writes a learner's values as short text, on one line. It runs none of their code."""

import sys
from collections import deque
from typing import Any, Iterable, Optional

LONGEST_VALUE = 3000  # Enough for the largest board.
DEEPEST = 5
PLAIN = (bool, int, float, complex, str, bytes, bytearray, range, type(None))
BRACKETS: dict[Any, str] = {list: "[%s]", tuple: "(%s)", set: "{%s}", frozenset: "{%s}",
                            dict: "{%s}", deque: "[%s]", type({}.keys()): "[%s]",
                            type({}.values()): "[%s]", type({}.items()): "[%s]"}
# The types of these hold only numbers, so their own repr is safe.
OF_NUMBERS = ("array", "decimal", "fractions", "numpy")


def fields_of(value: Any) -> dict[str, Any]:
    """Those that are stored in it. A property is code."""
    fields = {}
    for owner in reversed(type(value).__mro__):
        for name, slot in vars(owner).items():
            if type(slot).__name__ == "member_descriptor" or name == "__dict__":
                try:
                    stored = slot.__get__(value)
                except AttributeError:
                    continue
                fields.update(stored if name == "__dict__" else {name: stored})
    return fields


def joined(items: Iterable[tuple[str, Any]], room: int, depth: int) -> str:
    """Each item comes after its label."""
    texts = []
    for label, item in items:
        if room <= 0 or depth >= DEEPEST:
            texts.append("...")
            break
        texts.append(label + (written(item, room, depth + 1) or "?"))
        room -= len(texts[-1]) + 2
    return ", ".join(texts)


def container(value: Any, kind: Any, room: int, depth: int) -> str:
    size, own = kind.__len__(value), type(value)
    if own is list and size < 99 and {*map(type, value)} == {int}:
        return repr(value)  # Only for speed: a board is shown at every step.
    items: Iterable[tuple[str, Any]] = (("", item) for item in kind.__iter__(value))
    if kind is dict:
        items = ((f"{written(key, room, depth + 1)}: ", item) for key, item in dict.items(value))
    text = BRACKETS[kind] % (joined(items, room, depth) + "," * (kind is tuple and size == 1))
    if own in (list, tuple, dict) or own is set and size:
        return text
    return f"{own.__name__}({text if size else ''})"


def written(value: Any, room: int, depth: int = 0) -> Optional[str]:
    """It stops soon after `room` letters. Unlike reprlib, it keeps the order of dicts and sets."""
    own = type(value)
    package = str(own.__module__).partition(".")[0]
    if package in OF_NUMBERS:
        return None if getattr(value, "dtype", None) == "O" else repr(value)
    kind: Any
    for kind in own.__mro__:
        if kind in PLAIN:
            return str(kind.__repr__(value)[:room + 1])
        if kind in BRACKETS:
            return container(value, kind, room, depth)
        if kind.__name__ == "Enum":
            return f"{own.__name__}.{fields_of(value)['_name_']}"
    if package == "sortedcontainers":
        return f"{own.__name__}({container(list(value), list, room, depth)})"
    if package in sys.stdlib_module_names or callable(value):
        return None
    fields = ((f"{name}=", field) for name, field in fields_of(value).items())
    return f"{own.__name__}({joined(fields, room, depth)})"


def shown(value: Any, room: int = LONGEST_VALUE) -> str:
    """It is empty for what cannot be shown."""
    try:
        text = (written(value, room) or "").replace("\n", " ").replace("\t", " ")
    except ValueError:  # An int with thousands of digits.
        return ""
    return text if len(text) <= room else text[:room] + "..."
