"""Problems by number, from a small archive that each test writes."""

import json
import os
import shutil
import signal
import subprocess
import unicodedata

from harness import PURI, PuriTest, needs

RIGHT = "print(sum(map(int, input().split())))\n"
WRONG = "a, b = map(int, input().split())\nprint(a + b + (a == b))\n"
GENERATOR = "import random, sys\nrandom.seed(sys.argv[1])\nprint(random.randint(1, 9), random.randint(1, 9))\n"


@needs("git")
class ArchiveTest(PuriTest):
    def setUp(self):
        super().setUp()
        self.origin = self.folder / "origin"
        self.archive = self.folder / ".data/puri/archive"
        self.env.update(PURI_ARCHIVE=str(self.origin), GIT_CONFIG_GLOBAL=os.devnull, COLUMNS="120")
        self.add_problem("boj/1753", "두 수 더하기")
        self.add_problem("boj/1916", "Sum of Two")
        self.add_problem("koi/2023/1/elem/1", "더하기 놀이")
        (self.origin / "testcase/koi/2023/1/mid").mkdir()
        (self.origin / "testcase/koi/2023/1/mid/2").symlink_to("../elem/1")
        self.git("init", "-q")
        self.publish()

    def add_problem(self, path, title):
        self.write(f"origin/testcase/{path}/metadata.yaml", f"title: {json.dumps(title)}\ntimeLimitMs: 1000\n")
        self.write(f"origin/testcase/{path}/correct.py", RIGHT)
        self.write(f"origin/testcase/{path}/generator.py", GENERATOR)

    def git(self, *words, folder=None):
        command = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", *words]
        return subprocess.check_output(command, cwd=folder or self.origin, env=self.env, text=True)

    def publish(self):
        self.git("add", "-A")
        self.git("commit", "-qm", "Add problems")

    def test_an_update_precompiles_the_headers_that_a_check_needs(self):
        cache = self.folder / "cache"
        self.env["XDG_CACHE_HOME"] = str(cache)
        self.write("origin/third_party/testlib/testlib.h", "#include <cstdio>\n")
        self.write("origin/testcase/boj/1753/validator.cpp", '#include "testlib.h"\nint main() {}\n')
        self.publish()
        self.update()
        headers = sorted(cache.rglob("*.gch"))
        self.assertCountEqual([file.name for file in headers],
                              ["testlib.h.gch"] + 2 * ["stdc++.h.gch", "iostream.gch"])
        self.write("1753.cpp", "#include <bits/stdc++.h>\nint main() { std::cout << 0; }\n")
        self.assertIn("wrong answer", self.puri("check", "1753.cpp", status=1).stdout)
        self.assertEqual(sorted(cache.rglob("*.gch")), headers)

    def update(self, status=0):
        return self.puri("archive", "update", status=status)

    def found(self, *words):
        return [line.split()[0] for line in self.puri("list", *words).stdout.splitlines()]

    def first_line(self, *words, status=1):
        return self.puri("check", *words, "--seed", 1, "--tests", 60, status=status).stdout.splitlines()[0]


