"""This module uses what was built as its users will, and ends the build if anything fails."""

import json
import shutil
import time
import tomllib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl

from scripts.windows.installer import write_installer
from scripts.windows.machine import Machine
from scripts.windows.places import BUILD, VERSION
from scripts.windows.wine import Wine

UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\gdviz"
STILL_RUNNING = 3  # The installer and the uninstaller exit with this status while gdviz is open.
ROWS: list[list[object]] = [["面积", "价格"], [1, 300], [2, 500]]
BY_HAND = "--alpha", "0.1", "--scaling", "none"  # With these, the first step is to (40, 65).
SCENE = 'format = 1\n[[pages]]\nscene = { data = "two-houses", features = ["size"], target = "price" }\n'
RARE_SYMBOL = r"""format = 5
[[pages]]
heading = '$a \sslash b$'
scene = { data = "houses", features = ["size"], target = "price" }
"""
BEGINNINGS = {".png": b"\x89PNG", ".svg": b"<?xml", ".pdf": b"%PDF", ".gif": b"GIF8", ".html": b"<!doctype"}


def try_installer(wine: Wine, installer: Path, icon: Path) -> None:
    """Install over an older copy, use the window and the commands, and uninstall."""
    (user,) = (each for each in (wine.drive / "users").iterdir() if each.name != "Public")
    home = user / "AppData" / "Local" / "Programs" / "gdviz"
    work = wine.drive / "课程 作业"
    work.mkdir()
    expect("there is no Python", not list(wine.drive.rglob("python*")))
    wine.run(_older_installer(icon), "/S")
    (home / "mine.gdviz").write_text(SCENE)
    wine.run(installer, "/S")
    expect(
        "an older copy is replaced",
        not (home / "old.dll").exists() and VERSION in wine.run("reg", "query", UNINSTALL_KEY),
    )
    expect("the Start menu has it", any(user.rglob("Start Menu/Programs/gdviz.lnk")))
    expect("the licences are there", any(home.glob("licences/Qt*/LGPL-3.txt")))
    _try_window(wine, work, installer, home)
    try_commands(wine, home / "gdviz-cli.exe", work)
    wine.run(home / "uninstall.exe", "/S")
    expect(
        "uninstalling leaves only the user's file",
        _comes_true(lambda: [*home.iterdir()] == [home / "mine.gdviz"]),
    )
    for key in (UNINSTALL_KEY, r"HKCU\Software\Classes\.gdviz"):
        expect(f"and not {key}", _comes_true(partial(_is_unknown, wine, key)))
    expect("nor the Start menu's entry", not any(user.rglob("gdviz.lnk")))
    expect(
        "the user's work and preferences stay",
        (work / "第一课.gdviz").exists() and any(user.rglob("preferences.json")),
    )


def try_archive(machine: Machine, archive: Path) -> None:
    """Unpack the zip as if on a memory stick, and use the commands from there."""
    with TemporaryDirectory() as stick:
        shutil.unpack_archive(archive, Path(stick, "U 盘"))
        print("From the zip:", flush=True)
        try_commands(machine, Path(stick, "U 盘", "gdviz", "gdviz-cli.exe"), Path(stick))


