"""A Plan says what homework to set, and for whom. The same data and plan give the same sheets."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from numpy.random import RandomState

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.practice.conventions import Conventions
from gdviz.practice.dice import Dice, OwnRun
from gdviz.practice.fair_draws import fair_problem
from gdviz.practice.homework import default_sheet
from gdviz.practice.homework.refusals import check_can_be_set
from gdviz.practice.homework.seeds import Seed, random_numbers
from gdviz.practice.problem import Exercise, Problem
from gdviz.practice.small_rows import SmallRows
from gdviz.scene.scene import Scene

MOST_VARIANTS = 500
REPEATS_FOR_MORE_REACH, MOST_DRAWS = 3, 100


class Sheet(NamedTuple):
    """A Sheet is one student's homework."""

    variant: int
    name: str  # It is empty without a roster.
    problems: dict[Exercise, Problem]


@dataclass(frozen=True)
class Plan:
    seed: Seed
    chosen: tuple[Exercise, ...] = ()  # With none, the sheet is the default one.
    variants: int = 1
    roster: tuple[str, ...] = ()  # If it has names, there is a variant for each.

    def __post_init__(self) -> None:
        if not 1 <= self.sheet_count <= MOST_VARIANTS:
            raise InputError(tr("There can be from 1 to {count} variants.", count=MOST_VARIANTS))

    @property
    def sheet_count(self) -> int:
        return len(self.roster) or self.variants

    @property
    def exercises(self) -> tuple[Exercise, ...]:
        return self.chosen or default_sheet.EXERCISES

    @property
    def uses_data(self) -> bool:
        return any(exercise.uses_data for exercise in self.exercises)

    def check_suits(self, source: Scene) -> None:
        """Refuse a scene whose rows the exercises cannot take."""
        if self.uses_data:
            check_can_be_set(source)

    def data_of(self, source: Scene) -> SmallRows | None:
        """Return the rows that the exercises take, if any does."""
        self.check_suits(source)
        return SmallRows(source) if self.uses_data else None


def sheets_of(source: Scene, plan: Plan) -> Iterator[Sheet]:
    """Yield sheets that differ, if their rows allow. The first keeps a run that was set for them."""
    data = plan.data_of(source)
    dice = Dice(random_numbers(plan.seed), Conventions.of_scene(source), data)
    streams = {exercise: random_numbers(plan.seed, exercise.name) for exercise in plan.chosen}

    def draw(dice: Dice) -> dict[Exercise, Problem]:
        if not plan.chosen:
            return default_sheet.problems(dice)
        return {each: fair_problem(each, _dice_for(each, dice, streams[each])) for each in plan.chosen}

    seen: set[tuple[float, ...]] = set()
    most_draws = MOST_DRAWS
    for variant, name in enumerate(plan.roster or [""] * plan.variants, 1):
        own_run = _own_run(source) if variant == 1 and data and data.units is None else None
        for repeats in range(most_draws):
            problems = draw(replace(dice, own_run=own_run, extra_reach=repeats // REPEATS_FOR_MORE_REACH))
            if (numbers := _telling_numbers(problems)) not in seen:
                break
        else:
            most_draws = 1  # The rows allow no more sheets, and searching for each would be slow.
        seen.add(numbers)
        yield Sheet(variant, name, problems)


def _dice_for(exercise: Exercise, dice: Dice, random: RandomState) -> Dice:
    """Give an exercise its own random numbers, and only what it takes from the lecturer."""
    data = dice.data if exercise.uses_data else None
    return replace(dice, random=random, data=data, own_run=dice.own_run if exercise.uses_run else None)


def _telling_numbers(problems: dict[Exercise, Problem]) -> tuple[float, ...]:
    """Return the numbers in which two sheets must differ. Other values of α are not enough."""
    givens = (problem.given.items() for problem in problems.values())
    return tuple(value for given in givens for name, value in given if not name.startswith("alpha"))


def _own_run(source: Scene) -> OwnRun | None:
    """Return the α and the start that the user set, if they were meant for the rows as they are."""
    own = source.runs.current
    has_chosen_scaling = source.is_scaled and not source.runs.default_scaling
    has_unscaled_start = own.start is not None and not source.is_scaled
    if has_chosen_scaling or not (own.alpha or has_unscaled_start):
        return None
    return OwnRun(own.start or (0.0, 0.0), own.alpha)
