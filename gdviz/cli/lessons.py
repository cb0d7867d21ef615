"""This module is `gdviz lessons`, which lists the built-in lessons."""

import argparse
import json

from gdviz.files.built_in_lessons import lesson, lesson_names, lesson_week


def print_lessons(options: argparse.Namespace) -> int:
    entries = [_entry(name) for name in lesson_names()]
    if options.json:
        print(json.dumps(entries))
    else:
        for entry in entries:
            print("lesson:{name:<17}week {week}   {pages} pages   {title}".format_map(entry))
    return 0


def _entry(name: str) -> dict[str, object]:
    built_in = lesson(name)
    return {"name": name, "title": built_in.title, "pages": len(built_in.pages), "week": lesson_week(name)}
