"""Check what the README and pyproject.toml say about versions. .ci/run calls this after the tests."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
UV = sys.executable, "-m", "uv", "--quiet"
PYTHONS = "3.11", "3.12", "3.13", "3.14", "3.15"
# Each with the oldest macOS that it means, and the Pythons that the README names for it.
# mathra has no wheel for Windows on ARM, where an x64 Python serves.
PLATFORMS = (
    ("x86_64-pc-windows-msvc", "", PYTHONS),
    ("aarch64-apple-darwin", "13.0", PYTHONS[:-1]),
    ("x86_64-apple-darwin", "13.0", PYTHONS[:-1]),
    ("aarch64-apple-darwin", "14.0", PYTHONS),
    ("x86_64-apple-darwin", "14.0", PYTHONS),
)


def pins_have_wheels() -> bool:
    faults = 0
    for platform, macos, pythons in PLATFORMS:
        for python in pythons:
            target = "--python-platform", platform, "--python-version", python
            command = (
                *UV,
                "pip",
                "compile",
                "--only-binary",
                ":all:",
                *target,
                ROOT / "scripts" / "requirements.txt",
            )
            environment = os.environ | ({"MACOSX_DEPLOYMENT_TARGET": macos} if macos else {})
            if subprocess.run(command, env=environment, stdout=subprocess.DEVNULL).returncode:
                print(f"The pins lack a wheel for Python {python} on {platform} {macos}")
                faults += 1
    return not faults


def lowest_versions_pass() -> bool:
    """Each dependency at its lower bound, beside the pinned tools, on the tests that need no window."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lowest = [
        re.sub(r">=([^,]+).*", r"==\1", each)
        for each in (*project["dependencies"], *project["optional-dependencies"]["mp4"])
    ]
    tools = [name for name in project["optional-dependencies"]["dev"] if ">" not in name]
    pins = (ROOT / "scripts" / "requirements-dev.txt").read_text().splitlines()
    folder = ROOT / "build" / "lowest"
    subprocess.run([*UV, "venv", "--clear", "--python", sys.executable, folder], check=True)
    wanted = [*lowest, *(pin for pin in pins if pin.partition("==")[0] in tools)]
    subprocess.run([*UV, "pip", "install", "--python", folder, "--editable", ROOT, *wanted], check=True)
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    return not subprocess.run(
        [python, "-m", "pytest", "-n", "auto", "--ignore", "tests/app"], cwd=ROOT
    ).returncode


if __name__ == "__main__":
    sys.exit(not (pins_have_wheels() and lowest_versions_pass()))
