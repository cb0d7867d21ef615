"""`gdviz check` and --history check a printout from a file or from a pipe."""

import json
import re
import subprocess
import sys

from gdviz.cli import main

HISTORY = "iter 0: w = 0.0, b = 0.0\niter 1: w = 65.0, b = 40.0\niter 2: w = 107.75, b = 66.25\n"


def test_check_says_right_with_0_and_a_slip_with_1(two_houses, tmp_path, capsys):
    (tmp_path / "history.txt").write_text(HISTORY, "utf-16")
    words = ["check", str(two_houses), str(tmp_path / "history.txt")]
    assert main([*words, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["agrees"], report["settings"]["alpha"], report["settings"]["scaling"]) == (
        True,
        0.1,
        "none",
    )
    assert main([*words, "--alpha", "0.05", "--notation", "wb"]) == 1
    text = capsys.readouterr().out
    assert "at step 1: the gradient is a sum, so each step is 2 times" in text and re.search(
        r"w +32\.5 +65 ", text
    )
    assert main([*words[:2], str(two_houses)]) == 2 and "not a history" in capsys.readouterr().err


def test_a_history_from_a_pipe_is_drawn_in_an_export(two_houses, tmp_path):
    command = [
        sys.executable,
        "-m",
        "gdviz",
        "export",
        two_houses,
        "--history",
        "-",
        "-o",
        tmp_path / "a.svg",
    ]
    subprocess.run(command, input=HISTORY.encode(), check=True)
    assert "Your run is right" in (tmp_path / "a.svg").read_text("utf-8")
