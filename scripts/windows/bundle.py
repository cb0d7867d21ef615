"""Freeze gdviz for Windows, wrap it as an installer and as a zip, and try both."""

import platform
import shutil
import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from scripts.windows import trial
from scripts.windows.installer import makensis, write_icon, write_installer
from scripts.windows.interpreter import windows_python
from scripts.windows.licences import write_licences
from scripts.windows.machine import Machine
from scripts.windows.places import BUILD, DIST, HERE, ROOT, VERSION
from scripts.windows.wine import fresh_wine, install_tools

LARGEST_INSTALLER = 45_000_000
ON_WINDOWS = platform.system() == "Windows"


def main() -> None:
    if not ON_WINDOWS:
        install_tools()
    makensis()  # so that its absence is told at once
    print("Fetching a Python for Windows, and the pinned wheels", flush=True)
    python = windows_python("python", ROOT / "scripts" / "requirements.txt", HERE / "requirements.txt")
    print("Freezing", flush=True)
    icon = write_icon()
    folder = _freeze(python, icon)
    write_licences(python.parent, folder)
    print("Packing", flush=True)
    installer = BUILD / f"gdviz-{VERSION}-setup.exe"
    write_installer(folder, icon, VERSION, installer)
    archive = Path(
        shutil.make_archive(str(BUILD / f"gdviz-{VERSION}-windows"), "zip", folder.parent, folder.name)
    )
    if installer.stat().st_size > LARGEST_INSTALLER:
        sys.exit(f"{installer} is larger than {LARGEST_INSTALLER:,} bytes.")
    if ON_WINDOWS:  # trying the installer would replace the builder's own gdviz
        trial.try_archive(Machine(), archive)
    else:
        with fresh_wine(python) as wine:
            trial.try_installer(wine, installer, icon)
            trial.try_archive(wine, archive)
    DIST.mkdir(exist_ok=True)
    for product in (installer, archive):  # only what has passed
        size, place = product.stat().st_size, product.replace(DIST / product.name)
        print(f"{place.relative_to(ROOT)}  {size / 1e6:.1f} MB")


def _freeze(python: Path, icon: Path) -> Path:
    frozen = BUILD / "frozen"
    shutil.rmtree(frozen, ignore_errors=True)
    windows: AbstractContextManager[Machine] = nullcontext(Machine()) if ON_WINDOWS else fresh_wine(python)
    with windows as machine:
        machine.prepare_for(python)
        machine.environment["GDVIZ_ICON"] = machine.path(icon)
        places = "--distpath", frozen, "--workpath", BUILD / "freezing"
        machine.run(python, "-m", "PyInstaller", "--clean", *places, HERE / "gdviz.spec", folder=BUILD)
    return frozen / "gdviz"


if __name__ == "__main__":
    main()
