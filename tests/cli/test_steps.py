"""`puri explain` on the user's own program."""

import json
import shutil
import subprocess
from pathlib import Path

from harness import PuriTest, needs

HERE = Path(__file__).parent
BEST = "best = 0\nfor x in map(int, input().split()):\n    if x > best:\n        best = x\nprint(best)\n"
HUNT = ("--ref", "ref.py", "--spec", "a:-2..2 b:-2..2", "--tests", 25, "--seed", 1)


def history(report, name):
    return [(step["line"], step["changed"][name]) for step in report["steps"] if name in step["changed"]]


def last_values(report):
    return {name: value for step in report["steps"] for name, value in step["changed"].items()}


class StepsTest(PuriTest):
    def steps(self, name, source, text="\n", *words, status=0):
        self.write(name, source or (HERE / "data" / name).read_text())
        return json.loads(self.puri("explain", name, "--json", *words, stdin=text, status=status).stdout)

    def assert_ends_with(self, report, **wanted):
        values = last_values(report)
        self.assertEqual({name: values.get(name) for name in wanted}, wanted)


class Python(StepsTest):
    def test_each_line_with_what_it_changed_and_printed(self):
        report = self.steps("a.py", BEST, "3 1 7\n")
        self.assertEqual([step["line"] for step in report["steps"]], [1, 2, 3, 4, 2, 3, 2, 3, 4, 2, 5])
        self.assertEqual(history(report, "best"), [(1, 0), (4, 3), (4, 7)])
        self.assertEqual(report["steps"][-1], {"line": 5, "function": "", "depth": 0, "changed": {}, "printed": "7\n"})
        self.assertEqual((report["output"], report["cut"], report["differs"]), ("7\n", False, False))

    def test_looking_runs_none_of_the_programs_code(self):
        report = self.steps("a.py", """\
from collections import defaultdict, deque
def tell(*_): print("seen")
class Noisy:
    __repr__ = __eq__ = __len__ = __getattr__ = tell
    def __init__(self): self.me, self.count = self, 1
class Loud(list):
    __iter__ = __len__ = __getitem__ = tell
noisy, loud, lazy, words = Noisy(), Loud([1, 2]), defaultdict(tell), iter(input().split())
ring = deque([2 ** 70, {3}, {(1, 2): None}, float("inf"), "한"])
ring.append(ring)
print(next(words), next(words))
""", "a b\n")
        self.assertEqual(report["output"], "a b\n")
        self.assert_ends_with(report, noisy={"me": "^", "count": 1}, loud=[1, 2], lazy={}, words=None,
                              ring=[2 ** 70, [3], {"[1,2]": None}, "inf", "한", "^"])

    def test_recursion_in_a_thread_with_a_closure_and_a_generator(self):
        report = self.steps("a.py", """\
import threading
def main():
    total = 0
    def down(n):
        nonlocal total
        if n: yield from down(n - 1)
        total += n
        yield n
    print(list(down(2)), total)
threading.Thread(target=main).start()
""")
        self.assertEqual(history(report, "total"), [(3, 0), (7, 1), (7, 3)])
        self.assertEqual({step["depth"] for step in report["steps"] if step["function"] == "down"}, {2, 3, 4})
        self.assertEqual(report["output"], "[0, 1, 2] 3\n")

    def test_a_crash_is_the_last_step_even_after_a_call(self):
        source = "def f():\n    return 0\ndef g():\n    return 1 // f()\ng()\n"
        report = self.steps("a.py", source, status=1)
        self.assertEqual([step["line"] for step in report["steps"]], [1, 3, 5, 3, 4, 1, 2, 4])
        self.assertEqual((report["failing_step"], report["notes"][0]["code"]), (7, "division-by-zero"))

    def test_a_run_that_differs_from_a_plain_one_says_so(self):
        self.write("a.py", "import os\nprint(os.urandom(9).hex())\n")
        self.assertIn("note: These steps differ from a plain run", self.puri("explain", "a.py").stdout)

    def test_a_method_gets_its_nodes(self):
        report = self.steps("a.py", """\
class Solution:
    def flip(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        root.left, root.right = root.right, root.left
        return root
""", "root = [1,2]\n", "--call", "flip")
        leaf = {"val": 2, "left": None, "right": None}
        self.assertEqual(history(report, "root")[-1], (3, {"val": 1, "left": None, "right": leaf}))
        self.assertEqual(report["output"], "[1, null, 2]\n")

    @needs("pypy3")
    def test_pypy(self):
        self.assertEqual(history(self.steps("a.py", BEST, "3 1 7\n", "--as", "pypy"), "best"), [(1, 0), (4, 3), (4, 7)])


