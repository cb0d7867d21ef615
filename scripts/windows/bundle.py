"""This script freezes gdviz for Windows, wraps it as an installer and as a zip, and tries both."""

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

LARGEST_INSTALLER_BYTES = 45_000_000
ON_WINDOWS = platform.system() == "Windows"


def main() -> None:
    if not ON_WINDOWS:
        install_tools()
    makensis()  # If it is missing, this says so before the slow steps.
    print("Fetching a Python for Windows, and the pinned wheels", flush=True)
    python = windows_python("python", ROOT / "scripts" / "requirements.txt", HERE / "requirements.txt")
    print("Freezing", flush=True)
    icon = write_icon()
    folder = _freeze(python, icon)
    write_licences(python.parent, folder)
    print("Packing", flush=True)
    installer = BUILD / f"gdviz-{VERSION}-setup.exe"
    write_installer(folder, icon, VERSION, installer)
    stem = BUILD / f"gdviz-{VERSION}-windows"
    archive = Path(shutil.make_archive(str(stem), "zip", root_dir=folder.parent, base_dir=folder.name))
    if installer.stat().st_size > LARGEST_INSTALLER_BYTES:
        sys.exit(f"{installer} is larger than {LARGEST_INSTALLER_BYTES:,} bytes.")
    if ON_WINDOWS:  # Trying the installer would replace the builder's own gdviz.
        trial.try_archive(Machine(), archive)
    else:
        with fresh_wine(python) as wine:
            trial.try_installer(wine, installer, icon)
            trial.try_archive(wine, archive)
    DIST.mkdir(exist_ok=True)
    for product in (installer, archive):  # They reach dist/ only once they have passed.
        size = product.stat().st_size
        place = product.replace(DIST / product.name)
        print(f"{place.relative_to(ROOT)}  {size / 1e6:.1f} MB")


def _freeze(python: Path, icon: Path) -> Path:
    """Run PyInstaller with a Python for Windows, and return the folder that it makes."""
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
