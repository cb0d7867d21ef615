"""Measure gdviz against a matplotlib baseline, and print the tables of docs/performance.md.

    python -m tests.benchmarks [SECTION ...]

Needs Linux with xvfb-run. Nothing here passes or fails.
"""

import os
import subprocess
import sys
import tempfile

from tests.benchmarks import checking, frames, models, pages, processes

SECTIONS = {
    "frames": frames.report,
    "pages": pages.report,
    "models": models.report,
    "large": models.report_large,
    "launch": processes.report_launch,
    "memory": processes.report_memory,
    "files": processes.report_files,
    "reading": processes.report_reading,
    "checking": checking.report,
    "quits": processes.report_quits,
}

if os.environ.get("GDVIZ_ON_VIRTUAL_SCREEN"):
    for name in sys.argv[1:] or SECTIONS:
        print(f"\n## {name}\n", flush=True)
        SECTIONS[name]()
else:
    with tempfile.TemporaryDirectory() as home:
        settings = {"GDVIZ_ON_VIRTUAL_SCREEN": "1", "QT_QPA_PLATFORM": "xcb", "GDVIZ_HOME": home}
        screen = ["xvfb-run", "-a", "-s", "-screen 0 3840x2160x24 -noreset"]
        command = [*screen, sys.executable, "-m", "tests.benchmarks", *sys.argv[1:]]
        sys.exit(subprocess.run(command, env=os.environ | settings).returncode)
