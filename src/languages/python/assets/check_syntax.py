"""Compiles the file that is named, without running it or writing anything."""

import sys

with open(sys.argv[1], "rb") as source:
    try:
        compile(source.read(), sys.argv[1], "exec")
    except SyntaxError as error:
        error.filename = sys.argv[1]
        error.lineno = error.lineno or 1
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
    except (ValueError, RecursionError, MemoryError) as error:
        sys.exit(f"{sys.argv[1]}: {error!r}")