class Compiled(StepsTest):
    def test_ordinary_contest_cpp(self):
        report = self.steps("habits.cpp", None, "2\n")
        self.assertEqual((report["output"], report["differs"]), ("12\n", False))

        def node(value, left=None, right=None):
            return {"value": value, "left": left, "right": right}

        self.assert_ends_with(
            report, row=[1, 2], plane=[[1, 2], [2, 2]], zeros=[0, 2], root=node(2, node(1), node(3)),
            words={"counts": {"한": 1}, "flag": 1}, heap=[[2, "b"], [1, "a"]], name="b", waiting=[[1, 0.1, "x"]],
            seen=[False, True, False], bits=[False, True, True], kinds=[1, 3], ends=[[1, 2]], owned=node(7),
            heap_array=[4, 5], wild=None, calls=3, edges=[[], [], [12]], spot={"x": 0, "y": 3}, table=[[], [0, 0, 3]])
        self.assertEqual(history(report, "later"), [(73, 2), (76, 4), (77, 5), (77, 6)])
        self.assertEqual([step["changed"] for step in report["steps"] if step["line"] == 69][:3],
                         [{}, {"k": 1}, {"k": 0}])

    def test_ordinary_c(self):
        report = self.steps("habits.c", None, "3 hi\n")
        self.assert_ends_with(report, big=2 ** 64 - 1, word="hi", items=[4, 1, 0], partly=[None, 0, None, None],
                              head={"value": 2, "next": {"value": 3, "next": None}}, heap=[0, -5], third=0.33333334)
        self.assertEqual([step["returned"] for step in report["steps"] if "returned" in step], [6] * 4)

    def test_a_crash_keeps_its_steps_and_what_was_printed(self):
        report = self.steps("a.c", """\
#include <stdio.h>
int main(void) {
    int zero, *volatile nowhere = 0;
    scanf("%d", &zero);
    printf("so far\\n");
    return *nowhere;
}
""", "0\n", status=1)
        self.assertEqual(history(report, "zero"), [(4, 0)])
        self.assertEqual([(step["line"], step["printed"]) for step in report["steps"][-2:]], [(5, "so far\n"), (6, "")])

    def test_a_long_run_is_cut_and_its_output_is_whole(self):
        report = self.steps("a.c", """\
#include <stdio.h>
int sieve[2000000];
int main(void) {
    for (int i = 0; i < 2000000; i++)
        sieve[i] = i < 3;
    printf("%d\\n", sieve[2]);
}
""")
        self.assertGreaterEqual(len(report["steps"]), 100_000)
        self.assertEqual((report["cut"], report["output"], last_values(report)["sieve"]), (True, "1\n", [1, 1, 1]))

    def test_a_function_of_cpp(self):
        report = self.steps("a.cpp", """\
class Solution {
    int total = 0;
public:
    int add(ListNode* head) {
        for (; head; head = head->next)
            total += head->val;
        return total;
    }
};
""", "head = [2, 5]\n", "--call", "add")
        self.assertEqual(history(report, "this"), [(4, {"total": 0}), (6, {"total": 2}), (6, {"total": 7})])
        self.assertEqual((history(report, "head")[1:], report["output"]),
                         ([(5, {"val": 5, "next": None}), (5, None)], "7\n"))

    @needs("javac")
    def test_ordinary_contest_java(self):
        report = self.steps("Habits.java", None, "2\n")
        self.assertEqual((report["output"], report["differs"]), ("5\n", False))
        self.assert_ends_with(report, table=[[], [0, 1, 0, 3], [0, 2, 0, 6]], open=["A", "a"], groups={"한": [5]},
                              chain={"value": 3, "next": {"value": 4, "next": None}}, way="DOWN", said="5\n",
                              heap=[{"value": 8, "next": None}, {"value": 9, "next": None}])
        self.assertEqual(history(report, "total"), [(48, 5)])

    @needs("javac")
    def test_a_function_of_java_that_crashes(self):
        report = self.steps("Solution.java", """\
class Solution {
    public int solution(int[] numbers) {
        int total = 0;
        for (int i = 0; i <= numbers.length; i++)
            total += numbers[i];
        return total;
    }
}
""", "numbers = [2, 5]\n", status=1)
        self.assertEqual(history(report, "total"), [(3, 0), (5, 2), (5, 7)])
        self.assertEqual((report["steps"][-1]["line"], last_values(report)["i"]), (5, 2))

    @needs("gdb")
    def test_values_are_those_that_gdb_sees(self):
        for name, compiler, text in [("debugged.c", "gcc", "3 abc\n"),
                                     ("debugged.cpp", "g++", "0 1 5\n0 2 1\n2 1 1\n1 3 2\n")]:
            with self.subTest(name):
                ours, calls = [], {}  # The variables of the latest call at each depth.
                lines = (HERE / "data" / name).read_text().splitlines()
                for step in self.steps(name, None, text)["steps"]:
                    if lines[step["line"] - 1].endswith("// stop"):
                        ours.append((step["line"], calls.get(0, {}) | calls[step["depth"]]))
                    for variable, value in step["changed"].items():
                        calls.setdefault(0 if variable in calls.get(0, {}) else step["depth"], {})[variable] = value
                self.write("input", text)
                subprocess.run([compiler, "-g", name, "-o", "debugged"], cwd=self.folder, check=True)
                shown = subprocess.run(["gdb", "-batch", "-x", HERE / "gdb_values.py", "debugged"], cwd=self.folder,
                                       env={**self.env, "SOURCE": name}, capture_output=True, text=True)
                theirs = [json.loads(line[5:]) for line in shown.stdout.splitlines() if line.startswith("stop ")]
                self.assertEqual([line for line, _ in ours], [line for line, _ in theirs], shown.stderr)
                self.assertGreater(sum(len(values) for _, values in theirs), 100)
                for (line, own), (_, values) in zip(ours, theirs):
                    self.assertEqual({variable: own.get(variable) for variable in values}, values, line)


