"""This module gathers the licence texts of everything in the bundle, in one folder for each part."""

import json
import re
import shutil
from importlib.metadata import Distribution, distributions
from pathlib import Path

from scripts.windows.places import HERE, ROOT

LICENCE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)
PYSIDE = "pyside6-essentials"
QT_WHEELS = {PYSIDE, "shiboken6"}
QT_NOTICE = """Qt {version} and Qt for Python (PySide6, Shiboken) are copyright The Qt Company Ltd and others.
They are used unchanged, under the GNU Lesser General Public License, version 3, which is in this folder.
They are the files in _internal\\PySide6 and _internal\\shiboken6, which you may replace with your own build.

Source: https://download.qt.io/official_releases/
The licences of the code that Qt contains: https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""


def write_licences(python_folder: Path, bundle: Path) -> None:
    """Write the bundle's folder of licences. A part that has no licence text ends the build."""
    target = bundle / "licences"
    shipped = {path.name.lower() for path in bundle.rglob("*")}
    installed = distributions(path=[str(python_folder / "Lib" / "site-packages")])
    wheels = {wheel.name.lower().replace("_", "-"): wheel for wheel in installed}
    _write_wheels(wheels, target)
    _write_qt(wheels[PYSIDE].version, target)
    _write_conda_packages(python_folder, shipped, target)
    _write_fonts(target)
    _copy([ROOT / "resources" / "data" / "README.md"], target / "Ames and Palmer penguins data")


def _write_wheels(wheels: dict[str, Distribution], target: Path) -> None:
    """Copy the licence of each pinned wheel but Qt's. For a wheel that holds none, a copy is kept here."""
    requirements = (ROOT / "scripts" / "requirements.txt").read_text()
    names = set(re.findall(r"^([\w-]+)==", requirements, re.MULTILINE)) - QT_WHEELS
    names.add("pyinstaller")  # Its loader starts the programs.
    for name in names:
        wheel = wheels[name]
        texts = _licences_in(wheel) or list((HERE / "licences" / name).glob("*"))
        _copy(texts, target / f"{wheel.name} {wheel.version}")


def _licences_in(wheel: Distribution) -> list[Path]:
    metadata = [file for file in wheel.files or () if file.parts[0].endswith(".dist-info")]
    return [Path(str(file.locate())) for file in metadata if LICENCE.search(str(file))]


def _write_qt(version: str, target: Path) -> None:
    folder = target / f"Qt and PySide6 {version} (LGPL)"
    _copy(list((HERE / "licences" / "qt").iterdir()), folder)
    (folder / "NOTICE.txt").write_text(QT_NOTICE.format(version=version))


def _write_conda_packages(python_folder: Path, shipped: set[str], target: Path) -> None:
    """Copy the licence of each conda package that has a library among the names of the shipped files."""
    for record_file in (python_folder / "conda-meta").glob("*.json"):
        record = json.loads(record_file.read_bytes())
        libraries = {Path(file).name.lower() for file in record["files"] if file.endswith(".dll")}
        if libraries & shipped:
            folder = Path(record["extracted_package_dir"], "info", "licenses")
            texts = [path for path in folder.rglob("*") if path.is_file()]
            _copy(texts, target / f"{record['name']} {record['version']}")


def _write_fonts(target: Path) -> None:
    """Copy the fonts' licences. That of STIX Two Math is among those of mathra, which holds that font."""
    fonts = ROOT / "resources" / "fonts"
    _copy([fonts / "Sans-LICENSE.txt"], target / "Inter font")
    _copy([fonts / "Symbols-LICENSE.txt"], target / "DejaVu fonts")


def _copy(texts: list[Path], folder: Path) -> None:
    """Copy texts to a folder. Those that share a name get the names of their own folders in front of it."""
    if not texts:
        raise SystemExit(f"There is no licence text for {folder.name}.")
    folder.mkdir(parents=True)
    for text in texts:
        shares_its_name = sum(other.name == text.name for other in texts) > 1
        shutil.copyfile(text, folder / ("-".join(text.parts[-3:]) if shares_its_name else text.name))