def try_commands(machine: Machine, program: Path, work: Path) -> None:
    """Use each command of gdviz-cli, on files with Chinese names in the folder `work`."""
    (work / "房价.csv").write_text("\n".join(",".join(map(str, row)) for row in ROWS), "gbk")
    book = openpyxl.Workbook()
    for row in ROWS:
        book.worksheets[0].append(row)
    book.save(work / "房价.xlsx")
    for table in (work / "房价.csv", work / "房价.xlsx"):
        result = json.loads(machine.run(program, "run", table, *BY_HAND, "--steps", "1", "--json"))
        expect(
            f"run reads a {table.suffix} file",
            (result["features"], [round(x, 9) for x in result["theta"]]) == (["面积"], [40, 65]),
        )
    (work / "输出.txt").write_text("step theta0 theta1\n0 0 0\n1 40.000 59.000\n2 67.150 99.178\n")
    report = machine.run(program, "check", table, work / "输出.txt", *BY_HAND, "--json", status=1)
    expect("check names the slip", json.loads(report)["cause"] == "sequential")
    for suffix, beginning in BEGINNINGS.items():
        source = ["lesson:cost"]
        if suffix not in (".pdf", ".html"):  # Only those two hold a whole lesson.
            source += ["--page", "4", "--steps", "3"]
        machine.run(program, "export", *source, "--lang", "zh", "-o", work / f"图{suffix}")
        expect(f"export writes {suffix}", (work / f"图{suffix}").read_bytes().startswith(beginning))
    machine.run(program, "export", work / "图.pdf", "-o", work / "slide.png")
    expect("a PDF's slide is drawn", (work / "slide.png").stat().st_size > 10_000)
    expect("formulas are typeset", 'role="math"' in (work / "图.html").read_text("utf-8"))
    lesson = work / "symbol.gdviz"
    lesson.write_text(RARE_SYMBOL)
    machine.run(program, "export", lesson, "-o", work / "symbol.html")
    expect("a rare symbol is found by its name", 'role="math"' in (work / "symbol.html").read_text("utf-8"))
    expect(
        "MP4 is explained", "GIF" in machine.run(program, "export", table, "-o", work / "图.mp4", status=2)
    )
    expect("the steps come as CSV", "\n1," in machine.run(program, "run", table, "--steps", "1", "--csv"))
    machine.run(program, "homework", table, "-o", work / "作业")
    expect("homework is written", len(list((work / "作业").iterdir())) == 5)


def expect(claim: str, holds: bool) -> None:
    """Print a claim with its outcome, and end the build if it does not hold."""
    print(f"  {'ok' if holds else 'FAILED'}: {claim}", flush=True)
    if not holds:
        raise SystemExit(1)


def _try_window(wine: Wine, work: Path, installer: Path, home: Path) -> None:
    """Open a file with `start`, as a double click does. Then take a step, save and quit."""
    document = work / "第一课.gdviz"
    document.write_text(SCENE)
    for kind in (".gdviz", "gdviz.document"):  # Windows looks at a user's file types too. Wine 8 does not.
        wine.run(
            "reg", "copy", rf"HKCU\Software\Classes\{kind}", rf"HKLM\Software\Classes\{kind}", "/s", "/f"
        )
    with wine.start("start", "/wait", document) as window:
        name = wine.xdotool("search", "--sync", "--onlyvisible", "--name", "gdviz.*gdviz").split()[0]
        wine.xdotool(
            "windowactivate", "--sync", name, "sleep", "3", "key", "--delay", "300", "Right", "ctrl+s"
        )
        expect(
            "a double click opens the window, which takes a step",
            _comes_true(lambda: _step_in(document) == 1),
        )
        wine.run(installer, "/S", status=STILL_RUNNING)
        wine.run(home / "uninstall.exe", "/S", f"_?={wine.path(home)}", status=STILL_RUNNING)
        expect("a running copy is neither replaced nor removed", (home / "gdviz-cli.exe").exists())
        wine.xdotool("windowactivate", "--sync", name, "key", "ctrl+q")
        expect("it quits", window.wait(60) == 0)


def _older_installer(icon: Path) -> Path:
    """Make the installer of an older version, with a file that the present one does not have."""
    folder, installer = BUILD / "older", BUILD / "older-setup.exe"
    folder.mkdir(exist_ok=True)
    for name in ("gdviz.exe", "old.dll"):
        (folder / name).write_text("old")
    write_installer(folder, icon, "0.0.1", installer)
    return installer


def _is_unknown(wine: Wine, key: str) -> bool:
    with wine.start("reg", "query", key) as query:
        query.communicate()
    return query.returncode == 1


def _step_in(document: Path) -> object:
    (page,) = tomllib.loads(document.read_text("utf-8"))["pages"]
    return page.get("beats", [{}])[0].get("step")


def _comes_true(condition: Callable[[], bool], seconds: float = 60) -> bool:
    """Tell whether a condition comes true within this time."""
    deadline = time.monotonic() + seconds
    while not (holds := condition()) and time.monotonic() < deadline:
        time.sleep(0.3)
    return holds
