"""This module has the cost that a user types, as a function of one or two variables."""

from functools import lru_cache
from itertools import product
from typing import Literal

import numpy as np

from gdviz.core.base.arrays import LARGEST_VALUE, Array, length, quietly, square_grid
from gdviz.core.base.caching import cached_property
from gdviz.core.base.symbols import array_symbol
from gdviz.core.costs.expression import Program, derivative
from gdviz.core.costs.newton import bottoms_below
from gdviz.core.costs.objective import Formulas, Objective
from gdviz.core.costs.parsing import parse
from gdviz.core.costs.surroundings import Surroundings, surroundings_of, usual_radius

SMALLEST_MAP = 2.5  # A map has at least this half width.
POINTS = {1: 801, 2: 61}  # With one variable or two, the map's grid has so many points along each axis.
MOST_SEEDS = 40  # The search for minima starts from no more points than these.
PROBING_ROUNDS = 120  # Where Newton's method sticks, the search goes on by so many trial steps.
DECIMALS = 9  # Minima, and their depths, are told apart to so many decimal places.


def map_size(start: tuple[float, ...] | None) -> float:
    """Return the half width of a map that holds the start.

    It grows by doubling, so that moving the start seldom means a new search.
    """
    farthest = max((abs(theta) for theta in start or ()), default=0.0)
    needed = min(farthest * 1.1, LARGEST_VALUE)  # A tenth is spare, so that the start is not on the edge.
    doublings = np.ceil(np.log2(max(needed / SMALLEST_MAP, 1)))
    return float(SMALLEST_MAP * 2**doublings)


