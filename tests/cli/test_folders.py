"""`puri check` against a small folder of each layout."""

from harness import PuriTest

RIGHT = "input()\nprint(max(map(int, input().split())))\n"
# Wrong only where both 13 and 77 appear.
WRONG = "input()\na = list(map(int, input().split()))\nprint(0 if 13 in a and 77 in a else max(a))\n"
GENERATOR = """\
import random, sys
random.seed(int(sys.argv[1]))
print(500)
print(*(random.randint(1, 100) for _ in range(500)))
"""
VALIDATOR = """\
n = int(input())
a = list(map(int, input().split()))
assert 1 <= n <= 500 and len(a) == n and all(1 <= x <= 100 for x in a)
"""
# Any positive divisor of the input is right.
TESTLIB_CHECKER = """\
import sys
n, d = (int(open(name).read()) for name in sys.argv[1:3])
if d < 1 or n % d:
    sys.exit(f"{d} does not divide {n}")
"""
KATTIS_CHECKER = "import sys\nsys.exit(43 if int(open(sys.argv[1]).read()) % int(input()) else 42)\n"


class FolderTest(PuriTest):
    def folder_of(self, files):
        for name, content in files.items():
            self.write(f"p/{name}", content)

    def verdict(self, code, *words, status=1):
        return self.check(self.write("mine.py", code), "--problem", "p", "--tests", 40, *words, status=status)

    def test_saved_tests_alone_are_run_in_the_folder_of_the_source(self):
        self.folder_of({"test/sample-1.in": "2\r\n13 77\r\n", "test/sample-1.out": "77\r\n",
                        "a.py": RIGHT, "b.py": WRONG})
        before = sorted((self.folder / "p").rglob("*"))
        self.assertEqual(self.check("p/a.py", status=0)["tests"], 1)
        self.assertEqual(self.check("p/b.py")["input"], "2\n13 77\n")
        self.assertEqual(sorted((self.folder / "p").rglob("*")), before)

    def test_an_empty_folder_gets_advice(self):
        self.write("p/a.py", RIGHT)
        self.assertEqual(self.puri("check", "p/a.py", status=2).stderr, """\
puri: the folder p holds no tests, input.spec or generator
hint: paste the problem's page into statement.txt, beside your file.
      Or name the problem, as in --problem boj:1753, or give a right solution and the input's format:
      --ref brute.py --spec 'n:1..100; a[n]:1..1e9'
""")

    def test_a_generator_and_a_validator_shrink_500_values_to_two(self):
        self.folder_of({"ref.py": RIGHT, "gen.py": GENERATOR, "validator.py": VALIDATOR})
        self.assertIn(self.verdict(WRONG)["input"], ["2\n13 77\n", "2\n77 13\n"])

    def test_testcase_ac_takes_a_space_for_a_line_break(self):
        self.folder_of({"metadata.yaml": "timeLimitMs: 1000\noutputOnly: true\n", "correct.py": "print(1)\nprint(2)\n"})
        self.assertEqual(self.verdict("print(1, 2)", status=0)["verdict"], "PASS")
        self.assertEqual(self.verdict("print(2, 1)")["verdict"], "WA")

    def test_a_folders_own_program_is_compared_with_another(self):
        self.folder_of({"correct_a.py": WRONG, "correct_b.py": RIGHT, "generator.py": GENERATOR})
        self.assertEqual(self.check("p/correct_a.py")["verdict"], "WA")

    def test_a_wrong_answer_counts_for_more_than_a_marginal_time(self):
        self.folder_of({"1.in": "1\n", "1.out": "1\n", "2.in": "2\n", "2.out": "2\n"})
        self.write("slow.c", "#include <stdio.h>\n#include <time.h>\n"
                             "int main() { while (clock() < CLOCKS_PER_SEC * 0.7) {} puts(\"1\"); }")
        report = self.check("slow.c", "--problem", "p", "--time-limit", 0.5)
        self.assertEqual((report["verdict"], report["input"]), ("WA", "2\n"))

    def test_a_checker_rules_on_the_hunt_and_on_shrinking(self):
        self.folder_of({"input.spec": "n:1..1000", "ref.py": "print(1)", "checker.py": TESTLIB_CHECKER})
        self.assertEqual(self.verdict("print(input())", status=0)["verdict"], "PASS")
        self.assertEqual(self.verdict("print(2)")["input"], "1\n")

    def test_a_broken_checker_gives_no_verdict(self):
        self.folder_of({"1.in": "6\n", "1.ans": "1\n", "checker.py": "1 / 0"})
        done = self.puri("check", self.write("mine.py", "print(2)"), "--problem", "p", status=2)
        self.assertIn("the checker p/checker.py failed: it exited with status 1", done.stderr)

    def test_a_kattis_package_with_a_spec_dropped_in(self):
        self.folder_of({"problem.yaml": "validation: custom\n", "data/sample/1.in": "6\n", "data/sample/1.ans": "1\n",
                        "output_validators/check.py": KATTIS_CHECKER, "submissions/accepted/a.py": "print(1)"})
        self.assertEqual(self.verdict("print(2)", status=0)["verdict"], "PASS")
        self.write("p/input.spec", "n:2..100")
        self.assertEqual(self.verdict("print(2)")["input"], "3\n")

    def test_a_folders_program_may_be_in_a_language_from_the_settings(self):
        self.write(".config/puri/settings.yaml", "languages:\n  snake:\n    like: python\n    extensions: [.snake]\n")
        self.folder_of({"input.spec": "n:1..9", "ref.snake": "print(input())"})
        self.assertEqual(self.verdict("print(1)")["input"], "2\n")

    def test_flags_override_the_folder(self):
        self.folder_of({"problem.yaml": "tolerance: 0.001\n", "1.in": "3\n", "1.ans": "0.3333\n"})
        self.assertEqual(self.verdict("print(0.33)")["verdict"], "WA")
        self.assertEqual(self.verdict("print(0.33)", "--tolerance", 0.01, status=0)["verdict"], "PASS")
