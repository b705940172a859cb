"""Lets a program import the modules beside it. They come last, so a neighbour named queue.py hides nothing."""

import os
import sys

if "PURI_SUPPLIES" in os.environ:
    __import__("puri_call").supply(os.environ["PURI_SUPPLIES"].split())

sys.path.append(os.environ["PURI_SOURCE_FOLDER"])
