"""Each note that the code can make has its words, and its row in the manual."""

import re
import unittest

from harness import ROOT


def found_in(pattern, files):
    return [match for file in files for match in re.findall(pattern, file.read_text(), re.M)]


def count_arguments(call):
    """The commas at the top level of what follows a Note's code, up to its closing bracket."""
    depth = count = 0
    for sign in re.sub(r'"(?:\\.|[^"\\])*"', "", call):
        depth += (sign in "({") - (sign in ")}")
        count += sign == "," and depth == 0
        if depth < 0:
            return count


class NotesTest(unittest.TestCase):
    worded = found_in(r'^    \{"([a-z0-9-]+)", R?"', ROOT.glob("src/report/*_words.cpp"))

    def test_the_codes_that_are_made_are_those_that_have_words(self):
        self.assertEqual(sorted(set(found_in(r'Note\(\s*"([^"]*)"', ROOT.glob("src/**/*.cpp")))), sorted(self.worded))

    def test_both_wordings_use_the_arguments_that_each_note_has(self):
        given = {}
        for code, rest in found_in(r'Note\(\s*"([^"]*)"(?=([\s\S]{0,600}))', ROOT.glob("src/**/*.cpp")):
            # The characters of a compile error get their two arguments once they are found.
            given.setdefault(code, set()).add(2 if rest.startswith('), {{"\\u') else count_arguments(rest))
        row = r'^    \{"([^"]+)", R?"(.*)",\n +R?"(.*)"\},$'
        for code, *wordings in found_in(row, ROOT.glob("src/report/*_words.cpp")):
            for words in wordings:
                self.assertEqual({len(set(re.findall(r"\{(\d)\}", words)))}, given[code], code)

    def test_the_manual_lists_them_all(self):
        rows = found_in(r"^\| (`[^|]*`) \|", [ROOT / "docs/notes.md"])
        self.assertEqual(sorted(re.findall(r"`([^`]*)`", " ".join(rows))), sorted(self.worded))
