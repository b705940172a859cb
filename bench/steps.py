#!/usr/bin/env python3
"""Times `puri explain` on a counterexample against a plain build, and opens a page of 10,000 steps.

Needs a release build, g++ and Chromium. Exits with 1 if a target is missed.
"""

import importlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PURI = os.environ.get("PURI", str(ROOT / "build/release/puri"))
ROUNDS = 5

CPP = """#include <bits/stdc++.h>
using namespace std;
vector<pair<int, int>> edges[100001];
int main() {
    int n, m;
    cin >> n >> m;
    for (int a, b, cost; m-- && cin >> a >> b >> cost;) edges[a].push_back({b, cost});
    vector<long long> best(n + 1, 1e18);
    priority_queue<pair<long long, int>> heap;
    heap.push({best[1] = 0, 1});
    while (!heap.empty()) {
        auto [cost, at] = heap.top();
        heap.pop();
        for (auto [to, more] : edges[at])
            if (more - cost < best[to]) heap.push({-(best[to] = more - cost), to});
    }
    cout << best[n] << '\\n';
}
"""
PYTHON = """n = int(input().split()[0])
dp = [[1] * n for _ in range(n)]
for y in range(1, n):
    for x in range(1, n):
        dp[y][x] = (dp[y - 1][x] + dp[y][x - 1]) % 1009
print(dp[-1][-1])
"""
SMALL = "4 4\n1 2 5\n1 3 1\n3 2 1\n2 4 2\n"


def puri(*words: object, text: str = SMALL) -> tuple[float, float]:
    """Its seconds by the clock, and of the CPU."""
    start, before = time.perf_counter(), sum(os.times()[2:4])
    subprocess.run([PURI, *map(str, words)], input=text.encode(), capture_output=True, check=True)
    return time.perf_counter() - start, sum(os.times()[2:4]) - before


def medians(times: list[tuple[float, float]]) -> tuple[float, float]:
    return statistics.median(wall for wall, _ in times), statistics.median(cpu for _, cpu in times)


def race(source: Path, text: str) -> tuple[tuple[float, float], tuple[float, float]]:
    """`run` builds a new text, as a check would, and then `explain` follows it. The first round fills the cache."""
    plain, steps = [], []
    for number in range(ROUNDS + 1):
        source.write_text(text + "\n" * number)
        plain.append(puri("run", source))
        steps.append(puri("explain", source))
    return medians(plain[1:]), medians(steps[1:])


def seconds_to_open(page: Path) -> float:
    sys.path.append(str(ROOT / "tests/cli"))
    browser = importlib.import_module("browser").Browser()
    times = []
    for _ in range(ROUNDS):
        browser.open(page)
        times.append(browser.value("new Promise((done) => requestAnimationFrame(() => done(performance.now())))"))
    browser.close()
    return float(statistics.median(times)) / 1000


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
        build, cpp = race(folder / "a.cpp", CPP)
        _, python = race(folder / "a.py", PYTHON)
        page = folder / "page.html"
        puri("explain", folder / "a.py", "--html", page, text="72\n")
        listed = subprocess.run([PURI, "explain", folder / "a.py", "--json"], input=b"72\n", capture_output=True)
        rows = [(f"C++, in plain builds of {build[0]:.2f} s", cpp[0] / build[0], 1.5),
                ("The same by CPU time", cpp[1] / build[1], 1.5),
                ("Python, in seconds", python[0], 0.3),
                ("The same by CPU time", python[1], 0.3),
                (f"A page of {len(json.loads(listed.stdout)['steps'])} steps, in MB", page.stat().st_size / 1e6, 3),
                ("Opening it, in seconds", seconds_to_open(page), 1)]
    print("| Work | Measured | At most |\n|---|---|---|")
    for work, measured, most in rows:
        print(f"| {work} | {measured:.2f} | {most} |")
    return 0 if all(measured <= most for _, measured, most in rows) else 1


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.exit(main())
