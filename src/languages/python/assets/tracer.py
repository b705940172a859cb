"""The start of a script that runs another, and reports what that does. See code/trace.hpp."""

import atexit
import os
import sys
import threading
import time

TYPE_CHECKING = False  # Importing `typing` would cost more than most runs.
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

FILE = "traced"
SPENT_SECONDS = 0.004
names = {"__name__": "__main__", "__file__": __file__}


def report(*words: object) -> None:
    os.write(2, " ".join(["puri", *map(str, words)]).encode() + b"\n")


def report_modules(usual: "set[str]") -> None:
    """Names the folders that the program has added to the search path, and loaded a module from."""
    files = [os.path.abspath(getattr(module, "__file__", None) or "/") for module in list(sys.modules.values())]
    for folder in {os.path.abspath(path) for path in sys.path if path not in usual}:
        if any(file.startswith(folder + "/") for file in files):
            report("module", folder)


def report_values(source: bytes, line: int, frame: "FrameType") -> None:
    """Works out again each index and divisor on the line, where that can change nothing."""
    import ast

    def value_of(node: "ast.expr") -> "Any":
        calls = [part.func for part in ast.walk(node) if isinstance(part, ast.Call)]
        if any(getattr(callee, "id", "") not in ("len", "ord", "int", "abs", "min", "max") for callee in calls):
            return None
        try:
            return eval(ast.unparse(node), frame.f_globals, frame.f_locals)
        except Exception:
            return None

    def extent(node: "ast.expr") -> "tuple[int, int]":
        start = sum(map(len, source.splitlines(True)[:line - 1]))
        return start + node.col_offset, start + (node.end_col_offset or 0)

    for node in ast.walk(ast.parse(source)):
        if getattr(node, "lineno", 0) != line or getattr(node, "end_lineno", 0) != line:
            continue
        if isinstance(node, ast.Subscript):
            items, index = value_of(node.value), value_of(node.slice)
            is_indexed = isinstance(items, (list, str, tuple)) and isinstance(index, int)
            if is_indexed and not -len(items) <= index < len(items):
                report("index", *extent(node), index, len(items))
        if isinstance(node, (ast.BinOp, ast.AugAssign)) and isinstance(node.op, (ast.Div, ast.FloorDiv, ast.Mod)):
            divisor = node.right if isinstance(node, ast.BinOp) else node.value
            if value_of(divisor) == 0:
                report("divisor", *extent(divisor))


def run(source: bytes, watched_line: int) -> None:
    os.read(0, 32)
    atexit.register(report_modules, set(sys.path))
    visits = [0] * (len(source.splitlines()) + 2)
    due, spent = [1] * len(visits), [0.0] * len(visits)
    line, depth, due_depth, since = 0, 0, 100, time.perf_counter()

    def on_event(frame: "FrameType", event: str, details: "Any") -> "Any":
        nonlocal line, depth, due_depth, since
        if frame.f_code.co_filename != FILE:
            return None
        spent[line] += time.perf_counter() - since
        while spent[line] >= SPENT_SECONDS:
            spent[line] -= SPENT_SECONDS
            report("spent", line)
        line = frame.f_lineno or 0
        if event == "line":
            visits[line] += 1
            if visits[line] == due[line]:
                due[line] *= 4
                report("ran", line, visits[line])
        elif event == "call":
            depth += 1
            if depth == due_depth:
                due_depth += depth // 10
                report("depth", depth)
        elif event == "return":
            depth -= 1
            if frame.f_back and frame.f_back.f_code.co_filename == FILE:
                line = frame.f_back.f_lineno or 0
        elif line == watched_line and details[0] in (IndexError, ZeroDivisionError):
            report_values(source, line, frame)
        since = time.perf_counter()
        return on_event

    code = compile(source, FILE, "exec", dont_inherit=True)
    threading.settrace(on_event)
    sys.settrace(on_event)
    exec(code, names)
