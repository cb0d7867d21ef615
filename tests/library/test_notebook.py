"""In a notebook's real kernel, a result shows its figure and a window stays live."""

import base64
import io
import os
import time

import numpy as np
import pytest
from jupyter_client.manager import start_new_kernel
from PIL import Image


class Notebook:
    def __init__(self, manager, client):
        self.manager, self.client = manager, client

    def run(self, code, interrupt_after=None):
        """Run a cell, and return its outputs by their kind."""
        outputs = {}

        def keep(message):
            content = message["content"]
            outputs.update(
                content.get("data", {}), **{key: content[key] for key in ("ename", "text") if key in content}
            )
            if interrupt_after and interrupt_after in content.get("text", ""):
                self.manager.interrupt_kernel()

        self.client.execute_interactive(code, output_hook=keep, timeout=60)
        return outputs


@pytest.fixture
def notebook(tmp_path, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    for name in ("IPYTHONDIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    manager, client = start_new_kernel(kernel_name="python3", env=os.environ)
    notebook = Notebook(manager, client)
    notebook.run("import gdviz, os, sys; run = gdviz.descend([1, 2, 4], [3, 5, 8], alpha=0.1, steps=30)")
    yield notebook
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def test_a_notebook_with_no_display_shows_the_figures(notebook):
    for code, colour in (
        ("run", (0xD5, 0x5E, 0)),
        ("gdviz.check([1, 2], [3, 5], [[0, 0], [4, 9], [3, 1]])", (0xA8, 0x40, 0x8A)),
    ):
        outputs = notebook.run(code)
        picture = np.array(Image.open(io.BytesIO(base64.b64decode(outputs["image/png"]))).convert("RGB"))
        assert (picture == colour).all(axis=-1).sum() > 300 and "Step" in outputs["text/plain"]
    assert notebook.run("'PySide6' in sys.modules")["text/plain"] == "False"


def test_a_window_stays_live_between_cells_and_interrupt_ends_a_blocking_one(notebook):
    notebook.run("os.environ['QT_QPA_PLATFORM'] = 'offscreen'")
    assert "ename" not in notebook.run("window = gdviz.show(run, block=False); window.player.toggle()")
    deadline = time.monotonic() + 30
    while notebook.run("window.workspace.playhead.step")["text/plain"] == "0":
        assert time.monotonic() < deadline, "the window does not play by itself"
        time.sleep(0.3)
    code = "from PySide6.QtCore import QTimer; QTimer.singleShot(0, lambda: print('open', flush=True))"
    code += "; gdviz.show(run)"
    assert notebook.run(code, interrupt_after="open")["ename"] == "KeyboardInterrupt"
    shown = notebook.run(
        "sum(w.isVisible() for w in sys.modules['PySide6.QtWidgets'].QApplication.topLevelWidgets())"
    )
    assert shown["text/plain"] == "1"
