"""The manual's commands and examples are run, and the names in it are looked up in the program."""

import os
import re
import shlex
import subprocess
import sys
import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import gdviz
from gdviz.checking.slips.catalogue import SLIPS
from gdviz.cli import main, window
from gdviz.cli.source import load_source
from gdviz.files.built_in_lessons import lesson_names
from gdviz.files.document import decode
from gdviz.practice.exercises.catalogue import EXERCISES
from tests import oracle

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("resources/help/*.md")]
MANUAL = [page for page in PAGES if page.name not in ("architecture.md", "performance.md", "CHANGELOG.md")]
X, Y = [1.0, 2, 4, 5], [3.0, 5, 8, 12]
HISTORY = [oracle.descend(oracle.design(np.array(X), "none"), np.array(Y), [0, 0], 0.01, k) for k in range(6)]
PRINTOUT = "".join(f"step {k} theta {a:.6f} {b:.6f}\n" for k, (a, b) in enumerate(HISTORY))


def text_of(name):
    return (ROOT / name).read_text("utf-8")


def blocks(language):
    found = (re.findall(rf"```{language}\n(.*?)```", text_of(page), re.S) for page in MANUAL)
    return sorted({block for each in found for block in each})


COMMANDS = sorted({line.partition("  #")[0].strip() for block in blocks("sh") for line in block.splitlines()})


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_works(command, tmp_path, monkeypatch, qapp):
    for name in ("sales.csv", "data.csv"):
        pd.DataFrame({"size": X, "price": Y}).to_csv(tmp_path / name, index=False)
    (tmp_path / "my_output.txt").write_text(PRINTOUT)
    words = shlex.split(command.removeprefix("python fit.py | "))
    assert words[0] == "gdviz"
    (tmp_path / "class.csv").write_text("Ada\nBo\n")
    if words[1] == "mark":
        main(["homework", "houses", "-o", str(tmp_path / words[2])])
    if words[1] == "sales.csv":  # a window would wait to be closed
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(
            window, "open_window", lambda options: len(load_source(options).page.scene.last_fit.data)
        )
        assert main(words[1:]) == len(X)
        return
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        [sys.executable, "-m", *words],
        input=PRINTOUT.encode(),
        cwd=tmp_path,
        env=environment,
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr
    assert (tmp_path / words[words.index("-o") + 1]).exists() if "-o" in words else done.stdout


@pytest.mark.parametrize("code", blocks("python"))
def test_every_python_example_runs_and_prints_what_it_says(code, capsys, monkeypatch):
    monkeypatch.setattr(gdviz, "show", lambda run, block: run)  # other tests open its window
    table = pd.DataFrame({"size": X, "beds": [1, 1, 3, 2], "price": Y})
    names = {"gdviz": gdviz, "df": table, "x": X, "y": Y, "my_history": np.array(HISTORY)}
    exec(code, names := names | {"i": 0, "w": 1.0, "b": 2.0, "cost": 3.0})
    printed = capsys.readouterr().out
    assert all(said in printed for said in re.findall(r"print\(.*\)  # (.*)", code))
    assert names.get("report", True)


@pytest.mark.parametrize("text", blocks("toml"))
def test_the_example_file_opens(text):
    assert decode(text.encode()).pages[0].scene.runs.current.alpha == 0.3


def test_the_step_that_is_worked_in_numbers():
    run, text = gdviz.descend([1, 2], [300, 500], alpha=0.1, scaling="none"), text_of("docs/mathematics.md")
    for value in (run.cost(0), *run.gradient(0), *run.theta(1), run.cost(1)):
        assert f"= {value:,.10g}".replace("-", "−") in text


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_leads_somewhere(page):
    for target in re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', text_of(page)):
        name, _, heading = target.partition("#")
        path = page.parent / name if name else page
        assert path.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", text_of(path), re.M)
            assert heading in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles], (
                target
            )


def test_the_reference_has_every_option_and_no_other(capsys):
    for command in ([], ["run"], ["check"], ["export"], ["homework"], ["mark"], ["practice"]):
        with pytest.raises(SystemExit):
            main([*command, "--help"])
    real = {*re.findall(r"--[a-z][-a-z0-9]+", capsys.readouterr().out)}
    assert {*re.findall(r"--[a-z][-a-z0-9]+", text_of("docs/reference.md"))} == real - {"--help", "--output"}
    assert {*re.findall(r"--[a-z][-a-z0-9]+", "".join(map(text_of, MANUAL)))} <= real


def test_every_slip_lesson_and_exercise_is_listed():
    assert all(f"`{name}`: {each.title}" in text_of("docs/practice.md") for name, each in EXERCISES.items())
    assert all(f"`{slip.id}`" in text_of("docs/checking.md") for slip in SLIPS)
    assert all(f"`{name}`" in text_of("docs/lessons.md") for name in lesson_names())


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_every_menu_path_is_made_of_the_programs_own_words(page):
    catalogue = ET.parse(ROOT / "resources" / "translations" / "zh_CN.ts")
    words = [
        each.text.replace("&", "") for kind in ("source", "translation") for each in catalogue.iter(kind)
    ]
    words += ["Language / 语言", "Week 1", "Settings", "Apps"]
    for path in re.findall(r"[*“]([^*“”\n]+ ▸ [^*“”\n]+)[*”]", text_of(page)):
        assert all(any(each.startswith(part) for each in words) for part in path.split(" ▸ ")), path
