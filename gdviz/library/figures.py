"""This module makes a notebook's figure. Another process draws it, so the kernel can still open a window."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from gdviz.files.document import save_document
from gdviz.lessons.page import Beat, Document, Page
from gdviz.scene.scene import Scene

WIDTH, HEIGHT = 1600, 1000  # The figure is shown at half this size, so that it is sharp on any screen.
MimeBundle = tuple[dict[str, Any], dict[str, Any]]  # It has an output's contents by type, and their metadata.


def notebook_output(text: str, scene: Scene, step: int) -> MimeBundle:
    """Return the text and a figure of the scene at this step, as _repr_mimebundle_ must.

    Where Qt cannot be loaded, return the text alone, with the reason.
    """
    try:
        figure = _png_of(scene, step)
    except subprocess.CalledProcessError as failure:
        reason = failure.stderr.decode("utf-8", "replace").strip()
        return {"text/plain": f"{text}\n\nNo figure. {reason}"}, {}
    return {"text/plain": text, "image/png": figure}, {"image/png": {"width": WIDTH // 2}}


def _png_of(scene: Scene, step: int) -> bytes:
    # A notebook may have added to the places that Python imports from, and gdviz may be in one of them.
    import_paths = os.pathsep.join(path for path in sys.path if path)
    with TemporaryDirectory() as folder:
        source, picture = Path(folder, "run.gdviz"), Path(folder, "run.png")
        save_document(Document(Page(scene, (Beat(step),))), source)
        arguments = ["export", str(source), "-o", str(picture), "--size", f"{WIDTH}x{HEIGHT}"]
        subprocess.run(
            [sys.executable, "-m", "gdviz", *arguments],
            capture_output=True,
            env=os.environ | {"PYTHONPATH": import_paths},
            check=True,
        )
        return picture.read_bytes()
