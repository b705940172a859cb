"""Lets a program import the modules beside it. They come last, so a neighbour named queue.py hides nothing."""

import os
import sys

sys.path.append(os.environ["PURI_SOURCE_FOLDER"])
