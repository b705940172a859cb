"""Each note that the code can make has its words, and its row in the manual."""

import re
import unittest

from harness import ROOT


def found_in(pattern, files):
    return [match for file in files for match in re.findall(pattern, file.read_text(), re.M)]


class NotesTest(unittest.TestCase):
    worded = found_in(r'^    \{"([a-z0-9-]+)", "', ROOT.glob("src/report/*_words.cpp"))

    def test_the_codes_that_are_made_are_those_that_have_words(self):
        self.assertEqual(sorted(set(found_in(r'Note\(\s*"([^"]*)"', ROOT.glob("src/**/*.cpp")))), sorted(self.worded))

    def test_the_manual_lists_them_all(self):
        rows = found_in(r"^\| (`[^|]*`) \|", [ROOT / "docs/notes.md"])
        self.assertEqual(sorted(re.findall(r"`([^`]*)`", " ".join(rows))), sorted(self.worded))
