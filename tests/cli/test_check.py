"""`puri check`: verdicts, shrinking, hints and the report."""

import json
import os
import pty
import signal
import subprocess
from pathlib import Path

from harness import PURI, ROOT, PuriTest, needs

READ = "n = int(input())\na = list(map(int, input().split()))\n"
LIST = ["--spec", "n:1..1000; a[n]:1..1e9"]
SUM = ["--ref", "sum.py", *LIST]
FEW = ["--tests", 100]


def in_c(body):
    return ("#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\nint main() {\n"
            'int n; long long x, s = 0; scanf("%d", &n);\n'
            f'for (int i = 0; i < n; i++) scanf("%lld", &x), s += x;\n{body}\n}}\n')


class CheckTest(PuriTest):
    def setUp(self):
        super().setUp()
        self.write("sum.py", READ + "print(sum(a))\n")
        self.write("set.py", READ + "print(sum(set(a)))\n")

    def said(self, report):
        return " ".join(report["hints"] + report["warnings"])


class VerdictTest(CheckTest):
    def test_a_wrong_answer_is_shrunk_to_the_minimum(self):
        report = self.check("set.py", *SUM)
        self.assertEqual([report[key] for key in ("verdict", "input", "expected", "actual", "seed")],
                         ["WA", "2\n1 1\n", "2\n", "1\n", 1])

    def test_a_pass_counts_distinct_inputs_and_ends_when_there_are_no_more(self):
        self.assertEqual(self.check("sum.py", *SUM, *FEW, status=0)["tests"], 100)
        report = self.check("sum.py", "--ref", "sum.py", "--spec", "n:1..2; a[n]:1..3", "--budget", 600, status=0)
        self.assertEqual((report["verdict"], report["tests"], "input" in report), ("PASS", 12, False))

    def test_each_limit_has_its_verdict(self):
        faults = {"RE": "abort();", "TLE": "for (volatile int i = 0;;) i++;", "OLE": 'for (;;) puts("flood");',
                  "MLE": "for (;;) { char *p = malloc(1 << 20); memset(p, 1, 1 << 20); fputc(p[n], stderr); }"}
        for verdict, fault in faults.items():
            with self.subTest(verdict):
                source = self.write(f"{verdict}.c", in_c(f'if (n > 1) {{ {fault} }} printf("%lld", s);'))
                # Under the sanitizers, the part of puri that starts a program counts for some 40 MB of its peak.
                report = self.check(source, "--ref", "sum.py", "--spec", "n:1..9; a[n]:1..2", "--memory-limit", 64,
                                    "--time-limit", 0.1 if verdict == "TLE" else 20)
                self.assertEqual((report["verdict"], report["input"]), (verdict, "2\n1 1\n"))
                self.assertLessEqual(len(report["actual"]), 1 << 20)

    def test_a_flood_that_is_also_slow_is_named_as_a_flood(self):
        self.write("flood.c", in_c("static char block[2 << 20]; fwrite(block, 1, 2 << 20, stdout); fflush(stdout);\n"
                                   "for (volatile int i = 0;;) i++;"))
        one = ["--spec", "n:1..1; a[n]:1..1", "--time-limit", 0.2]
        report = self.check("flood.c", "--ref", "sum.py", *one)
        self.assertEqual(report["verdict"], "OLE")
        self.assertIn("printing without end", self.said(report))
        self.assertEqual(self.check("flood.c", *one)["verdict"], "TLE")

    def test_a_limit_is_given_with_the_languages_allowance(self):
        self.write("hog.py", "print(len(b'x' * (200 << 20)))\n")
        report = self.puri("check", "hog.py", "--spec", "n:1..1", "--memory-limit", 50, status=1).stdout
        self.assertIn("limit of 100 MB (50 MB, with this language's allowance)", " ".join(report.split()))

    def test_the_shortest_budget_reaches_the_largest_inputs(self):
        self.write("long.py", READ + "print(sum(a[:999]))\n")
        self.assertEqual(self.check("long.py", *SUM, "--budget", 0.01)["input"], "1000\n" + "1 " * 999 + "1\n")

    def test_a_large_failure_is_made_again_with_smaller_counts(self):
        self.write("two.py", "assert int(input()) not in (100000, 25000)\n")
        self.assertEqual(self.check("two.py", "--spec", "n:1..1e5; a[n]:1..1", *FEW)["input"].split()[0], "25000")

    def test_an_index_far_past_an_array_crashes_as_on_a_judge(self):
        self.write("short.c", '#include <stdio.h>\nlong long a[100];\nint main() { int n; scanf("%d", &n);\n'
                              'for (int i = 0; i < n; i++) scanf("%lld", &a[i]); }\n')
        self.write("long.in", "100000\n" + "7 " * 100000)
        report = self.check("short.c", "--spec", "n:1..1e5; a[n]:7..7", "--input", "long.in")
        self.assertEqual(report["verdict"], "RE")
        self.assertIn("An index is outside its array", report["hints"][0])

    def test_any_number_of_workers_gives_the_same_result(self):
        self.write("rare.py", READ + "print(sum(a) + (n > 3 and a[0] > a[2] > a[1]))\n")
        reports = [self.check("rare.py", *SUM, "--tests", 5000, "-j", workers) for workers in (1, 2, 5)]
        self.assertEqual(len({(report["tests"], report["input"]) for report in reports}), 1)
        self.assertGreater(reports[0]["tests"], 50)

    def test_the_last_counterexample_comes_first(self):
        self.write("needle.py", READ + "print(sum(a) + (a[0] * 3 == 370370367 and a[-1] % 1000 == 789))\n")
        self.write("mine.in", "\ufeff3\r\n123456789  5 123456789")
        self.assertEqual(self.check("needle.py", *SUM, "--input", "mine.in")["input"], "1\n123456789\n")
        self.assertEqual(self.check("needle.py", *SUM)["tests"], 1)

    def test_an_invalid_input_of_the_users_is_refused(self):
        self.write("mine.in", "2\n1 0\n")
        self.assertIn("mine.in:2:3: a[2] is 0",
                      self.puri("check", "set.py", *SUM, "--input", "mine.in", status=2).stderr)

    def test_a_failure_of_warm_runs_alone_blames_nobody(self):
        self.write("warm.py", READ + "import sys\nprint(sum(a) + (n > 1 and 'puri_server' in sys.modules))\n")
        self.assertEqual(self.check("warm.py", *SUM, "--tests", 60, status=0)["verdict"], "PASS")

    def test_each_language_is_caught_and_shrunk(self):
        sources = {
            "rustc": ("a.rs", 'fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();\n'
                              'println!("{}", s.trim().parse::<i64>().unwrap().min(99)); }'),
            "go": ("a.go", 'package main\nimport "fmt"\nfunc main() { var n int; fmt.Scan(&n)\n'
                           'if n > 99 { n = 99 }; fmt.Println(n) }'),
            "node": ("a.js", 'console.log(Math.min(99, Number(require("fs").readFileSync(0, "utf8"))))'),
            "javac": ("풀이 'a'.java", "class Any { public static void main(String[] words) { System.out.println(\n"
                                     "Math.min(99, new java.util.Scanner(System.in).nextInt())); } }")}
        self.write("echo.py", "print(input())")
        for tool, (name, text) in sources.items():
            with self.subTest(tool):
                needs(tool)(lambda: self.assertEqual(
                    self.check(self.write(name, text), "--ref", "echo.py", "--spec", "n:1..999")["input"], "100\n"))()


