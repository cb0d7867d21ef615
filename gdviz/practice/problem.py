"""An Exercise makes Problems, each with its own numbers. The window, a sheet and the marking share them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gdviz.core.base.arrays import Array
from gdviz.core.base.caching import cached_property
from gdviz.marks.picture import Picture
from gdviz.practice.conventions import Conventions
from gdviz.practice.dice import Dice
from gdviz.practice.slips import Slip
from gdviz.text.names import Names

Numbers = Mapping[str, float]  # Each has the name of its column in a key, without the exercise's prefix.
Formula = Callable[[Numbers], float]  # It is given the problem's numbers, and those of the earlier blanks.


@dataclass(frozen=True, eq=False)
class Blank:
    """A Blank is one number that is asked for, with the right way to find it and the wrong ones."""

    name: str
    label: str
    formula: Formula
    slips: Mapping[Slip, Formula] = field(default_factory=dict)
    advice: str = ""  # It is said of a wrong answer that no slip explains.
    is_working: bool = False  # If so, it only leads to a result, and homework gives it no mark.

    def formula_under(self, slip: Slip | None) -> Formula:
        return self.slips.get(slip, self.formula) if slip else self.formula


GridRow = Sequence[str | Blank]


class Grid(NamedTuple):
    """A Grid is a table whose cells are text or blanks."""

    headings: Sequence[str]
    rows: Sequence[GridRow]


class Boxes(NamedTuple):
    """Boxes are blanks that stand side by side, each after its label."""

    blanks: Sequence[Blank]


class Subheading(NamedTuple):
    text: str


Part = Grid | Boxes | Subheading


class Shown(NamedTuple):
    """Shown says what a problem's picture may draw. It must give away no answer that is still to come."""

    values: Numbers  # The blanks that are not answered follow from those that are.
    answered: frozenset[str] = frozenset()
    own: frozenset[str] = frozenset()  # These blanks are answered, or follow from a wrong answer.
    has_fault: bool = False
    is_solved: bool = False


class Judgement(NamedTuple):
    """A Judgement is passed on all of a problem's answers together. Without a slip, they are right."""

    slip: Slip | None
    remark: str


# A Grab is given the point of the picture that is pressed, and the answers so far. It returns a function
# that gives the answers for each point that the pointer is dragged to.
Grab = Callable[[Array, Numbers], Callable[[Array], Numbers]]


@dataclass(frozen=True, kw_only=True, eq=False)
class Problem:
    """A Problem is one question. Its sentences have θ and h, which `names.reword` puts in its notation."""

    given: Numbers
    names: Names
    task: str = ""  # A lesson's page has its own words, and so needs neither this nor the moral.
    parts: Sequence[Part]
    hints: Sequence[str]  # Each is stronger than the one before.
    moral: str = ""  # It is said once the problem is solved.
    formula: str = ""  # It is LaTeX.
    remark: str = ""
    on_paper: str = ""  # A sheet adds this to the remark.
    picture: Callable[[Shown], Picture] | None = None
    # With a judge, the blanks earn one mark together, and their formulas give just one right answer.
    judge: Callable[[Numbers], Judgement] | None = None
    grab: Grab | None = None
    prompt: str = ""  # It says how to answer in the window, if typing is not all.
    harmless_slips: tuple[Slip, ...] = ()  # These show in the working, but never change a result.
    # If the key has more than the given numbers and the answers, this gives all its columns, in order.
    key_columns: Callable[[], Numbers] | None = None

    @cached_property
    def blanks(self) -> list[Blank]:
        """Return the blanks in the order of reading, in which each needs only those before it."""
        found: list[Blank] = []
        for part in self.parts:
            if isinstance(part, Grid):
                found += [cell for row in part.rows for cell in row if isinstance(cell, Blank)]
            elif isinstance(part, Boxes):
                found += part.blanks
        return found

    @cached_property
    def results(self) -> list[Blank]:
        """Return the blanks that homework marks."""
        return [blank for blank in self.blanks if not blank.is_working]

    @cached_property
    def slips(self) -> list[Slip]:
        return list(dict.fromkeys(slip for blank in self.blanks for slip in blank.slips))

    @cached_property
    def solution(self) -> Numbers:
        return self.worked_with(None)

    def worked_with(self, slip: Slip | None) -> Numbers:
        """Return the given numbers, and every blank's value if this slip is made wherever it can be."""
        values = dict(self.given)
        for blank in self.blanks:
            values[blank.name] = blank.formula_under(slip)(values)
        return values


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """An Exercise draws numbers, and poses a problem with them. A key holds them, to pose it again."""

    name: str
    title: str
    week: int
    lessons: tuple[str, ...]  # The ends of these lessons lead to it.
    prefix: str  # Its columns in a key begin with this.
    draw: Callable[[Dice], Numbers]
    pose: Callable[[Numbers, Conventions], Problem]
    most_decimals: int | None = 2  # Numbers are drawn again if a result needs more.
    uses_data: bool = False  # If so, homework takes its rows from the lecturer's data.
    uses_run: bool = False  # If so, the first variant can take the lecturer's α and start too.
    prints_picture: bool = False  # If so, it cannot be answered on paper without its picture.


def constant(value: float) -> Formula:
    return lambda _: value
