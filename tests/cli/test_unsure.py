"""The third outcome: a suspicious input, and the question that settles it."""

import json

from harness import PuriTest

ADD = "print(sum(map(int, input().split())))\n"


class UnsureTest(PuriTest):
    def doubt(self, *words):
        """The code of the doubt in an UNSURE report."""
        report = self.check(*words, "--tests", 40, status=2)
        self.assertEqual(report["verdict"], "UNSURE")
        self.assertNotEqual(report["expected"], report["actual"])
        return [note["code"] for note in report["notes"]]

    def test_only_with_trust_is_a_doubt_saved_or_searched_for_its_line(self):
        self.write("input.spec", "a:0..3 b:0..3  # guess: saw a 2, b 1\n")
        self.write("ref.py", "a, b = map(int, input().split())\nprint(a // b if b else 0)")
        self.write("a.py", "a, b = map(int, input().split())\nprint(a // b)")
        doubt = json.loads(self.puri("why", "a.py", "--save", "test", "--json", status=2).stdout)
        self.assertEqual((doubt["input"], doubt["format"], doubt["suspects"]), ("0 0\n", "samples", []))
        self.assertEqual(doubt["question"], "Does the statement allow this input?")
        self.assertFalse((self.folder / "test").exists())
        self.assertEqual(self.check("a.py", "--trust", "--save", "test")["verdict"], "RE")
        self.assertEqual((self.folder / "test/a-1.in").read_text(), "0 0\n")

    def test_an_infinity_in_a_list_is_in_doubt_and_a_clamped_answer_is_not(self):
        self.write("ref.py", "import sys\nprint([0, sys.maxsize if int(input()) > 5 else 1])")
        self.write("a.py", "print([0, -1 if int(input()) > 5 else 1])")
        self.assertEqual(self.doubt("a.py", "--ref", "ref.py", "--spec", "a:1..9"), ["reference-infinite"])
        self.write("ref.py", "print(min(sum(map(int, input().split())), 1000000000))")
        report = self.check(self.write("a.py", ADD), "--ref", "ref.py", "--spec", "a:1..9e8 b:1..9e8")
        self.assertEqual((report["expected"], report["actual"]), ("1000000000\n", "1000000001\n"))

    def test_a_test_with_no_last_line_break_is_tried_both_ways(self):
        for name, text in [("1.in", "12"), ("1.out", "12"), ("2.in", "34\n"), ("2.out", "34")]:
            self.write(f"test/{name}", text)
        for code, status, verdicts in [("print(sys.stdin.read()[:-1])", 2, ["UNSURE", "PASS"]),
                                       ("print(sys.stdin.read().strip())", 0, ["PASS", "PASS"]),
                                       ("print(34)", 1, ["WA", "PASS"])]:
            done = self.puri("test", self.write("a.py", "import sys\n" + code), "--json", status=status)
            self.assertEqual([case["verdict"] for case in json.loads(done.stdout)["cases"]], verdicts)

    def test_a_stack_overflow_that_the_accepted_reference_shares_is_in_doubt(self):
        deep = "def f(s): return s and 1 + f(s[1:]) or 0\nprint(f(input()))"
        for name, text in [("metadata.yaml", "timeLimitMs: 1000\n"), ("correct.py", deep), ("a.py", deep)]:
            self.write(f"testcase/boj/1000/{name}", text)
        self.write("testcase/boj/1000/input.spec", "s:[a]{5000}")
        self.assertIn("reference-fails-too", self.doubt("testcase/boj/1000/a.py"))

    def test_a_sure_failure_among_the_tests_comes_before_a_doubt(self):
        self.write("metadata.yaml", "timeLimitMs: 1000\nisSpecialJudge: true\n")
        for number in (1, 2):
            self.write(f"sample_{number}.in", f"{number}\n")
            self.write(f"sample_{number}.out", f"0 {number}\n")
        self.write("a.py", "print(1 // (2 - int(input())), 0)")
        report = json.loads(self.puri("test", "a.py", "--json", status=1).stdout)
        self.assertEqual((report["input"], [case["verdict"] for case in report["cases"]]), ("2\n", ["UNSURE", "RE"]))
