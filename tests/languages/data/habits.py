"""Odd ways of reading, writing and exiting. The first argument picks one."""

import atexit
import io
import os
import random
import sys
import threading
import time

kept = []


class Farewell:
    def __del__(self):
        print("farewell")


class Bare:
    def __init__(self):
        self.parts = []

    def write(self, text):
        self.parts.append(text)

    def flush(self):
        os.write(1, "".join(self.parts).encode())
        self.parts = []


class Batched(Bare, io.IOBase):
    pass


def depth():
    try:
        return 1 + depth()
    except RecursionError:
        return 1


def suspended():
    try:
        yield
    finally:
        print("finally")


def late():
    time.sleep(0.02)
    print(input())


habits = [
    lambda: print(input(), sys.stdin.read(), sys.argv[1:], __name__, os.path.basename(__file__)),
    lambda: os.write(1, os.read(0, os.fstat(0).st_size)),
    lambda: print(*open(0)),
    lambda: print(open("/dev/stdin").read(), exit()),
    lambda: atexit.register(lambda: sys.stdout.buffer.write(sys.stdin.buffer.read())),
    lambda: threading.Thread(target=late).start(),
    lambda: threading.Thread(target=late, daemon=True).start(),
    lambda: threading.Thread(target=lambda: 1 // 0).start(),
    lambda: [print("kept"), sys.exit(3)],
    lambda: sys.exit("words"),
    lambda: sys.exit(-1),
    lambda: [print("lost"), os._exit(0)],
    lambda: [print("kept"), input(), input(), input()],
    lambda: kept.append(Farewell()),
    lambda: [kept.append(open(1, "w")), kept[0].write("never closed")],
    lambda: [setattr(sys, "stdout", Batched()), print(input())],
    lambda: [setattr(sys, "stdout", io.StringIO()), print("lost")],
    lambda: [print("closed"), sys.stdout.close()],
    lambda: [print("lost"), os.close(1)],
    lambda: print(depth(), sys.getrecursionlimit()),
    lambda: [sys.setrecursionlimit(5000), print(depth(), sys.getrecursionlimit())],
    lambda: [kept.append(suspended()), next(kept[0])],
    lambda: [random.seed(sys.argv[1]), print(random.random())],
    lambda: print(sys.modules["__main__"].kept, sorted(globals()), os.dup(0), sys.path),
    lambda: os.abort(),
    lambda: [setattr(sys, "stdout", io.TextIOWrapper(sys.stdout.detach())), print(input())],
    lambda: [print("kept"), setattr(sys, "stdout", io.StringIO()), print("lost")],
    lambda: [atexit.register(lambda: sys.__stdout__.write(sys.stdout.getvalue())),
             setattr(sys, "stdout", io.StringIO()), print(input())],
    lambda: [print("second"), setattr(sys, "stdout", Bare()), print("first")],
]
habits[int(sys.argv[1])]()
