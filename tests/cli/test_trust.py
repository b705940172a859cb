"""`puri check`: a pass says what it is worth, a right program is not blamed, and the cause is named."""

import os

from harness import PuriTest, needs

ADD = "print(sum(map(int, input().split())))\n"
TOTAL = "input()\n" + ADD
PAIR = ["--ref", "add.py", "--spec", "a:1..1000 b:1..1000"]
LIST = ["--spec", "n:1..5000; a[n]:1..1e9"]
FEW = ["--tests", 40]
IN_THREAD = "import threading\ndef main():\n    a, b = map(int, input().split())\n    print([a + b][a // 900])\n" \
            "threading.Thread(target=main).start()\n"
NARROW = '#include <stdio.h>\nint main() { int n, x, s = 0; scanf("%d", &n);\n' \
         'while (n--) scanf("%d", &x), s += x; printf("%d", s); }\n'


def codes(report):
    return [note["code"] for note in report["notes"]]


class TrustTest(PuriTest):
    def setUp(self):
        super().setUp()
        self.write("add.py", ADD)
        self.write("total.py", TOTAL)

    def first_line(self, *words):
        self.env["COLUMNS"] = "120"
        return self.puri("check", *words, "--seed", 1).stdout.splitlines()[0]


class PassTest(TrustTest):
    def test_a_full_pass_is_not_called_weak(self):
        self.assertRegex(self.first_line(self.write("a.py", TOTAL), "--ref", "total.py", *LIST, *FEW), "^hunt ")

    def test_nothing_compared(self):
        self.assertEqual(self.first_line("total.py", *LIST, *FEW), "weak pass no output was compared")

    def test_counts_that_a_condition_holds_down(self):
        rare = "n:1..1e5; a[n]:1..1e6; require max(a) - min(a) == n or n < 9"
        self.assertIn("largest-not-run", codes(self.check("total.py", "--spec", rare, "--tests", 30, status=0)))

    def test_large_inputs_that_the_validator_drops(self):
        self.write("v.py", "assert int(input()) < 99")
        self.assertEqual(self.first_line(self.write("a.py", TOTAL), "--ref", "total.py", "--validator", "v.py", *LIST,
                                         *FEW), "weak pass the inputs stayed far below the bounds")

    def test_a_generator_far_below_the_validators_bound(self):
        self.write("gen.py", "import sys\nprint(2)\nprint(sys.argv[1], 1)")
        self.write("v.py", "n = int(input())\n"
                           "if n < 1: exit(f'[name=N] equals to {n}, violates the range [1, 3*10^5]')")
        words = [self.write("a.py", TOTAL), "--ref", "total.py", "--gen", "gen.py", *FEW]
        self.assertIn("N reached 2, and may be 300000",
                      self.check(*words, "--validator", "v.py", status=0)["warnings"][0])
        self.assertEqual(codes(self.check(*words, status=0)), ["bounds-unknown"])
        self.assertEqual(codes(self.check(*words, *LIST, status=0)), ["largest-not-run"])

    def test_a_reference_that_is_too_deep_leaves_large_inputs_uncompared(self):
        self.write("deep.py", "def f(a, i): return a[i] + f(a, i + 1) if i < len(a) else 0\n"
                              "input()\nprint(f(list(map(int, input().split())), 0))")
        report = self.check("total.py", "--ref", "deep.py", *LIST, *FEW, status=0)
        self.assertIn("largest-not-compared", codes(report))
        self.assertGreater(report["largest_bytes"], 10000)

    def test_large_values_that_never_ran(self):
        self.write("count.py", "def f(n): return n and 1 + f(n - 1)\nprint(f(int(input())))")
        words = [self.write("a.py", "print(input())"), "--ref", "count.py", "--spec", "n:1..1e6", *FEW]
        self.assertIn("largest-not-run", codes(self.check(*words, status=0)))
        self.write("gen.py", "import sys\nprint(sys.argv[1])")
        self.assertEqual(codes(self.check(*words, "--gen", "gen.py", status=0)), ["largest-not-run"])

    def test_few_inputs_are_few_however_they_were_asked_for(self):
        self.assertEqual(self.first_line(self.write("a.py", ADD), *PAIR, "--tests", 9), "weak pass few inputs ran")

    def test_a_test_that_a_broken_validator_could_not_refuse_is_not_run(self):
        for name, text in {"1.in": "0", "1.out": "1", "validator.py": "if int(input()) < 1: (1).exit()"}.items():
            self.write(f"p/{name}", text)
        self.assertIn("the validator crashed", self.puri("check", "add.py", "--problem", "p", status=2).stderr)

    def test_a_validator_that_crashes_gives_no_verdict(self):
        self.write("v.py", "import os\nif int(input()) > 99: os.kill(os.getpid(), 11)")
        self.assertIn("the validator crashed",
                      self.puri("check", "total.py", "--validator", "v.py", *LIST, *FEW, status=2).stderr)

    def test_a_generator_that_ignores_its_seed_and_a_tolerance_without_its_minus(self):
        report = self.check("add.py", "--gen", self.write("gen.py", "print(1, 2)"), "--tolerance", "1e6", status=0)
        self.assertLess({"few-inputs", "odd-tolerance"}, set(codes(report)))

    def test_a_crash_in_a_thread(self):
        report = self.check(self.write("a.py", IN_THREAD), *PAIR)
        self.assertEqual((report["verdict"], report["input"], codes(report)), ("RE", "900 1\n", ["index-out-of-range"]))
        self.assertIn("reference-failed", codes(self.check("add.py", *PAIR, "--ref", "a.py", *FEW, status=0)))

    def test_a_traceback_that_is_only_printed_is_no_crash(self):
        self.write("a.py", "import traceback\ntry: 1 / 0\nexcept Exception: traceback.print_exc()\n" + ADD)
        self.check("a.py", *PAIR, *FEW, status=0)

    def test_the_order_of_a_set(self):
        self.env["PYTHONHASHSEED"] = "0"
        self.write("a.py", "print(sum(map(int, input().split())) * (next(iter(set('abcdef'))) != 'a'))")
        self.assertEqual(self.check("a.py", *PAIR)["actual"], "0\n")

    def test_one_snapshot_is_judged(self):
        self.write("a.py", f"print(0)\nopen({str(self.folder / 'a.py')!r}, 'w').write({ADD!r})\n")
        self.assertEqual(self.check("a.py", *PAIR)["actual"], "0\n")

    def test_other_names_for_tests_are_read_or_named(self):
        for name, text in {"in_1.txt": "1 2", "out_1.txt": "3", "problem.yml": "time_limit: 2", "2.out": "9"}.items():
            self.write(f"p/{name}", text)
        report = self.check(self.write("p/brute.py", ADD), status=0)
        self.assertEqual(report["compared"], 1)
        self.assertIn("were not used: 2.out, problem.yml. ", report["warnings"][0])


