"""`puri run`, `puri test`, several sources, --watch, --as and `gen --answers`."""

import json
import os
import pty
import re
import signal
import subprocess

from harness import PURI, ROOT, PuriTest, needs

ADD = "print(sum(map(int, input().split())))\n"
SUM = ["--ref", "add.py", "--spec", "a:1..9 b:1..9"]


class LoopTest(PuriTest):
    def setUp(self):
        super().setUp()
        self.write("add.py", ADD)
        self.write("three.py", "print(3)\n")
        for name, (text, answer) in {"1": ("1 2", "3"), "2": ("5 5\r\n", "10"), "3": ("7 1", "8")}.items():
            self.write(f"p/test/{name}.in", text)
            self.write(f"p/test/{name}.out", answer)

    def start(self, *words, **streams):
        process = self.enterContext(subprocess.Popen([PURI, *words], cwd=self.folder, env=self.env, **streams))
        self.addCleanup(process.kill)
        return process


class RunTest(LoopTest):
    def test_the_streams_are_the_programs_own(self):
        self.write("a.py", "import sys\nprint('debug', file=sys.stderr)\n" + ADD)
        done = self.puri("run", "a.py", stdin="2 3")
        self.assertEqual((done.stdout, done.stderr), ("5\n", "debug\n"))
        self.assertEqual(self.puri("run", "a.py", self.write("in.txt", "\ufeff4 5\r\n")).stdout, "9\n")

    def test_it_answers_each_line_as_it_is_typed(self):
        self.write("a.py", "for _ in range(2): " + ADD)
        ours, theirs = pty.openpty()
        process = self.start("run", "a.py", stdin=theirs, stdout=theirs, stderr=theirs)
        shown = b""
        for typed, awaited in [(b"20 3\n", b"23\r\n"), (b"40 5\n", b" MB\r\n")]:
            os.write(ours, typed)
            while awaited not in shown:
                shown += os.read(ours, 4096)
        self.assertEqual(process.wait(), 0)
        self.assertRegex(shown.decode(), r"45\r\npuri: \d\.\d\d s, ")
        os.close(ours)
        os.close(theirs)

    def test_a_crash_and_its_line(self):
        self.write("a.c", '#include <stdio.h>\nint main() {\n    fputs("here\\n", stderr);\n'
                          "    volatile int* p = 0;\n    return *p;\n}\n")
        self.assertIn("Add --debug", self.puri("run", "a.c", status=1).stderr)
        self.assertRegex(self.puri("run", "a.c", "--debug", status=1).stderr, r"^here\nhint: a\.c:5: ")

    def test_a_compile_error_stays_off_standard_output(self):
        done = self.puri("run", self.write("a.py", "print(").name, status=1)
        self.assertEqual(done.stdout, "")
        self.assertIn("SyntaxError", done.stderr)

    def test_files_have_a_wider_limit_and_it_is_named(self):
        self.write("big.py", "open('big', 'w').truncate(int(input()) << 20)")
        self.assertEqual(self.puri("run", "big.py", stdin="500").stderr, "")
        self.assertIn("the limit on its files is 512 MB", self.puri("run", "big.py", stdin="513", status=1).stderr)

    def test_as_another_language(self):
        self.write("a.txt", ADD)
        self.assertEqual(self.puri("run", "a.txt", "--as", "Python", stdin="1 1").stdout, "2\n")
        self.assertIn("use one of c, cpp, python, pypy", self.puri("run", "a.txt", "--as", "py", status=2).stderr)
        self.env["PATH"] = str(self.folder)
        self.assertIn("sudo apt install pypy3", self.puri("run", "add.py", "--as", "pypy", status=2).stderr)


class TestTest(LoopTest):
    def test_every_test_runs_and_each_failure_is_shown(self):
        shown = self.puri("test", "three.py", "--problem", "p", status=1).stdout
        self.assertEqual(re.findall(r"^test/(\d)\.in +(\w+) ", shown, re.M), [("1", "PASS"), ("2", "WA"), ("3", "WA")])
        self.assertIn("test/2.in: wrong answer\ninput     expected   yours\n5 5       10         3\n", shown)
        self.assertIn("test/3.in: wrong answer\n", shown)
        self.assertTrue(shown.endswith("1 of 3 pass\n"))

    def test_a_trace_names_the_users_own_file(self):
        self.write("a.py", "print(1 // 0)\n")
        self.assertIn('File "a.py", line 1', self.puri("test", "a.py", "--problem", "p", status=1).stdout)
        self.assertIn(f'File "{self.folder}/a.py", line 1', self.puri("run", "a.py", status=1).stderr)

    def test_a_pass_says_what_it_left_out(self):
        self.assertIn("3 of 3 pass. Nothing else ran", self.puri("test", "add.py", "--problem", "p").stdout)
        self.write("p/input.spec", "a:1..5 b:1..5")
        report = json.loads(self.puri("test", "add.py", "--problem", "p", "--json").stdout)
        self.assertEqual([case["name"] for case in report["cases"]], ["test/1.in", "test/2.in"])
        self.assertEqual([note["code"] for note in report["notes"]], ["invalid-test"])
        self.assertIn("2 of 2 pass, and 1 more got no verdict", self.puri("test", "add.py", "--problem", "p").stdout)
        self.assertIn("no saved tests", self.puri("test", "add.py", *SUM, status=2).stderr)

    def test_several_sources_give_one_table_and_the_worst_status(self):
        shown = self.puri("test", "add.py", "three.py", "--problem", "p", status=1).stdout
        self.assertRegex(shown, r"^source .*\nadd.py +PASS .*3 of 3 pass\nthree.py +WA .*; test/2.in fails\n$")
        lines = self.puri("test", "gone.py", "add.py", "--problem", "p", "--json", status=2).stdout.splitlines()
        self.assertEqual([json.loads(line)["verdict"] for line in lines], [None, "PASS"])
        done = self.puri("check", "three.py", "gone.py", "add.py", *SUM, status=2)
        self.assertRegex(done.stdout, r"three.py +WA .*on: 1 1\ngone.py +no verdict\nadd.py +PASS .*weak pass: it was")
        self.assertIn("cannot read gone.py", done.stderr)