class ReferenceTest(CheckTest):
    def test_without_one_only_crashes_and_limits_count(self):
        self.assertIn("Answers were not compared", self.said(self.check("set.py", *LIST, *FEW, status=0)))
        self.write("third.py", READ + "print(a[0] // (3 - n))\n")
        report = self.check("third.py", *LIST)
        self.assertEqual((report["verdict"], report["input"], report["expected"]), ("RE", "3\n1 1 1\n", None))
        self.assertIn("Line 3", report["hints"][0].title())

    def test_a_slow_one_is_used_as_far_as_it_goes(self):
        self.write("slow.c", in_c('if (n > 50) for (volatile int i = 0;;) i++; printf("%lld", s);'))
        self.write("deep.py", READ + "assert n < 900\nprint(sum(a))\n")
        self.assertIn("The reference is too slow",
                      self.said(self.check("sum.py", "--ref", "slow.c", *LIST, *FEW, status=0)))
        self.assertEqual(self.check("deep.py", "--ref", "slow.c", "--spec", "n:1..900; a[n]:1..1")["verdict"], "RE")

    def test_inputs_that_it_crashes_on_are_dropped_and_counted(self):
        self.write("picky.py", READ + "assert len(set(a)) == n\nprint(sum(a))\n")
        self.assertRegex(self.said(self.check("set.py", "--ref", "picky.py", *LIST, *FEW, status=0)),
                         r'failed on \d+ of \d+ generated inputs.*On the first, "2.*", it .*AssertionError')

    def test_a_broken_one_is_never_a_pass(self):
        self.write("broken.py", "raise SystemExit(3)")
        self.assertIn("exited with status 3",
                      self.puri("check", "sum.py", "--ref", "broken.py", *LIST, *FEW, status=2).stderr)
        self.write("bang.py", "print('!')")
        self.assertIn("the reference bang.py fails the test",
                      self.puri("check", "bang.py", "--problem", "wheel", "--ref", "bang.py", status=2).stderr)

    def test_a_checker_or_a_reference_at_fault_blames_nobody(self):
        self.write("no.py", "raise SystemExit(1)")
        self.write("dice.py", "import os\nprint(os.urandom(8).hex())")
        self.assertIn("the checker rejects the right answer itself",
                      self.puri("check", "set.py", *SUM, "--checker", "no.py", status=2).stderr)
        self.assertIn("the reference gives different answers",
                      self.puri("check", "sum.py", "--ref", "dice.py", *LIST, status=2).stderr)

    def test_a_candidate_that_the_checker_cannot_rule_on_is_passed_over(self):
        self.write("strict.py", "import sys\ngiven, got, wanted = (open(name).read() for name in sys.argv[1:])\n"
                                "sys.exit(3 if len(given.split()) < 4 else int(got != wanted))")
        self.write("mine.in", "5\n1 2 2 3 4\n")
        self.assertEqual(self.check("set.py", *SUM, "--checker", "strict.py", "--input", "mine.in")["input"],
                         "3\n1 1 1\n")

    def test_an_input_that_it_refuses_is_dropped_beyond_its_reach_too(self):
        self.write("hang.c", in_c("if (n > 200) return 1; if (n > 50) for (volatile int i = 0;;) i++;"))
        self.write("short.c", in_c("return n > 200;"))
        self.check("short.c", "--ref", "hang.c", *LIST, *FEW, "--time-limit", 0.1, status=0)

    def test_invalid_inputs_that_repeat_count_once(self):
        self.write("gen.py", "import sys\nprint(1)\nprint(int(sys.argv[1]) % 4)")
        report = self.check("set.py", *SUM, "--gen", "gen.py", *FEW, status=0)
        self.assertIn("1 of 4 generated inputs were invalid", self.said(report))

    def test_a_spec_that_breaks_on_some_values_is_never_a_pass(self):
        done = self.puri("check", "sum.py", "--spec", "n:1..9; a[n]:1..9; repeat 8-n {}", "--tests", 999, status=2)
        self.assertIn("`8-n` is -1", done.stderr)

    def test_a_generator_is_held_to_the_spec_or_to_what_it_showed(self):
        self.write("gen.py", "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(2, 30)\n"
                             "print(n)\nprint(*(random.randint(5, 20) for _ in range(n)))\n")
        report = self.check("set.py", "--ref", "sum.py", "--gen", "gen.py", "--spec", "n:1..10; a[n]:3..20")
        self.assertEqual(report["input"], "2\n3 3\n")
        report = self.check(self.write("other.py", READ + "print(sum(set(a)))"), "--ref", "sum.py", "--gen", "gen.py")
        count, *values = map(int, report["input"].split())
        self.assertTrue(count == len(values) < 6 and 5 <= values[0] == values[1] <= 20, report["input"])
        self.assertIn("unconfirmed", self.said(report))


