"""The start of a script that runs another with any one of many edits. See dialect.hpp."""

import os

timers = __import__("_signal")  # Importing `signal` would cost more than most runs.
names = {"__name__": "__main__", "__file__": __file__}


def run(source: bytes, edits: "tuple[tuple[int, int, bytes], ...]") -> None:
    number, milliseconds = map(int, os.read(0, 16).split())
    begin, end, text = edits[number]
    code = compile(source[:begin] + text + source[end:], "edited", "exec", dont_inherit=True)
    timers.setitimer(timers.ITIMER_PROF, milliseconds / 1000)
    exec(code, names)
