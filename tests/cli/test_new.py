from harness import PuriTest


class NewTest(PuriTest):
    def files(self, folder):
        top = self.folder / folder
        return sorted(str(path.relative_to(top)) for path in top.rglob("*") if path.is_file())

    def test_drafts_a_spec_and_copies_the_samples(self):
        self.write("a.in", "\ufeff3\r\n10 250 30".encode("utf-16-le"))
        self.write("a.ans", "290\n")
        self.write("b.txt", "2\n70 80\n")
        self.assertEqual(self.puri("new", "sum", "--from", "a.in", "a.ans", "b.txt").stdout, """\
wrote sum/input.spec
wrote sum/problem.yaml
wrote sum/test/sample-1.in
wrote sum/test/sample-1.out
wrote sum/test/sample-2.in

# Drafted from samples. Correct each guess by the statement, then delete its comment.
n:1..10      # guess: saw n 2..3
a[n]:1..300  # guess: saw a 10..250

Next:
  - correct the guesses in sum/input.spec by the statement
  - save a right solution as sum/ref.py, or .cpp and so on; one from a blog or a slow brute force will do
  - run: puri check YOUR_CODE --problem sum
""")
        self.assertEqual((self.folder / "sum/test/sample-1.in").read_bytes(), b"3\n10 250 30\n")
        self.puri("validate", "a.in", "--problem", "sum")

    def test_without_samples_gives_an_example(self):
        self.puri("new", "deep/empty", "--lang", "ko")
        self.puri("validate", "--problem", "deep/empty", stdin="2\n1 2\n")

    def test_drafts_from_the_tests_that_a_folder_has(self):
        self.write("oj/test/sample-1.in", "5\nhello\n")
        self.puri("new", "oj")
        self.assertEqual(self.files("oj"), ["input.spec", "problem.yaml", "test/sample-1.in"])
        self.puri("validate", "--problem", "oj", stdin="2\nhi\n")

    def test_adds_only_a_spec_to_another_layout(self):
        self.write("kattis/data/sample/1.in", "5\n")
        self.puri("new", "kattis")
        self.assertEqual(self.files("kattis"), ["data/sample/1.in", "input.spec"])

    def test_overwrites_nothing(self):
        kept = [self.write("p/test/sample-1.out", "mine"), self.write("p/problem.yaml", "title: mine")]
        self.puri("new", "p", "--from", self.write("a.in", "5\n"))
        self.assertEqual(self.puri("new", "p", "--from", "a.in", status=2).stderr,
                         "puri: cannot write p/input.spec: it exists, and puri overwrites nothing\n")
        self.assertEqual(self.files("p"), ["input.spec", "problem.yaml", "test/sample-1.out", "test/sample-2.in"])
        self.assertEqual([path.read_text() for path in kept], ["mine", "title: mine"])

    def test_a_missing_sample_leaves_no_folder(self):
        self.assertEqual(self.puri("new", "p", "--from", "a.in", status=2).stderr,
                         "puri: cannot read a.in: no such file or folder\n")
        self.assertFalse((self.folder / "p").exists())

    def test_korean_samples_are_kept_without_a_spec(self):
        self.assertEqual(self.puri("new", "p", "--from", self.write("a.in", "가나\n")).stderr,
                         "puri: no input.spec was drafted: a spec describes only printable ASCII, and a sample holds "
                         "other characters\n")
        self.assertEqual(self.files("p"), ["problem.yaml", "test/sample-1.in"])

    def test_a_template_starts_a_source_and_overwrites_none(self):
        self.write(".config/puri/settings.yaml", "template: start.cpp")
        self.assertIn("settings.yaml:1:11: cannot read", self.puri("new", "p", status=2).stderr)
        self.assertFalse((self.folder / "p").exists())
        self.write(".config/puri/start.cpp", "// mine")
        kept = self.write("q/main.cpp", "// begun")
        self.puri("new", "p")
        self.puri("new", "q")
        self.assertEqual(((self.folder / "p/main.cpp").read_text(), kept.read_text()), ("// mine", "// begun"))
