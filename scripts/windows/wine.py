"""A fresh Wine prefix on a screen of its own, which stands in for Windows 10."""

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
PROGRAMS = {
    str(LOADER): "wine64",
    "wine": "wine",
    "makensis": "nsis",
    "ld": "binutils",
    "Xvfb": "xvfb",
    "openbox": "openbox",
    "xdotool": "xdotool",
}
ICU = 78
# Wine 8's own ucrtbase lacks functions that NumPy 2 calls. Its debugger would wait for ever after a crash.
OVERRIDES = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b;mscms=n"
COLOUR_FUNCTIONS = (
    "OpenColorProfileW",
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "WcsCreateIccProfile",
)


class Wine(Machine):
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
            "LC_ALL": "C.UTF-8",  # or Chinese file names are lost
        }

    def path(self, path: Path) -> str:
        drive, within = (
            ("C:/", path.relative_to(self.drive)) if path.is_relative_to(self.drive) else ("Z:", path)
        )
        return f"{drive}{within}".replace("/", "\\")

    def command(self, *words: Word) -> list[str]:
        return [str(LOADER), *super().command(*words)]

    def prepare_for(self, python: Path) -> None:
        self.environment["WINEPATH"] = self.path(python.parent / "Library" / "bin")

    def unheard(self, command: list[str]) -> None:
        """What Wine leaves running in the background must not inherit a pipe, which would never close."""
        subprocess.run(command, env=self.environment, stdout=DEVNULL, stderr=DEVNULL, check=False)

    def on_screen(self, *words: str) -> str:
        """xdotool, on this prefix's screen."""
        done = subprocess.run(
            ["xdotool", *words], env=self.environment, capture_output=True, text=True, timeout=120, check=True
        )
        return done.stdout


def install_tools() -> None:
    install_debian_packages([package for program, package in PROGRAMS.items() if not shutil.which(program)])


@contextmanager
def fresh_wine(python: Path, screen: str = "1920x1080") -> Iterator[Wine]:
    """It has no Python. That one only lends it Microsoft's C library, and says what Qt needs of ICU."""
    with ExitStack() as stack:
        prefix = Path(stack.enter_context(TemporaryDirectory(prefix="gdviz-wine-")))
        wine = Wine(prefix, _start_screen(stack, screen))
        _start(stack, ["openbox"], wine.environment)
        for last in ("--wait", "--kill"):  # this prefix's own server, in the reverse order
            stack.callback(wine.unheard, [str(SERVER), last])
        wine.unheard([str(SERVER), "--persistent"])
        wine.unheard(wine.command("wineboot", "--init"))
        wine.unheard(wine.command("winecfg", "-v", "win10"))
        _add_what_windows_has(wine.drive / "windows" / "system32", python.parent)
        yield wine


def _start_screen(stack: ExitStack, size: str) -> str:
    """Returns its name, once it is ready. Xvfb picks one that is free."""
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
    process = subprocess.Popen(command, env=environment, stdout=DEVNULL, stderr=DEVNULL, pass_fds=files)
    stack.callback(process.wait)
    stack.callback(process.terminate)


def _add_what_windows_has(system: Path, python_folder: Path) -> None:
    """Parts of Windows 10 that Wine 8 lacks. They stay in the prefix, and are never shipped."""
    icu = conda_folder("icu", f"icu={ICU}") / "Library" / "bin"
    for library in (python_folder / "ucrtbase.dll", icu / f"icuuc{ICU}.dll", icu / f"icudt{ICU}.dll"):
        (system / library.name).unlink(missing_ok=True)
        shutil.copy(library, system)
    qt = (python_folder / "Lib" / "site-packages" / "PySide6" / "Qt6Core.dll").read_bytes()
    converters = {name.decode() for name in re.findall(rb"(?:ucnv|UCNV)_\w+(?=\0)", qt)}
    _write_library(system / "icuuc.dll", {name: f"icuuc{ICU}.{name}_{ICU}" for name in converters})
    _write_library(system / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})
    _write_library(system / "mscms.dll", dict.fromkeys(COLOUR_FUNCTIONS, "fails"))


def _write_library(path: Path, exports: dict[str, str]) -> None:
    """Each function is another library's, or `fails`, which returns 0."""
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
