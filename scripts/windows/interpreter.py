"""This module fetches a Python for Windows from conda-forge, and installs gdviz in it, but never runs it."""

import asyncio
import shutil
import subprocess
import sys
from pathlib import Path

import rattler

from scripts.windows.places import BUILD, ROOT

# From 3.12 on, the standard library asks WMI about the machine, which Wine 8 does not survive.
PYTHON_VERSION = "3.11"
CONDA_CACHE = BUILD / "conda"
SOURCES = "gdviz", "resources", "pyproject.toml", "README.md"


def conda_folder(name: str, package: str) -> Path:
    """Return a folder that holds a package for 64-bit Windows and all it needs. It is fetched only once."""
    folder = BUILD / name

    async def fetch() -> None:
        records = await rattler.solve(["conda-forge"], [package], platforms=["win-64", "noarch"])
        await rattler.install(
            records, folder, CONDA_CACHE, platform=rattler.Platform("win-64"), show_progress=False
        )

    if not (folder / "complete").exists():
        asyncio.run(fetch())
        (folder / "complete").touch()
    return folder


def windows_python(name: str, *requirements: Path) -> Path:
    """Set up a Python with these requirements and gdviz, and return its python.exe.

    gdviz is installed as a wheel, since only that has its resources inside it.
    """
    folder = conda_folder(name, f"python={PYTHON_VERSION}")
    source = copy_of(*SOURCES, into=BUILD / "wheel")
    packages = folder / "Lib" / "site-packages"
    shutil.rmtree(packages, ignore_errors=True)
    target = [
        "--target",
        str(packages),
        "--python-platform",
        "x86_64-pc-windows-msvc",
        "--python-version",
        PYTHON_VERSION,
    ]
    pins: list[str] = []
    for file in requirements:
        pins += ["--requirement", str(file)]
    install = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--link-mode", "copy", *target]
    subprocess.run([*install, "--only-binary", ":all:", *pins], check=True)
    subprocess.run([*install, "--no-deps", "--no-cache", source], check=True)
    return folder / "python.exe"


def copy_of(*names: str, into: Path) -> Path:
    """Copy these parts of the project to a fresh folder, so that nothing is built in the checkout."""
    shutil.rmtree(into, ignore_errors=True)
    into.mkdir(parents=True)
    for name in names:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, into / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, into)
    return into
