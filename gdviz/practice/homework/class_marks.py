"""This module marks a whole class's answers, and counts the slips."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from gdviz.disk import Progress, unwatched
from gdviz.errors import InputError
from gdviz.files.csv_out import as_text, spreadsheet_csv
from gdviz.i18n import tr
from gdviz.practice.homework.answer_table import Submission, open_answers
from gdviz.practice.homework.key import KEY, open_key
from gdviz.practice.homework.name_columns import words_of
from gdviz.practice.homework.plan import Sheet
from gdviz.practice.marking import WRONG, Outcome, marked
from gdviz.practice.problem import Exercise, Problem


@dataclass
class StudentMarks:
    """StudentMarks holds one student's score. A question is named by its column in the key."""

    name: str
    variant: int
    score: int = 0
    out_of: int = 0
    slips: dict[str, str] = field(default_factory=dict)  # It has the name of each slip, by its id.
    wrong: list[str] = field(default_factory=list)
    empty: list[str] = field(default_factory=list)
    unreadable: dict[str, str] = field(default_factory=dict)  # It says why each answer cannot be read.

    @property
    def who(self) -> str:
        variant = tr("Variant {number}", number=self.variant)
        return f"{self.name} ({variant})" if self.name else variant

    @property
    def record(self) -> dict[str, str | int | list[str]]:
        """Return the fields of a row of marks.csv, and of the JSON."""
        return asdict(self) | {"slips": list(self.slips), "unreadable": list(self.unreadable)}

    def add(self, exercise: Exercise, problem: Problem, answers: dict[str, str]) -> None:
        """Mark one problem. A slip costs one mark there, however often it is made."""
        columns = {blank.name: exercise.prefix + blank.name for blank in problem.results}
        result = marked(problem, {name: answers[column] for name, column in columns.items()})
        verdicts = result.verdicts
        unexplained = (
            name for name in columns if verdicts[name].outcome is Outcome.WRONG and not verdicts[name].slip
        )
        # Whoever writes 0 for a slope has nothing left to work out, so what follows earns no mark.
        has_dodged = any(result.answers[name] == 0 for name in unexplained)
        faults = set()  # Each is the id of a slip, or else the name of a column.
        for name, column in columns.items():
            outcome, slip, remark = verdicts[name]
            if outcome is Outcome.EMPTY:
                self.empty.append(column)
            elif outcome is Outcome.UNREADABLE:
                self.unreadable[column] = remark
            elif outcome in WRONG or (outcome is Outcome.FOLLOWS and has_dodged):
                self.wrong.append(column)
            else:
                continue
            faults.add(slip.id if slip else column)
            if slip:
                self.slips[slip.id] = problem.names.reword(tr(slip.name))
        marks = 1 if problem.judge else len(columns)
        self.out_of += marks
        self.score += max(marks - len(faults), 0)


@dataclass(frozen=True)
class ClassMarks:
    students: list[StudentMarks]
    notes: list[str]  # They say what the lecturer should look at: empty answers, and the like.
    sources: tuple[Path, ...]  # These files were read.

    @property
    def commonest_slips(self) -> list[tuple[str, int]]:
        """Return the name of each slip, with how many students made it."""
        return Counter(name for student in self.students for name in student.slips.values()).most_common()

    def as_csv(self) -> str:
        records = [student.record for student in self.students]
        return spreadsheet_csv([records[0], *(map(_as_cell, record.values()) for record in records)])

    def check_may_write(self, path: Path) -> None:
        if path.exists() and any(path.samefile(source) for source in self.sources):
            raise InputError(tr("The marks must not replace {path}. Choose another name.", path=path))


def _as_cell(value: str | int | list[str]) -> str:
    return as_text(" ".join(value) if isinstance(value, list) else str(value))


def mark_class(folder: Path, answers: Path, progress: Progress = unwatched) -> ClassMarks:
    """Mark a table of answers against the key in a folder of homework."""
    sheets = open_key(folder)
    submissions = open_answers(answers, sheets)
    students = []
    for place, submission in enumerate(submissions):
        progress(place / len(submissions))
        students.append(StudentMarks(submission.name, submission.sheet.variant))
        for exercise, problem in submission.sheet.problems.items():
            students[-1].add(exercise, problem, submission.answers)
    notes = [
        note
        for each, submission in zip(students, submissions, strict=True)
        for note in _on_answers(each, submission)
    ]
    return ClassMarks(students, [*_on_names(submissions, sheets), *notes], (folder / KEY, answers))


def _on_answers(student: StudentMarks, submission: Submission) -> Iterator[str]:
    if len(student.empty) == len(submission.answers):
        yield tr("{student}: every answer is empty.", student=student.who)
    elif student.empty:
        yield tr(
            "{student}: no answer for {questions}.", student=student.who, questions=", ".join(student.empty)
        )
    for question, reason in student.unreadable.items():
        yield f"{student.who}, {question}: {reason}"


def _on_names(submissions: Sequence[Submission], sheets: Sequence[Sheet]) -> Iterator[str]:
    """Tell of students who are there twice or give another's variant, and of those who have no row."""
    first_rows: dict[frozenset[str], int] = {}
    handed_in = set()
    for row, name, sheet, _ in submissions:
        words, owner = words_of(name), words_of(sheet.name)
        # The roster may have an id or a middle name that the student leaves out, or the other way round.
        is_the_owner = words <= owner or owner <= words
        first = first_rows.setdefault(owner if owner and is_the_owner else words, row)
        if name and first != row:
            yield tr("{name} is in rows {first} and {row}. Both are marked.", name=name, first=first, row=row)
        if is_the_owner:
            handed_in.add(sheet.variant)
        else:
            yield tr(
                "{name} is marked for variant {variant}, as row {row} says, but that was set for {owner}.",
                name=name,
                variant=sheet.variant,
                row=row,
                owner=sheet.name,
            )
    if absent := [sheet.name for sheet in sheets if sheet.name and sheet.variant not in handed_in]:
        yield tr("Nothing was handed in by: {names}.", names="; ".join(absent))
