"""Each entry in the manual of notes is whole, and its example gives that note."""

import os
import re
import shutil
import subprocess
import unittest
from collections import namedtuple
from functools import cache

from harness import PURI, ROOT, PuriTest

ENGLISH = ROOT / "docs/notes.md"
KOREAN = ROOT / "docs/ko/notes.md"

# These examples take seconds each, or depend on timing or chance. They run only with PURI_ALL_NOTES=1.
COSTLY = set("""
    out-of-time interrupted marginal shrinking-cut near-limit inputs-cut mixed-streams colliding-keys
    colliding-texts known-mistake edit-passes edit-then-fails edit-mends time-goes-here growth steep-growth slow-search
    slow-front slow-copy slow-length slow-joining slow-input slow-output no-small-edit failures-share edit-unconfirmed
    size-not-made
""".split())

# A hunt is random, and a test should not be.
FIXED_SEED = """puri() {
    case "$*" in *--seed*) ;; check* | why*) set -- "$@" --seed 1 ;; esac
    command puri "$@"
}
"""

Entry = namedtuple("Entry", "quote meaning example advice")
Example = namedtuple("Example", "names language text")


def entries(page):
    """Pairs of a code and its Entry, or None where a part is missing. `names` are a file and a command, or nothing."""
    paragraph = r"((?:.+\n)+)"
    parts = (rf"\n> (.+)\n\n{paragraph}\n\*\*(?:Example|예)(.+)\n\n(`{{3,}})(\w+)\n{paragraph}\4\n"
             rf"\n\*\*(?:What to do|해결):\*\* {paragraph}\n?")
    for code, body in re.findall(r"^### `(.+?)`\n(.*?)(?=^##+ |\Z)", page.read_text(), re.M | re.S):
        if not (match := re.fullmatch(parts, body)):
            yield code, None
            continue
        quote, meaning, lead, _, language, text, advice = match.groups()
        yield code, Entry(quote, meaning, Example(tuple(re.findall(r"`([^`]+)`", lead)), language, text), advice)


class NotesTest(unittest.TestCase):
    def test_each_entry_has_its_words_a_meaning_an_example_and_advice(self):
        for page in (ENGLISH, KOREAN):
            for code, entry in entries(page):
                with self.subTest(page=str(page), code=code):
                    self.assertIsNotNone(entry)
                    self.assertLessEqual(entry.example.text.count("\n"), 3)

    def test_both_pages_have_the_same_examples(self):
        self.assertEqual(*([(code, entry.example) for code, entry in entries(page)] for page in (ENGLISH, KOREAN)))

    def test_the_costly_examples_are_those_of_real_codes(self):
        self.assertLess(COSTLY, {code for code, _ in entries(ENGLISH)})


class Examples(PuriTest):
    def output_of(self, example):
        """What it prints in a new copy of the page's folder, as one line. ~/puri is where the tutorial clones to."""
        setup = re.search(r"```sh\n(.*?)```", ENGLISH.read_text(), re.S)[1]
        script = example.text.replace("~/puri", str(ROOT))
        if example.names:
            file, command = example.names
            script = f"cat > {file} <<'END'\n{example.text}END\n{command}"
        folder = self.folder / str(len(os.listdir(self.folder)))
        folder.mkdir()
        done = subprocess.run(["bash", "-c", FIXED_SEED + setup + script], cwd=folder, env=self.env, text=True,
                              timeout=300, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        return " ".join(done.stdout.split())

    def can_run(self, code, example):
        if example.language != "sh" and not example.names:
            return False  # Only a part of a program.
        if code in ("f-string", "digit-limit"):
            return subprocess.check_output(["python3", "--version"], text=True).startswith("Python 3.11.")
        tool = {"javascript": "node", "java": "javac"}.get(example.language)
        return (not tool or shutil.which(tool)) and (code not in COSTLY or os.environ.get("PURI_ALL_NOTES"))

    def test_each_example_gives_its_note(self):
        self.env["PATH"] = f"{PURI.parent}:{self.env['PATH']}"
        output_of = cache(self.output_of)
        for code, (quote, _, example, _) in entries(ENGLISH):
            if self.can_run(code, example):
                with self.subTest(code):
                    self.assertRegex(output_of(example), ".*".join(map(re.escape, quote.split("…"))))
