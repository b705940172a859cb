#!/usr/bin/env python3
"""Times `puri solve` against the usual program for the same file, as whole processes, and measures its memory.

Needs a release build, g++ and GNU time. Exits with 1 if a target is missed.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PURI = os.environ.get("PURI", str(ROOT / "build/release/puri"))
MOST_MEGABYTES = 32


def wheel_input(spins: int) -> str:
    """The log of a real wheel, so that no program can stop early."""
    rng = random.Random(1)
    letters = rng.sample("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 25)
    lines, arrow = [f"25 {spins}\n"], 0
    for steps in rng.choices(range(1, 101), k=spins):
        arrow = (arrow + steps) % 25
        lines.append(f"{steps} {letters[arrow]}\n")
    return "".join(lines)


def shuffle_input(applications: int) -> str:
    rng = random.Random(1)
    shuffles = "".join(" ".join(map(str, rng.sample(range(1, 53), 52))) + "\n" for _ in range(100))
    return "1\n\n100\n" + shuffles + "".join(rng.choices([f"{k}\n" for k in range(1, 101)], k=applications))


def messi_input(digits: int) -> str:
    return "7" + "".join(random.Random(1).choices("0123456789", k=digits - 1)) + "\n"


def seconds(command: Sequence[str], given: Path) -> float:
    files = [(os.POSIX_SPAWN_OPEN, 0, str(given), os.O_RDONLY, 0), (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
             (os.POSIX_SPAWN_DUP2, 1, 2)]
    start = time.perf_counter()
    os.waitpid(os.posix_spawnp(command[0], list(command), os.environ, file_actions=files), 0)
    return time.perf_counter() - start


def race(work: str, problem: str, usual: Path, given: Path, rounds: int, least: float) -> bool:
    """Runs the two in turns, so that a busy machine slows both alike, and compares their medians."""
    commands = [[str(usual)], [PURI, "solve", problem]]
    answers = {subprocess.run(c, input=given.read_bytes(), capture_output=True, check=True).stdout for c in commands}
    if len(answers) != 1:
        sys.exit(f"{work}: the answers differ")
    times = [[seconds(command, given) for command in [*commands, ["wc", "-l"]]] for _ in range(rounds)]
    theirs, ours, counting = (1000 * statistics.median(column) for column in zip(*times))
    print(f"| {work} | {theirs:.2f} ms | {ours:.2f} ms | {counting:.2f} ms | {theirs / ours:.2f}x | {least}x |",
          flush=True)
    return bool(theirs / ours >= least)


def megabytes(problem: str, given: Path, piped: bool) -> float:
    """Through GNU time, as a child of this process would be charged with its memory."""
    command = ["time", "-f", "%M", PURI, "solve", problem, *([] if piped else [str(given)])]
    done = subprocess.run(command, input=given.read_bytes() if piped else b"", capture_output=True, check=True)
    return int(done.stderr.split()[-1]) / 1024


def main(folder: Path) -> int:
    def written(problem: str, make: Callable[[int], str], power: int) -> Path:
        path = folder / f"{problem}{power}.in"
        if not path.exists():
            path.write_text(make(10**power))
        return path

    met = []
    print("| Work | Usual program | puri | wc -l | Speed | Target |\n|---|---|---|---|---|---|")
    for problem, make, power, unit, least in [("wheel", wheel_input, 7, "spins", 35),
                                              ("shuffle", shuffle_input, 7, "applications", 30),
                                              ("messi", messi_input, 5, "digits", 72)]:
        usual = folder / problem
        libraries = ["-lgmpxx", "-lgmp"] if problem == "messi" else []
        subprocess.run(["g++", "-O2", "-o", str(usual), f"{ROOT}/bench/usual/{problem}.cpp", *libraries], check=True)
        met.append(race(f"{problem}, 10^{power} {unit}", problem, usual, written(problem, make, power), 9, least))
        sample = ROOT / f"src/classics/{problem}/assets/sample1.in"
        met.append(race(f"{problem}, a sample", problem, usual, sample, 500, 0.5))

    print("\n| Work | From a file | From a pipe |\n|---|---|---|")
    for problem, make in [("wheel", wheel_input), ("shuffle", shuffle_input)]:
        for power in (6, 7):
            peaks = [megabytes(problem, written(problem, make, power), piped) for piped in (False, True)]
            print(f"| {problem}, 10^{power} lines | {peaks[0]:.1f} MB | {peaks[1]:.1f} MB |")
            met.append(max(peaks) < MOST_MEGABYTES)
    return 0 if all(met) else 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
