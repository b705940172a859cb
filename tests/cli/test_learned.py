"""Folders of the archive whose format is learned from the validator, or that lack a reference."""

import json

from harness import PuriTest

# As much of testlib's interface as these validators use.
TESTLIB = r"""
#include <cstdio>
#include <cstdlib>
inline void ensuref(bool holds, const char* why) { if (!holds) fprintf(stderr, "FAIL %s\n", why), exit(3); }
inline void registerValidation(int, char**) {}
struct {
    int readInt(int low, int high, const char* name) {
        int x = 0;
        ensuref(scanf("%d", &x) == 1 && low <= x && x <= high, name);
        return x;
    }
    void readSpace() { ensuref(getchar() == ' ', "space"); }
    void readEoln() { ensuref(getchar() == '\n', "line"); }
    void readEof() { ensuref(getchar() == EOF, "end"); }
} inf;
"""
VALIDATOR = """
#include "testlib.h"
bool seen[100001];
int main(int argc, char** argv) {
    registerValidation(argc, argv);
    int n = inf.readInt(1, 5000, "N");
    inf.readEoln();
    for (int i = 0; i < n; ++i) {
        if (i > 0) inf.readSpace();
        int x = inf.readInt(1, 100000, "A_i");
        ensuref(!seen[x], "twice");
        seen[x] = true;
    }
    inf.readEoln();
    inf.readEof();
}
"""
RIGHT = "input()\nprint(sum(map(int, input().split())))\n"
FOLDER = "testcase/boj/1"


class Learned(PuriTest):
    def setUp(self):
        super().setUp()
        self.write(f"{FOLDER}/metadata.yaml", "title: Sum\ntimeLimitMs: 1000\n")
        self.write(f"{FOLDER}/testlib.h", TESTLIB)
        self.write(f"{FOLDER}/validator.cpp", VALIDATOR)
        self.write(f"{FOLDER}/generator.py", "import sys\nprint(1)\nprint(int(sys.argv[1]) % 9973 + 1)\n")
        self.write("right.py", RIGHT)

    def notes(self, *words):
        report = self.check("right.py", "--problem", FOLDER, "--tests", 40, *words, status=0)
        return {note["code"]: note["text"] for note in report["notes"]}

    def test_inputs_reach_the_bounds_and_shrink_within_the_conditions(self):
        self.write(f"{FOLDER}/correct.py", RIGHT)
        self.write("three.py", "input()\nprint(sum(map(int, input().split()[:2])))\n")
        self.assertEqual(self.check("three.py", "--problem", FOLDER)["input"], "3\n1 2 3\n")
        self.assertEqual(self.notes(), {})
        numbers = self.puri("gen", "--problem", FOLDER, "--size", "max", "--seed", 1).stdout.split()
        self.assertEqual((numbers[0], len(set(numbers[1:]))), ("5000", 5000))

    def test_what_was_learned_is_shown_and_can_be_saved(self):
        spec = self.puri("show", FOLDER, "--spec-only").stdout
        self.assertEqual(spec, "N:1..5000\nA[N]:1..100000\nrequire distinct(A)\n")
        self.assertIn("Up to the bounds above", self.puri("show", FOLDER).stdout)

    def test_an_assumption_of_the_validator_is_passed_on(self):
        self.write(f"{FOLDER}/correct.py", "print(0)")
        self.write(f"{FOLDER}/validator.cpp", "// CHECK: no value\n// comes twice.\n" + VALIDATOR)
        self.assertIn("leaves open: no value comes twice.", json.dumps(self.check("right.py", "--problem", FOLDER)))
        self.write(f"{FOLDER}/validator.cpp", "// Reads a list.\n\n// N has no bound, so assume 5000.\n" + VALIDATOR)
        self.assertIn("open: N has no bound, so assume 5000.", json.dumps(self.check("right.py", "--problem", FOLDER)))

    def test_without_a_reference_crashes_are_found_and_a_pass_is_weak(self):
        self.assertEqual(list(self.notes()), ["nothing-compared"])
        self.assertEqual(self.notes("--ref", self.write("ref.py", RIGHT)), {})
        self.write("short.py", "print(([0] * 4999)[int(input()) - 1])")
        self.assertEqual(self.check("short.py", "--problem", FOLDER)["verdict"], "RE")

    def test_a_reference_that_cannot_run_is_named_with_what_it_needs(self):
        self.write(f"{FOLDER}/correct.cs", "class P {}")
        notes = self.notes()
        self.assertEqual(list(notes), ["no-usable-reference", "nothing-compared"])
        self.assertIn("install Mono (mono-mcs)", notes["no-usable-reference"])