class Reports(StepsTest):
    def setUp(self):
        super().setUp()
        self.write("a.py", BEST)
        self.write("ref.py", "print(max(map(int, input().split())))\n")

    def test_the_table_folds_a_long_loop(self):
        shown = self.puri("explain", "a.py", stdin=" ".join(map(str, range(1, 100)))).stdout
        self.assertEqual(shown.split("\n\n")[1], """\
  line                                  best  x
     1  best = 0                        0
     2  for x in map(int, input().spl…        1
""" + "".join(f"""\
     4  best = x                        {x}
     2  for x in map(int, input().spl…        {x + 1}
""" for x in range(1, 9)) + """\
     4  best = x                        9
        … 89 more rounds of line 2
     2  for x in map(int, input().spl…        99
     4  best = x                        99
     5  print(best)                               prints "99\"""")

    def test_korean_text_keeps_the_columns_within_a_narrow_terminal(self):
        self.write("a.py", "글 = ''\nfor 자 in input():\n    글 += 자\n    n = len(글)\nprint(글 * 20, '\\x1b[31m')\n")
        self.env["COLUMNS"] = "60"
        lines = self.puri("explain", "a.py", "--lang", "ko", stdin="가나a\n").stdout.split("\n\n")[1].splitlines()
        widths = [sum(2 if "가" <= letter <= "힣" else 1 for letter in line) for line in lines]
        self.assertLessEqual(max(widths), 60)
        self.assertEqual({width for width, line in zip(widths, lines) if "n = len" in line}, {widths[0]})
        self.assertNotIn("\x1b", "".join(lines))

    def test_with_no_input_it_takes_the_last_counterexample(self):
        self.puri("check", "a.py", *HUNT, status=1)
        done = self.puri("explain", "a.py")
        self.assertEqual(done.stderr, "puri: no input was given, so this is the last counterexample\n")
        self.assertIn('The first wrong word is "0", where "-1" is expected.', done.stdout)
        self.assertRegex(done.stdout, r'line 1 +best = 0\n +→ best=0\nline 5 +print\(best\)\n +best=0 → prints "0"\n')
        self.write("a.py", BEST.replace("= 0", "= -9"))
        self.assertNotIn("wrong", self.puri("explain", "a.py").stdout)

    def test_a_functions_counterexample_needs_no_spec_later(self):
        self.write("f.py", "def solution(a, b):\n    larger = a\n    return larger\n")
        self.write("ref.py", "def solution(a, b):\n    return max(a, b)\n")
        found = json.loads(self.puri("check", "f.py", *HUNT, "--json", status=1).stdout)
        report = json.loads(self.puri("explain", "f.py", "--json").stdout)
        self.assertEqual((report["output"], report["steps"][report["failing_step"]]["line"]), (found["actual"], 3))

    def test_why_shows_where_the_runs_part(self):
        self.write("a.py", "a, b = map(int, input().split())\nbest = min(a, b)\nprint(best)\n")
        self.assertRegex(self.puri("why", "a.py", *HUNT, status=1).stdout,
                         r"\nline 2 +best = min\(a, b\)\n +here `best` became 0; with the edit it is 1\n")
        hidden = self.puri("why", "a.py", *HUNT, "--no-edit", status=1).stdout
        self.assertNotIn("with the edit", hidden)
        self.assertIn("The steps that led there:", hidden)
        self.assertTrue(hidden.endswith("to step through it: puri explain a.py\n"))

    def test_a_wrong_word_is_traced_into_the_text_that_gathered_it(self):
        self.write("a.py", "a, b = map(int, input().split())\nout = f'{a} '\nout += f'{a} '\nout += '.'\nprint(out)\n")
        self.write("ref.py", "print(input(), '.')\n")
        self.puri("check", "a.py", *HUNT, status=1)
        report = json.loads(self.puri("explain", "a.py", "--json").stdout)
        self.assertEqual(report["steps"][report["failing_step"]]["line"], 3)

    def test_a_post_has_the_problem_the_code_the_steps_and_the_counterexample(self):
        source = self.write("largest/a.py", BEST + "# ```\n")
        self.write("largest/input.spec", "a:-2..2 b:-2..2\n")
        self.write("largest/sample.in", "1 2\n")
        self.write("largest/sample.out", "2\n")
        shutil.copy(self.folder / "ref.py", source.parent)
        self.puri("check", source, "--tests", 25, status=1)
        source.write_text(source.read_text().replace("= 0", "= -9"))
        post = self.puri("explain", source, "--markdown", "-").stdout
        self.assertEqual([line for line in post.splitlines() if line.startswith("##")],
                         ["## Problem", "## Code", "## A worked example", "## A counterexample"])
        for part in ["# largest\n", "a:-2..2", f"````python\n{source.read_text()}````\n", "```text\n1 2\n```",
                     'prints "2"', "```diff\n-best = 0\n+best = -9\n```"]:
            self.assertIn(part, post)

    def test_what_cannot_be_done_is_named(self):
        self.write("page.html", "mine")
        self.write("long.py", "x = 1\n" * 50_000)
        for words, cause in [(["absent.py"], "cannot read absent.py"), (["a.py", "--html", "page.html"], "page.html"),
                             (["long.py"], "up to 256 KB"), (["wheel", "--json"], "not for a built-in"),
                             (["a.py", "--json", "--html", "-"], "standard output")]:
            self.assertIn(cause, self.puri("explain", *words, stdin="1\n", status=2).stderr)
        self.assertEqual((self.folder / "page.html").read_text(), "mine")

    @needs("node")
    def test_another_language_is_refused(self):
        self.write("a.js", "console.log(1)\n")
        self.assertIn("only those of Python, C, C++ and Java", self.puri("explain", "a.js", status=2).stderr)
