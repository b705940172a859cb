"""Solutions that use files or talk to an interactor, and checkers that have no reference."""

import json

from harness import PuriTest, needs

SUM = ("--ref", "ref.py", "--spec", "a:1..1000 b:1..1000", "--files", "sum.in,sum.out")
GUESS = ("--interactor", "judge.py", "--spec", "x:1..1000")
JUDGE = """import sys
x = int(open(sys.argv[1]).read())
for _ in range(10):
    guess = int(sys.stdin.readline() or sys.exit(1))
    print("=" if guess == x else "<" if x < guess else ">", flush=True)
    if guess == x: sys.exit(0)
sys.exit("too many guesses")
"""
PLAYER = """import sys
low, high = 1, {}
while True:
    guess = (low + high) // 2
    print(guess, flush={})
    reply = sys.stdin.readline()[0]
    if reply == "=": break
    low, high = (low, guess - 1) if reply == "<" else (guess + 1, high)
"""


def codes(report):
    return [note["code"] for note in report["notes"]]


class FilesTest(PuriTest):
    def setUp(self):
        super().setUp()
        self.write("ref.py", "print(sum(map(int, input().split())))")

    def test_the_answer_is_the_file_and_the_rest_is_debug_output(self):
        self.write("a.c", '#include <stdio.h>\nint main() { int a, b; freopen("sum.in", "r", stdin); puts("hi");\n'
                          'scanf("%d %d", &a, &b); fprintf(fopen("sum.out", "w"), "%d", a + b + (a == 777)); }')
        report = self.check("a.c", *SUM)
        self.assertEqual((report["input"], report["actual"], codes(report)), ("777 1\n", "779", []))

    def test_a_reference_may_use_either_and_a_solution_may_not(self):
        self.write("a.py", "open('sum.out', 'w').write(str(sum(map(int, open('sum.in').read().split()))))")
        self.check("a.py", *SUM, "--tests", 20, status=0)
        self.assertEqual(codes(self.check("ref.py", *SUM, "--ref", "a.py")), ["no-output-file"])

    def test_the_files_of_an_earlier_run_are_no_test(self):
        for name, text in (("sum.in", "1 2"), ("sum.out", "4"), ("input.spec", "a:1..9 b:1..9")):
            self.write(name, text)
        self.write("a.py", "open('sum.out', 'w').write(str(sum(map(int, open('sum.in').read().split()))))")
        self.check("a.py", "--files", "sum.in,sum.out", "--tests", 5, status=0)

    def test_a_link_is_no_output(self):
        self.write("p/problem.yaml", "files: [sum.in, sum.out]")
        self.write("p/test/1.in", "1 2\n")
        answer = self.write("p/test/1.out", "3\n")
        report = self.check(self.write("p/a.py", f"import os\nos.symlink({str(answer)!r}, 'sum.out')"))
        self.assertEqual((report["verdict"], report["actual"]), ("WA", ""))

    def test_a_file_has_the_output_limit(self):
        self.write("a.py", "out = open('sum.out', 'w')\nwhile True: out.write('x' * 99999)")
        self.assertEqual(self.check("a.py", *SUM, "--input", self.write("own", "1 1\n"))["verdict"], "OLE")

    def test_a_name_stays_inside_the_folder(self):
        for names in ("../a,b", "a,/tmp/b", "..,b", "a,", "a,a", "a", "a,b,c"):
            self.assertIn("--files", self.puri("check", "ref.py", *SUM[:4], "--files", names, status=2).stderr)
        self.write("p/problem.yaml", "files: [a.in, ../a.out]")
        self.assertIn("problem.yaml:1:8: '../a.out' is not the plain name",
                      self.puri("check", "ref.py", "--problem", "p", status=2).stderr)


