"""This module runs `gdviz mark`, which marks a class's answers to its homework."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from gdviz.cli.json_output import json_line
from gdviz.cli.progress import progress_line
from gdviz.cli.terminal import harmless, padded, width_of
from gdviz.disk import replacing
from gdviz.errors import InputError
from gdviz.files.csv_out import save_csv
from gdviz.practice.homework.class_marks import ClassMarks, mark_class
from gdviz.practice.homework.slips_chart import slips_chart
from gdviz.qt.start import application

LONGEST_BAR = 30


def print_marks(options: argparse.Namespace) -> int:
    for path, suffix in ((options.output, ".csv"), (options.chart, ".png")):
        if path and path.suffix.lower() != suffix:
            raise InputError(f"Cannot write {path}: its name must end in {suffix}.")
    with progress_line("Marking: {:.0%}") as progress:
        marks = mark_class(options.folder, options.answers, progress)
    if options.output:
        marks.check_may_write(options.output)
        save_csv([marks.as_csv()], options.output)
    if options.chart:
        _save_chart(marks, options.chart)
    if options.json:
        print(json_line([student.record for student in marks.students]), end="")
    else:
        print("\n".join([*_table(marks), *_bars(marks)]))
    sys.stdout.flush()  # The notes come last, where they are seen.
    for note in marks.notes:
        print(harmless(f"gdviz: {note}"), file=sys.stderr)
    return 0


def _table(marks: ClassMarks) -> Iterator[str]:
    rows = [("Name", "Variant", "Score", "Slips")]
    for each in marks.students:
        rows.append(
            (harmless(each.name), str(each.variant), f"{each.score} of {each.out_of}", ", ".join(each.slips))
        )
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(padded, row, widths)).rstrip() for row in rows)


def _bars(marks: ClassMarks) -> Iterator[str]:
    slips = marks.commonest_slips
    if slips:
        yield "\nThe commonest slips, with how many students made each:"
    for name, count in slips:
        bar = "█" * max(round(LONGEST_BAR * count / slips[0][1]), 1)
        yield f"{count:>4}  {bar:<{LONGEST_BAR}}  {name}"


def _save_chart(marks: ClassMarks, path: Path) -> None:
    application(headless=True)  # It explains a failure to load Qt, so whatever needs Qt is imported after it.

    from gdviz.export.chart import chart_png

    with replacing(path) as file:
        file.write(chart_png(slips_chart(marks)))
