"""Setting and marking each week's homework for a class, from the command line."""

import csv
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from gdviz.practice.homework.key import answer_columns, open_key
from tests.benchmarks.row import row

STUDENTS = 200


def seconds_of(*words):
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "gdviz", *map(str, words)], check=True, capture_output=True)
    return time.perf_counter() - began


def fill_in(folder):
    """A student slips in a third of the problems, and one answer in twenty is a number from nowhere."""
    chance, sheets = random.Random(0), open_key(folder)
    with (folder / "answers.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["name", "variant", *answer_columns(sheets[0])])
        for sheet in sheets:
            answers = []
            for problem in sheet.problems.values():
                slips = problem.slips if chance.random() < 1 / 3 else []
                values = problem.worked_with(chance.choice(slips) if slips else None)
                answers += [
                    values[each.name] + (chance.random() < 0.05) * chance.random() for each in problem.results
                ]
            table.writerow([sheet.name, sheet.variant, *(f"{each:.4g}" for each in answers)])


def measure():
    setting, marking = [], []
    with tempfile.TemporaryDirectory() as name:
        roster = Path(name, "class.csv")
        roster.write_text("name\n" + "".join(f"Pupil No. {k}\n" for k in range(STUDENTS)))
        for week in (1, 2, 3):
            folder = Path(name, str(week))
            setting.append(seconds_of("homework", "houses", "-o", folder, "--week", week, "--roster", roster))
            fill_in(folder)
            marking.append(seconds_of("mark", folder, folder / "answers.csv"))
    yield row(f"`gdviz homework` for {STUDENTS} students: weeks 1, 2, 3", setting, "s")
    yield row("`gdviz mark` for them", marking, "s")
