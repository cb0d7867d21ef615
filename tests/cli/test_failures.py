"""A command that cannot do its work says why in one line, and ends with the right status."""

import subprocess
import sys
from pathlib import Path

import pytest

from gdviz.cli import main


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run missing.csv", "missing.csv"),
        ("run .", "Cannot read"),
        ("run houses --x area", "area"),
        ("run houses --x price --y price", "different columns"),
        ("run houses --alpha -1", "alpha"),
        ("run houses --theta 1", "theta"),
        ("run houses --steps -3", "--steps"),
        ("run houses --predict 1,2", "one number for each feature"),
        ("run houses --batch-size 0", "batch size"),
        ("run houses --method adam --steps 1e7", "1,000,000"),
        ("run valleys --batch-size 2", "without data"),
        ("run lesson:none", "The lessons are"),
        ("run lesson:cost --page 6", "from 1 to 5"),
        ("export houses -o figure.doc", ".png"),
        ("export houses -o missing/figure.png", "Cannot write"),
        ("export houses -o figure.png --size big", "--size"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(capsys, qapp, arguments, message):
    try:
        status = main(arguments.split())
    except SystemExit as stop:
        status = stop.code
    output = capsys.readouterr()
    assert status == 2 and message in output.err and not output.out


def test_a_reader_that_stops_early_gets_no_traceback():
    command = sys.executable, "-m", "gdviz", "run", "houses", "--steps", "200000", "--csv"
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"step,cost")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("arguments", ["run houses", "run houses --steps 20000 --csv", "lessons"])
def test_a_full_disk_on_standard_output_gets_a_message(arguments):
    with Path("/dev/full").open("w") as full:
        command = sys.executable, "-m", "gdviz", *arguments.split()
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "gdviz: Cannot write the output: No space left on device.\n")