class BlameTest(TrustTest):
    def test_a_reference_that_overflows(self):
        report = self.check("total.py", "--ref", self.write("narrow.c", NARROW), *LIST, *FEW, status=0)
        self.assertRegex(report["warnings"][0], "narrow.c overflows .* at its line 3.*signed integer overflow")

    def test_python_needs_no_working_compiler_of_c(self):
        self.write("bin/gcc", "#!/bin/sh\nexit 1\n").chmod(0o755)
        self.env["PATH"] = f"{self.folder}/bin:{self.env['PATH']}"
        self.assertEqual(self.check(self.write("a.py", ADD), *PAIR, *FEW, status=0)["tests"], 40)

    def test_references_that_disagree(self):
        self.write("p/generator.py", "import sys\nprint(sys.argv[1], 1)")
        self.write("p/correct_a.py", "a, b = map(int, input().split())\nprint(a + b + (a == 7))")
        self.write("p/correct_b.py", ADD)
        self.assertIn('On "7 1\\n", correct_a.py prints "9\\n" and correct_b.py prints "8\\n"',
                      self.check("add.py", "--problem", "p", *FEW, status=0)["warnings"][0])
        report = self.check(self.write("a.py", "print(0)"), "--problem", "p")
        self.assertEqual(report["reference"], {"source": "p/correct_a.py", "saved_answers": 0, "sanitized": False,
                                               "agreeing": ["correct_b.py"]})

    def test_python_that_finds_its_library_by_its_own_path(self):
        self.write("lib/adding.py", ADD)
        self.write("a.py", "import os, sys\nsys.path.append(os.path.dirname(__file__) + '/lib')\nimport adding")
        self.check("a.py", *PAIR, "--tests", 3, status=0)

    def test_a_failure_names_what_it_trusted(self):
        self.assertIn("answer    from add.py, which nothing else confirms\n",
                      self.puri("check", self.write("a.py", "print(0)"), *PAIR, status=1).stdout)

    def test_outputs_that_may_be_right_too(self):
        for expected, printed, said in [("32.604 1.5", "32.605 1.5", ["close-numbers"]),
                                        ("1 2 3", "3 1 2", ["several-answers"]),
                                        ("32.604 1", "32.605 2", ["close-numbers"]), ("1 2 2", "2 1 1", [])]:
            self.write("p/1.in", "1")
            self.write("p/1.out", expected)
            self.assertEqual(codes(self.check(self.write("a.py", f"print('{printed}')"), "--problem", "p")), said)

    @needs("javac")
    def test_java_in_two_files_beside_an_old_stack(self):
        self.write("Stack.java", "class Stack { not even Java }")
        main = "import java.util.*;\nclass Main { public static void main(String[] w) { var s = new Scanner(System.in);"
        self.check(self.write("A.java", main + "System.out.println(new Stack<Integer>().push("
                                               "s.nextInt() + s.nextInt())); } }"), *PAIR, *FEW, status=0)
        self.write("Main.java", main + "System.out.println(Adder.add(s.nextInt(), s.nextInt())); } }")
        for sign, status in ("+", 0), ("-", 1):
            self.write("Adder.java", f"class Adder {{ static int add(int a, int b) {{ return a {sign} b; }} }}")
            self.check("Main.java", *PAIR, *FEW, status=status)

    @needs("node")
    def test_a_script_is_what_its_code_says_whatever_the_package(self):
        self.write("package.json", '{"type": "module"}')
        self.write("near.js", "export const add = (a, b) => a + b;")
        read = "const [a, b] = fs.readFileSync(0, 'utf8').split(' ').map(Number);\n"
        for text in [f"const fs = require('fs'), home = __dirname + '/in.txt';\n{read}console.log(a + b);",
                     f"import fs from 'fs';\n{read}console.log(a + b);",
                     f"import fs from 'fs';\nimport {{add}} from './near.js';\n{read}console.log(add(a, b));"]:
            self.check(self.write("a.js", text), *PAIR, "--tests", 3, status=0)


