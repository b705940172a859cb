"""Runs each ```console example of the manual, page by page, in a copy of examples/, and keeps the twins in step."""

import os
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import unquote

from harness import PURI, ROOT, PuriTest, needs

ENGLISH = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
KOREAN = [ROOT / "README.ko.md", *sorted(ROOT.glob("docs/ko/*.md"))]
PAGES = ENGLISH + KOREAN
WITHOUT_TWIN = {"architecture.md", "glossary.md", "performance.md"}
TWINS = {page: ROOT / "README.ko.md" if page.parent == ROOT else page.parent / "ko" / page.name
         for page in ENGLISH if page.name not in WITHOUT_TWIN}

# Stands in for the archive's problem that the README and the tutorial solve.
ALARM_CLOCK = {
    "metadata.yaml": "title: 알람 시계\ntimeLimitMs: 1000\n",
    "input.spec": "h:0..23 m:0..59\n",
    "correct.py": "h, m = map(int, input().split())\nprint(*divmod((60 * h + m - 45) % 1440, 60))\n",
}


def name(page):
    return str(page.relative_to(ROOT))


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", page.read_text(), re.S | re.M)


def prose(page):
    return re.sub(r"^(`{3,}).*?^\1$", "", page.read_text(), flags=re.S | re.M)


def examples(page):
    """Pairs of a command, with any lines that continue it, and what it prints."""
    for block in blocks(page, "console"):
        for command, printed in re.findall(r"^\$ (.*\n(?:> .*\n)*)((?:(?!\$ ).*\n)*)", block, re.M):
            yield command.replace("\n> ", "\n"), printed


def commands(page):
    """Those that are run here, and then those that are only shown, without their comments."""
    shown = [re.sub(r"\s+# .*", "", block) for block in blocks(page, "(?:sh|powershell)")]
    return [command for command, _ in examples(page)] + shown


def headings(page):
    return re.findall(r"^(#+) (.*)", prose(page), re.M)


def anchors(page):
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for _, title in headings(page)}


def links(page):
    """Pairs of a file in the repository and an anchor, which may be empty."""
    for path, anchor in re.findall(r"\]\((?!https:)([^)#\s]*)#?([^)\s]*)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        yield (page.parent / path).resolve() if path else page, unquote(anchor)


class Examples(PuriTest):
    def fetch_small_archive(self):
        for file, text in ALARM_CLOCK.items():
            self.write(f"origin/testcase/boj/2884/{file}", text)
        self.env.update(PURI_ARCHIVE=str(self.folder / "origin"), GIT_CONFIG_GLOBAL=os.devnull)
        git = "git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm Add"
        subprocess.run(git, shell=True, cwd=self.folder / "origin", env=self.env, check=True)
        self.puri("archive", "update")

    def follow(self, page):
        """Each command with what the page shows and what it printed. A lone `cd` holds for the rest of the page."""
        folder = shutil.copytree(ROOT / "examples", self.folder / name(page) / "puri/examples").parent
        env = {**self.env, "LC_ALL": "", "LC_MESSAGES": "", "LANG": "ko_KR.UTF-8" if page in KOREAN else "C"}
        results = []
        for command, shown in examples(page):
            done = subprocess.run(["bash", "-c", command], cwd=folder, env=env, text=True, timeout=300,
                                  stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
            results.append((command, shown, done.stdout))
            if done.returncode == 0 and (moved := re.fullmatch(r"cd (\S+)\n", command)):
                folder /= moved[1]
        return results

    @needs("git")
    def test_examples_print_what_the_pages_show(self):
        self.env.update(PATH=f"{PURI.parent}:{self.env['PATH']}", COLUMNS="80")
        self.fetch_small_archive()
        # Hunts last for a set time, so two pages at once take half as long. Korean pages find their builds cached.
        with ThreadPoolExecutor(2) as pool:
            followed = list(pool.map(self.follow, PAGES))
        for page, results in zip(PAGES, followed):
            for command, shown, printed in results:
                with self.subTest(page=name(page), command=command):
                    if not re.fullmatch(".*".join(map(re.escape, shown.strip().split("..."))), printed.strip(), re.S):
                        self.assertEqual(printed, shown)

    def test_every_spec_shown_generates_valid_inputs(self):
        specs = {text for page in PAGES for text in blocks(page, "spec")}
        self.assertGreaterEqual(len(specs), 12)
        for spec in sorted(specs):
            for size in ("tiny", "large"):
                with self.subTest(spec=spec, size=size):
                    made = self.puri("gen", "--spec", spec, "--size", size, "--seed", 1).stdout
                    self.puri("validate", "--spec", spec, "--strict", stdin=made)

    def test_each_input_shown_fits_the_spec_before_it(self):
        for page in ("docs/spec.md", "docs/ko/spec.md"):
            pairs = re.findall(r"^```spec\n([^`]*)```\s*```input\n([^`]*)```", (ROOT / page).read_text(), re.M)
            self.assertGreaterEqual(len(pairs), 12)
            for spec, shown in pairs:
                with self.subTest(page=page, spec=spec):
                    self.puri("validate", "--spec", spec, "--strict", stdin=shown)


class Pages(PuriTest):
    def test_each_page_for_users_has_a_korean_twin(self):
        self.assertCountEqual(TWINS.values(), KOREAN)

    def test_twins_have_the_same_headings_and_commands(self):
        for english, korean in TWINS.items():
            with self.subTest(name(korean)):
                self.assertEqual(*([level for level, _ in headings(page)] for page in (english, korean)))
                self.assertEqual(commands(english), commands(korean))

    def test_a_page_links_first_to_its_twin_and_then_within_its_language(self):
        for english, korean in TWINS.items():
            for page, twin, foreign in [(english, korean, KOREAN), (korean, english, TWINS)]:
                with self.subTest(name(page)):
                    first, *rest = [target for target, _ in links(page)]
                    self.assertEqual(first, twin)
                    self.assertEqual([target for target in rest if target in foreign], [])

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target, anchor in links(page):
                with self.subTest(page=name(page), target=str(target), anchor=anchor):
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))

    def test_no_page_or_message_has_a_spelling_that_the_glossary_rejects(self):
        glossary = ROOT / "docs/glossary.md"
        rows = re.findall(r"^\| .*\|(.*)\|$", glossary.read_text(), re.M)[1:]
        rejected = [word.strip() for row in rows for word in row.split(",") if word.strip()]
        self.assertIn("로캘", rejected)
        extension = [*ROOT.glob("editors/vscode/src/*"), ROOT / "editors/vscode/package.nls.ko.json"]
        texts = {name(path): path.read_text() for path in {*PAGES, *ROOT.glob("src/**/*.*"), *extension} - {glossary}}
        self.assertEqual([(file, word) for file, text in texts.items() for word in rejected if word in text], [])
