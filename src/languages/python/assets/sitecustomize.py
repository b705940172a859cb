"""Lets a program import the modules beside it. They come last, so a neighbour named queue.py hides nothing."""

import builtins
import os
import sys

# A method from LeetCode uses these, and what they hold, without importing them. Of two like names the first counts.
USUAL_MODULES = "collections itertools functools heapq bisect math string operator copy random re sys typing"

if "PURI_IMPORTS" in os.environ:
    for module in map(__import__, USUAL_MODULES.split()):
        for name, value in [(module.__name__, module), *vars(module).items()]:
            if not name.startswith("_"):
                vars(builtins).setdefault(name, value)

sys.path.append(os.environ["PURI_SOURCE_FOLDER"])
