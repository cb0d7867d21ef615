"""One iterated step with 100 rows, against a plain NumPy loop that does the same update."""

import time

import numpy as np

import gdviz
from tests.benchmarks.row import row

STEPS, ALPHA, ROWS = 20_000, 1e-4, 100


def momentum(rows, y, theta):
    v = 0
    for _ in range(STEPS):
        v = 0.9 * v + rows.T @ (rows @ theta - y) / ROWS
        theta = theta - ALPHA * v
    return theta


def adam(rows, y, theta):
    v = s = 0
    for t in range(1, STEPS + 1):
        g = rows.T @ (rows @ theta - y) / ROWS
        v, s = 0.9 * v + 0.1 * g, 0.999 * s + 0.001 * g**2
        theta = theta - ALPHA * (v / (1 - 0.9**t)) / (np.sqrt(s / (1 - 0.999**t)) + 1e-8)
    return theta


def batches(rows, y, theta):
    for step in range(STEPS):
        first = step * 10 % ROWS
        some = rows[first : first + 10]
        theta = theta - ALPHA * (some.T @ (some @ theta - y[first : first + 10])) / 10
    return theta


def logistic(rows, y, theta):
    for _ in range(STEPS):
        theta = theta - ALPHA * (rows.T @ (1 / (1 + np.exp(-(rows @ theta))) - y)) / ROWS
    return theta


LOOPS = {
    "momentum": (momentum, {"method": "momentum"}),
    "Adam": (adam, {"method": "adam"}),
    "batches of 10": (batches, {"batch_size": 10, "shuffle": False}),
    "logistic loss": (logistic, {"loss": "logistic"}),
}


def timed(work, *arguments):
    began = time.perf_counter()
    result = work(*arguments)
    return (time.perf_counter() - began) / STEPS * 1e6, result


def measure():
    random = np.random.default_rng(0)
    x = random.normal(size=ROWS)
    rows, y = np.column_stack([np.ones(ROWS), x]), (x + random.normal(size=ROWS) > 0).astype(float)
    for name, (loop, options) in LOOPS.items():
        theirs, ours = [], []
        for _ in range(5):
            run = gdviz.descend(x, y, alpha=ALPHA, scaling="none", **options)
            (plain, expected), (own, found) = timed(loop, rows, y, np.zeros(2)), timed(run.theta, STEPS)
            assert np.allclose(found, expected), "the two do different updates"
            theirs.append(plain), ours.append(own)
        yield row(f"An iterated step: {name}", [np.median(ours)], "µs", np.median(theirs), "A NumPy loop")
