"""Runs the built program in a scratch folder, as a user would."""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PURI = Path(os.environ.get("PURI", ROOT / "build/release/puri"))


def needs(program):
    """Skips a test where `program` is missing, except in CI, which installs everything."""
    return unittest.skipUnless(shutil.which(program) or os.environ.get("CI"), f"{program} is not installed")


class PuriTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.env = {
            **os.environ,
            "LC_ALL": "C",
            "XDG_CACHE_HOME": self.enterContext(tempfile.TemporaryDirectory()),
            "XDG_CONFIG_HOME": str(self.folder / ".config"),
            "XDG_DATA_HOME": str(self.folder / ".data"),
        }
        if shared := os.environ.get("PURI_TEST_CACHE"):
            builds = Path(self.env["XDG_CACHE_HOME"], "puri/builds-1")
            builds.parent.mkdir()
            builds.symlink_to(shared)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def puri(self, *words, stdin="", status=0):
        """The finished process, with text in `stdout` and `stderr`. Its exit status must be `status`."""
        given = stdin if isinstance(stdin, bytes) else stdin.encode()
        done = subprocess.run([PURI, *map(str, words)], input=given, capture_output=True, cwd=self.folder,
                              env=self.env, timeout=300)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        self.assertEqual(done.returncode, status, done.stdout[-2000:] + done.stderr[-2000:])
        return done

    def wait_for(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline, "it never came to pass")
            time.sleep(0.01)

    def check(self, *words, status=1):
        """The JSON report of `puri check`. A hunt that should find a fault gets time for it on a slow machine too."""
        if status == 1 and "--budget" not in words and "--tests" not in words:
            words += ("--budget", 60)
        return json.loads(self.puri("check", *words, "--json", "--seed", 1, status=status).stdout)
