"""`gdviz check`."""

import argparse
import sys

from gdviz.analysis.analysis import Analysis
from gdviz.cli.report import json_line
from gdviz.cli.source import Source
from gdviz.reports import check_report


def print_check(source: Source, options: argparse.Namespace) -> int:
    """Returns 0 if the history agrees, and 1 if it differs."""
    analysis = Analysis(source.page.scene)
    diagnosis = analysis.check.answer()
    analysis.run.verdict()
    if options.json:
        sys.stdout.write(json_line(check_report.facts(analysis, diagnosis)))
    else:
        print(check_report.as_text(analysis, diagnosis))
    return 0 if diagnosis.agrees else 1