class DialogueTest(PuriTest):
    def setUp(self):
        super().setUp()
        self.write("judge.py", JUDGE)

    def once(self, source, status=1):
        return self.check(self.write("a.py", source), *GUESS, "--input", self.write("own", "500\n"), "--tests", 0,
                          status=status)

    def test_a_pass_is_not_weak(self):
        report = self.check(self.write("a.py", PLAYER.format(1000, True)), *GUESS, "--tests", 60, status=0)
        self.assertEqual((report["compared"], report["warnings"]), (60, []))

    def test_the_hidden_input_is_found_and_the_line_mended(self):
        self.write("a.py", PLAYER.format(100, True))
        report = json.loads(self.puri("why", "a.py", *GUESS, "--json", "--seed", 1, "--budget", 60, status=1).stdout)
        self.assertEqual((report["verdict"], report["input"], report["expected"]), ("WA", "101\n", None))
        self.assertEqual(report["dialogue"][:2], [{"from": "solution", "text": "50\n"},
                                                  {"from": "judge", "text": ">\n"}])
        self.assertEqual(report["suspects"][0]["line"], 2)

    def test_a_missing_flush_is_told_from_reading_too_much(self):
        report = self.once(PLAYER.format(1000, False))
        self.assertEqual((report["verdict"], codes(report)), ("TLE", ["not-flushed"]))
        self.assertEqual(codes(self.once("input()")), ["both-waiting"])

    def test_the_side_that_fails_first_gives_the_verdict(self):
        self.assertEqual(self.once("print(1, flush=True)\n1 / 0")["verdict"], "RE")
        self.assertEqual(self.once("print('1\\n' * 10, flush=True)\n1 / 0")["verdict"], "WA")
        self.assertEqual(self.once("print('1\\n' * 10, flush=True)\nwhile True: pass")["verdict"], "WA")
        self.write("judge.py", "print(input())")
        self.assertEqual(self.once("print(1)\ninput()\n1 / 0")["verdict"], "RE")

    def test_a_fault_of_the_interactor_is_no_verdict(self):
        self.write("a.py", PLAYER.format(1000, True))
        for text in ("input()\n1 / 0", "raise SystemExit(3)"):
            self.write("judge.py", text)
            self.assertIn("the interactor judge.py failed", self.puri("check", "a.py", *GUESS, status=2).stderr)

    def test_an_interactor_that_does_not_flush_is_the_one_at_fault(self):
        self.write("judge.py", "import sys\nprint(7)\nsys.stdin.readline()")
        self.assertIn("has not flushed", self.puri("check", self.write("a.py", "input()"), *GUESS, status=2).stderr)

    def test_full_pipes_block_neither_side(self):
        flood = "import sys\nprint('x' * 3_000_000, flush=True)\nsys.exit(len(input()) != 3_000_000)"
        self.write("judge.py", flood)
        self.once(flood, status=0)

    def test_a_slow_interactor_is_not_the_solutions_fault(self):
        self.write("judge.py", "import time\ntime.sleep(1.5)\nprint(1)")
        self.write("a.c", "#include <stdio.h>\nint main() { getchar(); }")
        self.check("a.c", *GUESS, "--time-limit", 0.1, "--tests", 1, status=0)

    def test_a_checker_gets_what_the_interactor_writes(self):
        self.write("p/input.spec", "x:1..9")
        self.write("p/interactor.py", "import sys\nprint(open(sys.argv[1]).read(), end='')\n"
                                      "open(sys.argv[2], 'w').write(input())")
        self.write("p/checker.py", "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())")
        self.write("p/ref.py", "print(input())")
        self.assertEqual(self.check(self.write("p/a.py", "print(min(int(input()), 6))"))["input"], "7\n")

    def test_an_interactor_that_needs_the_answer_gets_only_saved_tests(self):
        self.write("p/input.spec", "x:1..9")
        self.write("p/test/1.in", "4")
        self.write("p/test/1.ans", "8")
        source = self.write("p/a.py", "print(2 * int(input()))")
        start = "import sys\nprint(open(sys.argv[1]).read(), end='', flush=True)\n"
        crashes = start + "sys.exit(input() != open(sys.argv[3]).read().strip())"
        rejects = start + "sys.exit(input() != open(sys.argv[-1]).read().strip())"
        for interactor in (crashes, rejects):
            self.write("p/interactor.py", interactor)
            self.assertEqual(codes(self.check(source, status=0)), ["interactor-needs-answers"])
        self.assertIn("needs an answer file",
                      self.puri("check", source, "--input", self.write("own", "3"), status=2).stderr)
        self.write("p/ref.py", source.read_text())
        self.assertEqual(self.check(self.write("p/b.py", "print(input())"))["input"], "4\n")
        self.write("p/interactor.py", start + "sys.exit(int(input()) != 2 * int(open(sys.argv[1]).read()))")
        self.assertEqual(self.check(self.write("p/b.py", "input(); print(8)"))["input"], "1\n")

    @needs("javac")
    @needs("node")
    def test_shared_runtimes_talk_too(self):
        self.write("judge.py", "import sys\nx = open(sys.argv[1]).read()\nprint(x, end='')\n"
                               "sys.exit(input() != x.strip() or sys.stdin.read() != '')")
        self.write("A.java", "class A { public static void main(String[] w) {\n"
                             "System.out.println(new java.util.Scanner(System.in).nextInt()); } }")
        self.write("a.js", "const lines = require('readline').createInterface({ input: process.stdin });\n"
                           "lines.on('line', (line) => { console.log(line); process.exit(); });")
        for source in ("A.java", "a.js"):
            self.assertEqual(self.check(source, *GUESS, "--tests", 30, status=0)["warnings"], [])

    def test_a_kattis_package_gives_its_answer_files_and_arguments(self):
        self.write("p/problem.yaml", "problem_format_version: 2025-09\ntype: interactive\nlimits: {time_limit: 2}")
        self.write("p/output_validator/v.py", "import sys\n"
                                              "if input() == open(sys.argv[2]).read().strip() + sys.argv[4]:"
                                              " sys.exit(42)\nopen(sys.argv[3] + 'judgemessage.txt', 'w').write('no')\n"
                                              "sys.exit(43)")
        for group, answer, argument in (("sample", "ab", "c"), ("secret", "a", "bc")):
            self.write(f"p/data/{group}/1.in", group)
            self.write(f"p/data/{group}/1.ans", answer)
            self.write(f"p/data/{group}/test_group.yaml", f"output_validator_args: [{argument}]")
        self.puri("test", self.write("a.py", "print('abc')"), "--problem", "p", "--sandbox")
        self.assertIn("interactor\n  no\n", self.puri("test", self.write("a.py", "print(1)"), "--problem", "p",
                                                      status=1).stdout)