class HintTest(CheckTest):
    def test_overflow_is_named_with_its_line(self):
        report = self.check(ROOT / "examples/best_run/narrow.cpp", "--ref", ROOT / "examples/best_run/right.py",
                            "--spec-file", ROOT / "examples/best_run/input.spec")
        self.assertEqual(report["expected"], f"{2 ** 31}\n")
        self.assertEqual([(note["code"], note["line"]) for note in report["notes"]], [("int-overflow", 9)])

    def test_case_and_spacing(self):
        self.write("yes.py", "print('Yes 1')")
        for printed, hint in [("YES 1", "only in upper and lower case"), ("Yes\\n1", "only in spacing")]:
            self.write("near.py", f"print('{printed}')")
            self.assertIn(hint, self.said(self.check("near.py", "--ref", "yes.py", *LIST)))
        self.assertIn("one and the same answer",
                      self.said(self.check("yes.py", "--ref", "yes.py", *LIST, *FEW, status=0)))

    def test_answers_that_vary(self):
        self.write("dice.py", "import os\nprint(os.urandom(8).hex())")
        self.assertIn("different answers on this same input", self.said(self.check("dice.py", *SUM)))

    def test_a_hidden_fault_is_a_warning(self):
        self.write("lucky.c", in_c('char *p = malloc(1); volatile char c = p[n % 2]; printf("%lld", s + c * 0);'))
        self.assertIn("a sanitized run found a fault", self.check("lucky.c", *SUM, *FEW, status=0)["warnings"][0])

    def test_a_known_mistake_is_named_and_an_unknown_one_is_not(self):
        self.assertIn("Your output matches", self.said(self.check(ROOT / "examples/wheel.cpp", "--problem", "wheel")))
        self.write("bang.py", "print('?')")
        self.assertNotIn("matches", self.said(self.check("bang.py", "--problem", "wheel")))

    def test_code_pasted_from_a_blog(self):
        text = "#include <stdio.h>\nvoid main() {\n\u00a0\u00a0char line[99];\n\u00a0\u00a0gets(line);\n}\n"
        source = self.write("blog.cpp", text)
        report = self.check(source, "--problem", "shuffle")
        self.assertEqual(report["verdict"], "CE")
        for name in ("no-break space", "void main", "gets"):
            self.assertIn(name, self.said(report))
        self.assertEqual(source.read_text(), text)


