"""A figure for a notebook. Another process draws it, so that the kernel is still free to open a window."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from gdviz.files.document import save_document
from gdviz.lessons.page import Beat, Document, Page
from gdviz.scene.scene import Scene

SIZE = 1600, 1000


def notebook_output(text: str, scene: Scene, step: int) -> tuple[dict[str, Any], dict[str, Any]]:
    """What _repr_mimebundle_ returns. Where Qt cannot be loaded it is the text, with the reason."""
    with TemporaryDirectory() as folder:
        source, picture = Path(folder, "run.gdviz"), Path(folder, "run.png")
        save_document(Document(Page(scene, (Beat(step),))), source)
        command = [
            sys.executable,
            "-m",
            "gdviz",
            "export",
            str(source),
            "-o",
            str(picture),
            "--size",
            "{}x{}".format(*SIZE),
        ]
        places = os.pathsep.join(filter(None, sys.path))  # a notebook may have added to them
        done = subprocess.run(
            command, capture_output=True, env=os.environ | {"PYTHONPATH": places}, check=False
        )
        if done.returncode:
            return {
                "text/plain": f"{text}\n\nNo figure. {done.stderr.decode('utf-8', 'replace').strip()}"
            }, {}
        return {"text/plain": text, "image/png": picture.read_bytes()}, {"image/png": {"width": SIZE[0] // 2}}
