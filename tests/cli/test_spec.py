"""`puri validate` and `puri gen`."""

from harness import PuriTest

LIST = ["--spec", "n:1..9; a[n]:1..n"]


class SpecTest(PuriTest):
    def test_exit_statuses_tell_a_bad_input_from_a_bad_spec(self):
        self.assertEqual(self.puri("validate", *LIST, stdin="2\n1 2\n").stdout, "valid\n")
        self.assertEqual(self.puri("validate", *LIST, stdin="5\n1 2 0 4 5\n", status=1).stderr,
                         "puri: <stdin>:2:5: a[3] is 0, expected 1..n (n = 5)\n    1 2 0 4 5\n        ^\n")
        self.assertIn("write `n:1..100`", self.puri("validate", "--spec", "1<=n<=100", status=2).stderr)

    def test_files_as_windows_saves_them_are_valid_unless_strict(self):
        for encoding in ("utf-8-sig", "utf-16"):
            self.write("list.spec", "# 수열\r\nn:1..9\r\na[n]:1..n\r\n".encode(encoding))
            self.write("list.in", "2\r\n1 2".encode(encoding))
            self.puri("validate", "list.in", "--spec-file", "list.spec")
            self.puri("validate", "list.in", "--spec-file", "list.spec", "--strict", status=1)

    def test_old_line_ends_and_unquoted_closing_lines(self):
        self.write("old.spec", "a:1..1\rb:2..2\r")
        self.assertEqual(self.puri("gen", "--spec-file", "old.spec").stdout, "1\n2\n")
        self.assertIn("CR alone", self.puri("validate", *LIST, stdin="1\r1\r", status=1).stderr)
        self.assertIn('until "0 0" {', self.puri("gen", "--spec", "repeat until 0 0 { a:1..9 }", status=2).stderr)

    def test_reals_as_long_as_the_count_are_drafted_as_reals(self):
        self.write("stars.in", "3\n1.0 1.0\n2.0 2.0\n2.0 4.0\n")
        self.puri("new", "stars", "--from", "stars.in")
        self.puri("validate", "--problem", "stars", stdin="1\n3.5 7.5\n")

    def test_gen_numbers_its_files_and_overwrites_none(self):
        self.puri("gen", *LIST, "--seed", 3, "--count", 2, "--out", "in")
        first = (self.folder / "in/001.in").read_text()
        self.assertEqual(first, self.puri("gen", *LIST, "--seed", 3).stdout)
        self.assertIn("overwrites nothing", self.puri("gen", *LIST, "--count", 3, "--out", "in", status=2).stderr)
        self.assertEqual(sorted(path.name for path in (self.folder / "in").iterdir()), ["001.in", "002.in"])
        self.assertEqual((self.folder / "in/001.in").read_text(), first)

    def test_built_ins_generate_what_they_validate(self):
        for problem in ("wheel", "messi", "shuffle"):
            for size in ("tiny", "max"):
                folder = self.folder / problem / size
                self.puri("gen", "--problem", problem, "--size", size, "--seed", 1, "--count", 6, "--out", folder)
                for file in folder.iterdir():
                    self.puri("validate", file, "--problem", problem, "--strict")
