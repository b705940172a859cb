"""Part of an instrumented script. It prints what the script did, in place of its output. See coverage.hpp."""

import array
import atexit
import operator
import os
import sys

TYPE_CHECKING = False  # Importing `typing` would cost more than most runs.
if TYPE_CHECKING:
    from typing import Any, Callable

MOST_STEPS = 1_000_000
LIMIT = 2**63
MOST_MEMBERS = 64
LESS, EQUAL, GREATER = 1, 2, 4

lt, le, gt, ge, eq, ne = operator.lt, operator.le, operator.gt, operator.ge, operator.eq, operator.ne
visits = [0] * globals()["BLOCKS"]
compared = [[0] * 8 for _ in range(globals()["COMPARISONS"])]  # A Comparison, then the match's length and last value.
steps = depth = deepest = 0


def finish() -> None:
    numbers = [len(visits), len(compared), steps, deepest, steps >= MOST_STEPS, *visits]
    for own in compared:
        numbers += own[:6]
    os.write(output, array.array("q", numbers).tobytes())


def visit(block: int) -> None:
    global steps
    visits[block] += 1
    steps += 1
    if steps >= MOST_STEPS:
        finish()
        os._exit(0)


def descend(levels: int) -> None:
    global depth, deepest
    depth += levels
    if depth > deepest:
        deepest = depth


def record(site: int, a: "Any", b: "Any") -> None:
    if type(a) is not int or type(b) is not int:
        a, b = as_integers(a, b)
    own = compared[site]
    own[0] |= LESS if a < b else GREATER if a > b else EQUAL
    if not (-LIMIT < a < LIMIT and -LIMIT < b < LIMIT):
        return
    if a == b and (own[6] == 0 or own[7] != a):
        own[6], own[7] = own[6] + 1, a
    if (progress := 2 * own[6] + (a != b)) >= own[3]:
        own[3], own[4], own[5] = progress, a, b
    if a != b:
        own[6] = 0
        if own[1] == own[2] or abs(a - b) < abs(own[1] - own[2]):
            own[1], own[2] = a, b


def as_integers(a: "Any", b: "Any") -> "tuple[int, int]":
    """Two texts or lists stand for their first difference. What cannot be counted becomes a pair that is not kept."""
    if type(a) is type(b) is str and len(a) == len(b) == 1:
        return ord(a), ord(b)
    if type(a) is type(b) and type(a) in (str, list, tuple):
        for first, second in zip(a[:MOST_MEMBERS], b[:MOST_MEMBERS]):
            if type(first) is str and type(second) is str and len(first) == len(second) == 1:
                first, second = ord(first), ord(second)
            if type(first) is type(second) is int and first != second:
                return first, second
        return len(a), len(b)
    if type(a) in (int, float, bool) and type(b) in (int, float, bool) and abs(a) < LIMIT and abs(b) < LIMIT:
        return int(a), int(b)
    return 0, LIMIT


def compare(site: int, operation: "Callable[[Any, Any], Any]", a: "Any", b: "Any") -> "Any":
    record(site, a, b)
    return operation(a, b)


def is_in(site: int, member: "Any", members: "Any") -> bool:
    if type(members) in (set, frozenset, dict, list, tuple, str) and len(members) <= MOST_MEMBERS:
        for other in members:
            record(site, member, other)
    return member in members


if "random" in sys.modules:
    sys.modules["random"].seed(0)
output = os.dup(1)
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
atexit.register(finish)
