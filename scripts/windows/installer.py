"""The installer and its icon."""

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
    contents, removals = sorted(folder.rglob("*"), reverse=True), BUILD / "removals.nsh"
    lines = (
        f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{PureWindowsPath(path.relative_to(folder))}"\n'
        for path in contents
    )
    removals.write_text("".join(lines), "utf-8-sig")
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


def makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise SystemExit("The installer is made with NSIS. On Windows, first run: winget install NSIS.NSIS")