class LoneCheckerTest(PuriTest):
    def by_checker(self, condition, *words, status):
        self.write("c.py", "import sys\ngiven, output, answer = (open(name).read().split() for name in sys.argv[1:])\n"
                           f"sys.exit(not ({condition}))")
        self.write("a.py", "n = int(input())\nprint(n // 2, n // 2)")
        return self.check("a.py", "--spec", "n:2..1000", "--checker", "c.py", *words, status=status)

    def test_it_finds_and_shrinks(self):
        report = self.by_checker("sum(map(int, output)) == int(given[0])", status=1)
        self.assertEqual((report["input"], report["expected"], codes(report)), ("3\n", None, ["checker-alone"]))

    def test_its_pass_counts(self):
        self.assertEqual(self.by_checker("len(output) == 2", "--tests", 40, status=0)["compared"], 40)

    def test_a_saved_answer_shows_that_it_needs_one(self):
        self.write("p/1.in", "4\n")
        self.write("p/1.ans", "optimum 4\n")
        report = self.by_checker("answer == ['optimum', given[0]]", "--problem", "p", "--tests", 10, status=0)
        self.assertEqual(report["compared"], 1)

    def test_one_that_needs_an_answer_blames_nobody_and_proves_nothing(self):
        for condition in ("output == answer", "output[0] == answer[0]", "all(a == b for a, b in zip(output, answer))"):
            self.assertIn("nothing-compared", codes(self.by_checker(condition, "--tests", 10, status=0)))