class ListTest(LoopTest):
    def test_the_tests_are_named_and_nothing_is_built(self):
        self.write("p/broken.c", "int main( {")
        self.assertEqual(self.puri("test", "p/broken.c", "--list").stdout, "test/1.in\ntest/2.in\ntest/3.in\n")
        self.assertIn("--list takes one source", self.puri("test", "add.py", "--list", "--json", status=2).stderr)


class WatchTest(LoopTest):
    def watch(self, *words):
        self.process = self.start(*words, "--watch", "--json", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)

    def report(self):
        return json.loads(self.process.stdout.readline())

    def save(self, name, text):
        self.write("draft", text).rename(self.folder / name)

    def test_a_source_a_header_and_a_test_are_watched(self):
        self.write("lib/op.h", "#define OP -\n")
        code = '#include <stdio.h>\n#include "lib/op.h"\nint main() { int a, b; scanf("%d%d", &a, &b); '
        self.write("a.c", code + "}")
        self.watch("test", "a.c", "--problem", "p")
        self.assertEqual(self.report()["actual"], "")
        self.save("a.c", code + 'printf("%d", a OP b); }')
        self.assertEqual(self.report()["actual"], "-1")
        self.save("lib/op.h", "#define OP +\n")
        self.assertEqual(self.report()["verdict"], "PASS")
        self.save("p/test/4.in", "9 9")
        self.assertEqual(len(self.report()["cases"]), 4)
        self.process.send_signal(signal.SIGINT)
        self.assertEqual(self.process.wait(), 130)

    def test_a_source_is_waited_for_and_each_round_has_a_clear_screen_and_its_time(self):
        self.env["TERM"] = "xterm"
        ours, theirs = pty.openpty()
        terminal = self.enterContext(open(ours, errors="replace"))
        self.start("test", "new/a.py", "--problem", "p", "--watch", stdout=theirs, stderr=theirs)
        os.close(theirs)
        self.assertIn("waiting for new/a.py", terminal.readline())
        (self.folder / "new").mkdir()
        for source, score in [("print(3)", "1 of 3 pass"), (ADD, "3 of 3 pass")]:
            self.save("new/a.py", source)
            shown = ""
            while "Waiting for a save" not in shown:
                shown += terminal.readline()
            self.assertRegex(shown, rf"(?s)\x1b\[2Jpuri: started at \d\d:\d\d:\d\d\n.*{score}.*took \d+\.\d s")

    def test_a_save_cancels_the_run_and_the_last_counterexample_goes_first(self):
        started = self.folder / "started"
        self.write("a.py", f"open({str(started)!r}, 'w')\nwhile True: pass\n")
        self.watch("check", "a.py", "--problem", "p", *SUM, "--time-limit", "3000", "--budget", "60")
        self.wait_for(started.exists)
        self.save("a.py", "a, b = map(int, input().split())\nprint(a + b + (a == 9))\n")
        self.assertEqual(self.report()["input"], "9 1\n")
        self.save("a.py", "a, b = map(int, input().split())\nprint(a + b + (a > 8))\n")
        self.assertEqual(self.report()["tests"], 1)


class SavingTest(LoopTest):
    def test_answers_are_added_under_the_next_numbers_and_never_twice(self):
        words = ["gen", "--spec", "a:1..2 b:1..2", "--ref", "add.py", "--answers", "--out", "p/test", "--seed", 1]
        self.write("p/test/1753.txt", "")
        self.puri(*words, "--count", 2)
        self.assertIn("added 1 test to p/test, from 006.in on", self.puri(*words, "--count", 5).stderr)
        self.assertIn("6 of 6 pass", self.puri("test", "add.py", "--problem", "p").stdout)
        self.assertIn("no test was added", self.puri(*words, status=2).stderr)
        self.assertIn("needs a reference", self.puri(*words[:3], *words[5:], status=2).stderr)

    def test_save_stores_a_test_once(self):
        self.write("a.py", "a, b = map(int, input().split())\nprint(a + b + (a == b == 5))\n")
        self.assertIn("input: p/test/2.in\n", self.puri("check", "a.py", *SUM, "--save", "p/test", status=1).stdout)
        self.assertEqual(len(list((self.folder / "p/test").iterdir())), 6)
        (self.folder / "p/test/2.out").unlink()
        self.puri("check", "a.py", *SUM, "--save", "p/test", status=1)
        self.assertEqual((self.folder / "p/test/2.out").read_text(), "10\n")


class EditorTest(LoopTest):
    PAGE = (ROOT / "docs/evening.md").read_text()

    @needs("vim")
    def test_the_line_for_vim_jumps_to_the_place(self):
        self.write("vimrc", re.search(r"```vim\n(.*?)```", self.PAGE, re.S)[1])
        self.write("p/a.py", "input()\nprint(1 // 0)\nprint(2)\n")
        self.env["PATH"] = f"{PURI.parent}:{self.env['PATH']}"
        subprocess.run(["vim", "-Nes", "-u", "vimrc", "-i", "NONE", "-c", "silent make", "-c",
                        "call writefile([expand('%'), line('.')], 'place')", "-c", "qa!", "p/a.py"],
                       cwd=self.folder, env=self.env, stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
        self.assertEqual((self.folder / "place").read_text(), "p/a.py\n2\n")
