"""A key holds each sheet's numbers and answers, and what else it takes to pose its problems again."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from gdviz.core.costs.conventions import Cost
from gdviz.core.data.scaling import Scaling
from gdviz.disk import naming, read_bytes
from gdviz.errors import InputError
from gdviz.files.csv_out import as_text, from_text, spreadsheet_csv
from gdviz.i18n import tr
from gdviz.practice.conventions import Conventions
from gdviz.practice.exercises.catalogue import exercise_named
from gdviz.practice.homework.plan import Sheet
from gdviz.practice.homework.seeds import Seed
from gdviz.practice.problem import Exercise, Numbers, Problem
from gdviz.practice.rounding import is_rounding_of, with_needed_digits
from gdviz.scene.view import Notation
from gdviz.tables.grid import Row, filled
from gdviz.tables.word_tables import best_table
from gdviz.text.numbers import exact

KEY, ANSWERS = "key.csv", "answers.csv"
AFTER_THE_NUMBERS = "name", "exercises", "cost", "notation", "scaling", "sample_std", "seed"


def answer_columns(sheet: Sheet) -> list[str]:
    return [each.prefix + blank.name for each, problem in sheet.problems.items() for blank in problem.results]


class KeyWriter:
    """A KeyWriter keeps a line of text for each sheet that it is given, and not the sheet itself."""

    def __init__(self, conventions: Conventions, seed: Seed) -> None:
        course = conventions.cost, conventions.notation, conventions.scaling, int(conventions.sample_std)
        self._ending = *course, seed
        self._lines: list[tuple[int, str, dict[str, str]]] = []
        self._exercises, self._answer_columns = "", list[str]()

    def add(self, sheet: Sheet) -> None:
        self._lines.append((sheet.variant, as_text(sheet.name), dict(_numbers(sheet))))
        self._exercises = " ".join(exercise.name for exercise in sheet.problems)
        self._answer_columns = answer_columns(sheet)

    def key_csv(self) -> str:
        # Some sheets have more rows than others.
        columns = list(dict.fromkeys(column for _, _, numbers in self._lines for column in numbers))
        rows = (
            [variant, *(numbers.get(column, "") for column in columns), name, self._exercises, *self._ending]
            for variant, name, numbers in self._lines
        )
        return spreadsheet_csv([["variant", *columns, *AFTER_THE_NUMBERS], *rows])

    def answers_csv(self) -> str:
        """Return the table into which a class's answers go."""
        rows = ([name, variant, *[""] * len(self._answer_columns)] for variant, name, _ in self._lines)
        return spreadsheet_csv([["name", "variant", *self._answer_columns], *rows])


def _numbers(sheet: Sheet) -> Iterator[tuple[str, str]]:
    for exercise, problem in sheet.problems.items():
        results = {blank.name: problem.solution[blank.name] for blank in problem.results}
        for name, value in (
            problem.key_columns() if problem.key_columns else {**problem.given, **results}
        ).items():
            shown = value if name in problem.given else with_needed_digits(value)
            yield exercise.prefix + name, exact(shown + 0.0)  # Adding 0 turns −0 into 0.


def _rows_of(path: Path) -> list[Row]:
    return best_table(read_bytes(path), lambda table: (len(table.rows[0].cells),)).rows


def has_untouched_answers(folder: Path) -> bool:
    """Tell whether a folder has a table for answers, into which nobody has typed an answer or a name."""
    try:
        (header, *rows), (key_header, *key_rows) = (_rows_of(folder / name) for name in (ANSWERS, KEY))
    except InputError:
        return False
    lines = (dict(zip(key_header.cells, row.cells, strict=False)) for row in key_rows)
    as_written = [filled([line.get("name", ""), line.get("variant", "")]) for line in lines]
    return header.cells[:2] == ["name", "variant"] and [filled(row.cells) for row in rows] == as_written


def open_key(folder: Path) -> list[Sheet]:
    """Pose the problems of a folder's homework again. The key may have been saved from a spreadsheet."""
    with naming(folder / KEY):
        header, *rows = _rows_of(folder / KEY)
        if not rows or "variant" not in header.cells:
            raise InputError(tr("It is not a key that gdviz wrote."))
        if "exercises" not in header.cells:
            raise InputError(
                tr(
                    "It is from an older gdviz. Export the homework again with its seed, "
                    "which gives the same numbers."
                )
            )
        sheets = []
        for row in rows:
            try:
                sheets.append(_sheet_of(dict(zip(header.cells, row.cells, strict=False))))
            except (KeyError, ValueError, ArithmeticError):
                raise InputError(
                    tr("Row {row} has been changed. Export the homework again with its seed.", row=row.number)
                ) from None
        return sheets


def _sheet_of(line: Mapping[str, str]) -> Sheet:
    conventions = Conventions(
        Cost(line["cost"]), Notation(line["notation"]), Scaling(line["scaling"]), line["sample_std"] == "1"
    )
    numbers = {
        name: float(cell.replace(",", "."))
        for name, cell in line.items()
        if cell and name not in AFTER_THE_NUMBERS
    }
    exercises = map(exercise_named, line["exercises"].split())
    problems = {exercise: _problem_of(exercise, numbers, conventions) for exercise in exercises}
    return Sheet(int(line["variant"]), from_text(line["name"]), problems)


def _problem_of(exercise: Exercise, numbers: Numbers, conventions: Conventions) -> Problem:
    """Pose one problem. Raise ValueError unless the key's own answers to it are right."""
    prefix = exercise.prefix
    own = {name.removeprefix(prefix): value for name, value in numbers.items() if name.startswith(prefix)}
    problem = exercise.pose(own, conventions)
    if not all(is_rounding_of(own[blank.name], problem.solution[blank.name]) for blank in problem.results):
        raise ValueError(exercise.name)
    return problem
