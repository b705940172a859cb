"""The start of a script that runs another with any few of many changes. See dialect.hpp."""

import os

timers = __import__("_signal")  # Importing `signal` would cost more than most runs.
names = {"__name__": "__main__", "__file__": __file__}


def run(source: bytes, changes: "tuple[tuple[tuple[int, int, bytes], ...], ...]") -> None:
    *numbers, milliseconds = map(int, os.read(0, 32).split())
    for begin, end, text in sorted((edit for number in numbers for edit in changes[number]), reverse=True):
        source = source[:begin] + text + source[end:]
    code = compile(source, "edited", "exec", dont_inherit=True)
    timers.setitimer(timers.ITIMER_PROF, milliseconds / 1000)
    exec(code, names)
