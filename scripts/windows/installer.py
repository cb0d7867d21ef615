"""This module makes the installer and its icon."""

import os
import shutil
import subprocess
from pathlib import Path, PureWindowsPath

from PIL import Image
from PySide6.QtGui import QImageReader

from scripts.windows.places import BUILD, HERE, ROOT


def write_icon() -> Path:
    drawing, icon = BUILD / "icon.png", BUILD / "gdviz.ico"
    QImageReader(str(ROOT / "resources" / "icon.svg")).read().save(str(drawing))
    Image.open(drawing).save(icon)
    return icon


def write_installer(folder: Path, icon: Path, version: str, output: Path) -> None:
    """Wrap a folder as an installer, whose uninstaller removes only what came from that folder."""
    contents = sorted(folder.rglob("*"), reverse=True)  # A folder then comes after what is in it.
    removals = BUILD / "removals.nsh"
    removals.write_text("".join(_line_to_remove(path, folder) for path in contents), "utf-8-sig")
    kilobytes = sum(path.stat().st_size for path in contents if path.is_file()) // 1024
    values = {
        "FOLDER": folder,
        "REMOVALS": removals,
        "ICON": icon,
        "VERSION": version,
        "KILOBYTES": kilobytes,
        "OUTPUT": output,
    }
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run([makensis(), "-V2", "-INPUTCHARSET", "UTF8", *definitions, HERE / "gdviz.nsi"], check=True)


def _line_to_remove(path: Path, folder: Path) -> str:
    """Return the line of NSIS that removes the installed copy of a file or of an empty folder."""
    command = "RMDir" if path.is_dir() else "Delete"
    return f'{command} "$INSTDIR\\{PureWindowsPath(path.relative_to(folder))}"\n'


def makensis() -> str:
    """Return the path of NSIS's compiler, or end the build if it is not installed."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise SystemExit("The installer is made with NSIS. On Windows, first run: winget install NSIS.NSIS")
