"""Terminal and Markdown explanations. After a deliberate change, run with UPDATE_GOLDEN=1 and read the diff."""

import os
import pty
import re
import subprocess
import unicodedata
from pathlib import Path

from harness import PURI, ROOT, PuriTest

CUT = " ".join(map(str, [*range(2, 53), 1])) + "\n"
INPUTS = {
    "wheel": "5 4\n1 A\n2 B\n5 B\n1 C\n",
    "wheel-clash": "3 3\n1 A\n1 B\n1 A\n",
    "messi": "47\n",
    "shuffle": "1\n\n1\n2 3 1 " + " ".join(map(str, range(4, 53))) + "\n1\n",
}
LONG_INPUTS = [
    ("wheel", "26 26000\n" + "".join(f"1 {letter}\n" + f"26 {letter}\n" * 999 for letter in map(chr, range(65, 91)))),
    ("messi", "9" * 100_000),
    ("messi", "1073741823"),
    ("shuffle", "500\n" + ("\n1\n" + CUT + "1\n" * 3) * 500),
    ("shuffle", "1\n\n1\n" + CUT + "1\n" * 100_000),
]


def columns(line):
    return sum(2 if unicodedata.east_asian_width(c) == "W" else 1 for c in line)


class Explain(PuriTest):
    def setUp(self):
        super().setUp()
        self.env["COLUMNS"] = "80"

    def assert_golden(self, name, text):
        path = Path(__file__).parent / "golden" / name
        if os.environ.get("UPDATE_GOLDEN"):
            path.write_text(text)
        self.assertEqual(text, path.read_text())

    def test_golden_text(self):
        for name, text in INPUTS.items():
            for lang in ("en", "ko"):
                done = self.puri("explain", name.split("-")[0], "--lang", lang, stdin=text)
                self.assert_golden(f"{name}.{lang}.txt", done.stdout)

    def test_golden_blog_post(self):
        self.puri("explain", "messi", "--markdown", "post.md", "--lang", "ko", stdin="20\n")
        self.assert_golden("messi.ko.md", (self.folder / "post.md").read_text())

    def test_long_inputs_stay_short_and_fit_the_width(self):
        for problem, text in LONG_INPUTS:
            for width, lang in [(40, "ko"), (80, "en"), (120, "ko")]:
                with self.subTest(problem=problem, width=width):
                    self.env["COLUMNS"] = str(width)
                    coloured = self.puri("explain", problem, "--lang", lang, "--color", "always", stdin=text).stdout
                    plain = self.puri("explain", problem, "--lang", lang, stdin=text).stdout
                    self.assertLess(len(coloured.encode()), 50_000)
                    self.assertNotEqual(coloured, plain)
                    self.assertEqual(re.sub("\x1b\\[[0-9;]*m", "", coloured), plain)
                    self.assertLessEqual(max(map(columns, plain.splitlines())), width)

    def test_a_terminal_gets_a_sample(self):
        keyboard, terminal = pty.openpty()
        done = subprocess.run([PURI, "explain", "wheel"], stdin=terminal, capture_output=True, env=self.env, timeout=60)
        os.close(keyboard)
        os.close(terminal)
        self.assertEqual(done.stdout.decode(),
                         self.puri("explain", "wheel", ROOT / "src/classics/wheel/assets/sample2.in").stdout)

    def test_nothing_is_overwritten(self):
        post = self.write("post.md", "mine")
        done = self.puri("explain", "messi", "--html", "page.html", "--markdown", "post.md", stdin="1", status=2)
        self.assertEqual(done.stderr, "puri: cannot write post.md: it exists, and puri overwrites nothing\n")
        self.assertEqual((post.read_text(), os.listdir(self.folder)), ("mine", ["post.md"]))

    def test_show_has_the_limits_the_samples_and_the_complexity(self):
        text = self.puri("show", "2840").stdout
        for part in ("time limit 1 s, memory limit 128 MB", "Sample output 3\n    HONITAVR\n", "O(N + K)"):
            self.assertIn(part, text)
