"""This module is `gdviz check`, which says whether a printed history is gradient descent."""

import argparse
import sys

from gdviz.analysis.analysis import Analysis
from gdviz.checking.words.report import report_fields, report_text
from gdviz.cli.json_output import json_line
from gdviz.cli.source import load_source


def print_check(options: argparse.Namespace) -> int:
    """Print the check. Return the exit status, which is 0 if the history agrees and 1 if it differs."""
    checked = Analysis(load_source(options).page.scene).checked_scene
    if options.json:
        sys.stdout.write(json_line(report_fields(checked)))
    else:
        print(report_text(checked))
    return 0 if checked.check.answer().agrees else 1
