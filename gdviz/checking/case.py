"""This module prepares a question for the search: it reads the printout, and lists the set-ups to try."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gdviz.checking.question import Question
from gdviz.checking.reading.layouts import layouts_of
from gdviz.checking.reading.listing import read_listing
from gdviz.checking.reading.printed_numbers import PrintedNumbers
from gdviz.checking.reading.readings import Reading, readings_of
from gdviz.checking.search.search import Search
from gdviz.checking.set_ups import SetUps
from gdviz.core.base.arrays import Array
from gdviz.core.runs.run import checked_start

EFFORT_FOR_A_LONG_SHOT = 2_500  # An unlikely idea gets this many steps of a plain loop to reach a line.


@dataclass(frozen=True, kw_only=True)
class Case:
    """A Case is a question whose printout has been read. Every later step of the check works from it."""

    question: Question
    readings: list[Reading]  # These are the plain ways to read the printout, likeliest first.
    doubtful_readings: list[Reading]  # They may show that a run is right, but never that it has a slip.
    set_ups: SetUps
    start: Array  # This is the start that was given, or else zeros.

    @property
    def printed(self) -> PrintedNumbers:
        """Return the printed θ and J, under the likeliest reading."""
        return self.readings[0].printed

    @property
    def alpha(self) -> float | None:
        """Return the student's α, if they have stated it."""
        return self.question.settings.alpha

    @property
    def readings_with_guessed_steps(self) -> list[Reading]:
        """Return the readings whose only doubt is how many steps lie between the lines."""
        return [each for each in self.doubtful_readings if not each.printed.layout.is_last_resort]

    @property
    def readings_that_drop_a_column(self) -> list[Reading]:
        """Return the readings whose only doubt is that they pass over a column that might be J or θ."""
        return [each for each in self.doubtful_readings if not each.is_guessed]

    def search(self, readings: Sequence[Reading], most_effort: float) -> Search:
        """Return a search under these readings, which holds to the α and the start that were given."""
        return Search(readings=readings, alpha=self.alpha, start=self.start, most_effort=most_effort)


def case_of(question: Question) -> Case:
    """Read the question's printout. Raise InputError if it is no history, or if the start is impossible."""
    every_reading = _every_reading(question)
    readings = [each for each in every_reading if not each.is_doubtful]
    doubtful = [each for each in every_reading if each.is_doubtful]
    if not readings:
        readings, doubtful = doubtful, []
    set_ups = SetUps(question, is_cost_printed=readings[0].printed.has_cost)
    start = checked_start(set_ups.stated().objective, question.settings)
    return Case(
        question=question, readings=readings, doubtful_readings=doubtful, set_ups=set_ups, start=start
    )


def _every_reading(question: Question) -> list[Reading]:
    listing = read_listing(question.text, question.size)
    layouts = layouts_of(listing, question.size, question.roles)
    if question.is_batched:  # The J that is printed is then seldom that of all the rows, so θ alone counts.
        layouts = [replace(layout, cost=None) if layout.has_theta else layout for layout in layouts]
    steps_an_epoch = question.settings.steps_an_epoch(question.examples.m)
    return readings_of(listing, layouts, steps_an_epoch, question.length)
