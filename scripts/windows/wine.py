"""This module sets up a fresh Wine prefix on a screen of its own, which stands in for Windows 10."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

from scripts.bootstrap import install_debian_packages
from scripts.windows.interpreter import conda_folder
from scripts.windows.machine import Machine, Word

LOADER, SERVER = Path("/usr/lib/wine/wine64"), Path("/usr/lib/wine/wineserver")
# The build needs each of these programs, which the Debian package beside it provides.
PROGRAMS = {
    str(LOADER): "wine64",
    "wine": "wine",
    "makensis": "nsis",
    "ld": "binutils",
    "Xvfb": "xvfb",
    "openbox": "openbox",
    "xdotool": "xdotool",
}
ICU_VERSION = 78
# Wine 8's own ucrtbase lacks functions that NumPy 2 calls. Its debugger would wait for ever after a crash.
OVERRIDES = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b;mscms=n"
COLOUR_FUNCTIONS = (
    "OpenColorProfileW",
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "WcsCreateIccProfile",
)


class Wine(Machine):
    """Wine runs Windows programs on Linux, in one prefix and on one X display."""

    def __init__(self, prefix: Path, display: str) -> None:
        super().__init__()
        self.drive = prefix / "drive_c"
        for name in ("QT_QPA_PLATFORM", "GDVIZ_HOME", "PYTHONPATH", "PYTHONHOME", "WAYLAND_DISPLAY"):
            self.environment.pop(name, None)
        self.environment |= {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": OVERRIDES,
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",  # Without it, Chinese file names are lost.
        }

    def path(self, path: Path) -> str:
        if path.is_relative_to(self.drive):
            return f"C:/{path.relative_to(self.drive)}".replace("/", "\\")
        return f"Z:{path}".replace("/", "\\")  # Wine shows all of Linux's files as drive Z.

    def command(self, *words: Word) -> list[str]:
        return [str(LOADER), *super().command(*words)]

    def prepare_for(self, python: Path) -> None:
        self.environment["WINEPATH"] = self.path(python.parent / "Library" / "bin")

    def run_silently(self, command: list[str]) -> None:
        """Run a command with no pipes. What Wine leaves in the background would keep them open for ever."""
        subprocess.run(command, env=self.environment, stdout=DEVNULL, stderr=DEVNULL, check=False)

    def xdotool(self, *words: str) -> str:
        """Run xdotool on this prefix's screen, and return what it printed."""
        done = subprocess.run(
            ["xdotool", *words], env=self.environment, capture_output=True, text=True, timeout=120, check=True
        )
        return done.stdout


def install_tools() -> None:
    install_debian_packages([package for program, package in PROGRAMS.items() if not shutil.which(program)])


@contextmanager
def fresh_wine(python: Path, screen: str = "1920x1080") -> Iterator[Wine]:
    """Provide a Wine with no Python in it, for the length of a with block.

    The given Python only lends it Microsoft's C library, and shows what Qt needs of ICU.
    """
    with ExitStack() as stack:
        prefix = Path(stack.enter_context(TemporaryDirectory(prefix="gdviz-wine-")))
        wine = Wine(prefix, _start_screen(stack, screen))
        _start(stack, ["openbox"], wine.environment)
        # At the end these run in reverse order: this prefix's own server is killed, and then waited for.
        stack.callback(wine.run_silently, [str(SERVER), "--wait"])
        stack.callback(wine.run_silently, [str(SERVER), "--kill"])
        wine.run_silently([str(SERVER), "--persistent"])
        wine.run_silently(wine.command("wineboot", "--init"))
        wine.run_silently(wine.command("winecfg", "-v", "win10"))
        _add_what_windows_has(wine.drive / "windows" / "system32", python.parent)
        yield wine


def _start_screen(stack: ExitStack, size: str) -> str:
    """Start an X display, and return its name once it is ready. Xvfb picks one that is free."""
    reading, writing = os.pipe()
    _start(
        stack,
        ["Xvfb", "-displayfd", str(writing), "-screen", "0", f"{size}x24", "-noreset"],
        dict(os.environ),
        writing,
    )
    os.close(writing)
    with os.fdopen(reading) as answer:
        return f":{int(answer.readline())}"


def _start(stack: ExitStack, command: list[str], environment: dict[str, str], *files: int) -> None:
    """Start a program that inherits these file descriptors, and that is ended when the stack closes."""
    process = subprocess.Popen(command, env=environment, stdout=DEVNULL, stderr=DEVNULL, pass_fds=files)
    stack.callback(process.wait)
    stack.callback(process.terminate)


def _add_what_windows_has(system: Path, python_folder: Path) -> None:
    """Add the parts of Windows 10 that Wine 8 lacks. They stay in the prefix, and are never shipped."""
    icu = conda_folder("icu", f"icu={ICU_VERSION}") / "Library" / "bin"
    for library in (
        python_folder / "ucrtbase.dll",
        icu / f"icuuc{ICU_VERSION}.dll",
        icu / f"icudt{ICU_VERSION}.dll",
    ):
        (system / library.name).unlink(missing_ok=True)
        shutil.copy(library, system)
    qt = (python_folder / "Lib" / "site-packages" / "PySide6" / "Qt6Core.dll").read_bytes()
    converters = {name.decode() for name in re.findall(rb"(?:ucnv|UCNV)_\w+(?=\0)", qt)}
    _write_library(
        system / "icuuc.dll", {name: f"icuuc{ICU_VERSION}.{name}_{ICU_VERSION}" for name in converters}
    )
    _write_library(system / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})
    _write_library(system / "mscms.dll", dict.fromkeys(COLOUR_FUNCTIONS, "fails"))


def _write_library(path: Path, exports: dict[str, str]) -> None:
    """Build a DLL. Each function that it exports is another library's, or `fails`, which returns 0."""
    with TemporaryDirectory() as folder:
        lines = [
            f"LIBRARY {path.name}",
            "EXPORTS",
            *(f"{name} = {target}" for name, target in exports.items()),
        ]
        Path(folder, "exports.def").write_text("\n".join(lines) + "\n")
        Path(folder, "fails.s").write_text(".globl fails\nfails:\n  xor %eax, %eax\n  ret\n")
        path.unlink(missing_ok=True)
        for command in (
            "as -o fails.o fails.s",
            "objcopy -O pe-x86-64 fails.o fails.obj",
            "ld -m i386pep --shared --entry 0 --strip-all -o library.dll fails.obj exports.def",
        ):
            subprocess.run(command.split(), cwd=folder, check=True)
        shutil.move(Path(folder, "library.dll"), path)
