"""Korean text in CP949 gets no verdict where it would be garbled, and old line ends are read."""

from harness import PuriTest

EVEN = 'print("홀수" if int(input()) % 2 else "짝수")\n'


class Cp949Test(PuriTest):
    def setUp(self):
        super().setUp()
        self.write("test/1.in", "3\n")
        self.write("test/1.out", "홀수\n")

    def in_cp949(self, name, text):
        self.write(name, text.encode("cp949"))
        return name

    def assert_refused(self, place, *words):
        errors = self.puri(*words, status=2).stderr
        self.assertRegex(errors, rf"^puri: (\./)?{place}:\d+: this text is not UTF-8")
        self.assertIn("save the file as UTF-8", errors)

    def test_a_string_or_a_name_is_refused_with_its_line(self):
        for name, text in [("a.py", "# 주석\n" + EVEN), ("b.py", "\n합계 = 1\n"), ("c.py", 'print(\n"""홀수""")\n'),
                           ("d.py", "# coding: utf-8\n" + EVEN),
                           ("a.c", '#include <stdio.h>\nint main(void) { puts("홀수"); }\n')]:
            with self.subTest(name):
                self.assert_refused(f"{name}:2", "test", self.in_cp949(name, text))

    def test_comments_docstrings_and_a_declared_encoding_do_no_harm(self):
        self.puri("test", self.in_cp949("a.py", "# coding: cp949\n" + EVEN))
        self.write("test/1.out", "3\n")
        self.puri("test", self.in_cp949("b.py", "'" * 3 + "풀이" + "'" * 3 + '\ndef f():\n    """읽기"""\n'
                                        "    return input()  # 한 줄\nprint(f())\n"))
        self.puri("test", self.in_cp949("a.c", '#include <stdio.h>\n#pragma region 풀이\n'
                                        'int main(void) { /* 답 */ puts("3"); }\n'))

    def test_an_answer_an_input_and_a_table_are_refused(self):
        self.write("a.py", EVEN)
        self.assert_refused("own:1", "check", "a.py", "--ref", "a.py", "--input", self.in_cp949("own", "홀수\n"))
        self.assert_refused(self.in_cp949("test/1.out", "홀수\n") + ":1", "test", "a.py")
        self.write("f/a.py", 'def solution(n): return "홀수"\n')
        self.assert_refused(self.in_cp949("f/examples.tsv", 'n\tresult\n3\t"홀수"\n') + ":2", "test", "f/a.py")


class CarriageReturnTest(PuriTest):
    def test_cr_alone_ends_a_line(self):
        self.write("a.py", "input()\nprint(*input().split(), sep='\\n')\n")
        self.write("1.in", "2\r4 5\r")
        self.write("1.out", "4\r5\r")
        self.puri("test", "a.py")
        self.assertIn("a[n]:", self.puri("new", "drafted", "--from", "1.in").stdout)
        self.check("a.py", "--spec", "n:1..9; a[n]:1..9", "--input", "1.in", "--tests", 0, status=0)