class OtherToolsTest(TrustTest):
    def folder_of(self, files):
        for name, content in files.items():
            self.write(f"p/{name}", content)

    def test_testcase_ac_cleans_outputs_for_its_checkers_and_defines_boj(self):
        self.folder_of({"metadata.yaml": "timeLimitMs: 1000", "sample.in": "2", "correct.py": "print('1 2')",
                        "checker.cpp": '#include <cstdio>\nint main(int, char** v) { FILE* f = fopen(v[2], "r");\n'
                                       "fseek(f, 0, SEEK_END); return ftell(f) != 3; }"})
        self.write("a.c", '#include <stdio.h>\nint main() {\n#ifdef BOJ\nputs("2 1 ");\n#endif\n}')
        self.check("a.c", "--problem", "p", status=0)

    def test_kattis_constants_scripts_and_arguments_of_groups(self):
        self.folder_of({
            "problem.yaml": "problem_format_version: 2025-09\nconstants: {most: 50}\nlimits: {time_limit: 5}",
            "data/secret/a/test_group.yaml": "input_validator_args: ['5']", "data/secret/a/1.in": "9",
            "data/secret/b/test_group.yaml": "input_validator_args: ['{{most}}']", "data/secret/b/1.in": "10",
            "submissions/accepted/a.py": "print({{most}})",
            "input_validators/v/build": "#!/bin/sh\ncp v.sh run",
            "input_validators/v/v.sh": '#!/bin/sh\nread n\n[ "$n" -le "$1" ] && [ "$1" -le {{most}} ] && exit 42'})
        report = self.check(self.write("a.py", "print(50)"), "--problem", "p", status=0)
        self.assertEqual(report["compared"], 1)
        self.assertIn("the first being secret/a/1.in", report["warnings"][0])
        self.check("p/submissions/accepted/a.py", "--problem", "p", status=0)


