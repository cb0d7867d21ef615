"""How long the check of a long history takes."""

import time

import gdviz
from gdviz.checking.reading.listing import read_listing
from tests import oracle
from tests.benchmarks.row import row
from tests.checking.students import loop, printed

LINES = 10_000


def measure():
    x, y = oracle.problem(2, 97, 1)
    rows = oracle.design(x, "none")
    right, slip = (loop(rows, y, [0, 0], 1e-3, LINES, each) for each in (None, "skipped-row"))
    histories = {"right": right, "a slip": slip, "no known cause": (right[0] * 1.01, right[1])}
    for name, history in histories.items():
        text = printed(*history, "labs", "after the update")
        yield row(f"Check {LINES:,} lines: {name}", [seconds(x, y, text, None)], "s")


def seconds(x, y, text, alpha):
    read_listing.cache_clear()
    began = time.perf_counter()
    gdviz.check(x, y, text, alpha=alpha)
    return time.perf_counter() - began
