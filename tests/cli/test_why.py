"""`puri why`: the line at fault."""

import json

from harness import PuriTest, needs

RISES = ["--ref", "rises.py", "--spec", "n:1..5; a[n]:1..3"]
TOTAL = ["--ref", "total.py", "--spec", "n:1..3; a[n]:0..3"]
READ = "n = int(input())\na = list(map(int, input().split()))\n"
TIE = READ + "count = 0\nfor i in range(1, n):\n    if a[i - 1] <= a[i]:  # <b>\x1b\n        count += 1\nprint(count)\n"


class WhyTest(PuriTest):
    def setUp(self):
        super().setUp()
        self.write("rises.py", READ + "print(sum(x < y for x, y in zip(a, a[1:])))\n")
        self.write("total.py", READ + "print(sum(a))\n")

    def why(self, *words, status=1):
        report = json.loads(self.puri("why", *words, "--json", "--seed", 1, "--tests", 300, status=status).stdout)
        return report, {note["code"]: note["text"] for note in report["notes"]}

    def first(self, report):
        return report["suspects"][0]["line"], report["suspects"][0]["edit"]

    def test_the_edit_is_shown_and_the_source_stays(self):
        source = self.write("a.py", b"\xef\xbb\xbf" + TIE.replace("\n", "\r\n").encode())
        before = source.read_bytes()
        shown = self.puri("why", "a.py", *RISES, "--tests", 300, "--html", "a.html", status=1).stdout
        self.assertRegex(shown, r"a\.py:5: One small edit to this line makes all \d+ inputs pass")
        self.assertIn("  - if a[i - 1] <= a[i]:  # <b>\\x1b\n  + if a[i - 1] < a[i]:  # <b>\\x1b\n", shown)
        self.assertIn('class="suspect first"><span class="number">5</span>    if a[i - 1] &lt;= a[i]:  # &lt;b&gt;',
                      (self.folder / "a.html").read_text())
        self.assertEqual(source.read_bytes(), before)

    def test_no_edit_names_only_the_line(self):
        report, _ = self.why(self.write("a.py", TIE), *RISES, "--no-edit")
        self.assertEqual((self.first(report), report["suspects"][0]["code"]), ((5, None), "edit-passes"))

    def test_an_edit_that_only_the_short_inputs_accept_is_no_repair(self):
        self.write("a.py", READ + "print(sum(a) + 1 + len(str(n)) // 4)\n")
        report, _ = self.why("a.py", "--ref", "total.py", "--spec", "n:1..1000; a[n]:0..3")
        self.write("b.py", READ + report["repair"][0]["edit"])
        self.assertEqual(self.puri("run", "b.py", stdin="1000\n" + "1 " * 1000).stdout, "1000\n")

    def test_two_faults_get_one_repair_and_a_counterexample_each(self):
        self.write("span.py", READ + "print(min(a), max(a))\n")
        self.write("a.py", READ + "low = high = a[0]\nfor i in range(n - 1):\n    low = min(low, a[i])\n"
                                  "for i in range(2, n):\n    high = max(high, a[i])\nprint(low, high)\n")
        report, _ = self.why("a.py", "--ref", "span.py", "--spec", "n:1..4; a[n]:1..9")
        self.assertEqual(report["repair"], [{"line": 4, "edit": "for i in range(n):"},
                                            {"line": 6, "edit": "for i in range(1, n):"}])
        self.assertEqual([(each["code"], each["edit"]) for each in report["suspects"]], [("edits-pass", None)] * 2)
        wrong_words = [[ours != theirs for ours, theirs in zip(each["actual"].split(), each["expected"].split())]
                       for each in (report, report["other_failure"])]
        self.assertCountEqual(wrong_words, [[True, False], [False, True]])

    def test_a_missing_reset_is_added_and_the_runs_part_there(self):
        self.write("sums.py", "for _ in range(int(input())): print(sum(map(int, input().split())))\n")
        self.write("a.py", "total = 0\nfor _ in range(int(input())):\n    for x in input().split():\n"
                           "        total += int(x)\n    print(total)\n")
        shown = self.puri("why", "a.py", "--ref", "sums.py", "--spec", "t:1..3; repeat t { a[2]:1..9 }", "--tests", 100,
                          status=1).stdout
        self.assertIn("  + total = 0\n    for x in input().split():\n", shown)
        self.assertIn("as this line begins, `total` is 2; with the edit it is 0", shown)

    def test_with_no_repair_it_says_what_the_failures_share_and_what_passes(self):
        self.write("a.py", "import sys\n" + READ + "print(sum({x: 0 for x in a}))\n")
        report, notes = self.why("a.py", "--ref", "total.py", "--spec", "n:1..4; a[n]:1..4")
        self.assertEqual((report["repair"], {suspect["line"] for suspect in report["suspects"]} - {3, 4}), ([], set()))
        self.assertRegex(notes["failures-share"], r"failing inputs, something comes twice in `a`\. That holds for 0 ")
        self.assertEqual(report["input"], "2\n1 1\n")
        self.assertRegex(report["nearest_pass"]["input"], r"^2\n(1 [2-4]|[2-4] 1)\n$")

    def test_a_table_is_compared_with_the_references_in_another_language(self):
        self.write("ref.c", '#include <stdio.h>\nint n, x, sums[9];\nint main(void) {\n    scanf("%d", &n);\n'
                            '    for (int i = 1; i <= n; i++) scanf("%d", &x), sums[i] = sums[i - 1] + x;\n'
                            '    printf("%d", sums[n]);\n}\n')
        self.write("a.py", READ + "dp = [0] * n\nfor i in range(n):\n"
                                  "    dp[i] = dp[i - 1] + sum(map(int, str(a[i])))\nprint(dp[-1])\n")
        report, _ = self.why("a.py", "--ref", "ref.c", "--spec", "n:2..5; a[n]:1..99")
        self.assertEqual((report["suspects"][0]["line"], report["suspects"][0]["code"]), (5, "differs-from-reference"))
        self.assertRegex(report["suspects"][0]["reason"],
                         r"`dp\[[01]\]` became \d+, where the reference's `sums\[[12]\]`")

    def test_only_a_loop_that_never_ends_is_called_so(self):
        for loop, words in [("low, high = 0, n\nwhile low < high:\n    low = (low + high) // 2\n", "low = 0, high = 1"),
                            ("i = 5\nwhile i != n:\n    i += 1\n", "`i` has passed all that it is compared with"),
                            ("i = 5\nwhile i < (n + 9) ** 11:\n    i += 1\n", None),
                            ("for _ in range(10 ** 11):\n    n = 1\n", None)]:
            self.write("a.py", "n = int(input())\n" + loop)
            self.write(".config/puri/settings.yaml", "languages: {python: {allowance: {extra_seconds: 0}}}\n")
            self.env["XDG_CONFIG_HOME"] = str(self.folder / ".config")
            notes = self.why("a.py", "--spec", "n:1..1", "--time-limit", 0.1)[1]
            self.assertRegex(notes.get("endless-loop", "None"), f"line 3: .*{words}" if words else "^None$")

    def test_edits_may_read_what_the_program_needs_outside_its_folder(self):
        self.write("lib/one.h", "inline int one() { return 1; }\n")
        self.write("lib/one.py", "ONE = 1\n")
        self.write("next.py", "print(int(input()) + 1)\n")
        self.write("work/a.cpp", '#include <cstdio>\n#include "../lib/one.h"\nint main() {\n'
                                 '    int n; scanf("%d", &n);\n    printf("%d", n - one());\n}\n')
        self.write("work/a.py", f"import sys\nsys.path.append({str(self.folder / 'lib')!r})\nfrom one import ONE\n"
                                "n = int(input())\nprint(n - ONE)\n")
        for source in ("work/a.cpp", "work/a.py"):
            report, _ = self.why(source, "--ref", "next.py", "--spec", "n:1..99")
            self.assertRegex(report["suspects"][0]["edit"], r"n \+ (one|ONE)")

    def test_a_program_that_the_sandbox_breaks_is_told_so(self):
        self.write("work/a.py", READ + f"print(sum(a) + len(open({str(self.write('data', 'x'))!r}).read()))\n")
        self.assertIn("does not run in the sandbox", self.why("work/a.py", *TOTAL)[1]["lines-cut"])

    def test_several_sources_get_a_table_and_a_page_each(self):
        sources = [self.write("kim/a.py", TIE), self.write("lee/a.py", TIE), "rises.py"]
        words = ["why", "kim/a.py", "lee/a.py", "rises.py", *RISES, "--tests", 100, "--html", "pages"]
        self.assertEqual(self.puri(*words, status=1).stdout.count("; an edit of line 5 passes"), len(sources) - 1)
        self.assertCountEqual([page.name for page in (self.folder / "pages").iterdir()],
                              ["kim-a.py.html", "lee-a.py.html", "rises.py.html"])
        self.assertIn("kim-a.py.html", self.puri(*words, status=2).stderr)

    def test_an_input_of_white_space_is_visible(self):
        shown = self.puri("check", self.write("a.py", "input().split()[0]"), "--spec", "s:[ ]{2..3}", status=1).stdout
        self.assertIn("␣␣↵", shown)

    def test_text_after_the_last_read_is_no_prompt(self):
        self.write("a.py", READ + "print('Sum:', sum(a))\n")
        self.assertNotIn("prompt", self.puri("check", "a.py", *TOTAL, status=1).stdout)

    def test_a_program_whose_edits_cannot_be_tried_is_told_so(self):
        self.write("a.py", "n, *a = map(int, open('/dev/stdin').read().split())\n" + "n += 1\n" * 9
                   + "print(sum({x: 0 for x in a}))\n")
        notes = self.why("a.py", *TOTAL)[1]
        self.assertRegex(notes["lines-cut"], r"only \d+ of \d+ edits")

    def test_edited_programs_are_confined(self):
        mark = self.folder / "mark"
        self.write("a.py", READ + f"n < 1 and open({str(mark)!r}, 'w')\nprint(0)\n")
        self.why("a.py", *TOTAL)
        self.assertFalse(mark.exists())
        self.why("a.py", *TOTAL, "--no-sandbox")
        self.assertTrue(mark.exists())

    def test_values_at_a_crash_in_python(self):
        for code, note, text in [
                ("print(a[n])", "index-value", "line 3: In `a[n]` the index is 1, and the length is 1."),
                ("print(1 // (n - 1))", "zero-divisor", "line 3: The divisor `n - 1` is 0."),
                ("def f(): f()\nf()", "call-depth", "The calls went more than 958 deep.")]:
            self.assertEqual(self.why(self.write("a.py", READ + code), *TOTAL[2:])[1][note], text)

    def test_an_index_in_cpp(self):
        self.write("a.cpp", "#include <iostream>\n#include <vector>\nint main() {\n    int n, s = 0;\n"
                            "    std::cin >> n;\n    std::vector<int> a(n);\n    for (int& x : a) std::cin >> x;\n"
                            "    for (int i = 1; i <= n; i++)\n        s += a[i];\n    std::cout << s;\n}\n")
        report, notes = self.why("a.cpp", *TOTAL)
        self.assertEqual(notes["index-value"], "line 9: In `a[i]` the index is 1, and the length is 1.")
        self.assertEqual(self.first(report), (9, "        s += a[i - 1];"))

    def test_a_source_in_a_later_standard_is_parsed_and_edited_in_it(self):
        self.write("a.cpp", "#include <iostream>\nauto minus(auto a, auto b) requires true {\n    return a + b;\n}\n"
                            "int main() {\n    int a, b;\n    std::cin >> a >> b;\n    std::cout << minus(a, b);\n}\n")
        self.write("minus.py", "a, b = map(int, input().split())\nprint(a - b)")
        report, _ = self.why("a.cpp", "--ref", "minus.py", "--spec", "a:1..99 b:1..99")
        self.assertEqual(self.first(report), (3, "    return a - b;"))

    @needs("javac")
    def test_a_bound_in_java(self):
        self.write("Main.java", "public class Main {\n    public static void main(String[] x) {\n"
                                "        var in = new java.util.Scanner(System.in);\n"
                                "        int n = in.nextInt(), s = 0;\n        for (var i = 1; i < n; i++)\n"
                                "            s += in.nextInt();\n        int b; while ((b = s) < 0 && n > 0) {} s = b;"
                                "\n        System.out.println(s);\n    }\n}\n")
        self.assertEqual(self.why("Main.java", *TOTAL)[0]["suspects"][0]["line"], 5)

    def test_values_read_in_the_wrong_order_beside_a_member_named_as_a_library_function(self):
        self.write("a.cpp", "#include <iostream>\nusing namespace std;\nstruct Box { int data; };\nint main() {\n"
                            "    Box box; int a = 1, b = box.data = 0;\n    cin >> b >> a;\n    cout << a - b;\n}\n")
        self.write("minus.py", "a, b = map(int, input().split())\nprint(a - b)")
        report, _ = self.why("a.cpp", "--ref", "minus.py", "--spec", "a:1..99 b:1..99")
        self.assertEqual(self.first(report), (6, "    cin >> a >> b;"))

    def test_the_line_that_prints_is_suspected_of_wrong_spacing(self):
        self.write("a.py", READ + "total = 0\nfor x in a:\n    total += x * 1 + 0\nprint(*str(total))\n")
        report, _ = self.why("a.py", *TOTAL[:3], "n:1..3; a[n]:0..9")
        self.assertEqual(report["suspects"][0]["line"], READ.count("\n") + 4)

    def test_with_no_edit_the_last_calculation_is_named_only_among_few(self):
        self.write("a.py", READ + "t = len(str(a)) * 1000\nprint(t)\n")
        report, _ = self.why("a.py", *TOTAL[:3], "n:5..6; a[n]:100..999")
        self.assertEqual([(each["line"], each["code"]) for each in report["suspects"]], [(3, "works-it-out")])
        self.write("a.py", READ + "t = len(str(a))\n" + "t = t * 1000\n" * 6 + "print(t)\n")
        report, notes = self.why("a.py", *TOTAL[:3], "n:5..6; a[n]:100..999")
        self.assertEqual(report["suspects"], [])
        self.assertIn("no-suspect", notes)

    def test_the_slow_line_with_its_growth_and_its_remedy(self):
        self.write("a.py", READ + "seen = []\nfor x in a:\n    if x not in seen:\n        seen.append(x)\n")
        report, notes = self.why("a.py", "--spec", "n:1..2e5; a[n]:1..1e9; require distinct(a)", "--time-limit", 0.01)
        self.assertEqual(self.first(report), (5, None))
        self.assertEqual(notes["slow-search"], "line 5: On a list, `in` goes through the items one by one. Use a set.")
        self.assertRegex(notes["growth"], r"^The time grows about as n.*At n = \d{6} that comes to about \d+ s")

    @needs("node")
    def test_another_language_gets_the_check_and_a_word(self):
        report, notes = self.why(self.write("a.js", "console.log(9)"), *TOTAL)
        self.assertEqual((report["verdict"], report["suspects"]), ("WA", []))
        self.assertIn("javascript", notes["lines-not-supported"])
        self.assertNotIn("puri why", self.puri("check", "a.js", *TOTAL, status=1).stdout)

    def test_a_source_past_the_limit_keeps_its_verdict(self):
        report, notes = self.why(self.write("a.py", "print(9)\n" + "#" * (256 << 10)), *TOTAL)
        self.assertEqual((report["verdict"], report["suspects"]), ("WA", []))
        self.assertIn("longer than 256 KB", notes["lines-cut"])

    def test_a_right_program_has_no_suspect(self):
        self.assertEqual(self.why(self.write("a.py", READ + "print(sum(a))"), *TOTAL, status=0)[0]["suspects"], [])
