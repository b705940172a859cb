import os
import subprocess

from harness import PURI, PuriTest


class Usage(PuriTest):
    def test_mistakes_name_their_cause(self):
        for line, message in [
                ("chek", "there is no command 'chek'\nhint: did you mean check?"),
                ("solve whel", "'whel' is neither a built-in problem nor a folder\nhint: did you mean wheel?"),
                ("solve", "solve needs a PROBLEM\nhint: usage: puri solve PROBLEM [FILE] [FLAGS]"),
                ("new a b", "'b' is one argument too many\nhint: usage: puri new DIR [FLAGS]"),
                ("archive", "archive has one action, update\nhint: usage: puri archive update [boj|leetcode]"),
                ("solve 1753", "'1753' is neither a built-in problem nor a folder\nhint: did you mean boj:1753?"),
                ("check a.py --sandbox --no-sandbox", "give --sandbox or --no-sandbox, not both"),
                ("list --json", "list does not take --json\nhint: usage: puri list [WORDS...]"),
                ("solve wheel nowhere", "cannot read nowhere: no such file or folder"),
                ("solve wheel .", "cannot read .: it is a folder"),
                ("check a.py --jsn", "there is no flag --jsn\nhint: did you mean --json?"),
                ("check a.py --json=1", "--json takes no value"),
                ("check a.py --ref", "--ref needs a value: --ref SOURCE"),
                ("check a.py --ref --json", "--ref needs a value: --ref SOURCE"),
                ("check a.py --budget -1", "--budget takes a number from 0 to 604800, not '-1'"),
                ("check a.py --time-limit nan", "--time-limit takes a number from 0.001 to 3600, not 'nan'"),
                ("check a.py -j0", "-j takes a whole number from 1 to 256, not '0'"),
                ("check a.py --lang python", "--lang takes one of ko|en, not 'python'\nhint: --lang sets the language "
                 "of puri's messages; a program's language comes from the extension of its file"),
                ("gen", "gen needs --problem, --statement, --spec or --spec-file\nhint: see `puri gen --help`"),
                ("gen --spec n:1..2 --spec-file f", "give --spec or --spec-file, not both"),
                ("gen --problem wheel --count 2", "--count needs --out DIR, the folder for the inputs"),
                ("--lang ko check a.py --ref", "--ref 옵션에는 값이 필요합니다: --ref SOURCE")]:
            with self.subTest(line):
                done = self.puri(*line.split(), status=2)
                self.assertEqual((done.stdout, done.stderr), ("", f"puri: {message}\n"))

    def test_the_first_locale_variable_that_is_set_chooses_the_language(self):
        for settings, title in [(("", "", "ko_KR.UTF-8"), "행운의 바퀴"), (("", "ko", "en_US"), "행운의 바퀴"),
                                (("C", "ko", "ko"), "Wheel"), (("", "", "kok_IN"), "Wheel")]:
            self.env.update(zip(("LC_ALL", "LC_MESSAGES", "LANG"), settings))
            self.assertIn(title, self.puri("list").stdout)

    def test_help_and_version(self):
        self.assertRegex(self.puri("--version").stdout, r"^puri \d+\.\d+\.\d+\n$")
        self.assertEqual(self.puri(status=2).stderr, self.puri("-h").stdout)
        self.assertEqual(self.puri("help", "gen").stdout, self.puri("gen", "--help").stdout)
        self.assertIn("반례를 찾는 시간", self.puri("check", "--help", "--lang", "ko").stdout)

    def test_a_full_disk_and_a_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        for output, message in [(os.open("/dev/full", os.O_WRONLY), "cannot write <stdout>: the disk is full"),
                                (writer, "stopped, because the output pipe was closed")]:
            done = subprocess.run([PURI, "list"], stdout=output, stderr=subprocess.PIPE, env=self.env, text=True)
            os.close(output)
            self.assertEqual((done.returncode, done.stderr), (2, f"puri: {message}\n"))
