"""Calls a source's function on the arguments from standard input, and prints its result. See calls/caller.hpp."""

import json
import os
import sys

TYPE_CHECKING = False  # Importing `typing` would cost more than most runs.
if TYPE_CHECKING:
    from typing import Any


def plain(value: "Any") -> object:
    """What JSON has for a set, a deque, an iterator or a value of NumPy's."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__iter__") else repr(value)


def call(names: "dict[str, Any]", owner: str, name: str, in_place: bool) -> None:
    with open(0, "rb", closefd=False) as source:
        arguments = json.loads(source.read())
    if "PURI_IMPORTS" in os.environ:  # LeetCode lifts Python's limit on recursion too.
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 500_000))
    result = (getattr(names[owner](), name) if owner else names[name])(*arguments)
    text = json.dumps(arguments[0] if in_place else result, ensure_ascii=False, default=plain)
    sys.stdout.flush()
    os.write(1, f"\n\x1epuri returns {text}\n".encode(errors="replace"))
