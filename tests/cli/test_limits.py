"""Limits of size and nesting on what users hand in, each just within and just past."""

import json

from harness import PuriTest
from test_learned import FOLDER, TESTLIB

KB = 1 << 10
MB = 1 << 20


def nested(depth):
    return "[" * depth + "1" + "]" * depth


class FunctionLimitsTest(PuriTest):
    def setUp(self):
        super().setUp()
        self.write("a.py", "def solution(a): return a")

    def test_the_table_of_examples(self):
        short = "a\treturn\n1\t1\n"
        for limit, within, past, cause in [
            ("size", short.ljust(MB, "\n"), short.ljust(MB + 1, "\n"), "is larger than the limit of 1.0 MB"),
            ("depth", *(f"a\treturn\n{nested(n)}\t{nested(n)}\n" for n in (16, 17)), "lists 16 deep at most"),
        ]:
            with self.subTest(limit):
                self.write("p/examples.tsv", within)
                self.assertIn("1 of 1 pass", self.puri("test", "a.py", "--problem", "p").stdout)
                self.write("p/examples.tsv", past)
                self.assertIn(cause, self.puri("test", "a.py", "--problem", "p", status=2).stderr)

    def test_the_depth_of_an_argument_in_an_input_file(self):
        words = ("check", "a.py", "--ref", "a.py", "--input", "mine.txt")
        self.write("mine.txt", f"a = {nested(16)}\n")
        self.assertIn("passes mine.txt", self.puri(*words).stdout)
        for depth in 17, 200_000:
            with self.subTest(depth=depth):
                self.write("mine.txt", f"a = {nested(depth)}\n")
                self.assertIn("gives no arguments for a function", self.puri(*words, status=2).stderr)


class FolderLimitsTest(PuriTest):
    def report_with(self, folder, *names):
        """What `puri test` prints for a folder that holds one plain test and these files."""
        for name in ("tests/2.in", "tests/2.out", *names):
            self.write(f"{folder}/{name}", "1\n")
        return self.puri("test", self.write("a.py", "print(1)"), "--problem", folder).stdout

    def test_the_words_in_the_path_of_a_test(self):
        for folder, name, runs in [("five", "tests/sample_test_{}1.txt", True),
                                   ("six", "tests/sample_test_case_{}1.txt", False)]:
            with self.subTest(folder):
                report = self.report_with(folder, name.format("input"), name.format("output"))
                self.assertIn("2 of 2 pass" if runs else "1 of 1 pass", report)
                self.assertEqual("were not used" in report, not runs)

    def test_the_depth_at_which_an_unused_file_is_noticed(self):
        for depth, noticed in [(4, True), (5, False)]:
            with self.subTest(depth=depth):
                report = self.report_with(f"p{depth}", "tests/" + "d/" * (depth - 1) + "9.out")
                self.assertEqual("d/9.out" in report, noticed)

    def test_the_size_of_a_template(self):
        self.write(".config/puri/settings.yaml", "template: start.py")
        self.write(".config/puri/start.py", "#" * (16 * MB))
        self.puri("new", "within")
        self.assertEqual((self.folder / "within/main.py").stat().st_size, 16 * MB)
        self.write(".config/puri/start.py", "#" * (16 * MB + 1))
        self.assertIn("start.py is larger than the limit of 16 MB", self.puri("new", "past", status=2).stderr)


def reading(bound):
    return f'int n = inf.readInt(1, {bound}, "N");'


def validator(body, before=""):
    return (f'#include "testlib.h"\n{before}\nint main(int argc, char** argv) {{\nregisterValidation(argc, argv);\n'
            f"{body}\ninf.readEoln();\ninf.readEof();\n}}\n")


def in_brackets(depth):
    """The body of `main` and the call are two of the levels."""
    return validator(reading("(" * (depth - 2) + "9" + ")" * (depth - 2)))


def in_statements(depth):
    """The body of `main`, the last block and the reading are three of the levels."""
    return validator("if (0) {} else " * (depth - 3) + f"{{ {reading(9)} }}")


def in_calls(depth):
    """`main` is the first of the calls."""
    callers = "".join(f"void f{n}() {{ f{n - 1}(); }}\n" for n in range(3, depth + 1))
    return validator(f"f{depth}();", f"void f2() {{ {reading(9)} }}\n{callers}")


def with_steps(thousands):
    return validator(reading(9) + "idle();" * thousands, "void idle() {" + ";" * 999 + "}")