class ReportTest(CheckTest):
    def test_a_programs_output_stays_text(self):
        self.write("rude.py", READ + "import sys\nprint('debug', n, file=sys.stderr)\n"
                                     "sys.stdout.buffer.write(b'1\\x1b[2J<script>\\xff')\n")
        done = self.puri("check", "rude.py", *SUM, "--seed", 1, "--html", "out.html", status=1)
        self.assertEqual(done.stdout.split("\n\n")[1:], [
            "input     expected   yours\n1         1          1\\x1b[2J<script>\\xff\n1                     ^",
            "your standard error\n  debug 1",
            "again: puri check rude.py --ref sum.py --spec 'n:1..1000; a[n]:1..1e9' --seed 1\n"
            "to find the line: puri why rude.py --ref sum.py --spec 'n:1..1000; a[n]:1..1e9' --seed 1\n"])
        self.assertIn("\\x1b[2J&lt;script&gt;", (self.folder / "out.html").read_text())
        self.assertEqual(self.check("rude.py", *SUM)["actual"], "1\x1b[2J<script>\ufffd")

    def test_the_json_tells_what_was_tested(self):
        self.write("third.py", READ + "print(a[0] // (3 - n))\n")
        report = self.check("third.py", *LIST)
        self.assertEqual([report[key] for key in ("source", "problem", "interrupted", "compared")],
                         ["third.py", None, False, 0])
        self.assertIn({"code": "division-by-zero", "text": report["hints"][0], "line": 3}, report["notes"])
        report = self.check("set.py", "--ref", "sum.py", "--spec", "n:1..2; a[n]:10..10", "--tests", 1, status=0)
        self.assertEqual([report[key] for key in ("compared", "largest_bytes", "largest_compared_bytes")], [1, 5, 5])
        self.assertGreater(report["peak_bytes"], 1 << 20)

    def test_save_overwrites_nothing(self):
        self.write("saved/set-1.out", "mine")
        self.check("set.py", *SUM, "--save", "saved")
        self.assertEqual({path.name: path.read_text() for path in (self.folder / "saved").iterdir()},
                         {"set-1.out": "mine", "set-2.in": "2\n1 1\n", "set-2.out": "2\n"})
        done = self.puri("check", "set.py", *SUM, "--json", "--save", "sum.py", status=2)
        self.assertEqual(json.loads(done.stdout)["input"], "2\n1 1\n")

    def test_a_terminal_gets_a_status_line(self):
        ours, theirs = pty.openpty()
        self.write("slow.c", in_c('usleep(n > 1 ? 300000 : 0); printf("%lld", s + (n > 1));'))
        subprocess.run([PURI, "check", "slow.c", *SUM, "--budget", "60"], cwd=self.folder, env=self.env,
                       stdout=subprocess.DEVNULL, stderr=theirs)
        os.close(theirs)
        shown = os.read(ours, 1 << 16).decode()
        os.close(ours)
        self.assertIn("compiling ", shown)
        self.assertRegex(shown, r"shrinking a failing input: \d+ B.*… \d+ s")
        self.assertTrue(shown.endswith("\r\x1b[K"))

    def test_a_signal_in_the_hunt_or_in_shrinking_leaves_nothing_but_the_best_so_far(self):
        note, temporary = self.folder / "note", self.folder / "tmp"
        temporary.mkdir()
        stall = f"import os, time\nprint(os.getpid(), file=open({str(note)!r}, 'w'), flush=True); time.sleep(99)"
        self.write("long.in", "4\n1 2 3 4\n")
        self.write("stall.py", READ + f"if n == 4: print(0)\nelse: exec({stall!r})\n")
        for number in (signal.SIGINT, signal.SIGKILL):
            for start, verdict in ([], "PASS"), (["--input", "long.in"], "WA"):
                note.write_text("")
                words = [PURI, "check", self.write(f"{number}{verdict}.py", (self.folder / "stall.py").read_text()),
                         *SUM, *start, "--json", "--seed", "1", "-j", "1", "--time-limit", "99"]
                with self.subTest(signal=number, verdict=verdict), subprocess.Popen(
                        words, cwd=self.folder, env={**self.env, "TMPDIR": str(temporary)},
                        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as puri:
                    self.wait_for(lambda: note.read_text().endswith("\n"))
                    puri.send_signal(number)
                    printed = puri.communicate()[0]
                    if number == signal.SIGINT:
                        self.assertEqual((puri.returncode, json.loads(printed)["verdict"]), (130, verdict))
                    program = Path("/proc", note.read_text().strip())
                    self.wait_for(lambda: not program.exists() and not any(temporary.iterdir()))
