# This recipe has PyInstaller make one folder, with a program for the window and one for the terminal.
import os
import re
from pathlib import PureWindowsPath

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

# PyAV is left out because its wheel holds GPL code, and the rest because gdviz never uses it.
UNUSED_MODULES = [
    *("av", "tkinter", "ssl", "_ssl", "_hashlib", "sqlite3", "setuptools", "pkg_resources", "packaging"),
    *(f"PySide6.Qt{name}" for name in ("Network", "DBus", "Test", "UiTools")),
    *(f"PIL._{name}" for name in ("avif", "imagingft", "imagingcms", "imagingtk")),
    *("pyqtgraph.examples", "pyqtgraph.opengl"),
]
UNUSED_FILES = [
    r"opengl32sw|Qt6(Network|Qml|Quick|Pdf|VirtualKeyboard|Test)",
    r"plugins/(tls|networkinformation|generic|styles|platforminputcontexts)/",
    r"platforms/q(direct2d|minimal|offscreen)|imageformats/q(?!svg|jpeg)",
    r"translations/qt(?!base_zh_CN)|pyqtgraph/(icons/peegee|colors/maps)",
    # Windows has these. Under Wine they would be the stand-ins.
    r"api-ms-win-|ucrtbase|icu(uc|dt)\d*\.dll|mscms|bcryptprimitives",
]

found = Analysis(
    ["entry.py"],
    hiddenimports=["gdviz.resources", *collect_submodules("gdviz.panels")],
    datas=[
        *copy_metadata("gdviz"),
        *(file for name in ("gdviz.resources", "latex2mathml") for file in collect_data_files(name)),
    ],
    excludes=UNUSED_MODULES,
)
paths = {entry: PureWindowsPath(entry[0]) for entry in (*found.binaries, *found.datas)}
# Under Wine, the libraries that a wheel brings along are found a second time.
brought = {path.name for path in paths.values() if path.parent.name.endswith(".libs")}
files = [
    entry
    for entry, path in paths.items()
    if not re.search("|".join(UNUSED_FILES), path.as_posix()) and str(path) not in brought
]
code = PYZ(found.pure)
programs = [
    EXE(code, found.scripts, name=name, console=console, icon=os.environ["GDVIZ_ICON"], exclude_binaries=True)
    for name, console in (("gdviz", False), ("gdviz-cli", True))
]
COLLECT(*programs, files, name="gdviz")