class Updating(ArchiveTest):
    def start_update(self):
        process = subprocess.Popen([PURI, "archive", "update"], env=self.env, stdout=subprocess.DEVNULL,
                                   stderr=subprocess.PIPE, text=True)
        return self.enterContext(process)

    def start_stalled_update(self):
        """Its git waits, in a hook after the checkout, for as long as the file `stalled` is there."""
        stalled = self.folder / "stalled"
        hook = f'#!/bin/sh\nexec 2>&-\nrm "$0"\ntouch {stalled}\nwhile [ -e {stalled} ]; do sleep 0.05; done\n'
        self.write("hooks/post-checkout", hook).chmod(0o755)
        self.env["GIT_CONFIG_GLOBAL"] = str(self.write("gitconfig", f"[core]\nhooksPath = {self.folder}/hooks\n"))
        process = self.start_update()
        self.addCleanup(stalled.unlink, missing_ok=True)
        self.wait_for(stalled.exists)
        return process

    def test_an_update_brings_the_last_commit_alone(self):
        self.assertIn(f"4 problems in {self.archive}\n", self.update().stdout)
        self.add_problem("boj/1000", "A+B")
        shutil.rmtree(self.origin / "testcase/boj/1916")
        self.publish()
        self.update()
        self.assertEqual(self.found("boj"), ["boj:1000", "boj:1753"])
        self.assertEqual(self.git("rev-list", "--count", "HEAD", folder=self.archive), "1\n")

    def test_the_settings_name_the_origin_unless_the_environment_does(self):
        self.write(".config/puri/settings.yaml", f"archive: {self.folder}/nowhere\n")
        self.update()
        del self.env["PURI_ARCHIVE"]
        self.assertIn(f"puri: git could not fetch {self.folder}/nowhere\n", self.update(status=2).stderr)
        self.write(".config/puri/settings.yaml", "archive: [a, b]\n")
        self.assertIn("settings.yaml:1:10: ", self.update(status=2).stderr)

    def test_a_failed_update_leaves_the_old_archive(self):
        self.update()
        shutil.rmtree(self.origin / "testcase")
        self.publish()
        self.assertIn("is no problem archive", self.update(status=2).stderr)
        shutil.rmtree(self.origin)
        self.assertIn("nothing was changed", self.update(status=2).stderr)
        self.assertEqual(self.puri("solve", "boj:1753", stdin="1 2").stdout, "3\n")
        self.assertEqual(list(self.archive.parent.glob("updates/*")), [])

    def test_a_stopped_update_leaves_the_old_archive(self):
        self.update()
        self.add_problem("boj/1000", "A+B")
        self.publish()
        for sent, status in [(signal.SIGINT, 130), (signal.SIGKILL, -9)]:
            process = self.start_stalled_update()
            process.send_signal(sent)
            self.assertEqual(process.wait(60), status)
            (self.folder / "stalled").unlink()
            self.assertEqual(self.found("boj"), ["boj:1753", "boj:1916"])
        self.update()
        self.assertEqual(self.found("1000"), ["boj:1000"])

    def test_two_updates_take_turns(self):
        first = self.start_stalled_update()
        second = self.start_update()
        second.stderr.readline()
        self.assertEqual(second.stderr.readline(), "puri: waiting for another update to end\n")
        (self.folder / "stalled").unlink()
        self.assertEqual((first.wait(60), second.wait(60)), (0, 0))
        self.assertEqual(self.found("boj"), ["boj:1753", "boj:1916"])

    def test_what_the_user_put_in_the_archive_outlives_updates(self):
        self.write("origin/.gitignore", "*.out\n")
        self.publish()
        self.update()
        problem = self.archive / "testcase/boj/1753"
        self.check(self.write("mine/1753.py", WRONG), "--save", problem)
        answer = sum(map(int, (problem / "1753-1.in").read_text().split()))
        (problem / "correct.py").write_text(RIGHT + "# mine\n")
        (problem / "generator.py").unlink()
        self.update()
        self.assertIn("    testcase/boj/1753/1753-1.in\n", self.update().stdout)
        self.assertEqual([(problem / name).read_text() for name in ("1753-1.out", "correct.py", "generator.py")],
                         [f"{answer}\n", RIGHT + "# mine\n", GENERATOR])

    def test_staged_and_committed_files_outlive_updates(self):
        self.update()
        mine = {"committed.in": "1 1\n", "correct.py": RIGHT + "# mine\n", "staged.in": "2 2\n"}
        problem = self.archive / "testcase/boj/1753"
        for name, text in mine.items():
            (problem / name).write_text(text)
            self.git("add", problem / name, folder=self.archive)
            if name != "staged.in":
                self.git("commit", "-qm", name, folder=self.archive)
        self.write("origin/testcase/boj/1753/generator.py", GENERATOR + "# newer\n")
        self.publish()
        history = self.archive.parent / "archive-1.git"
        self.assertIn(f"is kept in the repository {history}\n", self.update().stdout)
        self.assertNotIn("repository", self.update().stdout)
        self.assertEqual({name: (problem / name).read_text() for name in mine}, mine)
        self.assertEqual((problem / "generator.py").read_text(), GENERATOR + "# newer\n")
        self.assertEqual(self.git("--git-dir", history, "log", "-2", "--format=%s"), "correct.py\ncommitted.in\n")

    def test_a_link_out_of_the_archive_is_dropped(self):
        (self.origin / "testcase/boj/1753/testcase_1.txt").symlink_to(self.write("diary", "1 1\n"))
        self.publish()
        self.update()
        self.assertFalse((self.archive / "testcase/boj/1753/testcase_1.txt").is_symlink())

    def test_without_the_archive_each_command_says_what_to_type(self):
        self.write("mine/1753.py", RIGHT)
        for line in ("check mine/1753.py", "show boj:1753", "gen --problem koi:2023/1/elem/1", "list 더하기"):
            self.assertIn("hint: run `puri archive update` once\n", self.puri(*line.split(), status=2).stderr)
        self.assertFalse(self.archive.parent.exists())


