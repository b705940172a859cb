#!/usr/bin/env python3
"""How often `puri new` recovers an input format from three small inputs.

For each NAME.spec in a folder, it drafts a spec from three small inputs, generates small inputs from the draft, and
counts those that the true spec accepts. A draft is good if most are.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

TRIALS = 20


def generate(puri: Path, spec: Path, count: int, seed: int, folder: Path) -> list[Path]:
    flags = ["--size", "small", "--seed", str(seed), "--count", str(count), "--out", str(folder)]
    subprocess.run([str(puri), "gen", "--spec-file", str(spec), *flags], capture_output=True)
    return sorted(folder.glob("*.in"))


def is_valid(puri: Path, spec: Path, text: Path) -> bool:
    return subprocess.run([puri, "validate", text, "--spec-file", spec], capture_output=True).returncode == 0


def try_draft(puri: Path, spec: Path, seed: int) -> tuple[int, str]:
    """How many of the draft's inputs are valid, and the draft."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        samples = generate(puri, spec, 3, seed, folder / "samples")
        subprocess.run([puri, "new", folder / "problem", "--from", *samples], capture_output=True)
        draft = folder / "problem/input.spec"
        inputs = generate(puri, draft, TRIALS, seed, folder / "inputs")
        return sum(is_valid(puri, spec, text) for text in inputs), draft.read_text() if draft.exists() else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puri", type=Path)
    parser.add_argument("specs", type=Path, help="a folder of NAME.spec files")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print each poor draft under its true spec")
    options = parser.parse_args()

    scores = []
    for spec in sorted(options.specs.glob("*.spec")):
        valid, draft = try_draft(options.puri.resolve(), spec, options.seed)
        scores.append(valid)
        if 2 * valid <= TRIALS:
            print(f"{spec.name}: {valid} of {TRIALS} valid")
            if options.show:
                print(spec.read_text(), draft, sep="\n")
    good = sum(2 * valid > TRIALS for valid in scores)
    print(f"mostly valid: {good} of {len(scores)} drafts; all valid: {scores.count(TRIALS)}")


if __name__ == "__main__":
    main()
