"""The settings file, and builds that meet trouble: a bad cache, another puri, a signal."""

import os
import signal
import subprocess
from pathlib import Path

from harness import PURI, PuriTest, needs

HUNT = ["--ref", "sum.c", "--spec", "a:1..9 b:1..9", "--tests", "5"]


class LanguagesTest(PuriTest):
    def setUp(self):
        super().setUp()
        self.write("sum.c", '#include <stdio.h>\nint main() { int a, b; scanf("%d%d", &a, &b); printf("%d", a + b); }')
        self.write("sum.py", "print(sum(map(int, input().split())))\n")
        self.cache, self.temporary = self.folder / "cache", self.folder / "tmp"
        self.temporary.mkdir()
        self.env.update(XDG_CACHE_HOME=str(self.cache), TMPDIR=str(self.temporary))

    def settings(self, rows):
        self.write(".config/puri/settings.yaml", "version: 1\nlanguages:\n" + rows)

    def start(self, source):
        return subprocess.Popen([PURI, "check", source, *HUNT], cwd=self.folder, env=self.env,
                                stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def strays(self):
        return [*self.temporary.iterdir(), *self.cache.glob("puri/*/puri-*")]

    def test_a_new_language_is_judged(self):
        self.settings('  shell: {extensions: .sh, compile: "sh -n {source}", run: "sh {source}"}\n')
        self.write("right.sh", "read a b; echo $((a + b))")
        self.write("wrong.sh", "read a b; echo $((a * b))")
        self.write("broken.sh", "if")
        self.assertEqual(self.check("right.sh", *HUNT, status=0)["verdict"], "PASS")
        self.assertEqual(self.check("wrong.sh", *HUNT)["input"], "1 1\n")
        self.assertEqual(self.check("broken.sh", *HUNT)["verdict"], "CE")

    def test_changed_flags_take_effect_at_once(self):
        self.write("flag.c", '#ifndef READY\n#error no\n#endif\n#include "sum.c"\n')
        self.settings("  c: {flags: -DREADY}\n")
        self.assertEqual(self.check("flag.c", *HUNT, status=0)["verdict"], "PASS")
        self.settings("  c: {flags: -DOTHER}\n")
        self.assertEqual(self.check("flag.c", *HUNT)["verdict"], "CE")

    @needs("pypy3")
    def test_pypy_can_take_over_python(self):
        self.settings('  pypy: {like: python, run: "pypy3 {source}"}\n')
        self.write("pypy.py", "import __pypy__\nprint(sum(map(int, input().split())))\n")
        self.assertEqual(self.check("pypy.py", *HUNT, status=0)["verdict"], "PASS")

    def test_a_cache_that_cannot_be_written_is_done_without(self):
        self.write("cache", "a file")
        self.assertEqual(self.check("sum.py", *HUNT, status=0)["verdict"], "PASS")
        self.assertEqual(self.strays(), [])

    def test_two_runs_share_a_cache_and_a_third_mends_it(self):
        with self.start("sum.py") as one, self.start("sum.py") as other:
            self.assertEqual([one.wait(), other.wait()], [0, 0])
        for file in filter(Path.is_file, self.cache.rglob("*")):
            os.truncate(file, file.stat().st_size // 2)
        self.assertEqual(self.check("sum.py", *HUNT, status=0)["verdict"], "PASS")
        self.assertEqual(self.strays(), [])

    def test_a_signal_during_a_build_leaves_nothing(self):
        note = self.folder / "compiler"
        self.settings(f"  slow: {{extensions: .slow, compile: [sh, -c, 'echo $$ >{note}; sleep 99'], run: cat}}\n")
        self.write("a.slow", "")
        for number, status in [(signal.SIGINT, 130), (signal.SIGKILL, -signal.SIGKILL)]:
            note.write_text("")
            with self.subTest(number), self.start("a.slow") as puri:
                self.wait_for(lambda: note.read_text().endswith("\n"))
                puri.send_signal(number)
                self.assertEqual(puri.wait(), status)
                compiler = Path("/proc", note.read_text().strip())
                self.wait_for(lambda: not compiler.exists() and not self.strays())
        self.assertEqual(self.check("sum.py", *HUNT, status=0)["verdict"], "PASS")