class ValidatorLimitsTest(PuriTest):
    def setUp(self):
        super().setUp()
        self.write(f"{FOLDER}/metadata.yaml", "title: Sum\ntimeLimitMs: 1000\n")
        self.write(f"{FOLDER}/testlib.h", TESTLIB)
        self.write(f"{FOLDER}/generator.py", "print(1)")

    def show(self, source, status=0):
        self.write(f"{FOLDER}/validator.cpp", source)
        return self.puri("show", FOLDER, "--spec-only", status=status)

    def test_past_a_limit_no_format_is_learned(self):
        plain = validator(reading(9))
        for limit, within, past in [
            ("size", plain.ljust(64 * KB), plain.ljust(64 * KB + 1)),
            ("brackets", in_brackets(64), in_brackets(65)),
            ("statements", in_statements(200), in_statements(201)),
            ("calls", in_calls(8), in_calls(9)),
            ("steps", with_steps(99), with_steps(100)),
        ]:
            with self.subTest(limit):
                self.assertEqual(self.show(within).stdout, "N:1..9\n")
                self.assertIn("none could be learned from a validator", self.show(past, status=2).stderr)
                self.assertEqual(self.puri("gen", "--problem", FOLDER).stdout, "1\n")

    def test_past_a_limit_a_bound_is_marked_as_a_guess(self):
        def second(bound):
            return validator(reading(9) + f'inf.readSpace(); inf.readInt(1, {bound}, "M");')

        for limit, within, spec, past in [
            ("operators", "1" + "+1" * 298, "N:1..9 M:1..299\n", "1" + "+1" * 299),
            ("length", "n" + "*n/n" * 49, "N:1..9 M:1..N" + "*N/N" * 49 + "\n", "n" + "*n/n" * 50),
        ]:
            with self.subTest(limit):
                self.assertEqual(self.show(second(within)).stdout, spec)
                self.assertEqual(self.show(second(past)).stdout,
                                 "# guess: 100 stands for a bound that could not be read.\nN:1..9 M:1..100\n")


class ReportLimitsTest(PuriTest):
    def why(self, source):
        """The lines that are suspected, and what is said of a search that was cut short."""
        self.write("a.py", source)
        self.write("ref.py", "print(1)")
        done = self.puri("why", "a.py", "--ref", "ref.py", "--spec", "n:1..3", "--json", "--seed", 1, "--budget", 60,
                         "--no-edit", status=1)
        report = json.loads(done.stdout)
        self.assertEqual(report["verdict"], "WA")
        return ([suspect["line"] for suspect in report["suspects"]],
                [note["text"] for note in report["notes"] if note["code"] == "lines-cut"])

    def test_the_source_in_which_a_line_is_sought(self):
        wrong = "print(2)\n"
        for within, past, cause in [
            (wrong.ljust(256 * KB, "#"), wrong.ljust(256 * KB + 1, "#"), "it is longer than 256 KB"),
            (*(wrong + "x = True" + ".real" * n for n in (398, 399)), "it is nested more than 400 levels deep"),
        ]:
            with self.subTest(cause):
                lines, cuts = self.why(within)
                self.assertEqual((lines[:1], cuts), ([1], []))
                self.assertEqual(self.why(past), ([], [f"The search for the line at fault stopped early: {cause}"]))

    def test_the_output_that_a_page_offers_whole(self):
        self.write("p/tests/1.in", "1\n")
        self.write("p/tests/1.out", "1\n")
        for size, downloads in [(4 * MB, 2), (4 * MB + 1, 1)]:
            with self.subTest(size=size):
                self.write("a.py", f"print('x' * {size - 1})")
                page = self.puri("check", "a.py", "--problem", "p", "--html", "-", status=1).stdout
                self.assertEqual(page.count("data:application/octet-stream,"), downloads)


class ConstantsLimitTest(PuriTest):
    def test_what_constants_add_to_a_file(self):
        self.write("a.py", "print(1)")
        self.write("p/problem.yaml", f"problem_format_version: 2023-07-draft\nconstants: {{a: {'x' * KB}}}\n")
        self.write("p/data/secret/1.in", "1\n")
        self.write("p/data/secret/1.ans", "1\n")
        self.write("p/data/secret/test_group.yaml", "# " + "{{a}}" * 1024)
        self.assertIn("1 of 1 pass", self.puri("test", "a.py", "--problem", "p").stdout)
        self.write("p/data/secret/test_group.yaml", "# " + "{{a}}" * 1025)
        self.assertIn("test_group.yaml: the constants", self.puri("test", "a.py", "--problem", "p", status=2).stderr)
