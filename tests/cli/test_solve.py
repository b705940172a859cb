import os
import pty
import random
import subprocess

from harness import PURI, ROOT, PuriTest

IN_ORDER = " ".join(map(str, range(1, 53)))
CUT = " ".join(map(str, [*range(2, 53), 1]))
CARDS = [f"{rank} of {suit}\n" for suit in ("Clubs", "Diamonds", "Hearts", "Spades")
         for rank in [*range(2, 11), "Jack", "Queen", "King", "Ace"]]


def deck_after(cuts):
    return "".join(CARDS[cuts % 52:] + CARDS[:cuts % 52])


def long_wheel(spins):
    """A log that spans many of the reader's windows, and its answer."""
    rng, letters, arrow, lines = random.Random(1), "QWERTYUIOP", 0, [f"10 {spins}"]
    for _ in range(spins):
        steps = rng.randrange(10 ** rng.choice([1, 2, 2, 2, 5, 8, 9, 18]))
        arrow = (arrow - steps) % 10
        lines.append(f"{steps} {letters[arrow]}")
    return "\n".join(lines) + "\n", letters[arrow:] + letters[:arrow] + "\n"


class Answers(PuriTest):
    def test_samples_by_name_and_by_alias(self):
        for name, alias in [("wheel", 2840), ("messi", 17297), ("shuffle", 10205)]:
            samples = list((ROOT / "src/classics" / name / "assets").glob("*.in"))
            self.assertTrue(samples)
            for sample in samples:
                answer = sample.with_suffix(".ans").read_text()
                done = self.puri("solve", name, sample)
                self.assertEqual((done.stdout, done.stderr), (answer, ""))
                self.assertEqual(self.puri("solve", alias, stdin=sample.read_text()).stdout, answer)

    def test_input_as_people_bring_it(self):
        forms = {
            "crlf": lambda t: t.replace("\n", "\r\n"),
            "cr": lambda t: t.replace("\n", "\r"),
            "utf-8 mark": lambda t: t.encode("utf-8-sig"),
            "powershell": lambda t: t.replace("\n", "\r\n").encode("utf-16"),
            "utf-16 big-endian": lambda t: ("\ufeff" + t).encode("utf-16-be"),
            "tabs": lambda t: t.replace(" ", "\t"),
            "commas": lambda t: t.replace(" ", ", "),
            "no-break spaces": lambda t: t.replace(" ", "\u00a0"),
            "padding": lambda t: "\n\n  " + t.replace("\n", " \n ") + "\n\n",
            "no final line break": str.rstrip,
            "lower case": str.lower,
        }
        two_cases = "2\n\n1\n" + CUT + "\n1" * 40001 + "\n\n1\n" + CUT + "\n1\n"
        for problem, (text, answer) in [("wheel", long_wheel(20000)), ("messi", ("47\n", "i\n")),
                                        ("shuffle", (two_cases, deck_after(40001) + "\n" + deck_after(1)))]:
            for name, form in forms.items():
                with self.subTest(problem=problem, form=name):
                    self.assertEqual(self.puri("solve", problem, stdin=form(text)).stdout, answer)

    def test_a_log_of_many_parts_keeps_its_order_and_its_lines(self):
        swap = "2 1 " + IN_ORDER.removeprefix("1 2 ")
        head = f"1\n\n2\n{CUT}\n{swap}\n"
        # Two swaps in a row undo each other.
        log = "".join(f"{k}\n" + "2\n2\n" * 70001 for k in (1, 1, 2, 1, 2, 1, 1))
        self.assertEqual(self.puri("solve", "shuffle", stdin=head + log).stdout,
                         self.puri("solve", "shuffle", stdin=head + "1\n1\n2\n1\n2\n1\n1\n").stdout)
        refused = self.puri("solve", "shuffle", stdin=head + log + "3\n", status=2)
        self.assertIn(f":{6 + 7 * 140003}:1: k", refused.stderr)

    def test_a_wheel_of_many_parts_learns_from_its_first_spin_and_its_last(self):
        head = "3 600002\n1 A\n" + "3 A\n" * 600000
        self.assertEqual(self.puri("solve", "wheel", stdin=head + "1000000000000 B\n").stdout, "BA?\n")
        self.assertEqual(self.puri("solve", "wheel", stdin=head + "1 A\n").stdout, "!\n")

    def test_empty_lines_that_carry_no_meaning(self):
        self.assertEqual(self.puri("solve", "wheel", stdin="2 2\n\n1 A\n\n1 B\n").stdout, "BA\n")
        self.assertEqual(self.puri("solve", "shuffle", stdin=f"1\n1\n\n{CUT}\n\n1\n\n1\n").stdout, deck_after(2))

    def test_cases_with_nothing_to_apply(self):
        done = self.puri("solve", "shuffle", stdin=f"3\n\n0\n\n1\n{CUT}\n\n1\n{CUT}\n")
        self.assertEqual(done.stdout, "\n".join([deck_after(0)] * 3))

    def test_past_the_judge_says_so_in_one_line(self):
        for problem, text, answer, limit in [
                ("wheel", "1 1\n5 A", "A\n", "2 ≤ N ≤ 25"),
                ("wheel", "2 0", "??\n", "1 ≤ K ≤ 100"),
                ("wheel", f"3 2\n1 A\n{10**18} B", "BA?\n", "1 ≤ S ≤ 100"),
                ("messi", f"{2**30}", "i\n", "1 ≤ M ≤ 2^30-1"),
                ("shuffle", "1\n\n101\n" + f"{IN_ORDER}\n" * 100 + f"{CUT}\n101\n", deck_after(1), "n ≤ 100")]:
            done = self.puri("solve", problem, stdin=text)
            self.assertEqual(done.stdout, answer)
            self.assertEqual(done.stderr, f"puri: this input is outside the judge's limits ({limit}), "
                                          "but the answer holds\n")

    def test_the_code_to_submit_agrees_with_the_solver(self):
        for problem in ("wheel", "messi", "shuffle"):
            source = self.write(f"{problem}.cpp", self.puri("show", problem, "--code").stdout)
            subprocess.run(["g++", "-std=c++11", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", source], check=True)
            self.assertEqual(self.check(source, "--problem", problem, "--tests", 300, status=0)["verdict"], "PASS")

    def test_a_folder_is_solved_by_its_reference(self):
        self.write("double/input.spec", "n:1..9\n")
        self.assertEqual(self.puri("solve", "double", status=2).stderr,
                         "puri: double has no reference solution\n"
                         "hint: put a right solution in the folder, as ref.cpp or ref.py\n")
        self.write("double/ref.py", "print(2 * int(input()))\n")
        self.assertEqual(self.puri("solve", "double", stdin="\ufeff4\r\n").stdout, "8\n")
        failed = self.puri("solve", "double", stdin="x\n", status=2)
        self.assertEqual(failed.stdout, "")
        self.assertIn("ValueError", failed.stderr)
        self.assertIn("Spec\n    n:1..9\n", self.puri("show", "double").stdout)

    def test_a_terminal_is_told_that_puri_waits(self):
        keyboard, terminal = pty.openpty()
        os.write(keyboard, b"1\n\x04")
        done = subprocess.run([PURI, "solve", "messi"], stdin=terminal, capture_output=True, env=self.env, timeout=60)
        os.close(keyboard)
        os.close(terminal)
        self.assertEqual(done.stdout, b"M\n")
        self.assertEqual(done.stderr,
                         b"puri: waiting for input: type or paste it, then press Ctrl-D on an empty line\n")


class BadInput(PuriTest):
    def refused(self, problem, text, *words):
        """The message, which `explain` must give too."""
        self.write("in.txt", text)
        done = self.puri("solve", problem, "in.txt", *words, status=2)
        self.assertEqual(done.stdout, "")
        self.assertEqual(self.puri("explain", problem, "in.txt", *words, status=2).stderr, done.stderr)
        return done.stderr.removeprefix("puri: in.txt:")

    def test_a_message_has_the_line_a_caret_and_the_cause(self):
        self.assertEqual(self.refused("wheel", "3 2\n1 A\n2 가\n"),
                         "3:3: expected a letter from A to Z, but found '가'\n    2 가\n      ^\n")
        self.assertEqual(self.refused("wheel", "예제 입력\n3 1\n1 A\n", "--lang", "ko"),
                         "1:1: N(칸의 수) 자리에 올 수 없는 값입니다: '예제'\n    예제 입력\n    ^\n"
                         "힌트: 이 줄이 제목이라면 지워 주세요. 입력은 데이터로 바로 시작해야 합니다\n")

    def test_each_cause(self):
        cases = "the first line gives {} as the number of cases, but "
        for problem, text, message in [
                ("wheel", "", "1:1: the input is empty; it should start with N (the number of slots)"),
                ("wheel", "27 1", "1:1: N (the number of slots) must be from 1 to 26, not 27"),
                ("wheel", "3 2\n1 A\n\n", "2:4: K is 2, but the spins end after 1"),
                ("wheel", f"3 {10**18}\n1 A\n", f"2:4: K is {10**18}, but the spins end after 1"),
                ("wheel", "3 1\n1 A\n2 B\n", "3:1: K is 1, but the input goes on after spin 1"),
                ("wheel", "3 1\n1", "2:2: the input ends before a letter from A to Z"),
                ("wheel", f"3 1\n{10**18 + 1} A",
                 f"2:1: S (the steps of a spin) must be from 0 to {10**18}, not {10**18 + 1}"),
                ("wheel", "3 50000\n" + "3 A\n" * 60000, "50002:1: K is 50000, but the input goes on after spin 50000"),
                ("wheel", "3 50000\r\n" + "3 A\r\n" * 40000 + "\r\n" * 90000,
                 "40001:4: K is 50000, but the spins end after 40000"),
                ("messi", "0", "1:1: M must be at least 1: characters count from 1"),
                ("messi", "-5", "1:1: M (a position, from 1) cannot be negative"),
                ("messi", "1e9", "1:1: expected M (a position, from 1), but found '1e9'"),
                ("messi", "1,000", "1:3: the input goes on after M"),
                ("messi", "1" * 10_000_001, "1:1: M has 10000001 digits, and the limit is 10000000"),
                ("shuffle", "1\n\n1\n" + IN_ORDER.replace(" 4 ", " 2 "),
                 "4:7: shuffle 1 of case 1 is no permutation: 2 is repeated, and 4 is missing"),
                ("shuffle", "1\n\n1\n1 53", "4:3: a position in a shuffle must be from 1 to 52, not 53"),
                ("shuffle", "1\n\n100000\n1 2", "4:4: shuffle 1 of case 1 ends after 2 of its 52 numbers"),
                ("shuffle", "1\n\n100001", "3:1: n (the number of shuffles) must be from 0 to 100000, not 100001"),
                ("shuffle", "1\n\n0\n1", "4:1: n is 0, so there is no shuffle to apply"),
                ("shuffle", f"1\n\n1\n{CUT}\n" + "1\n" * 70000 + "2\n" + "1\n" * 99,
                 "70005:1: k (the shuffle to apply) must be from 1 to 1, not 2"),
                ("shuffle", f"1\n\n1\n{CUT} 1\n",
                 "4:148: one number too many on this line: each shuffle has 52, and then each k has its own line"),
                ("shuffle", f"{10**18}\n\n1\n{CUT}\n1\n", "5:2: " + cases.format(10**18) + "they end after 1"),
                ("shuffle", f"1\n\n1\n{CUT}\n1\n\n1\n{CUT}\n1\n",
                 "8:1: " + cases.format(1) + "the input goes on after case 1"),
                ("shuffle", "1\n\n0\n\n0\n", "5:1: " + cases.format(1) + "the input goes on after case 1")]:
            with self.subTest(message):
                self.assertEqual(self.refused(problem, text).splitlines()[0], message)

    def test_a_line_has_a_limit(self):
        self.assertEqual(self.puri("solve", "wheel", stdin=b"1" * (65 << 20), status=2).stderr.splitlines()[0],
                         "puri: <stdin>:1:1: this line is longer than the limit of 64 MB")
