"""Which column of a listing is the step, which is J, and which are the θ."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from gdviz.checking.labels import Kind, index_in
from gdviz.checking.listing import Listing
from gdviz.core.base.arrays import Array
from gdviz.core.methods.settings import MAX_STEP
from gdviz.errors import InputError
from gdviz.i18n import tr

STEP, COST, OTHER = "step", "cost", "other"  # the roles, besides theta0, theta1 and so on
MOST_LAYOUTS = 24
Columns = tuple[int | None, ...]  # one for each θ; None if it is not printed


@dataclass(frozen=True)
class Layout:
    step: int | None
    thetas: Columns
    cost: int | None
    last_resort: bool = False  # it passes over a column that might be J or θ

    def roles(self, width: int) -> tuple[str, ...]:
        named = {self.step: STEP, self.cost: COST} | {at: theta_role(j) for j, at in enumerate(self.thetas)}
        return tuple(named.get(column, OTHER) for column in range(width))


def theta_role(j: int) -> str:
    return f"theta{j}"


def layouts_of(listing: Listing, size: int, roles: Sequence[str] = ()) -> list[Layout]:
    """Those that the labels allow, likeliest first, unless the student has given the roles."""
    if roles:
        return [_given(listing, size, roles)]
    step = _step_column(listing)
    named = _columns(listing, step, Kind.COST)[:1]
    loose = _columns(listing, step, Kind.UNNAMED, Kind.UNKNOWN)
    if choices := _named_thetas(listing, step, size):
        costs: list[int | None] = [*(named or loose)] or [None]
        found = [Layout(step, thetas, cost) for cost in costs for thetas in choices]
        return found + [Layout(step, thetas, None, True) for thetas in choices if loose and not named]
    found = list(islice(_unnamed(step, named, loose, size), MOST_LAYOUTS))
    if not found:
        raise InputError(tr("The history has step numbers, but neither J nor the parameters."))
    return found


def _given(listing: Listing, size: int, roles: Sequence[str]) -> Layout:
    wanted = [STEP, COST, *map(theta_role, range(size))]
    used = [role for role in roles if role != OTHER]
    if len(roles) != len(listing.labels) or not {*used} <= {*wanted}:
        raise InputError(tr("The columns of the history were named for other numbers. Name them again."))
    if len({*used}) < len(used) or not {*used} - {STEP}:
        raise InputError(tr("Name J or a parameter, and give no two columns the same name."))
    step, cost, *thetas = (roles.index(role) if role in roles else None for role in wanted)
    if step is not None and not _counts_up(listing.values[:, step]):
        raise InputError(tr("The step numbers must be whole, and must rise. Give one run at a time."))
    return Layout(step, tuple(thetas), cost)


def _columns(listing: Listing, step: int | None, *kinds: Kind) -> list[int]:
    return [at for at, label in enumerate(listing.labels) if label.kind in kinds and at != step]


def _step_column(listing: Listing) -> int | None:
    values, labelled = listing.values, _columns(listing, None, Kind.STEP)
    for column in sorted(labelled, key=lambda at: not listing.labels[at].word):
        if _counts_up(values[:, column]):
            return column
    if labelled:
        raise InputError(tr("The step numbers must be whole, and must rise. Give one run at a time."))
    if listing.labels[0].kind is Kind.COST or values.shape[1] < 2 or not _counts_up(values[:, 0]):
        return None
    if len(values) == 1:
        return 0 if listing.labels[0].kind is Kind.UNNAMED and listing.errors[0, 0] == 0.5 else None
    # Whole numbers that rise might also be the θ of an integer array.
    evenly = len(set(np.diff(values[:, 0])[1:-1])) <= 1
    may_count = listing.labels[0].kind in (Kind.UNNAMED, Kind.UNKNOWN) or listing.labels[0].word == "k"
    return 0 if may_count and (evenly or (values[:, 1:] % 1).any()) else None


def _counts_up(steps: Array) -> bool:
    """The last line may be printed twice."""
    if not ((steps >= 0) & (steps <= MAX_STEP)).all() or (steps % 1).any():
        return False
    rises = np.diff(steps)
    return bool((rises[:-1] > 0).all() and (rises >= 0).all() and (len(steps) == 1 or rises.any()))


def _named_thetas(listing: Listing, step: int | None, size: int) -> list[Columns]:
    labels, weights = listing.labels, _columns(listing, step, Kind.WEIGHT)
    intercepts = _columns(listing, step, Kind.INTERCEPT)[:1]
    indices = [index_in(labels[at]) for at in weights]
    if None not in indices:
        weights.sort(key=lambda at: index_in(labels[at]) or 0)
    if not weights:
        return [(*intercepts, *[None] * (size - 1))] if intercepts else []
    if intercepts and len(weights) == size - 1:
        swapped = [(*weights, *intercepts)] if labels[weights[0]].word == "a" else []  # ax + b, or a + bx
        return [(*intercepts, *weights), *swapped]
    if not intercepts and len(weights) == size:
        return [tuple(weights)] if 0 in indices else _both_orders(weights)
    if not intercepts and len(weights) == size - 1 and 0 not in indices:
        return [(None, *weights)]
    raise InputError(
        tr(
            "The history has {printed} parameters, but the chosen features need {size}. "
            "Choose the data and the columns that your program used.",
            printed=len(weights) + len(intercepts),
            size=size,
        )
    )


def _both_orders(columns: list[int]) -> list[Columns]:
    return [tuple(columns), (columns[-1], *columns[:-1])]


def _unnamed(step: int | None, named: list[int], loose: list[int], size: int) -> Iterator[Layout]:
    """θ is a run of neighbouring columns, with b first or last, and J is any other."""
    runs = [loose[at : at + size] for at in range(len(loose) - size + 1)]
    for run in runs:
        costs: list[int | None] = [*(named or (at for at in loose if at not in run))] or [None]
        yield from (Layout(step, thetas, cost) for cost in costs for thetas in _both_orders(run))
    nothing = (None,) * size
    if named:
        yield Layout(step, nothing, named[0], bool(runs))
    elif len(loose) == 1:
        yield Layout(step, nothing, loose[0])
    else:
        yield from (Layout(step, nothing, cost, bool(runs)) for cost in loose[:1] + loose[-1:])
    if len(loose) == size - 1:  # a line through the origin
        yield Layout(step, (None, *loose), named[0] if named else None)
    if len(loose) > size and not named:
        yield from (Layout(step, thetas, None, True) for run in runs for thetas in _both_orders(run))