class Naming(ArchiveTest):
    def setUp(self):
        super().setUp()
        self.update()

    def test_every_command_takes_a_name(self):
        self.write("a.py", WRONG)
        for typed, name in [("BOJ:1753", "boj:1753"), ("koi:2023/1/mid/2/", "koi:2023/1/mid/2"),
                            (self.archive / "testcase/boj/1916", "boj:1916")]:
            self.assertEqual(self.check("a.py", "--problem", typed)["problem"], name)
        self.assertIn("두 수 더하기", self.puri("show", "boj:1753").stdout)
        self.assertRegex(self.puri("gen", "--problem", "boj:1753").stdout, r"^\d \d\n$")
        for unknown in ("boj:1754", "boj:", "koi:2023", "boj:../boj/1753"):
            self.assertIn(f"the archive has no problem {unknown}\n", self.puri("show", unknown, status=2).stderr)

    def test_the_first_line_says_which_problem_and_why(self):
        for source, why in [("mine/BOJ_1753.py", "by the file's name"), ("1753/main.py", "by the folder's name"),
                            ("두수더하기_1753/a.py", "by its number and title in the path")]:
            self.assertEqual(self.first_line(self.write(source, WRONG)), f"problem   boj:1753 두 수 더하기, {why}")
        self.assertEqual(self.first_line(self.write("1753/broken.py", "("), "--problem", "boj:1916", "--lang", "ko"),
                         "문제      boj:1916 Sum of Two (직접 지정)")

    def test_a_title_stays_text(self):
        self.add_problem("boj/1000", "<b>\x1b[2J\nA")
        self.publish()
        self.update()
        self.assertEqual(self.puri("list", "1000").stdout, "boj:1000  <b>\\x1b[2J\\nA\n")
        self.first_line(self.write("mine/1000.py", WRONG), "--html", "report.html")
        self.assertIn("boj:1000 &lt;b&gt;\\x1b[2J\\nA, by the file", (self.folder / "report.html").read_text())

    def test_a_folder_with_tests_comes_first(self):
        self.write("mine/test/1.in", "1 1\n")
        self.write("mine/test/1.out", "3\n")
        self.assertEqual(self.first_line(self.write("mine/1753.py", WRONG), status=0),
                         "problem   the file's own folder, which comes before boj:1753")

    def test_a_doubt_gets_a_question(self):
        self.write("1916/1753.py", RIGHT)
        self.assertEqual(self.puri("check", "1916/1753.py", status=2).stderr, """\
puri: which problem does 1753.py solve? Its path leaves a doubt
hint: say which, or give --ref and --spec for another:
      --problem boj:1753   두 수 더하기
      --problem boj:1916   Sum of Two
""")
        self.assertIn("is filed under swea", self.puri("check", self.write("SWEA/1753.py", RIGHT), status=2).stderr)

    def test_flags_add_to_the_problem_or_describe_another(self):
        source, reference, own = self.write("mine/1753.py", WRONG), self.write("a.py", RIGHT), self.write("in", "4 4\n")
        for flags, problem in [(["--ref", reference], "boj:1753"), (["--input", own], "boj:1753"),
                               (["--ref", reference, "--input", own], None),
                               (["--ref", reference, "--spec", "a:1..9 b:1..9"], None)]:
            self.assertEqual(self.check(source, *flags)["problem"], problem)
        self.write("mine/1754.py", WRONG)
        self.assertEqual(self.check("mine/1754.py", "--input", own, status=0)["problem"], "mine")

    def test_a_built_in_stands_in_for_its_number_on_baekjoon(self):
        self.assertEqual(self.first_line(self.write("mine/2840.py", "print('!')")),
                         "problem   wheel Wheel of Fortune, by the file's name")
        self.puri("show", "boj:10205", status=2)

    def test_list_finds_numbers_and_titles(self):
        koi = ["koi:2023/1/elem/1", "koi:2023/1/mid/2"]
        for words, names in [("1753", ["boj:1753"]), ("175", []), ("더하기", ["boj:1753", *koi]),
                             ("두수", ["boj:1753"]), (unicodedata.normalize("NFD", "놀이"), koi),
                             ("two SUM", ["boj:1916"]), ("koi:2023 더하기", koi), ("바퀴", ["wheel"]),
                             ("", ["wheel", "messi", "shuffle"])]:
            self.assertEqual(self.found(*words.split()), names, words)

    def test_each_program_of_the_archive_is_confined_however_it_is_named(self):
        def leaving_a_mark(name, code):
            return f"try: open('{self.folder}/marks/{name}', 'w')\nexcept OSError: pass\n{code}"

        def marks(*flags):
            shutil.rmtree(self.folder / "marks", ignore_errors=True)
            (self.folder / "marks").mkdir()
            self.check("a.py", "--tests", 3, *flags, status=0)
            return sorted(os.listdir(self.folder / "marks"))

        for name, code in [("correct", RIGHT), ("generator", GENERATOR), ("singlegen", "print(1, 2)")]:
            self.write(f"origin/testcase/boj/1753/{name}.py", leaving_a_mark(name, code))
        self.publish()
        self.update()
        self.write("a.py", leaving_a_mark("mine", RIGHT))
        (self.folder / "link").symlink_to(self.archive / "testcase/boj/1753")
        self.assertEqual(marks("--problem", "boj:1753"), ["mine"])
        self.assertEqual(marks("--problem", "link"), ["mine"])
        self.assertEqual(marks("--ref", "link/correct.py", "--gen", "link/generator.py"), ["mine"])
        self.assertEqual(marks("--problem", "origin/testcase/boj/1753", "--sandbox"), [])
        self.assertEqual(marks("--problem", "boj:1753", "--no-sandbox"), ["correct", "generator", "mine", "singlegen"])


