"""The extension for VS Code, used with the mouse and the keys."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
import urllib.request
from pathlib import Path

from editor import Editor, wait_for
from harness import ROOT, PuriTest

SNACKS = {name: (ROOT / "examples/snacks" / name).read_text() for name in ("statement.txt", "solution.py", "ref.py")}
ADD = "print(sum(map(int, input().split())))\n"
WRONG_CPP = """#include <cstdio>
int main() {
    int a, b;
    scanf("%d %d", &a, &b);
    int sum = a - b;  // 두 수의 합
    printf("%d\\n", sum);
}
"""
BUTTON, NOTICE, TEST = ".editor-actions .codicon-bug", ".notification-list-item", ".test-explorer .monaco-list-row"


def processes_in(folder):
    """The command lines, by process, of all that runs in `folder`."""
    found = {}
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if (process / "cwd").readlink().is_relative_to(folder):
                found[int(process.name)] = (process / "cmdline").read_text().replace("\0", " ")
        except OSError:
            continue
    return found


@unittest.skipUnless(shutil.which("code-server") and shutil.which("chromium"), "code-server or Chromium is missing")
class EditorTest(PuriTest):
    @classmethod
    def setUpClass(cls):
        cls.home = home = Path(cls.enterClassContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        env = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "VSCODE_"))}
        env.update(PURI_ARCHIVE=str(home / "origin"), GIT_CONFIG_GLOBAL=os.devnull)
        if shared := os.environ.get("PURI_TEST_CACHE"):
            (home / ".cache/puri").mkdir(parents=True)
            (home / ".cache/puri/builds-1").symlink_to(shared)
        cls.editor = Editor(home, env)
        cls.addClassCleanup(cls.editor.quit)

    def open(self, files, source=None, **settings):
        for name, text in files.items():
            self.write(name, text)
        self.editor.set({"puri.budget": 2} | settings)
        self.addCleanup(self.editor.close)
        self.editor.open(self.folder, source)
        return self.editor

    def test_from_a_copied_page_to_the_line_the_steps_the_fix_and_a_pass(self):
        editor = self.open({})
        editor.copy(SNACKS["statement.txt"])
        editor.run("puri: New problem from the clipboard")
        editor.see(".quick-input-title", "A name for the problem's folder")
        editor.press("Enter")
        editor.choose("Python")
        editor.see(BUTTON)
        editor.paste(SNACKS["solution.py"])
        editor.see(".view-line", "return count")
        editor.press("Ctrl+Alt+w")
        editor.see("h1.weak", "Weak pass")
        self.assertEqual(editor.find("h1.good"), [])

        editor.click("button", "Take a reference")
        editor.see(NOTICE, "still holds your own code")
        editor.copy(SNACKS["ref.py"])
        editor.click("button", "Take a reference")
        editor.choose("Python")
        editor.see(".suspect", "Line 4")
        self.assertEqual(editor.texts(".excerpts pre")[:3], ["solution([1], 1)", "1", "0"])
        self.assertEqual(editor.texts("mark")[:2], ["1", "0"])
        editor.see(".squiggly-error")
        editor.click("button", "Save as a test")
        editor.see(".aside", "Saved as test/solution-1.in")
        self.assertEqual((self.folder / "간식-사기/test/solution-1.out").read_text(), "1\n")

        editor.click("button", "Show the steps")
        editor.see(".facts", "line 7")
        editor.see(".active-line-number", "7")
        editor.click(".listing .lines > *", "if price < money")
        editor.see(".active-line-number", "4")
        editor.press("ArrowLeft")
        editor.see(".active-line-number", "3")

        editor.click(".view-line", "if price < money")
        editor.press("Ctrl+.")
        editor.see(".action-widget", "Apply puri's fix: if price <= money:")
        editor.press("Enter")
        editor.see(".view-line", "if price <= money:")
        editor.see_no(".squiggly-error")
        editor.press("Ctrl+z")
        editor.see(".view-line", "if price < money:")
        editor.see(".squiggly-error")
        editor.press("Ctrl+Shift+z")
        editor.see(".view-line", "if price <= money:")
        editor.click(BUTTON)
        editor.see("h1.good", "Pass")
        self.assertEqual((self.folder / "간식-사기/solution.py").read_text(), SNACKS["solution.py"].replace("<", "<="))

    def test_from_a_number_to_the_archive_the_line_the_steps_the_fix_and_a_pass(self):
        problem = self.home / "origin/testcase/boj/1753"
        problem.mkdir(parents=True)
        for name, text in {"metadata.yaml": "title: Sum\n", "input.spec": "a:1..9 b:1..9\n", "correct.py": ADD}.items():
            (problem / name).write_text(text)
        git = "git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm Add"
        subprocess.run(git, shell=True, cwd=self.home / "origin", env=self.editor.env, check=True)
        source = WRONG_CPP.replace("\n", "\r\n").encode("cp949")  # As an editor on Korean Windows saves it.
        editor = self.open({"1753.cpp": source}, "1753.cpp", **{"files.encoding": "euckr"})
        editor.click(BUTTON)
        editor.see(".error", "needs the problem archive")
        self.assertFalse((self.home / ".local/share/puri/archive").exists())
        editor.click("button", "Fetch the archive")
        editor.see("h1.bad", "Wrong answer")
        editor.see(".suspect", "Line 5")
        editor.click("button", "Show the steps")
        editor.see(".active-line-number", "6")
        editor.click(".tab", "puri: 1753.cpp")
        editor.click("button", "Apply the fix")
        editor.see(".aside", "You have changed the source")
        editor.click("button", "Check again")
        editor.see("h1.good", "Pass")
        self.assertEqual((self.folder / "1753.cpp").read_bytes(), source.replace(b"a - b", b"a + b"))

    def test_a_doubt_is_a_question_and_repairs_can_be_hidden(self):
        files = {"mine.py": "a, b = map(int, input().split())\nprint(a - b)\n", "ref.py": ADD,
                 "input.spec": "a:1..9 b:1..9  # guess: saw 1..9\n"}
        self.editor.set({"puri.hideRepairs": True}, "Machine")
        self.addCleanup(self.editor.set, {}, "Machine")
        editor = self.open(files, "mine.py")
        editor.click(BUTTON)
        editor.see(".question", "Does the statement allow this input?")
        editor.see("h1.weak", "Unsure")
        editor.click("button", "No")
        editor.see("h1.weak", "No verdict")
        editor.click("button", "Check again")
        editor.click("button", "Yes")
        editor.see(".suspect", "One small edit")
        self.assertEqual(editor.find(".change") + editor.find("button", "Apply"), [])
        editor.set({}, "Machine")
        editor.see("ins", "print(a + b)")

    def test_the_testing_view_shows_a_diff_and_runs_on_save(self):
        tests = {"test/1.in": "1 1\n", "test/1.out": "2\n", "test/2.in": "20 3\n", "test/2.out": "23\n"}
        editor = self.open({"mine.py": "a, b = map(int, input().split())\nprint(a + a)\n", **tests}, "mine.py",
                           **{"puri.testOnSave": True})
        editor.click(".activitybar .codicon-test-view-icon")
        editor.click(f"{TEST} .monaco-tl-twistie")
        editor.click(TEST, "test/2.in")
        editor.click(f"{TEST}.focused .codicon-testing-run-icon")
        editor.see(f"{TEST}:has(.codicon-testing-passed-icon)", "test/1.in")
        editor.click(f"{TEST}:has(.codicon-testing-failed-icon)", "test/2.in")
        editor.see(".monaco-diff-editor .original .view-line", "23")
        editor.see(".monaco-diff-editor .modified .view-line", "40")

        editor.click(".view-line", "print(a + a)")
        editor.press("Ctrl+a")
        editor.paste(ADD)
        editor.see(".view-line", "print(sum(")
        self.write("test/3.in", "5 5\n")
        editor.press("Ctrl+s")
        editor.see(TEST, "no answer to compare with")
        editor.see(f"{TEST}:has(.codicon-testing-skipped-icon)", "test/3.in")
        editor.see(f"{TEST}:has(.codicon-testing-skipped-icon)", "mine.py")
        editor.see(TEST, "weak pass")

    def test_it_speaks_the_language_of_the_editor(self):
        self.editor.speak("ko")
        self.addCleanup(self.editor.speak, "en")
        editor = self.open(SNACKS, "solution.py")
        editor.run("puri: 틀린 곳 찾기")
        editor.see("h1.bad", "틀렸습니다")
        editor.see("button", "수정 적용")

    def test_a_source_with_no_problem_takes_its_page_from_the_clipboard(self):
        editor = self.open({"solution.py": SNACKS["solution.py"]}, "solution.py")
        editor.copy("not a page")
        editor.click(BUTTON)
        editor.click("button", "Take the page")
        editor.see(NOTICE, "The clipboard has no examples")
        editor.copy(SNACKS["statement.txt"])
        editor.click("button", "Take the page")
        editor.see("td", "from statement.txt")

    def test_names_and_output_stay_text(self):
        name = "-[a](command:x) $(touch made) <b>.py"
        markup = "</script><img src=x><b>bold</b>"
        editor = self.open({name: f"print({markup!r})\n", "ref.py": ADD, "input.spec": "a:1..9 b:1..9\n"}, name)
        editor.click(BUTTON)
        editor.see(NOTICE, "[a] (command:x)")
        editor.see("pre", markup)
        editor.click("button", "Show the steps")
        editor.see(".printed", markup)
        self.assertEqual(editor.find("main img, .printed b") + list(self.folder.glob("made*")), [])

    def test_a_run_is_stopped_by_cancel_by_the_next_and_by_closing_the_window(self):
        def checks():
            return {process for process, line in processes_in(self.folder).items() if " why " in line}

        editor = self.open({"mine.py": ADD, "ref.py": ADD, "input.spec": "n:1..99; a[n]:1..1e9\n"}, "mine.py",
                           **{"puri.budget": 600, "puri.listen": True})
        editor.click(BUTTON)
        editor.see(NOTICE, "hunting")
        editor.click(f"{NOTICE} .monaco-button", "Cancel")
        editor.see("h1.plain", "Stopped")
        wait_for(lambda: not checks())
        editor.click(BUTTON)
        first = wait_for(checks)
        editor.click(BUTTON)
        wait_for(lambda: checks() and not checks() & first)
        editor.close()
        wait_for(lambda: not processes_in(self.folder), "every process to end")

    def test_a_problem_from_competitive_companion_opens_in_the_last_window(self):
        def port_of_its_listener():
            logs = "".join(log.read_text() for log in self.editor.data.glob("logs/**/puri.log") if log not in earlier)
            return re.search(r"listening on 127\.0\.0\.1:(\d+)", logs)

        earlier = set(self.editor.data.glob("logs/**/puri.log"))
        template = self.write("start.cpp", "// my template\n")
        settings = self.home / ".config/puri/settings.yaml"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text(f"template: {template}\n")
        self.addCleanup(settings.unlink)
        editor = self.open({}, **{"puri.listen": True})
        problem = {"name": "A. Sum", "tests": [{"input": "1 2\n", "output": "3\n"}]}
        request = urllib.request.Request(f"http://127.0.0.1:{wait_for(port_of_its_listener)[1]}/",
                                         json.dumps(problem).encode(), {"Content-Type": "application/json"})
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request).close()
        editor.see(".view-line", "// my template")
        self.assertEqual((self.folder / "A-Sum/test/sample-1.out").read_text(), "3\n")
        (editor.data / "User/globalStorage/puri.puri/listener").write_text("another window")
        wait_for(lambda: not processes_in(self.folder), "the listener to give way")

    def test_what_is_missing_is_named_with_its_cure(self):
        def stand_in(name, script):
            program = self.home / "bin" / name
            program.parent.mkdir(exist_ok=True)
            program.write_text(f"#!/bin/sh\n{script}\n")
            program.chmod(0o755)
            self.addCleanup(program.unlink)
            return str(program)

        self.editor.set({"puri.path": "no-such-puri"}, "Machine")
        self.addCleanup(self.editor.set, {}, "Machine")
        editor = self.open({"mine.go": "package main\n", "input.spec": "a:1..9\n"}, "mine.go")
        editor.click(BUTTON)
        editor.see(".error", "no-such-puri was not found")
        editor.click("button", "How to install")
        editor.see("h2", "Install puri")

        for name in ("sudo", "apt"):
            stand_in(name, f'echo "$@" > {self.folder}/asked')
        real = shutil.which("puri", path=editor.env["PATH"])
        editor.set({"puri.path": stand_in("puri-without-go", f'PATH=/nowhere exec {real} "$@"')}, "Machine")
        editor.click(".tab", "puri: mine.go")
        wait_for(lambda: editor.click("button", "Check again") or editor.find("button", "Install golang-go"))
        editor.click("button", "Install golang-go")
        wait_for((self.folder / "asked").exists)
        self.assertRegex((self.folder / "asked").read_text(), "^(apt )?install golang-go\n")

    def test_nothing_runs_until_the_folder_is_trusted(self):
        mark = self.home / "started"
        spy = self.write("spy", f"#!/bin/sh\ntouch {mark}\n")
        spy.chmod(0o755)
        self.editor.set({"puri.path": str(spy)}, "Machine")
        self.addCleanup(self.editor.set, {}, "Machine")
        editor = self.open({"mine.py": ADD}, "mine.py",
                           **{"security.workspace.trust.enabled": True, "puri.listen": True})
        editor.click(BUTTON)
        editor.click(f"{NOTICE} .monaco-button", "Manage trust")
        editor.see(".workspace-trust-editor")
        self.assertFalse(mark.exists())
        editor.click(".workspace-trust-features .monaco-button", "Trust")
        wait_for(mark.exists)
