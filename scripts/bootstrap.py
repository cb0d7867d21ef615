"""This module sets gdviz up for the other scripts. It needs only Python, and does only what is missing."""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Qt loads each of these libraries, which the Debian package beside it provides.
LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
ADVICE = (
    f"The messages above name the cause. If a package has no version for Python {platform.python_version()} "
    f"on {platform.system()} {platform.machine()}, run this script with Python 3.13. "
    "If they speak of the network, check your connection."
)
# Each pattern matches the file of a font, which the Debian package beside it provides.
FONTS = {"DejaVuSans.ttf": "fonts-dejavu-core", "NotoSansCJK*": "fonts-noto-cjk"}


def run_module(module: str, requirements: str, folder: Path | None = None) -> int:
    """Set everything up, then run a module with this script's arguments."""
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before anything has checked)
        newer = _newer_python()
        if newer is None:
            sys.exit("gdviz needs Python 3.11 or newer: https://www.python.org/downloads/")
        return subprocess.call([newer, *sys.argv])
    try:
        _install_system_packages(with_browser=module == "pytest")
        _install_environment(ROOT / "scripts" / requirements)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Set-up failed: {error}\n{ADVICE}")
    command = [str(PYTHON), "-m", module, *sys.argv[1:]]
    os.chdir(folder or Path.cwd())
    if os.name == "posix":
        os.execv(PYTHON, command)
    return subprocess.call(command)


def _newer_python() -> str | None:
    """Return the path of an installed Python that is new enough for gdviz, if there is one."""
    for minor in range(11, 20):
        path = shutil.which(f"python3.{minor}")
        if path:
            return path
    return None


def _install_system_packages(with_browser: bool) -> None:
    """Install the libraries and fonts that are missing, on a system that has apt-get."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return
    missing = [package for library, package in LIBRARIES.items() if not _can_load(library)]
    missing += [package for font, package in FONTS.items() if not any(Path("/usr/share/fonts").rglob(font))]
    if with_browser and not shutil.which("chromium"):  # The tests of the exported web page need it.
        missing.append("chromium")
    if not PYTHON.exists() and importlib.util.find_spec("ensurepip") is None:
        missing.append(f"python3.{sys.version_info.minor}-venv")
    install_debian_packages(missing)


def install_debian_packages(missing: list[str]) -> None:
    """Install packages with apt-get. If that fails, say how to do it by hand, and go on."""
    if not missing:
        return
    _say(f"Installing system packages with apt-get: {' '.join(missing)}")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if os.geteuid() != 0:
        apt = ["sudo", *apt]
    try:
        subprocess.call([*apt, "update"], stdout=sys.stderr)  # One stale source should not stop the rest.
        subprocess.check_call([*apt, "install", "-y", "--no-install-recommends", *missing], stdout=sys.stderr)
    except (OSError, subprocess.CalledProcessError):
        _say(f"That failed. If gdviz does not start, have this run: sudo apt-get install {' '.join(missing)}")


def _install_environment(requirements: Path) -> None:
    """Install the pinned packages and gdviz into .venv, unless a stamp there says that they are current."""
    inputs = [ROOT / "pyproject.toml", *sorted(requirements.parent.glob("requirements*.txt"))]
    contents = b"".join(path.read_bytes() for path in inputs)
    digest = hashlib.sha256(bytes(ROOT) + contents).hexdigest()  # A checkout that has moved is set up again.
    stamp = VENV / f"{requirements.stem}.done"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    _say(f"Installing the pinned Python packages into {VENV}")
    # An environment that was never completed is made afresh, since its Python may have been unsuitable.
    if not PYTHON.exists() or not any(VENV.glob("*.done")):
        subprocess.check_call([sys.executable, "-m", "venv", "--clear", "--without-pip", VENV])
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.check_call([PYTHON, "-m", "ensurepip"], stdout=subprocess.DEVNULL)
    subprocess.check_call([*pip, "--requirement", requirements], stdout=sys.stderr)
    subprocess.check_call([*pip, "--no-deps", "--editable", ROOT], stdout=sys.stderr)
    stamp.write_text(digest)


def _can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
