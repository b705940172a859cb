"""Runs each ```console example of the manual, page by page, in a copy of examples/."""

import re
import shutil
import subprocess

from harness import PURI, ROOT, PuriTest

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]


def examples(page):
    """Pairs of a command, with any lines that continue it, and what it prints."""
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.S | re.M):
        for command, printed in re.findall(r"^\$ (.*\n(?:> .*\n)*)((?:(?!\$ ).*\n)*)", block, re.M):
            yield command.replace("\n> ", "\n"), printed


class DocsTest(PuriTest):
    def test_examples_print_what_the_pages_show(self):
        self.env.update(PATH=f"{PURI.parent}:{self.env['PATH']}", COLUMNS="80")
        for page in PAGES:
            folder = shutil.copytree(ROOT / "examples", self.folder / page.name / "examples").parent
            for command, shown in examples(page):
                with self.subTest(page=page.name, command=command):
                    printed = subprocess.run(["bash", "-c", command], cwd=folder, env=self.env, text=True, timeout=300,
                                             stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                             stderr=subprocess.STDOUT).stdout
                    if not re.fullmatch(".*".join(map(re.escape, shown.strip().split("..."))), printed.strip(), re.S):
                        self.assertEqual(printed, shown)

    def test_every_spec_shown_generates_valid_inputs(self):
        specs = [text for page in PAGES for text in re.findall(r"^```spec\n(.*?)^```", page.read_text(), re.S | re.M)]
        self.assertGreaterEqual(len(specs), 12)
        for spec in specs:
            for size in ("tiny", "large"):
                with self.subTest(spec=spec, size=size):
                    made = self.puri("gen", "--spec", spec, "--size", size, "--seed", 1).stdout
                    self.puri("validate", "--spec", spec, "--strict", stdin=made)

    def test_each_input_shown_fits_the_spec_before_it(self):
        pairs = re.findall(r"^```spec\n([^`]*)```\s*```input\n([^`]*)```", (ROOT / "docs/spec.md").read_text(), re.M)
        self.assertGreaterEqual(len(pairs), 12)
        for spec, shown in pairs:
            with self.subTest(spec):
                self.puri("validate", "--spec", spec, "--strict", stdin=shown)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!https:|#)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")

    def test_no_page_or_message_has_a_spelling_that_the_glossary_rejects(self):
        glossary = ROOT / "docs/glossary.md"
        rows = re.findall(r"^\| .*\|(.*)\|$", glossary.read_text(), re.M)[1:]
        rejected = [word.strip() for row in rows for word in row.split(",") if word.strip()]
        self.assertIn("로캘", rejected)
        files = {*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("src/**/*.*")} - {glossary}
        texts = {str(path.relative_to(ROOT)): path.read_text() for path in files}
        self.assertEqual([(name, word) for name, text in texts.items() for word in rejected if word in text], [])
