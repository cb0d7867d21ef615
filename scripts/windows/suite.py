"""This script runs the test suite under Wine."""

import shutil
import sys

from scripts.windows.interpreter import SOURCES, copy_of, windows_python
from scripts.windows.places import BUILD, ROOT
from scripts.windows.wine import fresh_wine, install_tools

SCREEN = "4600x2700"  # This is larger than any window of the tests.


def main(arguments: list[str]) -> int:
    install_tools()
    python = windows_python("python-for-tests", ROOT / "scripts" / "requirements-dev.txt")
    project = copy_of(*SOURCES, "tests", "docs", "scripts", "README.zh.md", into=BUILD / "project")
    shutil.copytree(project / "resources", project / "gdviz" / "resources")  # Installing puts them there.
    with fresh_wine(python, SCREEN) as wine:
        wine.prepare_for(python)
        wine.environment |= {
            "GDVIZ_TEST_PLATFORM": "windows",
            "PYTHONUNBUFFERED": "1",
            "PYTHONIOENCODING": "utf-8",
        }
        with wine.start(python, "-m", "pytest", *arguments, folder=project) as tests:
            assert tests.stdout is not None
            while letter := tests.stdout.read(1):  # Reading by lines would hold back pytest's dots.
                print(letter, end="", flush=True)
    return tests.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
