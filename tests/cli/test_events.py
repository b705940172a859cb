"""--events, and what `why` prints before it has the line."""

import json
import signal
import subprocess

from harness import PURI, PuriTest

PAIR = ("--ref", "ref.py", "--spec", "a:1..9 b:1..9", "--seed", "1", "--tests", "81")


class EventsTest(PuriTest):
    def setUp(self):
        super().setUp()
        self.write("ref.py", "print(sum(map(int, input().split())))")
        self.write("a.py", "a, b = map(int, input().split())\nprint(a + b + (a == b))")

    def events(self, *words, status):
        return [json.loads(line) for line in self.puri(*words, "--events", status=status).stdout.splitlines()]

    def test_the_counterexample_comes_between_the_hunt_and_the_search_for_the_line(self):
        events = self.events("why", "a.py", *PAIR, status=1)
        order = list(dict.fromkeys(event.get("stage", event["event"]) for event in events))
        self.assertEqual([name for name in order if name != "shrinking"],
                         ["building", "hunting", "counterexample", "locating", "result"])
        found, = [event for event in events if event["event"] == "counterexample"]
        self.assertEqual([found[field] for field in ("verdict", "input", "expected", "actual", "text")],
                         ["WA", "1 1\n", "2\n", "3\n", "wrong answer"])
        self.assertEqual(events[-1]["suspects"][0]["line"], 2)

    def test_an_editor_gets_the_texts_with_the_first_difference_marked(self):
        self.write("ref.py", "print('합', 2, 3)")
        self.write("a.py", "import sys\nprint('합', 2, '\\x1b', 5)\nprint('here', file=sys.stderr)")
        *_, result = events = self.events("check", "a.py", *PAIR, status=1)
        self.assertIn(result["excerpts"], [event.get("excerpts") for event in events[:-1]])
        self.assertEqual([excerpt["title"] for excerpt in result["excerpts"]], ["input", "expected", "yours"])
        self.assertEqual(result["excerpts"][2]["lines"], [{"text": "합 2 ", "differing": "\\x1b 5", "remark": False}])
        self.assertEqual(result["logs"][0]["lines"][0]["text"], "here")
        self.assertIn({"label": "answer", "text": "from ref.py, which nothing else confirms"}, result["summary"])

    def test_an_error_names_what_is_missing(self):
        self.write("one/1753.py", "")
        self.write("two/mine.py", "")
        self.write("a.go", "package main")
        self.env["PATH"] = str(self.folder)
        for words, kind, name in [(["one/1753.py"], "archive", "boj"), (["two/mine.py"], "statement", ""),
                                  (["a.go", "--spec", "a:1..9"], "package", "golang-go")]:
            self.assertEqual(self.events("check", *words, status=2)[-1]["missing"], {"kind": kind, "name": name})

    def test_each_test_is_an_entry_of_the_result(self):
        for name, text in [("1.in", "1 2\n"), ("1.out", "3\n"), ("2.in", "2 2\n"), ("2.out", "4\n"), ("3.in", "1 3\n")]:
            self.write(f"test/{name}", text)
        (self.folder / "ref.py").unlink()
        events = self.events("test", "a.py", status=1)
        self.assertEqual([event for event in events if event["event"] == "test"],
                         [{"event": "test", **case} for case in events[-1]["cases"]])
        self.assertEqual([(case["verdict"], case["compared"], case.get("actual")) for case in events[-1]["cases"]],
                         [("PASS", True, None), ("WA", True, "5\n"), ("PASS", False, None)])

    def test_an_error_is_the_last_event_even_in_the_flags(self):
        for words, cause in [(("--spec", "a:1.."), "--spec:1:"), (("--bugdet", "1"), "--budget")]:
            last = self.events("check", "a.py", *words, status=2)[-1]
            self.assertEqual(last["event"], "error")
            self.assertIn(cause, last["text"])

    def test_why_prints_the_counterexample_before_it_looks_for_the_line(self):
        with subprocess.Popen([PURI, "why", "a.py", *PAIR], cwd=self.folder, env=self.env, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as why:
            self.assertTrue(any(line.split() == ["1", "1", "2", "3"] for line in iter(why.stdout.readline, "")))
            why.send_signal(signal.SIGINT)
            self.assertIn("Interrupted", why.stdout.read())
        self.assertEqual(why.returncode, 130)
