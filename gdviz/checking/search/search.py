"""This module looks for the α and the start that a student has left unsaid, in ever costlier ways."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from gdviz.checking.reading.printed_numbers import PrintedNumbers
from gdviz.checking.reading.readings import Reading
from gdviz.checking.search.alphas import closely_spaced_alphas, round_alphas
from gdviz.checking.search.descent import Descent
from gdviz.checking.search.fitting import Unknowns, fit_match
from gdviz.checking.search.match import Match, NearMatch
from gdviz.checking.search.matcher import FIRST_LINES, Matcher
from gdviz.checking.search.starts import first_theta, starts_from_costs_alone
from gdviz.core.base.arrays import Array
from gdviz.core.base.caching import cached_property

READINGS_FOR_EACH_START = 5  # Guesses are made under this many of the nearest readings.
READINGS_FOR_EACH_LAYOUT = 2  # When the start is fitted, each layout gets this many readings.
LIKELIEST_FITTED = 2  # This many guesses are fitted for being the likeliest.
NEAREST_FITTED = 15  # This many guesses are fitted for being the nearest.
NEAREST_SLIPS_FITTED = 2  # For a slip, only this many of the nearest guesses are fitted.
NEAR_GAP = 0.05  # A slip that is further off than this is not worth fitting.
MOST_EFFORT_ON_GUESSED_STEPS = 300  # It is counted in steps of a plain loop.
# Beside lines that nothing reproduces, a less likely run is shown only if it is this many times nearer.
HANDICAP_OF_OTHER_SET_UP = 4
HANDICAP_OF_OTHER_READING = 2


@dataclass(frozen=True, kw_only=True)
class Search:
    """A Search finds the α, the start and the reading with which a given descent reproduces the lines."""

    readings: Sequence[Reading]  # The likeliest comes first.
    alpha: float | None  # It is None if any α may be the student's.
    start: Array  # This is the start that was given, or else zeros.
    most_effort: float  # No more than this is spent on a descent before some line has spoken for it.

    def exact(self, descent: Descent) -> Match | None:
        """Find a match that needs no fitting: a start that is given, usual or printed, and a round α."""
        alphas = self._alphas(descent, round_alphas)
        for start in self._starts_for(descent):
            if match := self._matcher.exact(descent, alphas, start):
                return match
        return None

    def with_alpha_fitted(self, descents: Iterable[Descent]) -> Match | None:
        """Find a match with any α at all, from a start that is given, usual or printed."""
        guesses = self._guesses_from_usual_starts(descents, closely_spaced_alphas)
        return _first_that_fits(guesses, Unknowns(alpha=True, start=False))

    def with_start_fitted(self, descents: Iterable[Descent]) -> Match | None:
        """Find a match from any start at all, and with any α unless one is stated."""
        guesses: list[NearMatch] = []
        for descent in descents:
            alphas = self._alphas(descent, closely_spaced_alphas)
            for matcher in self._matchers_by_layout(descent):
                reading = matcher.readings[0]
                printed = reading.printed
                any_tiny_alpha_would_do = self.alpha is None and not printed.has_moved
                if self._spare_numbers(printed, descent) < 1 or any_tiny_alpha_would_do:
                    continue
                if not printed.has_theta and descent.can_jump and descent.is_memoryless:
                    guesses += starts_from_costs_alone(descent, reading, alphas)
                else:
                    guesses += _guesses_from_first_line(matcher, descent, alphas)
        return _first_that_fits(guesses, Unknowns(alpha=self.alpha is None, start=True))

    def with_start_fitted_strictly(self, descent: Descent) -> Match | None:
        """Find a match from any start, on the stronger evidence that it takes to blame a slip.

        Here α is not fitted, more numbers must be left over, and the lines must be near before the fit.
        """
        if self.alpha is None and not descent.is_memoryless:
            return None
        alphas = self._alphas(descent, round_alphas)
        guesses: list[NearMatch] = []
        for matcher in self._matchers_by_layout(descent):
            printed = matcher.readings[0].printed
            if self._spare_numbers(printed, descent) >= 2 and printed.has_moved:
                guesses += _guesses_from_first_line(matcher, descent, alphas)
        if descent.is_memoryless:  # Any other runs from step 0, where the first line is only a rough guess.
            guesses = [guess for guess in guesses if guess.gap < NEAR_GAP]
        nearest = sorted(guesses, key=lambda guess: guess.gap)[:NEAREST_SLIPS_FITTED]
        return _first_that_fits(nearest, Unknowns(alpha=False, start=True))

    def nearest(self, descents: Iterable[Descent]) -> Match | None:
        """Find the run that stays longest with lines that nothing reproduces, to show it beside them."""
        guesses = self._guesses_from_usual_starts(descents, round_alphas)
        if not guesses:
            return None
        likeliest_objective = guesses[0].match.descent.objective

        def rank(guess: NearMatch) -> tuple[int, float]:
            gap, match = guess
            if match.descent.objective is not likeliest_objective:
                gap *= HANDICAP_OF_OTHER_SET_UP
            if match.reading is not self.readings[0]:
                gap *= HANDICAP_OF_OTHER_READING
            return -match.lines_right_among_first(FIRST_LINES), gap

        return min(guesses, key=rank).match

    # These methods say what is tried.

    def _alphas(self, descent: Descent, unless_stated: Callable[[Descent], Array]) -> Array:
        return unless_stated(descent) if self.alpha is None else np.array([self.alpha])

    @cached_property
    def _usual_starts(self) -> list[Array]:
        """Return the start that was given, zeros, and any θ that is printed for step 0, each once."""
        starts = [self.start, np.zeros_like(self.start)]
        for reading in self.readings:
            if reading.begins_at_the_start:
                starts.append(np.nan_to_num(reading.printed.thetas[0], posinf=0, neginf=0))
        if not self.readings[0].printed.has_every_theta:  # No line gives the start away, so it may be ones.
            starts.append(np.ones_like(self.start))
        distinct = dict.fromkeys(tuple(start.tolist()) for start in starts)
        return [np.array(start) for start in distinct]

    def _starts_for(self, descent: Descent) -> list[Array]:
        """Return the usual starts that have 0 for every θ that the descent holds at 0."""
        is_held = ~descent.objective.free
        return [start for start in self._usual_starts if (start[is_held] == 0).all()]

    def _guesses_from_usual_starts(
        self, descents: Iterable[Descent], unless_stated: Callable[[Descent], Array]
    ) -> list[NearMatch]:
        guesses: list[NearMatch] = []
        for descent in descents:
            alphas = self._alphas(descent, unless_stated)
            for start in self._starts_for(descent):
                guesses += self._matcher.nearest(descent, alphas, start, READINGS_FOR_EACH_START)
        return guesses

    def _spare_numbers(self, printed: PrintedNumbers, descent: Descent) -> int:
        """Count the printed numbers that are left to test a match, once its start and α are worked out."""
        # With every θ printed, J tells nothing more about the start.
        numbers_a_line = min(printed.is_printed.sum(), descent.objective.size)
        known = len(printed.before_overflow) * numbers_a_line
        unknown = descent.objective.free.sum()
        if self.alpha is None:
            unknown += 1
        return int(known - unknown)

    # The matchers are kept, since every descent needs them.

    @cached_property
    def _matcher(self) -> Matcher:
        return Matcher(self.readings, self.most_effort)

    def _matchers_by_layout(self, descent: Descent) -> list[Matcher]:
        """Return a matcher for each layout. A descent without memory is run from the first line on."""
        return self._matchers_from_first_line if descent.is_memoryless else self._matchers_from_step_0

    @cached_property
    def _matchers_from_step_0(self) -> list[Matcher]:
        return self._grouped_by_layout(self.readings)

    @cached_property
    def _matchers_from_first_line(self) -> list[Matcher]:
        """Return matchers that keep one of any readings that differ only in the step of the first line."""
        distinct: dict[object, Reading] = {}
        for reading in self.readings:
            span = reading.last_step - int(reading.steps[0])
            distinct.setdefault((reading.printed, reading.lag, span), reading)
        return self._grouped_by_layout([reading.from_first_line() for reading in distinct.values()])

    def _grouped_by_layout(self, readings: Sequence[Reading]) -> list[Matcher]:
        groups: dict[PrintedNumbers, list[Reading]] = {}
        for reading in readings:
            if not reading.printed.has_overflowed[0]:  # A first line that has overflowed suggests no start.
                groups.setdefault(reading.printed, []).append(reading)
        return [Matcher(group, self.most_effort) for group in groups.values()]


def _guesses_from_first_line(matcher: Matcher, descent: Descent, alphas: Array) -> Iterable[NearMatch]:
    start = first_theta(matcher.readings[0], descent)
    return matcher.nearest(descent, alphas, start, READINGS_FOR_EACH_LAYOUT)


def _first_that_fits(guesses: list[NearMatch], unknowns: Unknowns) -> Match | None:
    """Fit the nearest guesses, in order of likelihood, until one reproduces every line.

    The likeliest guesses get their turn too, however much nearer the others seem.
    """
    guesses = [guess for guess in guesses if _is_worth_fitting(guess.match)]
    nearest = sorted(guesses, key=lambda guess: guess.gap)[:NEAREST_FITTED]
    chosen = {*guesses[:LIKELIEST_FITTED], *nearest}
    for guess in guesses:
        if guess in chosen and (match := fit_match(guess.match, unknowns)):
            return match
    return None


def _is_worth_fitting(match: Match) -> bool:
    """Tell whether to fit a match. A fit runs it hundreds of times, so a guess at the steps must be quick."""
    if match.descent.can_jump or not match.reading.is_guessed:
        return True
    return match.descent.effort(match.reading.last_step) <= MOST_EFFORT_ON_GUESSED_STEPS