class CauseTest(TrustTest):
    def causes(self, name, text, *words):
        report = self.check(self.write(name, text), *(words or PAIR))
        return [(note["code"], note["line"]) for note in report["notes"] if note["text"] in report["hints"]]

    def test_each_cause_gets_one_hint_with_its_line(self):
        stdio = "#include <stdio.h>\n"
        for code, line, name, text in [
                ("prompt", 2, "a.py", "import sys\nprint(sum(map(int, input('두 수').split())))"),
                ("prompt", 3, "a.c", stdio + 'int main() { int a, b;\nprintf("Two numbers: "); \n'
                                             'scanf("%d %d", &a, &b); printf("%d", a + b); }'),
                ("mixed-streams", 4, "a.cpp", stdio + "#include <iostream>\nint main() { int a, b = 0;\n"
                 'std::ios::sync_with_stdio(0); std::cin >> a; scanf("%d", &b); printf("%d", a + b); }'),
                ("uses-files", 1, "a.py", "print(1, file=open('out.txt', 'w'))"),
                ("uses-files", 1, "a.py", "print(open('in.txt').read())"),
                ("missing-library", 2, "a.c", stdio + "#include <not/there.h>\nint main() {}"),
                ("missing-library", 1, "a.py", "import not_there"),
                ("not-portable", 2, "a.c", stdio + "int main() { char s[9]; itoa(3, s, 10); }"),
                ("never-called", 2, "a.py", "import sys\ndef main():\n    " + ADD),
                ("never-called", 1, "a.c", "int solution(int a, int b) { return a + b; }")]:
            with self.subTest(text):
                self.assertEqual(self.causes(name, text), [(code, line)])

    def test_a_line_break_that_is_kept(self):
        words = ["--ref", self.write("size.py", "print(len(input()))"), "--spec", "s:[a-z]{1..9}"]
        fast = "import sys\ninput = sys.stdin.readline\n"
        self.assertEqual(self.causes("a.py", fast + "s = input()\nprint(len(s))", *words), [("kept-newline", 3)])
        self.assertEqual(self.causes("a.py", fast + "s = input()\nprint(len(s.strip()) + 1)", *words), [])

    def test_habits_that_do_no_harm_get_no_hint(self):
        words = ["--ref", self.write("first.py", "print(input()[0])"), "--spec", "s:[a-z]{2}"]
        self.assertEqual(self.causes("a.py", "import os, sys\nif os.path.exists('in'): sys.stdin = open('in')\n"
                                             "row = sys.stdin.readline()\nprint(row[1])", *words), [])

    def test_negative_zero(self):
        words = ["--ref", self.write("zero.py", "print('0.00')"), "--spec", "n:-4..4"]
        self.assertEqual(self.causes("a.py", "print('%.2f' % (int(input()) / 1000))", *words),
                         [("negative-zero", None)])

    def test_a_header_on_the_include_path_is_seen_to_change(self):
        self.env["CPATH"] = os.fspath(self.folder / "my lib")
        self.write("a.c", '#include <stdio.h>\n#include <add.h>\nint main() { int a, b; scanf("%d %d", &a, &b);\n'
                          'printf("%d", ADD(a, b)); }')
        for sign, status in ("+", 0), ("-", 1), ("+", 0):
            self.write("my lib/add.h", f"#define ADD(a, b) a {sign} b")
            self.check("a.c", *PAIR, "--tests", 3, status=status)


class PromiseTest(TrustTest):
    """The generator gives only pairs that differ, which the spec does not say."""

    def setUp(self):
        super().setUp()
        self.write("gen.py", "import sys\nprint(int(sys.argv[1]) % 4 + 2, 9)")
        self.problem = ("--ref", "add.py", "--gen", "gen.py", "--spec", "a:1..9 b:1..9")

    def test_a_shrunk_input_says_so_and_is_not_held_against_the_mended_program(self):
        self.write("a.py", "print(0)")
        report = self.check("a.py", *self.problem, "--save", "test")
        self.assertEqual(report["input"], "1 1\n")
        self.assertIn("shrunk-within-spec", codes(report))
        self.write("a.py", "a, b = map(int, input().split())\nprint(a + b if a != b else 0)")
        self.check("a.py", *self.problem, *FEW, status=0)
        self.assertRegex((self.folder / "test/a-1.in").read_text(), "^[2-5] 9")

    def test_saved_tests_keep_the_generators_promises(self):
        self.write("ref.py", ADD)
        self.write("input.spec", "a:1..9 b:1..9")
        self.puri("gen", "--problem", ".", "--answers", "--count", 4, "--out", "t")
        self.assertEqual({file.read_text() for file in (self.folder / "t").glob("*.in")},
                         {"2 9\n", "3 9\n", "4 9\n", "5 9\n"})

    def test_a_generator_stands_in_for_a_spec_that_cannot_be_met(self):
        self.write("v.py", "input()")
        self.write("big.py", "print(123456789, 987654321)")
        hard = "a:1..1e9 b:1..1e9; require a * b % 1000000007 == 259106859"
        report = self.check("add.py", "--ref", "add.py", "--gen", "big.py", "--validator", "v.py", "--spec", hard,
                            "--tests", 3, status=0)
        self.assertGreater(report["tests"], 0)

    def test_a_guessed_spec_spares_no_test_the_validator(self):
        self.write("p/input.spec", "a:1..9 b:1..9  # guess: both")
        self.write("p/validator.py", "assert int(input().split()[0]) < 10")
        self.write("p/tests/1.in", "50 1\n")
        self.write("p/tests/1.out", "0\n")
        self.write("p/tests/2.in", "5 1\n")
        self.write("p/tests/2.out", "6\n")
        self.assertIn("invalid-test", codes(self.check("add.py", "--problem", "p", "--tests", 3, status=0)))
