"""What needs a process of its own: launching, memory, opening large files, and quitting."""

import compileall
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np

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
    "gdviz": "from gdviz.cli import main; from gdviz.ui.grid.panel_view import PanelView\n"
    "on_first_paint(PanelView); main(['--size', '1920x1080'])",
}

MEMORY = """
import numpy as np, gdviz
from PySide6.QtWidgets import QApplication
random = np.random.default_rng(0)
x = random.normal(size=1_000_000)
window = gdviz.show(x, 2 * x + random.normal(size=len(x)), block=False)
window.resize(1920, 1080)
for edit in range(10_001):
    window.workspace.set_run(alpha=random.uniform(0.01, 2.2), start=tuple(random.normal(size=2).tolist()))
    QApplication.processEvents()
    if edit in (1, 1_000, 5_000, 10_000):
        print(f"| After edit {edit:,} | {megabytes('VmRSS')} MB |")
print(f"| Peak | {megabytes('VmHWM')} MB |")
"""

OPEN = """
import sys, time, pathlib
from PySide6.QtWidgets import QApplication
from gdviz.ui.launch import application, new_window
application()
window = new_window(size=(1920, 1080))
window.present_to_user([])
QApplication.processEvents()
began = time.perf_counter()
window.file_actions.open(pathlib.Path(sys.argv[1]))
QApplication.processEvents()
seconds = time.perf_counter() - began
print(f"| {len(window.workspace.scene.data):,} | {seconds:.1f} s | {megabytes('VmHWM')} MB |")
"""

QUIT = """
import pathlib, sys
from PySide6.QtCore import QTimer
from gdviz.cli import main
from gdviz.ui.dialogs import export_options, prompts
from gdviz.ui.export import exports
from gdviz.ui.launch import application
doing, delay, folder = sys.argv[1], int(sys.argv[2]), pathlib.Path(sys.argv[3])
prompts.path_to_save = lambda _, suggestion, *others: folder / suggestion.name
exports.ask_export_options = lambda *arguments: arguments[-1]
app = application()
def begin():
    window = next(each for each in app.topLevelWidgets() if hasattr(each, "workspace"))
    QTimer.singleShot(delay, window.close)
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


def report_launch():
    compileall.compile_dir(Path(__file__).parents[2] / "gdviz", quiet=1)  # as installing does
    times = {name: [] for name in LAUNCHES}
    for _ in range(11):
        for name, code in LAUNCHES.items():
            began = time.perf_counter()
            python(FIRST_PAINT + code)
            times[name].append(time.perf_counter() - began)
    print("| To the first painted window | Median of 10 |\n|---|---|")
    for name, seconds in times.items():
        print(f"| {name} | {statistics.median(seconds[1:]):.2f} s |")


def report_memory():
    print("| 1,000,000 rows given to `show()` | Resident memory |\n|---|---|", flush=True)
    python(PEAK + MEMORY)


def report_files():
    print("| Rows of three columns | Opened in the window | Peak memory |\n|---|---|---|", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        for rows in (100_000, 1_000_000, 3_000_000, 10_000_000):
            python(PEAK + OPEN, write_table(Path(folder, "rows.csv"), rows))


def report_reading():
    with tempfile.TemporaryDirectory() as folder:
        path = write_table(Path(folder, "rows.csv"), 1_000_000)
        works = {
            "`numpy.loadtxt`": "import numpy; numpy.loadtxt(sys.argv[1], delimiter=',', skiprows=1)",
            "`gdviz run`": "from gdviz.cli import main; main(['run', sys.argv[1]])",
        }
        times, peaks = {name: [] for name in works}, {}
        for _ in range(11):
            for name, work in works.items():
                command = [sys.executable, "-c", f"{PEAK}import sys; {work}; print(megabytes('VmHWM'))", path]
                began = time.perf_counter()
                peaks[name] = subprocess.run(command, capture_output=True, text=True).stdout.split()[-1]
                times[name].append(time.perf_counter() - began)
    print(
        "| A whole process, on 1,000,000 rows of three columns | Median of 10 | Peak memory |\n|---|---|---|"
    )
    for name, seconds in times.items():
        print(f"| {name} | {statistics.median(seconds[1:]):.2f} s | {peaks[name]} MB |")


def report_quits():
    with tempfile.TemporaryDirectory() as folder:
        write_table(Path(folder, "rows.csv"), 1_000_000)
        doings = ["idle", "playing", "computing", "loading", "exporting"] * 20
        statuses = Counter(python(QUIT, doing, 50 + 7 * turn, folder) for turn, doing in enumerate(doings))
        left = [path.name for path in Path(folder).iterdir() if path.name != "rows.csv"]
    print(f"Exit statuses of 100 launches: {dict(statuses)}. Files left behind: {left}.")
