"""Solutions that are functions, as on Programmers and LeetCode."""

import json

from harness import PuriTest, needs

COUNT = ("--ref", "ref.py", "--spec", "n:1..100 k:1..1000; numbers[n]:1..1000")
TABLE = 'words\tn\treturn\n["sun", "bed", "car"]\t1\t["car", "bed", "sun"]\n'

# Each returns what it is given, so every kind of value makes the way there and back.
KINDS = r"""
flag:{"true","false"} big:-1e18..1e18 part:real(-9..9,3) letter:[a-z"\\]
text:[ -~]{0..9}
rows:0..3 columns:0..3
repeat rows { grid[columns]:-9..9 }
"""
ECHOES = {
    "a.py": "def solution({0}): return {0}",
    "a.js": "const solution = ({0}) => {0};",
    "a.cpp": "#include <string>\n#include <vector>\nusing namespace std;\n"
             "{1} solution(const {1}& {0}) {{ return {0}; }}",
    "A.java": "import java.util.*;\nclass Solution {{ public {2} solution({2} {0}) {{ return {0}; }} }}",
}


class FunctionTest(PuriTest):
    def setUp(self):
        super().setUp()
        self.write("ref.py", "def solution(numbers, k): return sum(x >= k for x in numbers)")

    def codes(self, report):
        return [note["code"] for note in report["notes"]]

    def refusal(self, *words):
        return self.puri("check", *words, status=2).stderr

    def test_the_failing_call_is_as_its_author_would_type_it(self):
        self.write("a.py", "def solution(numbers, k):\n    print('k is', k)\n    return sum(x > k for x in numbers)")
        report = self.check("a.py", *COUNT)
        self.assertEqual([report[key] for key in ("call", "input", "expected", "actual")],
                         ["solution([1], 1)", "1 1\n1\n", "1\n", "0\n"])
        self.assertIn("your debug output\n  k is 1\n", self.puri("check", "a.py", *COUNT, status=1).stdout)

    def test_any_order_is_a_flag_and_a_setting(self):
        self.write("examples.tsv", "n\treturn\n2\t[[1, 2], [3, 4]]")
        self.write("rows.py", "def solution(n): return [[3, 4], [1, 2]]")
        self.write("both.py", "def solution(n): return [[4, 3], [1, 2]]")
        self.puri("test", "rows.py", status=1)
        self.puri("test", "--any-order", "rows.py")
        self.assertIn("UNSURE", self.puri("test", "both.py", "--any-order", status=2).stdout)
        self.puri("test", "both.py", "--any-order=outer", status=1)
        self.write("problem.yaml", "any_order: all")
        self.puri("test", "both.py")
        self.puri("test", "both.py", "--any-order=inner", status=1)
        self.assertIn("one of outer|inner|all", self.refusal("both.py", "--any-order=rows"))
        self.write("problem.yaml", "any_order: rows")
        self.assertIn("problem.yaml:1:12: any_order is one of", self.refusal("both.py"))

    def test_the_spec_of_a_class_needs_its_constructor(self):
        for file in ("a.py", "ref.py"):
            self.write(file, "class Tally:\n    def __init__(self): pass\n    def add(self, x): return x")
        self.write("examples.tsv", 'Input\n["Tally","add"]\n[[],[2]]\nOutput\n[null,2]')
        self.write("input.spec", 'q:1..9; repeat q { "add" x:1..9 }')
        self.assertIn("no line that calls the class's constructor", self.refusal("a.py"))

    def echo(self, file, cases):
        for name, *types in cases:
            with self.subTest(file=file, name=name):
                self.write("ref.py", ECHOES["a.py"].format(name))
                self.write(file, ECHOES[file].format(name, *types))
                report = self.check(file, "--ref", "ref.py", "--spec", KINDS, "--tests", 25, status=0)
                self.assertEqual(report["compared"], 25)

    def test_values_in_cpp(self):
        self.echo("a.cpp", [("flag", "bool", ""), ("text", "string", ""), ("part", "double", ""),
                            ("grid", "vector<vector<long long>>", "")])

    def test_values_in_c(self):
        for name, declared in [("flag", "bool solution(bool flag)"), ("part", "double solution(double part)"),
                               ("text", "const char* solution(const char* text)"),
                               ("big", "long long solution(long long big)"),
                               ("grid", "int** solution(int** grid, size_t grid_rows, size_t grid_cols)")]:
            with self.subTest(name):
                self.write("ref.py", ECHOES["a.py"].format(name))
                self.write("a.c", f"#include <stdbool.h>\n#include <stdlib.h>\n{declared} {{ return {name}; }}")
                report = self.check("a.c", "--ref", "ref.py", "--spec", KINDS, "--tests", 25, status=0)
                self.assertEqual(report["compared"], 25)

    def test_an_array_that_c_returns_is_read_as_far_as_the_answer_goes(self):
        self.write("p/examples.tsv", TABLE)
        self.write("p/a.c", "const char** solution(const char* words[], size_t words_len, int n) {\n"
                            "    static const char* answer[99];\n"
                            "    for (size_t i = 0; i < words_len; i++) answer[i] = words[i];\n"
                            "    return answer;\n}")
        self.assertEqual(self.check("p/a.c")["actual"], '["sun", "bed", "car"]\n')
        self.write("a.py", "def solution(words, n): return words")
        self.assertIn("C does not tell how long",
                      self.refusal("a.py", "--ref", "p/a.c", "--spec", "n:1..3; words[n]:[a-z]{2}"))

    def test_a_dropped_input_is_shown_as_a_call(self):
        self.write("ref.py", "def solution(k): return 6 // k")
        report = self.check("ref.py", "--ref", "ref.py", "--spec", "k:0..9", status=0)
        self.assertIn('"solution(0)"', json.dumps(report).replace("\\", ""))

    @needs("javac")
    def test_values_in_java(self):
        self.echo("A.java", [("big", "", "long"), ("letter", "", "char"), ("text", "", "String"),
                             ("grid", "", "int[][]"), ("grid", "", "List<List<Integer>>")])

    @needs("node")
    def test_values_in_javascript(self):
        self.echo("a.js", [(name, "", "") for name in ("flag", "part", "text", "grid")])

    def test_a_whole_answer_is_exact_unless_the_problem_has_fractions(self):
        self.write("p/a.py", "def solution(n): return 0.1 * n * 10")
        self.write("p/b.py", "def solution(n) -> float: return 0.1 * n * 10")
        self.write("p/examples.tsv", "n\tresult\n3\t3\n")
        self.puri("test", "p/a.py", status=1)
        self.puri("test", "p/b.py")
        self.write("p/examples.tsv", "n\tresult\n3\t3\n2.5\t2.5\n")
        self.puri("test", "p/a.py")

    @needs("node")
    def test_a_reference_in_javascript_gives_no_rounded_answer(self):
        self.write("ref.js", "const solution = (n) => n * n;")
        self.write("a.py", "def solution(n): return n * n")
        self.assertIn("reference-failed",
                      self.codes(self.check("a.py", "--ref", "ref.js", "--spec", "n:1..1e8", "--tests", 40, status=0)))

    @needs("node")
    def test_javascript_is_not_blamed_for_how_it_writes_a_large_number(self):
        self.write("p/examples.tsv", f"n\tresult\n60\t{2 ** 60}\n")
        self.puri("test", self.write("p/a.js", "const solution = (n) => 2 ** n;"))

    def test_a_named_repeat_is_a_list_of_rows(self):
        self.write("ref.py", "def solution(edges): return 0")
        self.write("a.py", "def solution(edges): return int(len(edges) > 1)")
        report = self.check("a.py", "--ref", "ref.py", "--spec", "m:1..9; repeat m as edges { u:1..5 w:7..9 }")
        self.assertEqual(report["call"], "solution([[1, 7], [1, 7]])")

    def test_trials_of_the_authors_own_are_left_out(self):
        self.write("a.py", "import sys\ninput = sys.stdin.readline\n"
                           "def solution(numbers, k, n=0): return n + len([x for x in numbers if x >= k])\n"
                           "print(solution([1], 1))\nif __name__ == '__main__':\n    sys.exit(3)\n")
        self.check("a.py", *COUNT, "--tests", 20, status=0)

    def test_a_method_of_leetcode_needs_no_imports_and_may_work_in_place(self):
        self.write("ref.py", "class Solution:\n    def turn(self, nums: List[int]) -> None:\n"
                             "        nums[:] = deque(reversed(nums))")
        self.write("a.cpp", "class Solution {\npublic:\n    void turn(vector<int>& nums) {\n"
                            "        swap(nums.front(), nums.back());\n    }\n};")
        report = self.check("a.cpp", "--ref", "ref.py", "--spec", "n:1..9; nums[n]:0..9")
        self.assertRegex(report["call"], r"^turn\(\{0, [01], [01], 0\}\)$")

    def test_call_chooses_among_several(self):
        self.write("a.py", "def fewer(numbers, k): return 0\n"
                           "def count(numbers, k): return sum(x >= k for x in numbers)")
        self.assertIn("a.py defines no function `solution`", self.refusal("a.py", *COUNT))
        self.check("a.py", *COUNT, "--call", "count", "--tests", 20, status=0)
        self.check("a.py", *COUNT, "--call", "fewer")
        self.assertIn("defines no function `fewr`", self.refusal("ref.py", *COUNT, "--call", "fewr"))

    def test_what_cannot_be_passed_is_named(self):
        for file, text, words in [
            ("a.py", "def solution(values, k): pass", "the spec has no value named `values`"),
            ("a.py", "def solution(n, k): pass", "its parameters are (n, k), and the reference's are (numbers, k)"),
            ("a.py", "def solution(k: Optional[Node]): pass", "`k` is of type Optional[Node], which"),
            ("a.cpp", "int solution(Node* numbers) { return 0; }", "`numbers` is of type Node*, which"),
            ("a.cpp", "int solution(int numbers) { return 0; }", "`numbers` is of type int, and cannot take ["),
            ("a.c", "int solution(int* numbers) { return 0; }", "`numbers` is of type int*, which"),
            ("a.go", "func solution(k int) int { return 0 }", "only in Python, C, C++, Java and JavaScript"),
        ]:
            with self.subTest(text):
                self.assertIn(words, self.refusal(self.write(file, text), *COUNT))

    def test_printing_the_answer_is_named(self):
        self.write("a.py", "def solution(numbers, k): print(sum(x >= k for x in numbers))")
        self.assertEqual(self.codes(self.check("a.py", *COUNT)), ["nothing-returned"])
        self.assertIn("returned nothing", self.refusal("ref.py", "--ref", "a.py", *COUNT[2:], "--tests", 20))

    def test_a_function_is_still_wrong_for_a_judge_of_programs(self):
        self.write("program.py", "print(input())")
        report = self.check(self.write("a.py", "def solution(k): return k"), "--ref", "program.py", "--spec", "k:1..9")
        self.assertIn("never-called", self.codes(report))

    @needs("javac")
    def test_why_mends_a_method(self):
        self.write("A.java", "class Solution {\n    public int solution(int[] numbers, int k) {\n        int c = 0;\n"
                             "        for (int x : numbers)\n            if (x > k)\n                c++;\n"
                             "        return c;\n    }\n}\n")
        report = json.loads(self.puri("why", "A.java", *COUNT, "--json", "--seed", 1, status=1).stdout)
        self.assertEqual(report["call"], "solution(new int[]{1}, 1)")
        self.assertEqual(report["suspects"][0]["line"], 5)
        self.assertNotIn("does not compile", " ".join(report["hints"]))

    def test_examples_run_by_position_if_the_names_differ(self):
        self.write("p/examples.tsv", TABLE)
        self.write("p/a.py", "def solution(s, i): return sorted(s, key=lambda w: w[i])")
        self.write("p/b.py", "def solution(n, words, extra=0): return sorted(words)")
        self.assertIn("example 1  PASS", self.puri("test", "p/a.py").stdout)
        self.assertIn('solution(1, ["sun", "bed", "car"])', self.puri("test", "p/b.py", status=1).stdout)

    def test_a_recursive_method_is_not_passed_over_for_an_unused_one(self):
        self.write("p/examples.tsv", "n\toutput\n5000\t1666.66667\n")
        method = "class Solution:\n    def third(self, n):\n        return n and self.third(n - 1) + 1 / 3\n"
        self.puri("test", self.write("p/a.py", method))
        self.assertIn("--call", self.refusal(self.write("p/a.py", method + "    def show(self, n): pass\n")))

    def test_the_older_template_of_leetcode(self):
        self.write("p/examples.tsv", "nums\toutput\n[2, 1]\t[1, 2]\n")
        self.write("p/a.py", 'class Solution(object):\n    def order(self, nums):\n        """\n'
                             '        :rtype: None Do not return anything\n        """\n        nums.sort()\n')
        self.puri("test", "p/a.py")

    def test_arguments_of_ones_own_are_held_to_the_spec(self):
        self.write("own", "numbers = [5000]\nk = 4\n")
        self.assertIn("expected 1..1000", self.refusal("ref.py", *COUNT, "--input", "own"))

    def test_a_program_with_a_function_is_no_function(self):
        self.write("ref.py", "I = input\ndef solution(k): return k\nprint(solution(I()))")
        self.check(self.write("a.py", "print(input())"), "--ref", "ref.py", "--spec", "k:1..9", status=0)

    def test_an_answer_without_its_quotes_is_doubted(self):
        self.write("p/examples.tsv", "n\tresult\n3\t4\n")
        source = self.write("p/a.py", "def solution(n): return '4'")
        self.assertIn("unquoted-answer", self.codes(self.check(source, status=2)))

    def test_a_failing_example_shrinks_by_the_drafted_spec(self):
        self.puri("new", "p", "--from", self.write("table.tsv", TABLE))
        self.write("p/ref.py", "def solution(words, n): return sorted(words, key=lambda w: w[n:])")
        report = self.check(self.write("p/a.py", "def solution(words, n): return words"), "--trust")
        self.assertRegex(report["call"], r'^solution\(\["\w+", "\w+"\], 1\)$')
        self.assertCountEqual(self.codes(report), ["several-answers", "validity-guessed"])

    def test_a_spec_that_rejects_an_example_is_doubted(self):
        self.write("p/examples.tsv", TABLE)
        self.write("p/input.spec", "m:1..2 n:0..0; words[m]:[a-z]{1..9}")
        self.write("p/a.py", "def solution(words, n): return sorted(words, key=lambda w: w[n])")
        self.assertIn("spec-suspect", self.codes(self.check("p/a.py", "--tests", 5, status=0)))
