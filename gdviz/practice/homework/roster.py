"""This module reads a roster: a list of names, or a class list from a spreadsheet or a course site."""

from collections import Counter
from pathlib import Path

from gdviz.disk import naming, read_bytes
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.practice.homework.name_columns import NameColumns, tidied_name, words_of
from gdviz.practice.homework.plan import MOST_VARIANTS
from gdviz.tables.grid import Row, filled, has_a_digit, is_most
from gdviz.tables.word_tables import MOST_TITLE_ROWS, WordTable, best_table

LONGEST_NAME = 100
NO_STUDENTS = "points possible", "student, test"  # Canvas adds these rows.
MOST_ROWS_WITH_HEADINGS = 2  # A title may have the word "name" too.
MOST_PARTS_OF_A_NAME = 2  # Without a header, a name may stand in so many columns.


def open_roster(path: Path) -> tuple[str, ...]:
    """Return the names in a file, in its order. A name that repeats gets the student's id, if any."""
    with naming(path):
        table = best_table(read_bytes(path), _score)
        place = _place_of_header(table)
        students = _without_header(table) if place is None else _under_header(*table.rows[place:])
        if not 1 <= len(students) <= MOST_VARIANTS:
            raise InputError(
                tr(
                    "It has {count} names, and a roster has from 1 to {most}.",
                    count=len(students),
                    most=MOST_VARIANTS,
                )
            )
        repeats = Counter(name for name, _ in students)
        names = tuple(f"{name} ({id_})" if repeats[name] > 1 and id_ else name for name, id_ in students)
        if too_long := next((name for name in names if len(name) > LONGEST_NAME), None):
            raise InputError(tr("“{text}…” is too long for a name.", text=too_long[:30]))
        return names


def _count_known(row: Row) -> int:
    return NameColumns.among(row.cells).count


def _place_of_header(table: WordTable) -> int | None:
    """Find the header. A student may be called Last, and a class may be Student 1, Student 2 and so on."""
    rows = table.rows[:MOST_TITLE_ROWS]
    places = [place for place, row in enumerate(rows) if _count_known(row)]
    if not places or len(places) > MOST_ROWS_WITH_HEADINGS:
        return None
    place = max(reversed(places), key=lambda place: _count_known(rows[place]))
    columns = NameColumns.among(rows[place].cells)
    is_a_student = place > 0 and columns.count == 1 and bool(columns.given or columns.family)
    return None if is_a_student else place


def _score(table: WordTable) -> tuple[float, ...]:
    """Prefer the reading with the most known headings, and then one that cuts most rows."""
    if table.delimiter == " ":  # Names have spaces in them.
        return (0,)
    cuts_most_rows = is_most(sum(len(row.cells) > 1 for row in table.rows), len(table.rows))
    return max(map(_count_known, table.rows[:MOST_TITLE_ROWS])), cuts_most_rows


def _under_header(header: Row, *rows: Row) -> list[tuple[str, str]]:
    columns = NameColumns.among(header.cells)
    if not columns.give_whole_names(len(filled(header.cells))):
        raise _needs_a_heading()
    students = []
    for row in rows:
        # Under a single heading, "Lovelace, Ada" is one name even without quotation marks.
        cells = [", ".join(filled(row.cells))] if len(header.cells) == 1 else row.cells
        if any(cells[len(header.cells) :]):
            raise InputError(tr("Row {row} has more cells than the header.", row=row.number))
        students.append((columns.name_in(cells), columns.id_in(cells)))
    return [(name, id_) for name, id_ in students if words_of(name) and name.casefold() not in NO_STUDENTS]


def _without_header(table: WordTable) -> list[tuple[str, str]]:
    """Take each row's words for its name, and a number or an address beside them for its id."""
    students = []
    for row in table.rows:
        cells = [tidied_name(cell) for cell in filled(row.cells)]
        ids = [cell for cell in cells if " " not in cell and (has_a_digit(cell) or "@" in cell)]
        words = [cell for cell in cells if cell not in ids]
        if len(words) > MOST_PARTS_OF_A_NAME:
            raise _needs_a_heading()
        students.append(
            ((", " if table.delimiter == "," else " ").join(words) or ids[0], ids[-1] if ids else "")
        )
    has_id = [bool(id_) for _, id_ in students]
    has_an_unknown_header = len(students) > 2 and not has_id[0] and all(has_id[1:])
    if has_an_unknown_header:
        raise _needs_a_heading()
    return students


def _needs_a_heading() -> InputError:
    return InputError(tr("gdviz cannot tell which column has the names. Give that one the heading “name”."))
