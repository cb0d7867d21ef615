"""What needs a process of its own: launching, memory, opening large files, and quitting."""

import compileall
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np

from tests.benchmarks.row import row

PEAK = """
def megabytes(field):
    return next(int(line.split()[1]) for line in open("/proc/self/status") if line.startswith(field)) // 1024
"""

# Leaves as soon as a window's first paint has been flushed.
FIRST_PAINT = """
import os
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
def on_first_paint(kind):
    paint = kind.paintEvent
    leave = lambda: (QApplication.sync(), os._exit(0))
    kind.paintEvent = lambda *a: (paint(*a), QTimer.singleShot(0, leave))[0]
"""
LAUNCHES = {
    "Baseline": "from tests.benchmarks.baseline import Baseline; on_first_paint(Baseline)\n"
    "app = QApplication(); window = Baseline(1920, 1080); window.show(); app.exec()",
    "gdviz": "from gdviz.cli import main; from gdviz.app.grid.panel_view import PanelView\n"
    "on_first_paint(PanelView); main(['--size', '1920x1080'])",
}

MEMORY = """
import numpy as np, gdviz
from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication
random = np.random.default_rng(0)
x = random.normal(size=1_000_000)
window = gdviz.show(x, 2 * x + random.normal(size=len(x)), block=False)
window.resize(1920, 1080)
for edit in range(1_000):
    window.workspace.set_run(alpha=random.uniform(0.01, 2.2), start=tuple(random.normal(size=2).tolist()))
    while window.jobs.task:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QApplication.processEvents()
print(megabytes('VmHWM'))
"""

COMMAND = """
import sys
from gdviz.cli import main
main(sys.argv[1:])
print(megabytes('VmHWM'))
"""

OPEN = """
import sys, time, pathlib
from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication
from gdviz.app.launch import application, new_window
application()
window = new_window(size=(1920, 1080))
window.present_to_user([])
QApplication.processEvents()
began = time.perf_counter()
window.file_actions.open(pathlib.Path(sys.argv[1]))
while window.jobs.task:
    QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
QApplication.processEvents()
seconds = time.perf_counter() - began
print(seconds, megabytes('VmHWM'))
"""

QUIT = """
import pathlib, sys
from PySide6.QtCore import QTimer
from gdviz.cli import main
from gdviz.app.dialogs import export_options, prompts
from gdviz.app.export import exports
from gdviz.qt.start import application
doing, delay, folder = sys.argv[1], int(sys.argv[2]), pathlib.Path(sys.argv[3])
prompts.path_to_save = lambda _, suggestion, *others: folder / suggestion.name
exports.ask_export_options = lambda *arguments: arguments[-1]
app = application()
def begin():
    window = next(each for each in app.topLevelWidgets() if hasattr(each, "workspace"))
    QTimer.singleShot(delay, lambda: (window.jobs.cancel(), window.close()))
    {
        "idle": lambda: None,
        "playing": window.player.toggle,
        "computing": lambda: window.workspace.set_run(batch_size=1, max_steps=1_000_000),
        "loading": lambda: window.file_actions.open(folder / "rows.csv"),
        "exporting": window.exports.animation,
    }[doing]()
QTimer.singleShot(0, begin)
sys.exit(main(["--size", "1920x1080"]))
"""


def python(code, *arguments):
    return subprocess.run([sys.executable, "-c", code, *map(str, arguments)], timeout=900).returncode


def write_table(path, rows):
    block = np.random.default_rng(0).uniform(0, 1000, (100_000, 3))
    text = "".join(f"{a:.4f},{b:.2f},{c:.5f}\n" for a, b, c in block)
    path.write_text("a,b,c\n" + text * (rows // len(block)))
    return path


def numbers_from(code, *arguments):
    """On the last line that it prints."""
    command = [sys.executable, "-c", PEAK + code, *map(str, arguments)]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return list(map(float, printed.splitlines()[-1].split()))


def median_seconds(works, turns):
    """The works take turns. The first turn only warms the disk's cache."""
    times = [[] for _ in works]
    for _ in range(turns + 1):
        for each, work in zip(times, works, strict=True):
            began = time.perf_counter()
            work()
            each.append(time.perf_counter() - began)
    return [statistics.median(each[1:]) for each in times]


def measure_launch():
    compileall.compile_dir(Path(__file__).parents[2] / "gdviz", quiet=1)  # as installing does
    baseline, own = median_seconds([partial(python, FIRST_PAINT + code) for code in LAUNCHES.values()], 7)
    yield row("Launch, to the first painted window", [own], "s", baseline, "The baseline")


def measure_memory():
    yield row("Peak memory with 1,000,000 rows, after 1,000 edits", numbers_from(MEMORY), "MB")
    with tempfile.TemporaryDirectory() as folder:
        gif = "export", "houses", "--size", "3840x2160", "-o", Path(folder, "run.gif"), "--scaling", "none"
        peaks = [numbers_from(COMMAND, *gif, "--steps", steps)[0] for steps in (5, 100)]
    yield row("Peak memory of a GIF at 3840×2160: 5 steps, 100 steps", peaks, "MB")


def measure_files():
    with tempfile.TemporaryDirectory() as folder:
        for rows in (10_000_000, 1_000_000):
            path = write_table(Path(folder, "rows.csv"), rows)
            seconds, peak = numbers_from(OPEN, path)
            yield row(f"Open a CSV file of {rows:,} rows", [seconds], "s")
            yield row(f"Peak memory in opening {rows:,} rows", [peak], "MB")
        plain = "import sys, numpy; numpy.loadtxt(sys.argv[1], delimiter=',', skiprows=1); print(0)"
        works = partial(numbers_from, plain, path), partial(numbers_from, COMMAND, "run", path)
        theirs, own = median_seconds(works, 3)
    yield row("`gdviz run` on 1,000,000 rows", [own], "s", theirs, "`numpy.loadtxt`")


def measure_quits():
    with tempfile.TemporaryDirectory() as folder:
        write_table(Path(folder, "rows.csv"), 1_000_000)
        doings = ["idle", "playing", "computing", "loading", "exporting"] * 3
        failed = sum(python(QUIT, doing, 50 + 45 * turn, folder) != 0 for turn, doing in enumerate(doings))
        others = [path for path in Path(folder).iterdir() if path.name != "rows.csv"]
        left = sum(path.suffix != ".gif" or not path.read_bytes().endswith(b";") for path in others)
    yield row(f"Quit while busy, {len(doings)} times", [failed + left], "crashes or partial files")
