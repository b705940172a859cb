"""Runs the script that is its argument, and logs each step of it. See steps/log.hpp."""

import ast
import builtins
import os
import sys
import threading
from types import FrameType, ModuleType

from puri_plan import KEY_FUNCTION, Plan, Scope
from puri_values import MOST_DEPTH, Look

TYPE_CHECKING = False  # Importing `typing` would cost more than most runs.
if TYPE_CHECKING:
    from typing import Any

MOST_KEYS = 64  # In one step.
THOROUGH_CELLS = 300_000
CELLS_PER_STEP = 4
MISSING = object()


def shared_length(first: str, second: str) -> int:
    """Of the start that two ASCII texts share. Long integers find it faster than a loop would."""
    length = min(len(first), len(second))
    unlike = int.from_bytes(first[:length].encode(), "big") ^ int.from_bytes(second[:length].encode(), "big")
    return length - (unlike.bit_length() + 7) // 8


class Variable:
    def __init__(self) -> None:
        self.text = ""
        self.constant = MISSING  # Its value at the last look, unless that can change in place.
        self.due = 0


class Call:
    def __init__(self, frame: FrameType, scope: Scope) -> None:
        self.frame, self.scope = frame, scope
        self.known: "set[int]" = set()  # The variables that have had a value.
        self.site = -1
        self.is_raising = False


class Watcher:
    def __init__(self, path: str, plan: Plan) -> None:
        self.path, self.plan = path, plan
        self.log = os.open(os.environ.pop("PURI_STEPS_LOG"), os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
        self.most_steps = int(os.environ.pop("PURI_MOST_STEPS"))
        self.rows = list(plan.rows)
        self.variables = [Variable() for _ in range(plan.variable_count)]
        self.calls: "dict[FrameType, Call]" = {}
        self.calls_of: "dict[Scope, list[Call]]" = {}
        self.lock = threading.RLock()
        self.output = sys.stdout
        self.thread = self.steps = self.cells = self.written = self.keys = 0
        self.site = -1

    def send(self) -> None:
        os.write(self.log, "".join(row + "\n" for row in self.rows).encode())
        self.rows.clear()

    def look_at(self, number: int, value: object, verb: str) -> None:
        variable, look = self.variables[number], Look()
        old, new = variable.text, "?" if value is MISSING else look.text(value)
        variable.text, variable.constant = new, MISSING if new[0] == "[" or value is MISSING else value
        variable.due = self.steps + look.cells // CELLS_PER_STEP
        self.cells += look.cells
        if old != new or verb != "set":
            front = shared_length(old, new) if len(new) > 16 else 0
            back = shared_length(old[front:][::-1], new[front:][::-1]) if len(new) > 16 else 0
            self.rows.append(f"{verb} {number} {front} {back} {new[front:len(new) - back]}")

    def look(self) -> None:
        """Logs what has changed and what was printed since the last look."""
        written = self.plan.written_by[self.site] if self.site >= 0 else ()
        for scope, calls in self.calls_of.items():
            values, known = calls[-1].frame.f_locals, calls[-1].known
            for name, number in scope.variables.items():
                value, variable = values.get(name, MISSING), self.variables[number]
                if number not in known:
                    if value is not MISSING:
                        known.add(number)
                        self.look_at(number, value, "new")
                elif value is not variable.constant or value is MISSING:
                    if self.cells < THOROUGH_CELLS or self.steps >= variable.due or number in written:
                        self.look_at(number, value, "set")
        try:
            self.output.flush()
            written_now = os.lseek(1, 0, os.SEEK_CUR)
        except (OSError, ValueError):  # The program has closed it.
            return
        if written_now != self.written:
            self.written = written_now
            self.rows.append(f"wrote {written_now}")

    def begin_step(self, call: Call, site: int) -> None:
        self.steps, self.keys = self.steps + 1, 0
        self.site = call.site = site
        if self.steps > self.most_steps:
            self.rows.append("cut")
            self.send()
            os._exit(0)
        self.rows.append(f"at {site}")

    def enter(self, frame: FrameType, scope: Scope) -> None:
        self.look()
        call = self.calls[frame] = Call(frame, scope)
        self.calls_of.setdefault(scope, []).append(call)
        if scope.outer:
            self.rows.append("call")
            self.begin_step(call, scope.entry)
            self.look()

    def leave(self, call: Call, result: object) -> None:
        self.look()
        if not call.scope.outer:
            return
        if result is not None:
            self.rows.append("result " + Look().text(result))
        self.rows += ["unwind" if call.is_raising and result is None else "return", *(f"drop {n}" for n in call.known)]
        del self.calls[call.frame]
        calls = self.calls_of[call.scope]
        calls.pop() if calls[-1] is call else calls.remove(call)
        caller = self.calls.get(call.frame.f_back or call.frame)
        self.site = caller.site if caller else -1
        if not calls:
            del self.calls_of[call.scope]
            return
        values = calls[-1].frame.f_locals
        for name, number in call.scope.variables.items():
            if number in calls[-1].known:
                self.look_at(number, values.get(name, MISSING), "back")

    def reach(self, call: Call) -> None:
        call.is_raising = False
        if (call.frame.f_lineno or 0) > self.plan.own_lines:
            self.look()
            self.rows.append("thread 0")  # The call that puri adds is no part of the source's last line.
        site = call.scope.site_on_line.get(call.frame.f_lineno)
        if site is not None and (site != call.site or site not in self.plan.long_sites):
            self.look()
            self.begin_step(call, site)

    def handle(self, action: "Any", *arguments: object) -> None:
        """Looking at a long chain of nodes must not bring the program to its limit of recursion."""
        limit = sys.getrecursionlimit()
        with self.lock:
            sys.setrecursionlimit(min(limit + 5 * MOST_DEPTH, 2**31 - 1))
            if self.thread != threading.get_ident():
                self.thread = threading.get_ident()
                self.rows.append(f"thread {self.thread}")
            action(*arguments)
            self.send()
            sys.setrecursionlimit(limit)

    def on_call(self, frame: FrameType, event: str, details: object) -> "Any":
        code = frame.f_code
        if code.co_filename != self.path:
            return None
        scope = self.plan.scopes.get((code.co_name, code.co_firstlineno)) if self.calls else self.plan.module
        if scope:
            self.handle(self.enter, frame, scope)
        return self.on_event if scope else None

    def on_event(self, frame: FrameType, event: str, details: object) -> "Any":
        if event == "line":
            self.handle(self.reach, self.calls[frame])
        elif event == "return":
            self.handle(self.leave, self.calls[frame], details)
        elif event == "exception":
            self.calls[frame].is_raising = True
        return self.on_event

    def key(self, access: int, place: int, key: object) -> object:
        self.keys += 1
        if self.keys <= MOST_KEYS:
            self.rows.append(f"key {access} {place} {key if type(key) is int else Look().text(key, 8)}")
        return key


def main() -> None:
    path = sys.argv[0] = sys.argv.pop(1)
    with open(path, "rb") as source:
        tree = ast.parse(source.read(), path)
    watcher = Watcher(path, Plan(tree, int(os.environ.pop("PURI_OWN_LINES"))))
    code = compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)
    setattr(builtins, KEY_FUNCTION, watcher.key)
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__file__ = path
    threading.settrace(watcher.on_call)
    sys.settrace(watcher.on_call)
    try:
        exec(code, vars(program))
    except Exception as error:
        own = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(own), own)
        sys.exit(1)


main()
