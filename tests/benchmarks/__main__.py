"""Measure gdviz against a matplotlib baseline, and print the table of docs/performance.md.

    python -m tests.benchmarks [--runs N] [SECTION ...]

Needs Linux with xvfb-run. Nothing here passes or fails.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict

import numpy as np

from tests.benchmarks import (
    checking,
    courses,
    frames,
    homework,
    items,
    iterating,
    models,
    pages,
    processes,
    stalls,
)

SECTIONS = {
    "frames": frames.measure,
    "4k": frames.measure_4k,
    "models": models.measure,
    "pages": pages.measure,
    "items": items.measure,
    "stalls": stalls.measure,
    "iterating": iterating.measure,
    "checking": checking.measure,
    "homework": homework.measure,
    "courses": courses.measure,
    "launch": processes.measure_launch,
    "files": processes.measure_files,
    "memory": processes.measure_memory,
    "quits": processes.measure_quits,
}


def rows_of(section):
    """Each has a process and a screen of its own."""
    with tempfile.TemporaryDirectory() as home:
        screen = ["xvfb-run", "-a", "-s", "-screen 0 3840x2160x24 -noreset"]
        command = [*screen, sys.executable, "-m", "tests.benchmarks", "--one", section]
        environment = os.environ | {"QT_QPA_PLATFORM": "xcb", "GDVIZ_HOME": home}
        printed = subprocess.run(
            command, env=environment, stdout=subprocess.PIPE, text=True, check=True
        ).stdout
    print(printed, end="", file=sys.stderr, flush=True)
    return [json.loads(line) for line in printed.splitlines() if line.startswith("[")]


def written(value):
    return f"{value:,.0f}" if value >= 20 or value == round(value) else f"{value:.{1 if value >= 2 else 2}f}"


def print_table(runs):
    print("| Work | Measured | Times | That of |\n|---|---|---|---|")
    for (work, unit, against), results in runs.items():
        values, ratios = (np.median(each, axis=0) for each in zip(*results, strict=True))
        measured, times = ", ".join(map(written, values)), ", ".join(f"{ratio:.2f}" for ratio in ratios)
        print(f"| {work} | {measured} {unit} | {times} | {against} |")


parser = argparse.ArgumentParser()
parser.add_argument("sections", nargs="*", default=list(SECTIONS))
parser.add_argument("--runs", type=int, default=3)
parser.add_argument("--one", help=argparse.SUPPRESS)
options = parser.parse_args()
if options.one:
    for row in SECTIONS[options.one]():
        print(json.dumps(row, ensure_ascii=False), flush=True)
else:
    found = defaultdict(list)
    for name in options.sections * options.runs:
        for work, values, unit, ratios, against in rows_of(name):
            found[work, unit, against].append((values, ratios))
    print_table(found)
