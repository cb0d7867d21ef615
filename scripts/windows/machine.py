"""This module runs Windows programs on Windows itself. wine.py does the same on Linux."""

import os
import subprocess
from pathlib import Path

Word = str | Path  # A command line is made of these.
TIMEOUT_SECONDS = 600


class Machine:
    """A Machine runs Windows programs, with environment variables of its own."""

    def __init__(self) -> None:
        self.environment = dict(os.environ)

    def path(self, path: Path) -> str:
        """Return a path as a Windows program knows it."""
        return str(path)

    def command(self, *words: Word) -> list[str]:
        return [self.path(word) if isinstance(word, Path) else word for word in words]

    def prepare_for(self, python: Path) -> None:
        """Let a conda-forge Python find its libraries."""
        self.environment["PATH"] = os.pathsep.join(
            [str(python.parent / "Library" / "bin"), os.environ["PATH"]]
        )

    def start(self, *words: Word, folder: Path | None = None) -> "subprocess.Popen[str]":
        """Start a program. Its streams are pipes, since Wine cannot hand a program every kind of file."""
        return subprocess.Popen(
            self.command(*words),
            cwd=folder,
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def run(self, *words: Word, status: int = 0, folder: Path | None = None) -> str:
        """Run a program, and return what it printed. An exit status other than this one ends the build."""
        with self.start(*words, folder=folder) as process:
            try:
                output, _ = process.communicate(timeout=TIMEOUT_SECONDS)
            finally:
                process.kill()
        if process.returncode != status:
            said = " ".join(map(str, words))
            raise SystemExit(
                f"{output}\n{said}\nexited with {process.returncode}, and should have with {status}."
            )
        return output
