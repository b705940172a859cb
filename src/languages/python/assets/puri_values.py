"""Writes values in the notation of steps/value.hpp. It calls no method that the program has written."""

import marshal
from collections import deque
from itertools import islice
from json import JSONEncoder

TYPE_CHECKING = False  # Importing `typing` would cost more than most runs.
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

MOST_CELLS, MOST_ITEMS, MOST_NODES, MOST_DEPTH, MOST_BYTES = 4096, 1000, 256, 100, 100_000
SMALL_LIST, LEAST_FILLER = 32, 8
MOST_BITS = 3000
CONTAINERS: "dict[Any, str]" = {list: "list", tuple: "", deque: "deque", set: "set", frozenset: "set", dict: "map",
                                bytearray: "list"}
QUEUES = {"Queue": "queue", "LifoQueue": "stack", "PriorityQueue": "heap"}
SIMPLE = {int, float, bool, type(None)}

quoted = JSONEncoder().encode
flat_lists: "dict[bytes, str]" = {}  # The rows of a table seldom change, and `marshal` is quick to tell.


def container_of(value: object) -> "Any":
    kind = type(value)
    if kind in (list, tuple, dict):
        return kind
    bases: "list[Any]" = [base for base in CONTAINERS if issubclass(kind, base)]
    return bases[0] if bases else None


def rank_of(value: "Any") -> int:
    """How many lists deep its first item lies."""
    rank = 1
    while rank < 4 and type(value) is list and value and type(value[0]) is list:
        rank, value = rank + 1, value[0]
    return rank


def joined(tag: str, items: "list[str]", count: int) -> str:
    """`items` are the first of `count`. A long list stops where the rest of them are alike."""
    used = len(items)
    if tag == "list" and count > SMALL_LIST:
        while used > 0 and items[used - 1] == items[-1]:
            used -= 1
    if len(items) - used >= LEAST_FILLER:
        items = [*items[:used], f"[more,{count - used},{items[-1]}]"]
    elif len(items) < count:
        items = [*items, f"[more,{count - len(items)}]"]
    return f"[{','.join([tag, *items])}]"


def number_text(value: "Any") -> str:
    if type(value) is not int or value.bit_length() <= MOST_BITS:
        return repr(value)
    return f"{'-' * (value < 0)}~2^{value.bit_length()}"


def fields_of(value: object) -> "list[tuple[str, object]]":
    fields: "list[tuple[str, object]]" = []
    for owner in type.mro(type(value)):
        for name, member in vars(owner).items():
            try:
                if name == "__dict__" and type(member).__name__ == "getset_descriptor":
                    fields += member.__get__(value).items()
                elif type(member).__name__ == "member_descriptor":
                    fields.append((name, member.__get__(value)))
            except AttributeError:  # A slot that has no value yet.
                continue
    return fields


class Look:
    """One look at one value."""

    def __init__(self) -> None:
        self.cells = self.bytes = 0
        self.seen: "set[int]" = set()

    def text(self, value: "Any", room: int = MOST_CELLS, depth: int = 0) -> str:
        kind = type(value)
        self.cells += 1
        if type(kind) is type and kind in SIMPLE:
            return number_text(value)
        if kind is str or kind is bytes:
            head = value[:MOST_ITEMS] if kind is str else value[:MOST_ITEMS].decode("latin-1")
            return quoted(head + "…" * (len(value) > MOST_ITEMS))
        if depth > MOST_DEPTH or self.bytes > MOST_BYTES:
            return "[more,1]"
        if base := container_of(value):
            return self.container(CONTAINERS[base], base, value, room, depth)
        module = vars(kind).get("__module__") or type.__repr__(kind)[8:].partition(".")[0]
        if module in ("__main__", "puri_call"):
            return self.record(value, room, depth)
        if module == "queue" and kind.__name__ in QUEUES:
            return self.container(QUEUES[kind.__name__], type(value.queue), value.queue, room, depth)
        if module in ("decimal", "fractions"):
            return str(value)[:MOST_ITEMS]
        if module in ("array", "numpy") and hasattr(value, "tolist"):
            is_array = getattr(value, "ndim", 1) > 0
            return self.text((value[:MOST_ITEMS] if is_array else value).tolist(), room, depth + 1)
        return "?"

    def all_texts(self, values: "Iterable[object]", room: int, depth: int) -> "list[str]":
        texts = []
        for value in values:
            if self.bytes > MOST_BYTES:
                break
            before = self.bytes
            texts.append(self.text(value, room, depth + 1))
            self.bytes = before + len(texts[-1]) + 1
        return texts

    def container(self, tag: str, base: "Any", value: "Any", room: int, depth: int) -> str:
        if id(value) in self.seen:
            return "^"
        count = base.__len__(value)
        shown = min(count, MOST_ITEMS, max(round(room ** (1 / rank_of(value))), LEAST_FILLER))
        items = list(islice(dict.items(value) if base is dict else base.__iter__(value), shown))
        kinds = set(map(type, items))
        if tag == "set" and kinds in ({int}, {str}):
            items.sort()
        if kinds <= SIMPLE:
            self.cells += shown // 4
            key = marshal.dumps((tag, count, items), 2)
            if len(flat_lists) > MOST_CELLS:
                flat_lists.clear()
            if key not in flat_lists:
                is_short = len(key) < 20 * shown + 50
                flat_lists[key] = joined(tag, list(map(repr if is_short else number_text, items)), count)
            return flat_lists[key]
        self.seen.add(id(value))
        texts = self.all_texts(items, max(room // shown, SMALL_LIST if base is dict else 1), depth)
        self.seen.remove(id(value))
        return joined(tag, texts, count)

    def record(self, value: object, room: int, depth: int) -> str:
        if id(value) in self.seen:
            return "^"
        if len(self.seen) > MOST_NODES:
            return "[more,1]"
        self.seen.add(id(value))
        fields = fields_of(value)
        texts = self.all_texts((member for _, member in fields), room, depth)
        entries = "".join(f",[,{quoted(name)},{text}]" for (name, _), text in zip(fields, texts) if text != "?")
        return f"[.{quoted(type(value).__name__)[1:-1]}{entries}]"