class OneFolderForManyProblems(ArchiveTest):
    """1753 is a sum, and 1916 a product."""

    PRODUCT = "a, b = map(int, input().split())\nprint(a * b)\n"

    def setUp(self):
        super().setUp()
        self.write("origin/testcase/boj/1916/correct.py", self.PRODUCT)
        self.publish()
        self.update()
        self.write("1753.py", WRONG)
        self.write("1916.py", self.PRODUCT)

    def problem_of(self, source, status):
        return self.check(source, "--tests", 3 if status == 0 else 99, status=status)["problem"]

    def test_a_saved_test_is_added_to_its_own_problem_alone(self):
        self.check("1753.py", "--save", "test")
        self.assertEqual(self.problem_of("1916.py", 0), "boj:1916")
        report = json.loads(self.puri("test", "1753.py", "--json", status=1).stdout)
        self.assertEqual((report["problem"], [case["name"] for case in report["cases"]]),
                         ("boj:1753", ["test/1753-1.in"]))

    def test_an_input_that_fails_two_problems_is_saved_for_each(self):
        self.write("1916.py", "print(0)")
        for source in ("1753.py", "1916.py", "1916.py"):
            self.check(source, "--input", self.write("pair", "1 1\n"), "--save", "test")
        self.assertEqual({file.name: file.read_text() for file in self.folder.glob("test/*.out")},
                         {"1753-1.out": "2\n", "1916-1.out": "1\n"})

    def test_saved_tests_run_without_the_archive(self):
        self.check("1753.py", "--save", "test")
        shutil.rmtree(self.archive)
        self.assertIn("test/1753-1.in", self.puri("test", "1753.py", status=1).stdout)

    def test_a_stray_generator_or_table_does_not_take_the_archive_away(self):
        self.write("gen.py", "print('x')")
        self.write("examples.tsv", "n\tresult\n1\t2\n")
        self.assertEqual((self.problem_of("1753.py", 1), self.problem_of("1916.py", 0)), ("boj:1753", "boj:1916"))

    def test_a_test_that_may_be_for_either_gets_a_question(self):
        self.write("test/1.in", "2 3\n")
        self.write("test/1.out", "5\n")
        self.assertEqual(self.puri("check", "1916.py", status=2).stderr, """\
puri: is test/1.in meant for 1916.py? The folder holds the sources of several problems
hint: if it is, add --problem ., or give each problem a folder of its own.
      If it is not, move it away, or add --problem boj:1916
""")
        self.puri("test", "1753.py", "--problem", ".")

    def test_a_function_is_no_solution_of_baekjoon(self):
        self.write("lv2/1753.py", "def solution(n):\n    return n + 1\n")
        self.assertIn("holds only a function, as on Programmers", self.puri("check", "lv2/1753.py", status=2).stderr)

    def test_a_table_belongs_to_the_function_with_its_parameters(self):
        self.write("lv2/1753.py", "def solution(n):\n    return n + 1\n")
        self.write("lv2/1916.py", "def solution(word):\n    return word\n")
        self.write("lv2/examples.tsv", "n\tresult\n1\t2\n")
        self.puri("test", "lv2/1753.py")
        self.assertIn("is lv2/examples.tsv meant for 1916.py?", self.puri("test", "lv2/1916.py", status=2).stderr)