class Function(Objective):
    """A Function is a typed cost. Nothing is known of it but what a search of its map finds."""

    convex = False
    minima_are_all = False
    scale = 1.0

    def __init__(self, text: str, searched: float) -> None:
        """Read the function, and lay out a map from −searched to +searched along each axis."""
        parsed = parse(text)
        self.free = np.ones(len(parsed.variables), dtype=bool)
        slopes = [derivative(parsed.root, j) for j in range(self.size)]
        curvatures = [derivative(slope, j) for slope in slopes for j in range(self.size)]
        self._value = Program([parsed.root])
        self._gradient = Program(slopes)
        self._hessian = Program(curvatures)
        self._searched = searched
        # The odd shift keeps the grid off the lines of symmetry, where poles and saddles tend to lie.
        axis = np.linspace(-searched, searched, POINTS[self.size]) + searched / 997
        self._grid = square_grid(axis, dimensions=self.size)
        self._heights = self.value(self._grid)
        self._surroundings = lru_cache(2 * MOST_SEEDS)(
            lambda point: surroundings_of(self.value, self.gradient, np.array(point))
        )

    def value(self, theta: Array) -> Array:
        return _worked_out(self._value, theta)[..., 0]

    def gradient(self, theta: Array) -> Array:
        return _worked_out(self._gradient, theta)

    def hessian(self, theta: Array) -> Array:
        return _worked_out(self._hessian, theta).reshape(*theta.shape, self.size)

    def excess(self, theta: Array, costs: Array | None = None) -> Array:
        """Return |J − J*|. To fall far below all that was found is as far off as to rise above it."""
        with quietly():
            if costs is None:
                costs = self.value(theta)
            return np.abs(costs - self.lowest)

    @cached_property
    def lowest(self) -> float:
        """Return J at the deepest minimum or, if there is none, at the lowest point of the map."""
        if len(self.minima):
            return float(self.value(self.minima[0]))
        finite = self._heights[np.isfinite(self._heights)]
        return float(finite.min()) if len(finite) else 0.0

    @cached_property
    def never_negative(self) -> bool:
        return bool(len(self.minima)) and self.lowest >= 0 and not (self._heights < 0).any()

    @cached_property
    def region(self) -> float:
        """Return the half width of the map, widened to show the deepest minimum with room to spare."""
        return max(self._searched, 1.3 * float(np.abs(self.minima[:1]).max(initial=0.0)))

    @property
    def steepest(self) -> float:
        return self.steepest_below(None)

    @property
    def typical_distance(self) -> float:
        return self._searched / 2

    def defined_point(self) -> tuple[float, ...] | None:
        """Return a point of the map at which J is defined, if there is one."""
        points = self._grid[np.isfinite(self._heights)]
        return tuple(points[len(points) // 2].round(3).tolist()) if len(points) else None

    def steepest_below(self, start: Array | None) -> float:
        """Return a curvature that covers the start, the minima, and most of the map that is no higher.

        The steepest 5% of the map are left out, so that one pole cannot bring the automatic α to 0.
        """
        if start is None:
            ceiling, ends = np.array(np.inf), self.minima
        else:
            ceiling, ends = self.value(start), np.vstack([self.minima, start])
        is_reachable = np.isfinite(self._curvatures) & (self._heights <= ceiling)
        on_the_map = np.quantile(self._curvatures[is_reachable], 0.95) if is_reachable.any() else 0.0
        at_the_ends = np.nan_to_num(self._curvatures_at(ends), posinf=0).max(initial=0.0)
        return float(max(on_the_map, at_the_ends))

    def extent(self, start: Array) -> Array:
        return np.full(self.size, self.region)

    @cached_property
    def minima(self) -> Array:
        """Find the minima on the map, deepest first. One point stands for all the valleys of one depth."""
        found: list[Array] = []
        bottoms = self._bottoms_below(self._seeds())
        deepest_first = np.argsort(self.value(bottoms).round(DECIMALS), kind="stable")
        for bottom in bottoms[deepest_first]:
            is_known = any(self.is_same_minimum(known, bottom) for known in found)
            if not is_known and self._is_minimum(bottom):
                found.append(self._rounded(bottom))
        return np.array(found).reshape(-1, self.size)

    def minimum_below(self, theta: Array) -> Array | None:
        """Find the minimum downhill from θ, which may be off the map or anywhere along a valley."""
        known = self.minimum_near(theta)
        if known is not None and self.has_arrived(theta) and self.is_isolated(known):
            return known
        (bottom,) = self._bottoms_below(theta[None])
        if not self._is_minimum(bottom):
            return None
        if not self.is_isolated(bottom):
            return theta if self._is_minimum(theta) else bottom
        known = self.minimum_near(bottom)
        if known is not None and _coincide(known, bottom):
            return known
        return self._rounded(bottom)

    def is_isolated(self, minimum: Array) -> bool:
        return self._around(minimum).is_isolated

    def is_same_minimum(self, known: Array, other: Array) -> bool:
        as_deep = abs(self.value(known) - self.value(other)) <= self.cost_tolerance
        in_a_valley = as_deep and not (self.is_isolated(known) or self.is_isolated(other))
        return bool(in_a_valley or _coincide(known, other))

    def is_outside_domain(self, theta: Array) -> bool:
        return not _meets_error(self._value, theta, over="raise")

    def is_too_flat_at(self, theta: Array) -> bool:
        ends = self._around(theta).axis_ends
        slopes_along_the_axes = self.gradient(ends).diagonal(axis1=1, axis2=2)
        has_a_slope = (np.abs(slopes_along_the_axes) > 0).any(axis=0)  # A slope that is NaN counts as none.
        return _meets_error(self._gradient, ends[:, ~has_a_slope], over="raise", under="raise")

    def formulas(self, theta: Array) -> Formulas:
        variables = [theta[j] for j in range(self.size)]
        (value,) = self._value(variables)
        gradient = array_symbol(self._gradient(variables))
        hessian = np.reshape(array_symbol(self._hessian(variables)), (self.size, self.size))
        return Formulas(value, gradient, hessian, constants={})

    @cached_property
    def _curvatures(self) -> Array:
        return self._curvatures_at(self._grid)

    def _curvatures_at(self, theta: Array) -> Array:
        """Return the length of all the Hessian's entries together, which no curvature at θ is above."""
        return length(_worked_out(self._hessian, theta))

    def _seeds(self) -> Array:
        """Return the points of the grid that no neighbour is below, lowest first."""
        is_seed = np.isfinite(self._heights)
        heights = np.where(is_seed, self._heights, np.inf)
        padded = np.pad(heights, 1, constant_values=np.inf)
        # In the padded grid, shifts of 0, 1 and 2 give the point before, the point itself and the one after.
        for shifts in product(range(3), repeat=self.size):
            neighbours = padded[tuple(slice(shift, shift + len(heights)) for shift in shifts)]
            is_seed &= heights <= neighbours
        lowest_first = np.argsort(heights[is_seed], kind="stable")
        return np.asarray(self._grid[is_seed][lowest_first[:MOST_SEEDS]])

    def _bottoms_below(self, thetas: Array) -> Array:
        """Return where a search downhill ends from each θ, which need not be at a minimum."""
        with quietly():
            bottoms = bottoms_below(self.value, self.gradient, self.hessian, thetas, reach=self._searched)
            is_stuck = np.array([not self._is_minimum(bottom) for bottom in bottoms], dtype=bool)
            if is_stuck.any():
                bottoms[is_stuck] = self._probed(bottoms[is_stuck])
        return bottoms

    def _probed(self, thetas: Array) -> Array:
        """Go downhill by ever shorter steps along the axes and diagonals.

        This gets on where Newton's method sticks, as it does in a crease.
        """
        ways = np.array(list(product((0, -1, 1), repeat=self.size)))  # The first way is to stay.
        strides = np.full(len(thetas), self._searched / POINTS[self.size])
        for _ in range(PROBING_ROUNDS):
            tried = thetas[:, None] + strides[:, None, None] * ways
            best_way = np.nan_to_num(self.value(tried), nan=np.inf).argmin(axis=1)
            thetas = tried[np.arange(len(thetas)), best_way]
            strides = np.where(best_way == 0, strides / 2, strides)
        return thetas

    def _is_minimum(self, theta: Array) -> bool:
        """Tell whether θ is a minimum. A level plain is one only if nothing on the map is lower."""
        around = self._around(theta)
        if not around.is_minimum or self.is_too_flat_at(theta):
            return False
        return not (around.is_level and (self._heights < self.value(theta)).any())

    def _around(self, theta: Array) -> Surroundings:
        return self._surroundings(tuple(theta.tolist()))

    def _rounded(self, minimum: Array) -> Array:
        """Round a minimum that was found at 0.9999999999999 to 1, unless J is higher there."""
        with quietly():
            rounder = minimum.round(DECIMALS) + 0.0  # Adding 0 turns −0 into 0.
        return rounder if self.value(rounder) <= self.value(minimum) else minimum


def _coincide(one: Array, other: Array) -> bool:
    return bool(length(one - other) <= usual_radius(other))


def _meets_error(program: Program, theta: Array, **errors: Literal["raise"]) -> bool:
    """Tell whether running the program at θ meets one of these floating-point errors."""
    try:
        with quietly(), np.errstate(**errors):  # type: ignore[arg-type]
            program(list(np.moveaxis(theta, -1, 0)))
    except FloatingPointError:
        return True
    return False


def _worked_out(program: Program, theta: Array) -> Array:
    """Return the program's results at each θ, along the last axis. A constant one is repeated."""
    with quietly():
        values = program(list(np.moveaxis(theta, -1, 0)))
    results = np.empty((*theta.shape[:-1], len(values)))
    for place, value in enumerate(values):
        results[..., place] = value
    return results
