"""A warm interpreter: compiles a script once, then forks and runs it for each request. See protocol.hpp.

It imports next to nothing, since a module that is already loaded can hide a script's missing import.
"""

import atexit
import builtins
import gc
import io
import os
import sys

REQUESTS, REPLIES, MOST_REQUEST_BYTES = 3, 4, 1 << 16
CPYTHON = sys.implementation.name == "cpython"  # Others count frames and collect garbage in their own ways.
STREAMS = (io.FileIO, io.BufferedReader, io.TextIOWrapper)
PLAIN_KINDS: "set[type]" = {list, tuple, dict, set, type(lambda: 0), type(len)}
# Importing these does nothing that a run could tell from having imported them itself.
PRELOADABLE = {
    "array", "bisect", "cmath", "collections", "copy", "dataclasses", "datetime", "decimal", "enum", "fractions",
    "functools", "heapq", "io", "itertools", "json", "math", "operator", "pprint", "puri_call", "queue",
    "random", "re", "statistics", "string", "threading", "time", "typing",
}


def preload(source: bytes) -> None:
    for line in source.decode(errors="replace").splitlines():
        words = line.partition("#")[0].partition(";")[0].replace(",", " ").split()
        if line.startswith(("import ", "from ")):
            for name in PRELOADABLE.intersection(words[1:2] if words[0] == "from" else words):
                __import__(name)


def reply(*fields: int) -> None:
    os.write(REPLIES, b"".join([field.to_bytes(8, sys.byteorder) for field in fields]))


def collect_orphans() -> "tuple[bool, float]":
    """Whether any is still running, and the CPU time of those that have ended."""
    seconds = 0.0
    try:
        while True:
            orphan, _, usage = os.wait4(-1, os.WNOHANG)
            if orphan == 0:
                return True, seconds
            seconds += usage.ru_utime + usage.ru_stime
    except ChildProcessError:
        return False, seconds


def serve_in_c(library: str) -> bytes:
    """As `serve`, through serve.c, whose runs need no fork."""
    loader = __import__("_ctypes")
    del sys.modules["_ctypes"]
    request = bytes(MOST_REQUEST_BYTES)
    gc.freeze()
    size: int = loader.call_function(loader.dlsym(loader.dlopen(library), "puri_serve"), (request,))
    if "random" in sys.modules:
        sys.modules["random"].seed()
    return request[:size]


def serve() -> bytes:
    """Returns only in a child, with its request."""
    reply(0, 0, 0, 0)
    while True:
        request = os.read(REQUESTS, MOST_REQUEST_BYTES)
        if not request:
            os._exit(0)
        child = os.fork()
        if child == 0:
            os.setpgid(0, 0)
            os.close(REQUESTS)
            os.close(REPLIES)
            return request
        _, status, usage = os.wait4(child, 0)
        running, seconds = collect_orphans()
        reply(running, status, int((usage.ru_utime + usage.ru_stime + seconds) * 1e6), usage.ru_maxrss)


def hide_frames(count: int) -> None:
    """Keeps the server's frames from counting against the script's recursion limit."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + count)
    setattr(sys, "getrecursionlimit", lambda: get_limit() - count)
    setattr(sys, "setrecursionlimit", lambda limit: set_limit(limit + count if 0 < limit < 1 << 30 else limit))


def depth_left() -> int:
    try:
        return 1 + depth_left()
    except RecursionError:
        return 1


def needs_finalising(thing: object) -> bool:
    if type(thing) in (io.BytesIO, io.StringIO):
        return False
    if isinstance(thing, io.IOBase) and type(thing) in STREAMS:
        try:
            return thing.writable()
        except ValueError:  # Closed or detached.
            return False
    return hasattr(type(thing), "__del__")


def has_finalisers() -> bool:
    """Whether the script has left an object that does something when it is destroyed."""
    things = gc.get_objects()
    kinds = {kind for kind in set(map(type, things)) - PLAIN_KINDS if hasattr(kind, "__del__")}
    return bool(kinds) and any([needs_finalising(thing) for thing in things if type(thing) in kinds])


def leave(status: int) -> None:
    """Exits as the interpreter would. Tearing it down costs more than most runs, so that is left out if unseen."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    if not CPYTHON:
        sys.exit(status)
    try:
        if "ctypes" not in sys.modules and not has_finalisers():
            for name in ("stdout", "stderr", "__stdout__"):
                getattr(sys, name).flush()
            os._exit(status)
    except Exception:
        pass
    gc.unfreeze()
    sys.exit(status)


def status_of(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) & 0xFF
    print(request.code, file=sys.stderr)
    return 1


def replace_main(path: str) -> None:
    """Gives the script a __main__ of its own. Only sys.modules refers to it, so it is torn down as usual."""
    module = type(sys)("__main__")
    vars(module).update(__file__=path, __builtins__=builtins, __cached__=None, __annotations__={})
    sys.modules["puri_server"], sys.modules["__main__"] = sys.modules["__main__"], module


del sys.argv[0]
server_library = os.environ.pop("PURI_SERVER_LIBRARY", "")
if not getattr(sys.flags, "safe_path", False):
    sys.path[0] = os.path.dirname(os.path.realpath(sys.argv[0]))
with open(sys.argv[0], "rb") as script:
    text = script.read()
code = compile(text, sys.argv[0], "exec", dont_inherit=True)
preload(text)
replace_main(sys.argv[0])
if CPYTHON:
    exec("depth = depth_left()")
    hide_frames(sys.getrecursionlimit() - 1 - globals()["depth"])
    gc.freeze()

try:
    asked = serve_in_c(server_library) if CPYTHON and server_library else serve()
except ImportError:  # An interpreter may be built without ctypes.
    asked = serve()
sys.argv += [os.fsdecode(word) for word in asked.split(b"\0")[:-1]]
try:
    exec(code, vars(sys.modules["__main__"]))
    exit_status = 0
except SystemExit as exit_request:
    exit_status = status_of(exit_request)
except BaseException as error:
    trace = error.__traceback__ and error.__traceback__.tb_next
    sys.excepthook(type(error), error.with_traceback(trace), trace)
    exit_status = 1
leave(exit_status)
