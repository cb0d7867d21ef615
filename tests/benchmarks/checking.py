"""How long the check of a long history takes."""

import statistics
import time

import gdviz
from gdviz.checking.listing import read_listing
from tests import oracle
from tests.checking.students import loop, printed

LINES = 10_000


def report():
    x, y = oracle.problem(2, 97, 1)
    rows = oracle.design(x, "none")
    right, slip = (loop(rows, y, [0, 0], 1e-3, LINES, each) for each in (None, "skipped-row"))
    histories = {"Right": right, "A slip": slip, "No known cause": (right[0] * 1.01, right[1])}
    print(f"| A history of {LINES:,} lines, median of 5 | α given | α worked out |\n|---|---|---|")
    for name, history in histories.items():
        text = printed(*history, "labs", "after the update")
        times = (statistics.median(seconds(x, y, text, alpha) for _ in range(5)) for alpha in (1e-3, None))
        print(f"| {name} | " + " | ".join(f"{each:.2f} s" for each in times) + " |", flush=True)


def seconds(x, y, text, alpha):
    read_listing.cache_clear()
    began = time.perf_counter()
    gdviz.check(x, y, text, alpha=alpha)
    return time.perf_counter() - began
