"""This module reads a class's answers, from a table as a form or a spreadsheet saves it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gdviz.disk import naming, read_bytes
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.practice.homework.key import answer_columns
from gdviz.practice.homework.name_columns import NameColumns, columns_headed, words_of
from gdviz.practice.homework.plan import Sheet
from gdviz.tables.grid import Row, padded
from gdviz.tables.word_tables import MOST_TITLE_ROWS, best_table

VARIANT_HEADINGS = "variant variantnumber variantno yourvariant 版本 卷号"
MOST_QUOTED = 5
_WORD = re.compile(r"[a-z0-9_]+")
_ABOUT_THE_VARIANT = re.compile(r"\bvariant\b|版本", re.IGNORECASE)
# A quiz form adds such columns beside each answer: "Points - cost_J" or "cost_J [Score]".
_ABOUT_AN_ANSWER = re.compile(r"(points|feedback) - |.*\[(score|feedback)\]$", re.IGNORECASE)
_VARIANT = re.compile(r"(?:[^\W\d]+\.?|#)?\s*(\d{1,9})(?:[.,]0+)?")  # This matches 7, 07, 7.0 and Variant 7.


class Submission(NamedTuple):
    """A Submission is one row of the table."""

    row: int
    name: str
    sheet: Sheet
    answers: dict[str, str]  # Each is under the name of its column in the key.


def open_answers(path: Path, sheets: Sequence[Sheet]) -> list[Submission]:
    wanted = answer_columns(sheets[0])

    def fit_as_header(row: Row) -> tuple[int, int]:
        """Count the columns of answers. With the wrong delimiter, a whole line would pass for one of them."""
        found = {places[0] for places in _places_of(wanted, row.cells).values() if places}
        return len(found), len(row.cells) > 1

    with naming(path):
        table = best_table(
            read_bytes(path), lambda each: max(map(fit_as_header, each.rows[:MOST_TITLE_ROWS]))
        )
        place = table.rows.index(max(table.rows[:MOST_TITLE_ROWS], key=fit_as_header))
        reader = _RowReader(table.rows[place].cells, wanted, sheets)
        if not (rows := table.rows[place + 1 :]):
            raise InputError(tr("It has no rows under its header."))
        return [reader.read(row) for row in rows]


def _places_of(wanted: Sequence[str], headings: Sequence[str]) -> dict[str, list[int]]:
    """Find the columns of each answer. A heading may have other words around the name, as in a form."""
    alone, among_words = defaultdict(list), defaultdict(list)
    for place, heading in enumerate(map(str.casefold, headings)):
        alone[heading].append(place)
        if not _ABOUT_AN_ANSWER.match(heading):
            for word in set(_WORD.findall(heading)):
                among_words[word].append(place)
    return {name: alone[name.casefold()] or among_words[name.casefold()] for name in wanted}


class _RowReader:
    """A _RowReader knows what each column of the table is, and which sheet each student had."""

    def __init__(self, headings: list[str], wanted: Sequence[str], sheets: Sequence[Sheet]) -> None:
        places = _places_of(wanted, headings)
        if missing := [name for name in wanted if not places[name]]:
            listed = ", ".join(missing[:MOST_QUOTED]) + (", …" if len(missing) > MOST_QUOTED else "")
            raise InputError(
                tr("It has no column for {names}. Head the columns as answers.csv does.", names=listed)
            )
        for name, found in places.items():
            if len(found) > 1 or sum(found == others for others in places.values()) > 1:
                raise InputError(tr("Give {name} just one column, and that to itself.", name=name))
        self._places = {name: place for name, (place,) in places.items()}
        others = ["" if place in self._places.values() else heading for place, heading in enumerate(headings)]
        about_the_variant = [
            place for place, heading in enumerate(others) if _ABOUT_THE_VARIANT.search(heading)
        ]
        self._variant_places = (columns_headed(others, VARIANT_HEADINGS) or about_the_variant)[:1]
        self._names, self._width, self._sheets = NameColumns.among(others), len(headings), sheets
        self._by_variant = {sheet.variant: sheet for sheet in sheets}

    def read(self, row: Row) -> Submission:
        if any(row.cells[self._width :]):
            raise InputError(
                tr(
                    "Row {row} has more cells than the header. Is a decimal comma not in quotes?",
                    row=row.number,
                )
            )
        cells = padded(row.cells, self._width)
        name, variant = self._names.name_in(cells), "".join(cells[place] for place in self._variant_places)
        with naming(tr("Row {row}", row=row.number) + (f" ({name})" if name else "")):
            sheet = self._numbered(variant) if variant else self._made_for(name)
        answers = {column: cells[place] for column, place in self._places.items()}
        return Submission(row.number, name or sheet.name, sheet, answers)

    def _numbered(self, variant: str) -> Sheet:
        found = _VARIANT.fullmatch(variant)
        if found is None or int(found[1]) not in self._by_variant:
            raise InputError(
                tr(
                    "There is no variant “{variant}”. The key has 1 to {last}.",
                    variant=variant[:30],
                    last=max(self._by_variant),
                )
            )
        return self._by_variant[int(found[1])]

    def _made_for(self, name: str) -> Sheet:
        """Find the sheet of a row that gives no variant."""
        theirs = [sheet for sheet in self._sheets if name and words_of(sheet.name) == words_of(name)]
        if len(theirs or self._sheets) != 1:
            raise InputError(tr("It gives no variant, and its name does not tell which sheet it had."))
        return (theirs or self._sheets)[0]
